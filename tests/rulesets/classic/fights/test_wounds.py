import pytest

from app.engine.characters import Character
from app.engine.perception import perceive
from tests.features.fights.helpers import conditions, delude, foe, hurt, lost, mark, rounds, tend
from tests.support.game import refused


@pytest.mark.parametrize(("amount", "con", "out"), [(5, 61, True), (5, 60, False), (4, 100, False)])
def test_shock_goes_by_half_the_current_hit_points(game, ada, amount, con, out):
    hurt(game, ada, 3)
    assert bool(hurt(game, ada, amount, con=con).conditions) == out


def test_shock_lasts_as_long_as_the_keeper_says(game, ada):
    game.keeper("damage", investigator=ada, amount=6, ask=True)
    game.answer(ada, rolls={"con": 99})
    game.keeper("advance_time", days=8)
    assert conditions(game, ada) == {"unconscious"}
    assert not mark(game, ada, "unconscious", False).conditions


def test_unconscious_at_two_until_back_to_three(game, ada, ben):
    assert not hurt(game, ada, 9).conditions
    assert hurt(game, ada, 2).conditions == ("unconscious",)
    game.keeper("advance_time", days=7, rolls={"healing": 1})
    assert conditions(game, ada) == {"unconscious"}
    game.keeper("advance_time", days=7, rolls={"healing": 1})
    assert not conditions(game, ada)


def test_the_dying_are_dead_at_the_end_of_the_next_round(game, ada):
    assert hurt(game, ada, 14).hit_points == -2
    rounds(game)
    hurt(game, ada, 1)
    assert conditions(game, ada) == {"unconscious", "dying"}
    rounds(game)
    assert conditions(game, ada) == {"dead"}


@pytest.mark.parametrize(("healing", "after"), [(3, "unconscious"), (2, "dead")])
def test_only_getting_above_zero_saves_them(game, ada, ben, healing, after):
    hurt(game, ada, 14)
    rounds(game)
    tend(game, ben, ada, healing=healing)
    rounds(game, 2)
    assert conditions(game, ada) == {after}


@pytest.mark.parametrize("condition", ["dying", "dead"])
def test_someone_whom_the_keeper_spares_stays_spared(game, ada, condition):
    hurt(game, ada, 20)
    rounds(game, 2 if condition == "dead" else 0)
    assert mark(game, ada, condition, False).conditions == ("unconscious",)
    game.keeper("advance_time", days=70)
    assert (lost(game, ada) < 3, conditions(game, ada)) == (True, set())


def test_someone_marked_dying_dies(game, ada):
    mark(game, ada, "dying")
    rounds(game, 2)
    assert conditions(game, ada) == {"dead"}


def test_armour_is_taken_off_each_blow(game):
    beast = foe(game, armour=3)
    for amount, fields in ((2, {}), (5, {}), (5, {"ignore_armour": True})):
        hurt(game, beast, amount, fields)
    assert [each.damage for each in game.sheet(beast).wounds] == [2, 5]


def test_care_helps_each_wound_once_and_up_to_its_damage(game, ada, ben):
    hurt(game, ada, 1)
    assert tend(game, ada, ada, check=31).hit_points == 11
    assert tend(game, ben, ada, healing=3).hit_points == 12
    hurt(game, ada, 5)
    assert tend(game, ben, ada, healing=2).hit_points == 9
    with refused("beyond_care"):
        tend(game, ben, ada)
    assert tend(game, ben, ada, "medicine", healing=3).hit_points == 9


def test_one_success_treats_every_wound(game, ada, ben):
    for _ in range(3):
        hurt(game, ada, 1)
    game.player(ben, "tend", investigator=ben, patient=ada, rolls={"check": 30})
    assert lost(game, ada) == 0


def test_a_week_heals_one_die_or_two_under_medicine(game, ada, ben):
    hurt(game, ada, 9)
    game.keeper("advance_time", days=6, hours=23)
    assert lost(game, ada) == 9
    with refused("impossible_roll"):
        game.keeper("advance_time", hours=1, rolls={"healing": 4})
    tend(game, ben, ada, "medicine", healing=1)
    game.keeper("advance_time", hours=1, rolls={"healing": 6})
    assert lost(game, ada) == 2


def test_a_year_heals_all_and_leaves_nothing_due(game, ada):
    hurt(game, ada, 11)
    game.keeper("advance_time", days=365)
    assert (lost(game, ada), game.sheet(ada).wounds, game.sheet(ada).heals_at) == (0, (), None)


@pytest.mark.parametrize(("amount", "by", "seen"), [(6, -5, 3), (11, 5, 2), (3, -2, 7)])
def test_false_hit_points_agree_with_being_awake(game, ada, amount, by, seen):
    delude(game, ada, "hit_points", by)
    hurt(game, ada, amount)
    assert perceive(game.table, [ada]).get(Character, ada).hit_points == seen
