import pytest

from tests.features.fights.helpers import conditions, lost, rounds
from tests.support.game import refused


@pytest.mark.parametrize(("metres", "jump", "dice"), [(3, 26, "1D6"), (8, 26, "2D6"), (9, 26, "3D6"), (9, 25, "2D6")])
def test_a_fall_is_a_die_for_three_metres_less_one_for_a_jump(game, ada, metres, jump, dice):
    game.keeper("wear_armour", investigator=ada, armour=2)
    game.keeper("fall", investigator=ada, metres=metres, ask=True)
    game.answer(ada, rolls={"check": jump, "damage": 4})
    assert (f"Damage: {dice}" in game.journal(ada), lost(game, ada)) == (True, 4)


@pytest.mark.parametrize(("metres", "jump"), [(2, 99), (5, 1)])
def test_a_short_fall_does_no_harm(game, ada, metres, jump):
    game.keeper("fall", investigator=ada, metres=metres, rolls={"check": jump})
    assert lost(game, ada) == 0


@pytest.mark.parametrize(("roll", "verdict"), [(65, "The poison takes hold"), (66, "Withstands the poison")])
def test_poison_is_potency_against_constitution(game, ada, roll, verdict):
    outcome = game.keeper("poison", investigator=ada, potency=15, rolls={"check": roll})
    assert (verdict in game.journal(), game.journal(ada, outcome), lost(game, ada)) == (True, "", 0)


def test_each_breath_is_harder_down_to_once_constitution(game):
    ada = game.add(CON=9)
    game.keeper("suffocate", investigator=ada)
    for times in (*range(10, 0, -1), 1):
        assert f"against {9 * times} " in game.journal(ada, game.keeper("next_round", rolls={"con": 9 * times}))
    assert lost(game, ada) == 0


def test_from_the_first_failure_every_round_costs_a_die(game, ada):
    game.keeper("suffocate", investigator=ada)
    rounds(game, con=100, damage=2)
    rounds(game, con=1, damage=3)
    with refused("in_peril"):
        game.keeper("advance_time", minutes=1)
    game.keeper("suffocate", investigator=ada, present=False)
    rounds(game)
    assert (lost(game, ada), conditions(game, ada)) == (5, set())


def test_a_player_can_be_asked_for_their_own_breath(game, ada):
    game.keeper("suffocate", investigator=ada)
    game.keeper("next_round", ask=True)
    game.answer(ada, rolls={"con": 100, "damage": 1})
    assert lost(game, ada) == 1
