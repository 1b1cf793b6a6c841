from fractions import Fraction

import pytest

from tests.features.fights.helpers import arm, attack, delude, foe, hurt, lost, odds, ready, rounds, weapon
from tests.support.game import Game, refused

MISS = {"check": 90}


@pytest.fixture
def game():
    return Game(spend_luck=False)


@pytest.fixture
def ada(game):
    return game.add("Ada", skills=dict.fromkeys(["handgun", "rifle", "submachine_gun", "dodge"], 60))


@pytest.fixture
def gun(game, ada):
    return arm(game, ada, "revolver", shots=3)


@pytest.fixture
def ghoul(game):
    return foe(game, hit_points=200)


@pytest.mark.parametrize(
    ("band", "roll", "damage"),
    [
        *(("base", 60, 4), ("base", 61, 0), ("base", 12, 13), ("long", 30, 4), ("long", 31, 0), ("long", 12, 13)),
        *(("very_long", 12, 4), ("very_long", 13, 0), ("very_long", 2, 4), ("very_long", 1, 13)),
    ],
)
def test_range_sets_the_difficulty(game, ada, gun, ghoul, band, roll, damage):
    attack(game, ada, ghoul, {"check": roll, "damage": 4, "impale": 3}, range=band)
    assert (lost(game, ghoul), weapon(game, gun).loaded) == (damage, 5)


@pytest.mark.parametrize(("band", "damage"), [("base", 24), ("long", 12), ("very_long", 6)])
def test_shot_spreads_with_range_and_never_impales(game, ada, ghoul, band, damage):
    arm(game, ada, "shotgun")
    attack(game, ada, ghoul, {"check": 1}, range=band)
    assert lost(game, ghoul) == damage


@pytest.mark.parametrize(
    ("fields", "target", "reason"),
    [
        ({"range": "point_blank"}, {}, "1 bonus die | point blank"),
        ({}, {"STR": 150, "SIZ": 135}, "1 bonus die | a large target"),
        ({}, {"STR": 30, "SIZ": 30}, "1 penalty die | a small target"),
        ({"half_hidden": True}, {}, "1 penalty die | half hidden"),
        ({"running": True}, {}, "1 penalty die | a running target"),
        ({"shots": 2}, {}, "1 penalty die | several shots"),
        ({"loading": True}, {}, "1 penalty die | loading and firing"),
        ({"into_melee": True}, {}, "1 penalty die | firing into melee"),
        ({"into_melee": True, "range": "point_blank"}, {}, "against 60 | point blank"),
    ],
)
def test_each_extra_die_has_its_reason(game, ada, gun, fields, target, reason):
    attack(game, ada, foe(game, **target), MISS, **fields)
    assert reason in game.journal(ada)


def test_the_odds_count_the_extra_dice(game, ada, gun, ghoul):
    assert odds(game, ada, ghoul)[0]["Success"] == Fraction(60, 100)
    figures, why = odds(game, ada, ghoul, range="point_blank")
    assert (figures["Success"], "point blank within 3" in why[-1]) == (Fraction(84, 100), True)


def test_aiming_takes_a_round_and_helps_one_shot(game, ada, gun, ghoul):
    game.keeper("start_fight")
    for stance in (gun, "aim"):
        ready(game, ada, stance)
    with refused("no_turn_left"):
        attack(game, ada, ghoul)
    rounds(game)
    assert game.journal(of=attack(game, ada, ghoul, MISS, shots=2)).count("a round of aiming") == 1
    with refused("unknown_choice"):
        game.player(ada, "set_stance", fighter=ada, stance="aim")


def test_a_wound_spoils_the_aim(game, ada, gun, ghoul):
    game.keeper("start_fight")
    for stance in (gun, "aim"):
        ready(game, ada, stance)
    assert "a round of aiming +1" in odds(game, ada, ghoul)[1]
    hurt(game, ada, 1)
    assert "a round of aiming +1" not in odds(game, ada, ghoul)[1]


@pytest.mark.parametrize(("dodge", "covered"), [(60, True), (61, False)])
def test_diving_for_cover_hinders_the_shot_and_costs_an_attack(game, ada, dodge, covered):
    thug = foe(game, attacks=["Revolver 50%"], attacks_per_round=2)
    attack(game, thug, ada, MISS, ask=True)
    game.answer(ada, "dodge", rolls={"defence": dodge, "check": 1, f"{thug}.check": 1})
    assert ("1 penalty die | dived for cover" in game.journal(), lost(game, ada)) == (covered, 0)
    with refused("no_turn_left"):
        attack(game, ada, thug)
    with refused("has_dived"):
        attack(game, thug, ada, defence="dodge")


def test_a_dive_after_ones_turn_costs_the_next_rounds_attack(game, ada, gun, ghoul):
    attack(game, ghoul, ada, MISS, defence="none")
    attack(game, ada, ghoul, MISS, defence="dodge")
    rounds(game)
    with refused("no_turn_left"):
        attack(game, ghoul, ada)


def test_two_shots_that_wait_together_bring_one_dive(game, ada):
    thug = foe(game, attacks=["Revolver 50%"], attacks_per_round=2)
    for _ in range(2):
        attack(game, thug, ada, MISS, ask=True)
    for _ in range(2):
        game.answer(ada, "dodge")
    assert game.journal().count("Dives for cover | it takes a Dodge roll") == 1


def test_a_malfunction_is_no_shot_and_takes_no_luck():
    game = Game()
    ada, ghoul = game.add(skills={"handgun": 60}), foe(game)
    game.keeper("adjust", investigator=ada, track="luck", by=99)
    gun = arm(game, ada, "pistol", malfunction=61)
    attack(game, ada, ghoul, {"check": 61}, ask=True, defence="none")
    assert (lost(game, ghoul), weapon(game, gun).state, game.waiting()) == (0, "jammed", [])


def test_ammunition_is_counted(game, ada, gun, ghoul):
    for _ in range(2):
        attack(game, ada, ghoul, shots=3)
        rounds(game)
    with refused("empty"):
        attack(game, ada, ghoul)
    attack(game, ada, ghoul, {"check": 30}, loading=True)
    assert weapon(game, gun).loaded == 0


@pytest.mark.parametrize(("fields", "code"), [({"shots": 3}, "too_many_shots"), ({"bullets": 5}, "no_burst")])
def test_a_gun_has_its_rate(game, ada, ghoul, fields, code):
    arm(game, ada, "revolver")
    with refused(code):
        attack(game, ada, ghoul, **fields)


@pytest.mark.parametrize(("roll", "wounds"), [(60, [2] * 3), (12, [4] * 3 + [2] * 3), (61, [])])
def test_a_volley_lands_half_or_all_with_half_impaling(game, ada, ghoul, roll, wounds):
    arm(game, ada, "submachine_gun", damage="2")
    attack(game, ada, ghoul, {"check": roll}, bullets=6)
    assert [each.damage for each in game.sheet(ghoul).wounds] == wounds


def test_later_volleys_take_penalty_dice_and_then_harder_rolls(game, ghoul):
    ada = game.add(skills={"submachine_gun": 20})
    gun = arm(game, ada, "submachine_gun")
    attack(game, ada, ghoul, bullets=20, ask=True, defence="none")
    for terms in ("20 |", "20 | 1 penalty die", "20 | 2 penalty dice", "10 (hard", "4 (extreme"):
        assert f"against {terms}" in game.journal(of=game.answer(ada, rolls=MISS))
    game.keeper("roll_for_all")
    assert (weapon(game, gun).loaded, game.waiting()) == (5, [])


def test_a_volleys_size_does_not_give_a_false_skill_away(game, ada, ghoul):
    arm(game, ada, "submachine_gun", damage="1")
    delude(game, ada, "submachine_gun", 20)
    attack(game, ada, ghoul, {"check": 50}, bullets=8)
    assert "4 bullets of 8 hit" in game.journal(ada)
