"""What was read takes its place on a sheet, in the bestiary or in the library."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.perform import perform
from app.engine.seats import Sender, seat_for
from app.features.afflictions.afflictions import Affliction
from app.features.backstory.backstory import Entry
from app.features.books.library import KnownSpell, Reading, Spell, Tome
from app.features.fights.creatures import Creature, Species
from app.features.fights.weapons import Weapon
from app.features.imports.preview import KEYS, CharacterRead, Money, Points, SkillRead, TomeRead, WeaponRead
from app.features.money.purses import Purse, read_sum
from app.formats.lucid.intake import Import, Newcomer
from app.formats.reading import read
from app.rulesets.registry import RULESETS
from app.web.languages import say
from tests.formats.imports.files import ENGLISH
from tests.support.game import USUAL, USUAL_CLASSIC, Game, refused
from tests.support.rulesets import EDITIONS


def person(skills=None, ruleset="seventh", **fields):
    usual = {"name": "Ada", "kind": "investigator", "characteristics": USUAL if ruleset == "seventh" else USUAL_CLASSIC}
    skills = [SkillRead(name=name, value=value) for name, value in (skills or {}).items()]
    return CharacterRead(**usual | fields, ruleset=ruleset, skills=skills)


def land(game, found, seat=None):
    """The id of what it became, and all that was said of it."""
    sender = Sender(seat or seat_for(game.table, "keeper"))
    outcome = game._keep(perform(game.table, sender, Import(newcomers=(Newcomer(found),)), game.chance))
    (landed,) = outcome.made.each
    return landed.made.id, say([*landed.remarks.guessed, *landed.remarks.left_out], "en")


def landed(ruleset, found):
    game = Game(ruleset)
    id, remarks = land(game, found)
    return game.sheet(id), remarks


@pytest.mark.parametrize(
    ("name", "seventh", "classic"),
    [
        ("Trouver objet caché", "spot_hidden", "spot_hidden"),
        ("HAND GUN", "handgun", "handgun"),
        ("Combat rapproché (Esquive)", "dodge", "dodge"),
        ("Fighting (Sword)", "sword", "sword"),
        ("Sciences (chimie)", "science:Chemistry", "chemistry"),
        ("Art/Craft (Photography)", "art_craft:Photography", "photography"),
        ("Language (Other): Welsh", "language:Welsh", "language:Welsh"),
        ("Latin", "language:Latin", "language:Latin"),
        ("Langue maternelle (breton)", "own_language", "own_language"),
        ("Pilot (Navigation)", "pilot:Navigation", "pilot:Navigation"),
        ("Eel Tickling", "Eel Tickling", "Eel Tickling"),
    ],
)
def test_a_skill_lands_on_ours_or_is_kept(name, seventh, classic):
    group, colon, special = name.partition(": ")
    skill = SkillRead(name=name, value=88, group=group if colon else "", specialisation=special)
    for ruleset, key in (("seventh", seventh), ("classic", classic)):
        assert landed(ruleset, person().model_copy(update={"skills": (skill,)}))[0].skills == {key: 88}


def test_a_foundry_key_speaks_for_a_name_in_any_language_and_ticks_stay():
    skill = SkillRead(name="Verborgenes erkennen", key="spot-hidden", value=25, ticked=True)
    sheet, _remarks = landed("seventh", person().model_copy(update={"skills": (skill,)}))
    assert (sheet.skills, sheet.ticks) == ({}, ("spot_hidden",))


def test_an_older_character_is_multiplied_merged_and_derived_anew():
    skills = {"Sneak": 40, "Hide": 55, "Fist/Punch": 60, "Kick": 30, "Dodge": 24}
    values = USUAL_CLASSIC | {"SIZ": 13, "EDU": 21}
    sheet, remarks = landed(
        "seventh", person(skills, "classic", characteristics=values, hit_points=Points(current=10, max=13))
    )
    assert sheet.characteristics == {key: 5 * value for key, value in values.items()} | {"EDU": 99}
    assert (sheet.skills, sheet.skill("dodge")) == ({"stealth": 55, "brawl": 60}, 30)
    assert (sheet.hit_points, sheet.most_hit_points, sheet.luck, sheet.sanity) == (9, 12, 60, 60)
    assert "Stealth takes the best of: Sneak 40, Hide 55" in remarks


def test_a_seventh_edition_character_is_divided_and_spread():
    sheet, remarks = landed(
        "classic", person({"Stealth": 45, "Charm": 50}, characteristics=USUAL | {"STR": 54}, luck=35)
    )
    assert (sheet.characteristics["STR"], sheet.skills) == (10, {"sneak": 45, "hide": 45, "Charm": 50})
    assert "Luck: the file says 35, and the rules give 60" in remarks


def test_stored_hit_points_are_kept_against_the_formula():
    sheet, _remarks = landed("seventh", person(hit_points=Points(current=20, max=22)))
    assert (sheet.hit_points, sheet.most_hit_points) == (20, 22)


def test_metal_takes_scores_and_aspects_and_says_what_it_cannot():
    sheet, remarks = landed("metal", person({"Medicine": 75, "First Aid": 40, "Eel Tickling": 60}, mythos=99))
    assert (sheet.xp("doctor"), sheet.aspect("Eel Tickling").xp, sheet.insanity) == (21, 11, "none")
    assert "Métal has no characteristics" in remarks


def test_weapons_keep_their_figures_and_find_their_skill():
    game = Game()
    odile = read(ENGLISH.encode()).characters[0].model_copy(update={"kind": "investigator"})
    id, _remarks = land(game, odile)
    (gun,) = game.table.owned(Weapon, id)
    assert (gun.name, gun.kind, gun.damage, gun.range, gun.bonus) == (".32 revolver", "handgun", "1D8", 15, "none")
    assert (game.sheet(id).skill(gun.skill), game.sheet(id).mythos) == (35, 4)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_all_that_they_own_arrives_and_one_undo_takes_it_back(ruleset):
    game = Game(ruleset)
    before = game.state()
    owns = {"phobias": ["Eels"], "spells": ["Still the Tide"], "tomes": [TomeRead(title="The Ferry")]}
    id, _remarks = land(game, person(**owns, residence="Gull Point", money=Money(cash="$12")))
    assert [len(game.table.owned(kind, id)) for kind in (Affliction, KnownSpell, Reading)] == [1, 1, 1]
    assert [each.text for each in game.table.owned(Entry, id)] == ["Residence: Gull Point"]
    assert [(each.cents, each.currency) for each in game.table.owned(Purse, id)] == [(1200, "$")]
    game.keeper("undo")
    assert game.state() == before


@pytest.mark.parametrize(("ruleset", "strength"), [("seventh", "6D6×5"), ("classic", "6D6")])
def test_a_creature_keeps_its_dice_and_can_be_brought_on(ruleset, strength):
    game, bite = Game(ruleset), WeaponRead(name="Bite", chance=30, damage="1D8", bonus="full")
    beast = person(
        {"Scent": 90}, "classic", kind="creature", characteristics={"STR": "6D6"}, weapons=[bite], loss="0/1D8"
    )
    land(game, beast)
    species = game.table.the(Species)
    assert (species.characteristics["STR"], species.attacks, species.loss) == (strength, ("Bite 30% 1D8+DB",), "0/1D8")
    assert "Scent 90%" in species.notes
    game.keeper("bring_creatures", species=species.id)
    assert game.table.the(Creature).skill("Bite") == 30


def test_a_player_neither_reads_nor_writes_the_library():
    def imported(game):
        seat, library = game.seat(game.add()), (game.table.all(Tome), game.table.all(Spell))
        id, remarks = land(game, person(spells=["Still the Tide"], tomes=[TomeRead(title="The Ferry")]), seat)
        assert (game.table.all(Tome), game.table.all(Spell)) == library
        assert game.table.all(KnownSpell) == game.table.all(Reading) == []
        assert game.seat(id).id == seat.id
        for found in (TomeRead(title="Mine"), person(kind="creature")):
            with refused("forbidden"):
                land(game, found, seat)
        return remarks, [each.text for each in game.table.owned(Entry, id)]

    stocked = Game()
    stocked.keeper("add_tome", title="The Ferry", spells=["Still the Tide"])
    assert imported(stocked) == imported(Game())


AMOUNTS = st.none() | st.integers(0, 999) | st.sampled_from(["3D6", "(2D6+6)×5", "1D4-9"])
POINTS = st.none() | st.builds(
    lambda a, b: Points(current=min(a, b), max=max(a, b)), st.integers(0, 999), st.integers(0, 999)
)
NAMES = st.sampled_from(["Luck", "STR", "Dodge", "Fighting", "a.b: 5%", "Rifle", "art:", "Idea", "Mythos", "Knife"])
WEAPONS = st.builds(
    WeaponRead,
    name=NAMES,
    skill=NAMES | st.just(""),
    chance=st.none() | st.integers(0, 999),
    damage=st.sampled_from([None, "0", "1D6+1D4", "-2"]),
    bonus=st.sampled_from(["none", "half", "full"]),
    ammunition=st.none() | st.integers(0, 999),
)


@given(
    st.sampled_from(list(RULESETS)),
    st.sampled_from(EDITIONS),
    st.fixed_dictionaries(dict.fromkeys(KEYS, AMOUNTS)),
    st.dictionaries(NAMES, st.integers(0, 999)),
    st.lists(WEAPONS, max_size=4),
    st.fixed_dictionaries(dict.fromkeys(("sanity", "hit_points", "magic_points"), POINTS)),
)
def test_whatever_was_read_makes_a_sheet_that_can_be_shown(ruleset, edition, values, skills, weapons, tracks):
    game = Game(ruleset)
    id, _remarks = land(game, person(skills, edition, characteristics=values, weapons=weapons, **tracks))
    assert all(0 <= each.current <= (each.most or each.current) for each in game.sheet(id).tracks())
    assert game.screen(id)["identity"][0].value.name == "Ada"


@pytest.mark.parametrize(
    ("text", "read"),
    [("$1,250.50", (125050, "$")), ("40 F", (4000, "F")), ("£ 3", (300, "£")), ("1.500", None), ("a few coins", None)],
)
def test_cash_is_counted_only_when_it_is_a_plain_sum(text, read):
    assert read_sum(text) == read
