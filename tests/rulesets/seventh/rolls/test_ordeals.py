"""Luck on the rolls whose failure tells at once. The usual investigator has 11 hit points, CON 50 and Luck 50."""

import pytest

from tests.features.fights.helpers import attack, conditions, delude, foe, hurt, lost, rounds, tend
from tests.support.game import Game


@pytest.mark.parametrize(("choice", "luck", "out"), [("luck", 40, False), ("accept", 50, True)])
def test_luck_can_keep_one_conscious(game, ada, choice, luck, out):
    hurt(game, ada, 6, {"ask": True}, con=60)
    assert (game.choices(ada), conditions(game, ada)) == (["accept", "luck"], {"major_wound"})
    game.answer(ada, choice)
    assert (game.sheet(ada).luck, "unconscious" in conditions(game, ada)) == (luck, out)


def test_luck_can_keep_one_alive_then_stable_then_healing(game, ada, ben):
    def buy(command, **fields):
        game.keeper(command, ask=True, **fields)
        game.answer(ada, rolls={"con": 55})
        game.answer(ada, "luck", rolls={"healing": 1})

    hurt(game, ada, 11)
    rounds(game)
    buy("next_round")
    tend(game, ben, ada)
    buy("advance_time", hours=1)
    tend(game, ben, ada, "medicine", healing=1)
    buy("advance_time", days=7)
    assert (game.sheet(ada).luck, game.sheet(ada).hit_points, conditions(game, ada)) == (35, 3, {"major_wound"})


@pytest.mark.parametrize(("spend_luck", "luck", "con"), [(False, 50, 51), (True, 9, 60), (True, 99, 100)])
def test_a_failure_that_luck_cannot_buy_tells_at_once(spend_luck, luck, con):
    game = Game(spend_luck=spend_luck)
    hurt(game, who := game.add(luck=luck), 6, {"ask": True}, con=con)
    assert (game.asked(), "unconscious" in conditions(game, who)) == ([], True)


def test_a_failure_is_not_wiped_out_by_the_next_rounds_first_aid(game, ada, ben):
    hurt(game, ada, 11)
    rounds(game)
    game.keeper("next_round", ask=True, rolls={"con": 55})
    assert game.asked(ada) == ["luck_to_pass"]
    tend(game, ben, ada)
    game.answer(ada, "accept")
    assert conditions(game, ada) == {"dead"}


@pytest.mark.parametrize(("choice", "luck", "covered"), [("luck", 45, True), ("accept", 50, False)])
def test_luck_can_buy_cover_before_the_shot(game, ada, choice, luck, covered):
    attack(game, foe(game, attacks=["Revolver 50%"]), ada, {"check": 90}, ask=True)
    game.answer(ada, "dodge", rolls={"defence": 30})
    assert "Revolver: " not in game.journal()
    shot = game.journal(of=game.answer(ada, choice))
    assert "failure | 90" in shot
    assert (game.sheet(ada).luck, "dived for cover" in shot, game.sheet(ada).ticks, lost(game, ada)) == (
        luck,
        covered,
        (),
        0,
    )


def test_the_price_of_cover_goes_by_the_dodge_that_is_believed(game, ada):
    delude(game, ada, "dodge", 10)
    attack(game, foe(game, attacks=["Revolver 50%"]), ada, {"check": 90}, ask=True)
    game.answer(ada, "dodge", rolls={"defence": 40})
    assert "dived for cover" not in game.journal(of=game.answer(ada, "luck"))
    assert game.sheet(ada).luck == 45
