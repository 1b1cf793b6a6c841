"""How often a healer may try, in either percentile edition."""

import pytest

from tests.features.fights.helpers import arm, conditions, hurt, lost, mark, rounds, tend
from tests.support.game import Game, refused
from tests.support.rulesets import EDITIONS

FAILS = 90


@pytest.fixture(params=EDITIONS)
def game(request):
    return Game(request.param)


@pytest.mark.parametrize("skill", ["first_aid", "medicine"])
def test_a_healer_has_one_try_unless_the_keeper_overrules(game, ada, ben, skill):
    hurt(game, ada, 1)
    tend(game, ben, ada, skill, check=FAILS)
    rounds(game)
    game.keeper("advance_time", minutes=10)
    with refused("already_tried"):
        game.player(ben, "tend", investigator=ben, patient=ada, skill=skill)
    game.keeper("tend", investigator=ben, patient=ada, skill=skill, force=True, rolls={"check": 1})
    assert lost(game, ada) == 0


def test_another_healer_another_skill_and_a_new_wound_each_bring_a_try(game, ada, ben):
    hurt(game, ada, 1)
    for healer, skill in ((ben, "first_aid"), (ada, "first_aid"), (ben, "medicine")):
        tend(game, healer, ada, skill, check=FAILS)
    hurt(game, ada, 1)
    tend(game, ben, ada)
    assert lost(game, ada) < 2


def test_a_roll_that_was_withdrawn_or_undone_is_no_try(game, ada, ben):
    hurt(game, ada, 1)
    game.keeper("tend", investigator=ben, patient=ada, ask=True)
    game.keeper("drop_step", step=game.waiting(ben)[0].id)
    tend(game, ben, ada, check=FAILS)
    game.keeper("undo")
    tend(game, ben, ada)
    assert lost(game, ada) == 0


def test_the_dying_can_be_tried_once_a_round_even_out_of_a_fight(game, ada, ben):
    hurt(game, ada, game.sheet(ada).hit_points)
    tend(game, ben, ada, check=FAILS)
    with refused("already_tried"):
        tend(game, ben, ada)
    rounds(game)
    tend(game, ben, ada)
    assert "dying" not in conditions(game, ada)


@pytest.mark.parametrize("game", ["seventh"], indirect=True)
def test_medicine_on_the_stabilised_can_be_tried_once_an_hour(game, ada, ben):
    hurt(game, ada, game.sheet(ada).hit_points)
    tend(game, ben, ada)
    tend(game, ben, ada, "medicine", check=FAILS)
    game.keeper("advance_time", minutes=59)
    with refused("already_tried"):
        tend(game, ben, ada, "medicine")
    game.keeper("advance_time", minutes=1, rolls={"con": 1})
    tend(game, ben, ada, "medicine", healing=1)
    assert conditions(game, ada) == {"major_wound"}


@pytest.mark.parametrize("game", ["classic"], indirect=True)
def test_the_bleeding_hold_up_the_clock_and_can_be_tried_once_a_round(game, ada, ben):
    mark(game, ada, "bleeding")
    tend(game, ben, ada, check=FAILS)
    with refused("in_peril"):
        game.keeper("advance_time", minutes=1)
    rounds(game)
    tend(game, ben, ada)
    assert conditions(game, ada) == set()


@pytest.mark.parametrize("game", ["classic"], indirect=True)
def test_the_stunned_neither_tend_nor_reload_out_of_a_fight(game, ada):
    gun = arm(game, ada, "revolver", loaded=0)
    hurt(game, ada, 1)
    mark(game, ada, "stunned")
    with refused("unable"):
        tend(game, ada, ada)
    with refused("unable"):
        game.player(ada, "reload", weapon=gun)
