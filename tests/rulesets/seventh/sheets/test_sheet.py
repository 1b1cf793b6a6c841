import pytest

from app.engine.play import Play
from app.engine.seats import Seat, Sender
from app.rulesets.percentile.sheets.characteristics import bonus_shown
from app.rulesets.seventh.creation.stages import CreateSeventhInvestigator
from tests.support.game import USUAL, Game, refused

BASES = {
    0: "Credit Rating, Cthulhu Mythos",
    1: "Anthropology, Archaeology, Language (Basque), Locksmith, Medicine, Operate Heavy Machinery, Pilot (Barge), "
    "Psychoanalysis, Science (Botany)",
    5: "Accounting, Appraise, Art/Craft (Etching), Disguise, Fast Talk, History, Law, Occult, Ride",
    10: "Electrical Repair, Mechanical Repair, Natural World, Navigate, Persuade, Psychology, Sleight of Hand, "
    "Survival (Marsh), Track",
    15: "Charm, Intimidate",
    20: "Climb, Drive Auto, Firearms (Handgun), Jump, Library Use, Listen, Stealth, Swim, Throw",
    25: "Fighting (Brawl), Firearms (Rifle/Shotgun), Spot Hidden",
    30: "First Aid",
    33: "Dodge",
    72: "Language (Own)",
}


def tracks(game, who):
    return {track.key: (track.current, track.most) for track in game.sheet(who).tracks()}


def test_tracks_start_full_and_round_down(game):
    who = game.add(CON=54, SIZ=65, POW=64, luck=35, mythos=7)
    assert tracks(game, who) == {"sanity": (64, 92), "hit_points": (11, 11), "magic_points": (12, 12), "luck": (35, 99)}


def test_sanity_starts_no_higher_than_its_maximum(game):
    assert game.sheet(game.add(POW=90, mythos=20)).sanity == 79


@pytest.mark.parametrize(
    ("strength", "dexterity", "age", "expected"),
    [
        *((59, 59, 25, 7), (60, 59, 25, 8), (60, 60, 25, 8), (61, 60, 25, 8), (61, 59, 25, 8), (61, 61, None, 9)),
        *((61, 61, 39, 9), (61, 61, 40, 8), (61, 61, 49, 8), (61, 61, 50, 7), (59, 59, 85, 2)),
    ],
)
def test_move_follows_the_body_and_slows_with_age(game, strength, dexterity, age, expected):
    assert game.table.rules.move({"STR": strength, "DEX": dexterity, "SIZ": 60}, age) == expected


@pytest.mark.parametrize(
    ("ends", "bonus", "size"),
    [
        *(((2, 64), "-2", -2), ((65, 84), "-1", -1), ((85, 124), "0", 0), ((125, 164), "+1D4", 1)),
        *(((165, 204), "+1D6", 2), ((205, 284), "+2D6", 3), ((285, 364), "+3D6", 4), ((365, 444), "+4D6", 5)),
    ],
)
def test_damage_bonus_and_build_go_by_bands(game, ends, bonus, size):
    rules = game.table.rules
    for total in ends:
        values = {"STR": 1, "SIZ": total - 1}
        assert (bonus_shown(rules.damage_bonus(values)), rules.build(values)) == (bonus, size)


@pytest.mark.parametrize(("base", "names"), BASES.items())
def test_an_untrained_skill_has_its_base_value(game, base, names):
    sheet = game.sheet(game.add(DEX=67, EDU=72))
    assert {name: sheet.number(name).current for name in names.split(", ")} == dict.fromkeys(names.split(", "), base)


def test_a_skill_is_found_in_either_language_however_it_is_typed(game, ada):
    assert [game.sheet(ada).number(name).current for name in ("LISTEN", "Écouter", "ecouter")] == [60] * 3


def test_missing_characteristics_are_refused_unless_they_are_to_be_rolled(game):
    with refused("invalid"):
        game.keeper("add_investigator", name="Ada", characteristics={"STR": 50})
    sheets = [game.sheet(game.keeper("add_investigator", name="Ada", roll_missing=True).made.id) for _ in range(40)]
    small = {sheet.characteristics[key] for sheet in sheets for key in ("STR", "CON", "DEX", "APP", "POW")}
    large = {sheet.characteristics[key] for sheet in sheets for key in ("SIZ", "INT", "EDU")}
    assert small | {sheet.luck for sheet in sheets} <= set(range(15, 91, 5))
    assert min(small) < 40 <= min(large)
    assert large <= set(range(40, 91, 5))


def test_a_player_edits_their_own_sheet_and_no_other(game, ada, ben):
    edit = game.player(ada, "edit_sheet", investigator=ada, occupation="Diver", skills={"Swim": 70})
    assert (game.sheet(ada).occupation, game.sheet(ada).number("swim").current) == ("Diver", 70)
    assert "Swim 20 → 70" in game.journal(of=edit)
    with refused("forbidden"):
        game.player(ada, "edit_sheet", investigator=ben, name="Nobody")


def test_the_table_can_add_a_skill_and_take_it_off(game, ada):
    game.keeper("edit_sheet", investigator=ada, new_skill="Dowsing", new_value=35)
    assert game.sheet(ada).number("dowsing").current == 35
    game.keeper("edit_sheet", investigator=ada, forget=["Dowsing"])
    with refused("not_found"):
        game.sheet(ada).number("Dowsing")


@pytest.mark.parametrize("name", ["Cthulhu Mythos", "sanity", "POW"])
def test_editing_skills_is_no_way_round_adjust(game, ada, name):
    with refused("not_a_skill"):
        game.player(ada, "edit_sheet", investigator=ada, skills={name: 1})


@pytest.mark.parametrize("name", ["mythos", "credit_rating", "sanity", "STR"])
def test_what_is_never_ticked_cannot_be_ticked_by_hand(game, ada, name):
    with refused("not_a_skill"):
        game.player(ada, "edit_sheet", investigator=ada, ticks={name: True})


def test_mending_a_characteristic_neither_wounds_nor_heals(game, ada, ben):
    game.keeper("adjust", investigator=ben, track="hit_points", by=-3)
    for who in (ada, ben):
        game.keeper("edit_sheet", investigator=who, characteristics={"CON": 80})
    assert [tracks(game, who)["hit_points"] for who in (ada, ben)] == [(14, 14), (8, 14)]


@pytest.mark.parametrize(("by", "left"), [(-30, 30), (-999, 0), (999, 99)])
def test_an_adjustment_stays_in_range_and_has_no_consequences(game, ada, by, left):
    game.keeper("adjust", investigator=ada, track="sanity", by=by)
    sheet = game.sheet(ada)
    assert (sheet.sanity, sheet.insanity, sheet.day) == (left, "none", None)


def test_death_stands_alone_among_conditions(game, ada):
    for condition in ("major_wound", "dead"):
        game.keeper("set_condition", investigator=ada, condition=condition)
    assert game.sheet(ada).conditions == ("dead",)


def test_a_skill_can_be_ticked_by_hand(game, ada):
    game.keeper("edit_sheet", investigator=ada, new_tick="Écouter")
    assert game.sheet(ada).ticks == ("listen",)


@pytest.mark.parametrize(("forte", "points"), [("EDU", 320), ("INT", 300), ("SIZ", 280)])
def test_an_occupation_may_lean_on_any_characteristic(forte, points):
    dice = {"education_1": 1}
    draft = CreateSeventhInvestigator(age=25, forte=forte, characteristics=USUAL, rolls=dice)
    game = Game()
    assert draft.points(Play(game.table, Sender(Seat(role="keeper")), game.chance)) == (points, 140)


def test_the_quick_start_set_is_placed_at_will(game):
    placed = dict(zip(USUAL, (80, 70, 40, 60, 60, 50, 50, 50), strict=True))
    fields = {"name": "Ada", "age": 25, "calling": "sailor", "method": "placed", "rolls": {"education_1": 1}}
    made = game.keeper("create_investigator", characteristics=placed, **fields).made
    assert game.sheet(made.id).characteristics == placed


def test_a_backstory_has_ten_headings(game, ada):
    headings = "description beliefs people places possessions traits scars afflictions tomes encounters"
    for heading in headings.split():
        game.player(ada, "write_backstory", investigator=ada, heading=heading, text="Jo")
    assert len(game.screen(ada)["backstory"]) == 10
