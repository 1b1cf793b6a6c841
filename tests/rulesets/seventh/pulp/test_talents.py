"""Talents apply themselves, and say so."""

import pytest

from app.features.fights.order import Fighter, turns
from app.rulesets.seventh.pulp.archetypes import Archetypes
from app.rulesets.seventh.pulp.fights import PulpAttack
from app.rulesets.seventh.pulp.heroics import heroics_of
from tests.features.fights.helpers import arm, attack, foe, weapon
from tests.rulesets.seventh.pulp.helpers import choose, hero, pulp
from tests.support.game import refused


@pytest.fixture
def game():
    return pulp(two_weapons=True)


@pytest.mark.parametrize(
    ("effect", "skill"),
    [
        ("sharp_eyes", "Spot Hidden"),
        ("iron_will", "POW"),
        ("polyglot", "Language (Latin)"),
        ("fixer", "Electrical Repair"),
    ],
)
def test_a_bonus_die_is_named_before_and_after_the_roll(game, effect, skill):
    ada = hero(game)
    game.keeper("add_talent", investigator=ada, effect=effect, name="Our word")
    game.keeper("skill_check", investigator=ada, skill=skill, ask=True, force=True)
    assert "Our word" in repr(game.screen(ada)["prompts"])
    assert "1 bonus die | Our word +1" in game.journal(ada, of=game.answer(ada))
    assert "Our word" not in game.journal(of=game.keeper("skill_check", investigator=ada, skill="Climb"))


@pytest.mark.parametrize(("bonus", "ticks"), [(0, ("listen",)), (2, ())])
def test_its_die_does_not_stop_a_tick_and_counts_towards_two(game, bonus, ticks):
    ada = hero(game, "Ada", "sharp_ears")
    rolled = game.keeper("skill_check", investigator=ada, skill="Listen", bonus=bonus, rolls={"check": 5})
    assert (game.sheet(ada).ticks, "3 bonus" in game.journal(of=rolled)) == (ticks, False)


def odds(game, who, target, **fields):
    return PulpAttack(attacker=who, target=target, **fields).foresee(game.table)[0].figures[0][1]


@pytest.mark.parametrize(
    ("effect", "fields"),
    [
        ("steady_hand", {"shots": 2}),
        ("dead_eye", {"into_melee": True}),
        ("night_eyes", {"dark": True}),
        ("fast_reload", {"loading": True}),
    ],
)
def test_a_penalty_is_lifted_in_the_odds_too(game, effect, fields):
    ada, ghoul = hero(game), foe(game)
    arm(game, ada, "revolver")
    plain, hindered = odds(game, ada, ghoul), odds(game, ada, ghoul, **fields)
    game.keeper("add_talent", investigator=ada, effect=effect)
    assert hindered < plain == odds(game, ada, ghoul, **fields)


def test_a_steady_hand_does_not_lift_the_die_for_two_guns_nor_is_there_a_second(game):
    ada, ghoul = hero(game, "Ada", "steady_hand"), foe(game)
    other = [arm(game, ada, "revolver") for _each in range(2)][1]
    assert odds(game, ada, ghoul, shots=2, other_weapon=other) == odds(game, ada, ghoul, bonus=-1)
    attack(game, ada, ghoul, shots=2, other_weapon=other, defence="none")
    assert weapon(game, other).loaded == 4


@pytest.mark.parametrize(("skill", "verdict"), [(45, "fumble"), (50, "failure")])
def test_two_knives_fumble_sooner_and_luck_makes_it_a_miss(game, skill, verdict):
    ada, ghoul = hero(game, skills={"brawl": skill}), foe(game)
    other = [arm(game, ada, "knife") for _each in range(2)][1]
    struck = attack(game, ada, ghoul, {"check": 91}, other_weapon=other, defence="none", ask="keeper")
    assert f"Fighting (Brawl): {verdict} | 91" in game.journal(of=struck)
    assert game.journal(of=struck).count("a weapon in each hand −1") == 2
    if verdict == "fumble":
        choose(game, ada, "no_mishap")
        assert game.sheet(ada).luck == 40


def test_luck_clears_a_jam():
    game = pulp(mishap_cost=25)
    ada, ghoul = hero(game), foe(game)
    gun = arm(game, ada, "pistol")
    attack(game, ada, ghoul, {"check": 100}, defence="none", ask=True)
    choose(game, ada, "no_mishap")
    assert (weapon(game, gun).state, game.sheet(ada).luck) == ("sound", 25)


def test_a_bought_01_is_no_critical_but_beats_a_rolled_extreme(game):
    ada, ghoul = hero(game), foe(game)
    attack(game, ada, ghoul, {"check": 30, "defence": 2}, defence="dodge", ask=True)
    assert "extreme success | 1 |" in game.journal(of=choose(game, ada, "luck"))
    assert (game.sheet(ada).luck, game.sheet(ghoul).hit_points) == (21, 57)


def test_a_hard_hitter_is_asked_as_the_blow_lands(game):
    ada, ghoul = hero(game, "Ada", "hard_hitter", skills={"brawl": 60}), foe(game)
    arm(game, ada, "club")
    attack(game, ada, ghoul, {"check": 50}, defence="none", ask=True)
    choose(game, ada, "hard_hitter", damage=12)
    assert (game.sheet(ghoul).hit_points, game.sheet(ada).luck) == (48, 40)


def test_a_flurry_buys_one_attack_in_melee(game):
    ada, ghoul = hero(game, "Ada", "flurry"), foe(game)
    gun = arm(game, ada, "revolver")
    attack(game, ada, ghoul, weapon="unarmed", defence="none")
    game.player(ada, "use_talent", investigator=ada, talent="Flurry")
    with refused("no_need"):
        game.player(ada, "use_talent", investigator=ada, talent="flurry")
    with refused("no_turn_left"):
        attack(game, ada, ghoul, weapon=gun)
    attack(game, ada, ghoul, weapon="unarmed", defence="none")
    assert game.sheet(ada).luck == 40


def test_holding_the_line_ends_being_outnumbered(game):
    ada, ghoul = hero(game, "Ada", "hold_the_line"), foe(game, attacks=["Claws 50% 0"], attacks_per_round=3)
    told = [game.journal(of=attack(game, ghoul, ada, defence="dodge")) for _each in range(2)]
    game.player(ada, "use_talent", investigator=ada, talent="hold_the_line")
    told.append(game.journal(of=attack(game, ghoul, ada, defence="dodge")))
    assert ["outnumbered" in each for each in told] == [False, True, False]


def test_talents_of_a_fight(game):
    ada, ghoul = (
        hero(game, "Ada", "fast_draw", "never_surprised", "quick_dive", "grappler"),
        foe(game, DEX=90, SIZ=160, attacks=[".38 revolver 40%"]),
    )
    arm(game, ada, "revolver")
    game.keeper("start_fight")
    game.keeper("set_surprise", fighters=[ada], surprise="total")
    attack(game, ghoul, ada, {"check": 95}, defence="dodge")
    assert (turns(game.table)[0].who, turns(game.table)[0].done) == (ada, False)
    assert game.table.owned(Fighter, ada)[0].surprise == "none"
    assert "a lesser Build −2" in game.journal(of=attack(game, ada, ghoul, weapon="unarmed", manoeuvre=True))


def test_a_knock_out(game):
    ada, ghoul = hero(game, skills={"brawl": 60}), foe(game)
    with refused("not_blunt"):
        attack(game, ada, ghoul, weapon=arm(game, ada, "knife"), knock_out=True)
    attack(game, ada, ghoul, {"check": 40}, weapon="unarmed", knock_out=True, defence="none")
    assert (game.sheet(ghoul).hit_points, game.sheet(ghoul).conditions) == (59, ("unconscious",))


@pytest.mark.parametrize(("dodge", "told"), [(10, "Breaks away"), (20, "Cannot break away")])
def test_breaking_away_must_beat_the_foe(game, dodge, told):
    ada, ghoul = hero(game), foe(game)
    game.keeper("start_fight")
    assert told in game.journal(
        of=game.keeper("break_away", attacker=ada, target=ghoul, rolls={"check": dodge, "defence": 40})
    )


def test_many_faces_keeps_its_die_for_a_disguise(game):
    ada = hero(game, "Ada", "many_faces", luck=10)
    game.player(ada, "use_talent", investigator=ada, talent="many_faces")
    told = [
        game.journal(of=game.keeper("skill_check", investigator=ada, skill=each))
        for each in ("Climb", "Disguise", "Disguise")
    ]
    assert ["Many faces +1" in each for each in told] == [False, True, False]
    with refused("no_luck"):
        game.player(ada, "use_talent", investigator=ada, talent="many_faces")


def test_villains_may_feed_on_what_heroes_spend():
    game = pulp(villains_feed=True)
    ada, count = hero(game, "Ada", "hardy"), foe(game)
    game.keeper("mark_foe", creature=count, rank="villain")
    game.player(ada, "use_talent", investigator=ada, talent="hardy")
    assert heroics_of(game.table, count).luck == 10


def test_the_keeper_is_offered_a_villains_luck(game):
    ada, count = hero(game, skills={"brawl": 60}), foe(game)
    game.keeper("mark_foe", creature=count, rank="lieutenant")
    attack(game, ada, count, {"check": 50, "defence": 40}, defence="dodge", ask=True)
    choose(game, count, "luck")
    assert (heroics_of(game.table, count).luck, game.sheet(count).hit_points) == (20, 60)
    assert "Luck" not in game.journal(ada)


def test_a_hero_is_made_with_an_archetype_and_no_toll_of_age(game):
    game.keeper("write_list", list="archetypes", lines="Daredevil; DEX; Climb, Jump")
    values = dict.fromkeys(("STR", "CON", "SIZ", "APP", "INT", "POW", "EDU"), 60)
    fields = {
        "name": "Ada",
        "age": 70,
        "calling": "doctor",
        "archetype": "Daredevil",
        "talents": ["hardy", "Lucky hat"],
    }
    fields |= {"characteristics": values | {"DEX": 85}, "archetype_points": {"Climb": 60, "Jump": 40}}
    with refused("impossible_roll"):
        game.keeper("create_investigator", **fields | {"characteristics": values | {"DEX": 65}})
    with refused("invalid"):
        game.keeper("create_investigator", **fields | {"archetype_points": {"Law": 5}})
    with refused("too_many"):
        game.keeper("create_investigator", **fields | {"talents": ["a", "b", "c"]})
    sheet = game.sheet(game.keeper("create_investigator", **fields, rolls={"luck": 40}).made.id)
    assert (sheet.characteristics, sheet.skill("climb"), sheet.luck) == (values | {"DEX": 85}, 80, 40)
    heroics = heroics_of(game.table, sheet.id)
    assert (heroics.archetype, [each.effect for each in heroics.talents]) == ("Daredevil", ["hardy", None])


def test_a_random_hero_has_it_all(game):
    sheet = game.sheet(game.keeper("random_investigator", calling="doctor").made.id)
    heroics = heroics_of(game.table, sheet.id)
    cores = {each.name.said("en"): each.core for each in Archetypes().entries(game.table.rules).values()}
    assert (len(heroics.talents), sheet.characteristics[cores[heroics.archetype]] >= 70) == (2, True)


def test_a_fast_loader_in_an_era_with_no_handguns_loads_bows():
    game = pulp(era="dark_ages")
    game.keeper("add_talent", investigator=(ada := game.add()), effect="fast_reload")
    assert heroics_of(game.table, ada).talents[0].skill == "bow"
