import pytest

from tests.features.fights.helpers import conditions, delude, foe, hurt, lost, mark, rounds, tend
from tests.support.game import refused

DYING = {"major_wound", "unconscious", "dying"}


@pytest.fixture
def ada(game):
    """15 hit points, and CON 70."""
    return game.add("Ada", CON=70, SIZ=80)


@pytest.mark.parametrize(
    ("amount", "con", "left", "held"),
    [
        (7, 100, 8, set()),
        (8, 70, 7, {"major_wound"}),
        (8, 71, 7, {"major_wound", "unconscious"}),
        (15, 1, 0, DYING),
        (16, 1, 0, {"dead"}),
    ],
)
def test_one_blow_by_its_size(game, ada, amount, con, left, held):
    assert (hurt(game, ada, amount, con=con).hit_points, conditions(game, ada)) == (left, held)


def test_armour_comes_off_before_the_blow_is_measured(game, ada):
    game.keeper("wear_armour", investigator=ada, armour=1)
    assert (hurt(game, ada, 8).hit_points, conditions(game, ada)) == (8, set())


def test_zero_without_a_major_wound_is_only_unconscious(game, ada):
    for _ in range(3):
        hurt(game, ada, 7)
    rounds(game, 3, con=100)
    assert (lost(game, ada), conditions(game, ada)) == (15, {"unconscious"})
    game.keeper("advance_time", days=1)
    assert (lost(game, ada), conditions(game, ada)) == (14, set())


def test_the_dying_roll_from_the_end_of_the_next_round(game, ada):
    hurt(game, ada, 8)
    hurt(game, ada, 7)
    rounds(game, con=100)
    rounds(game, 2, con=70)
    assert conditions(game, ada) == DYING
    game.keeper("next_round", ask=True)
    game.answer(ada, rolls={"con": 71})
    game.answer(ada, "accept")
    assert conditions(game, ada) == {"dead"}


def test_the_dead_whom_the_keeper_spares_are_not_on_their_feet(game, ada):
    hurt(game, ada, 20)
    assert mark(game, ada, "dead", False).conditions == ("unconscious",)


def test_first_aid_gives_one_once_and_within_the_hour(game, ada, ben):
    hurt(game, ada, 5)
    game.keeper("advance_time", hours=1)
    assert tend(game, ada, ada, check=31).hit_points == 10
    assert tend(game, ben, ada, check=30).hit_points == 11
    with refused("beyond_care"):
        tend(game, ben, ada)
    hurt(game, ada, 2)
    game.keeper("advance_time", minutes=61)
    with refused("beyond_care"):
        tend(game, ben, ada)
    assert tend(game, ben, ada, "medicine", healing=3).hit_points == 12


@pytest.mark.parametrize("choice", ["push", "luck_regular"])
def test_first_aid_has_its_second_chance(game, ada, ben, choice):
    hurt(game, ada, 5)
    game.keeper("adjust", investigator=ben, track="luck", by=99)
    game.player(ben, "tend", investigator=ben, patient=ada, rolls={"check": 35})
    game.answer(ben, choice, rolls={"check": 10})
    assert lost(game, ada) == 4


def test_first_aid_stabilises_from_hour_to_hour(game, ada, ben):
    hurt(game, ada, 15)
    with refused("beyond_care"):
        tend(game, ben, ada, "medicine")
    assert tend(game, ben, ada).hit_points == 1
    rounds(game, 3, con=100)
    game.keeper("advance_time", minutes=90, rolls={"con": 70})
    assert "stabilised" in conditions(game, ada)
    game.keeper("advance_time", days=9, rolls={"con": 71})
    assert (lost(game, ada), conditions(game, ada), game.clock.minute) == (15, DYING, 120)


def test_medicine_ends_dying_once_stabilised(game, ada, ben):
    hurt(game, ada, 15)
    tend(game, ben, ada)
    assert tend(game, ben, ada, "medicine", healing=2).hit_points == 3
    game.keeper("advance_time", days=6, rolls={"con": 100})
    assert conditions(game, ada) == {"major_wound"}


def test_the_clock_waits_for_the_dying_unless_overruled(game, ada):
    hurt(game, ada, 15)
    with refused("in_peril"):
        game.keeper("advance_time", minutes=1)
    game.keeper("advance_time", days=30, force=True)
    assert (conditions(game, ada), game.clock.minute) == (DYING, 30 * 24 * 60)


def test_one_a_day_without_a_major_wound(game, ada):
    hurt(game, ada, 7)
    game.keeper("advance_time", days=3, hours=23)
    assert lost(game, ada) == 4


@pytest.mark.parametrize(
    ("con", "healing", "left", "major"), [(71, 3, 5, True), (70, 2, 7, True), (70, 3, 8, False), (14, 2, 7, False)]
)
def test_a_major_wound_heals_by_the_week(game, ada, con, healing, left, major):
    hurt(game, ada, 10)
    game.keeper("adjust", investigator=ada, track="luck", by=-99)
    game.keeper("advance_time", days=7, ask=True)
    game.answer(ada, rolls={"con": con, "healing": healing})
    assert (game.sheet(ada).hit_points, "major_wound" in conditions(game, ada)) == (left, major)


def test_rest_and_care_bring_a_bonus_die_each(game, ada):
    hurt(game, ada, 10)
    game.keeper("set_convalescence", investigator=ada, resting=True, cared_for=True)
    assert "2 bonus dice" in game.journal(of=game.keeper("advance_time", days=7))


def test_an_investigator_and_a_creature_both_come_round(game, ada):
    thug = foe(game, hit_points=12)
    for who in (ada, thug):
        assert "unconscious" in hurt(game, who, 8, con=100).conditions
    game.keeper("advance_time", hours=1)
    assert conditions(game, ada) == conditions(game, thug) == {"major_wound"}


def test_a_spells_toll_in_blood_is_a_wound_like_another(game, ada):
    spell = game.keeper("add_spell", name="Fog", magic_points="20").made.id
    game.keeper("cast_spell", investigator=ada, spell=spell, force=True, rolls={"check": 1, "con": 1})
    assert (lost(game, ada), conditions(game, ada)) == (8, {"major_wound"})


def test_a_wound_that_a_delusion_hides_is_not_there_to_tend(game, ada):
    hurt(game, ada, 3)
    delude(game, ada, "hit_points", 3)
    with refused("beyond_care"):
        game.player(ada, "tend", investigator=ada, patient=ada)
