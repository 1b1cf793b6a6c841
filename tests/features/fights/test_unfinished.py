"""Nothing moves on past an attack, or a roll for a life, that still waits."""

import pytest

from tests.features.fights.helpers import (
    acting,
    arm,
    attack,
    conditions,
    foe,
    hitting,
    hurt,
    lost,
    mark,
    order,
    rounds,
    tend,
)
from tests.support.game import refused
from tests.support.rulesets import EDITIONS

MOVING_ON = {"next_round": {}, "end_fight": {}, "advance_time": {"minutes": 10}}
percentile = pytest.mark.parametrize("game", EDITIONS, indirect=True)
seventh = pytest.mark.parametrize("game", ["seventh"], indirect=True)


@pytest.mark.parametrize("command", MOVING_ON)
def test_a_keeper_who_asks_is_told_of_the_defence_that_waits(game, ada, ghoul, fight, command):
    attack(game, ghoul, ada, hitting(game, ghoul), ask=True)
    with refused("still_waiting"):
        game.keeper(command, ask=True, **MOVING_ON[command])


@pytest.mark.parametrize("how", [{}, {"ask": True, "force": True}])
@pytest.mark.parametrize("command", MOVING_ON)
def test_otherwise_the_attack_is_played_out_first(game, ada, ghoul, fight, command, how):
    attack(game, ghoul, ada, hitting(game, ghoul), ask=True)
    before = game.state()
    outcome = game.keeper(command, **MOVING_ON[command], **how)
    names = [line.name for line in outcome.lines if line.reader == "keeper"]
    assert "Ada" in names[: names.index(None)]
    assert not game.waiting()
    game.keeper("undo")
    assert game.state() == before


def test_a_turn_lasts_until_its_attack_is_over(game, ada, ben, ghoul, fight):
    attack(game, ada, ghoul, ask=True)
    assert (acting(game), game.screen(ada)["turn"][0].value.acting) == ("Ada", None)
    with refused("not_your_turn"):
        game.player(ben, "end_turn", fighter=ben)
    game.keeper("answer", step=game.waiting()[0].id)
    assert acting(game) == "Ben"


@percentile
def test_the_tracker_waits_for_the_damage(game, ada, ghoul, fight):
    attack(game, ada, ghoul, hitting(game, ada), defence="none", ask=True)
    assert (game.asked(), acting(game)) == (["hit"], "Ada")
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)
    game.answer(ada, rolls={"damage": 2})
    assert (lost(game, ghoul), acting(game)) == (2, "Ben")


@seventh
def test_a_blow_struck_back_is_part_of_the_attackers_turn(game, ada, ghoul, fight):
    attack(game, ada, ghoul, {"check": 99, "defence": 40}, defence="fight_back", ask=True)
    assert (game.asked(ghoul), acting(game)) == (["hit"], "Ada")


@pytest.mark.parametrize("game", ["classic"], indirect=True)
def test_a_player_finishes_one_shot_before_the_next(game, ada, ghoul, fight):
    game.keeper("set_stance", fighter=ada, stance=arm(game, ada, "revolver"))
    game.player(ada, "attack", attacker=ada, target=ghoul, rolls={"check": 15})
    with refused("still_waiting"):
        game.player(ada, "attack", attacker=ada, target=ghoul)


@seventh
def test_a_mere_offer_of_luck_holds_nothing_up(game, ada, ghoul, fight):
    attack(game, ada, ghoul, {"check": 30}, defence="none", ask=True)
    assert (game.asked(), acting(game)) == (["luck_to_hit"], "Ben")
    game.keeper("next_round", ask=True)
    assert not game.waiting()


@pytest.fixture
def dying(game, ada, ben):
    hurt(game, ada, 11)
    rounds(game)
    game.keeper("next_round", ask=True)


@seventh
@pytest.mark.parametrize(("con", "lives"), [(1, True), (100, False)])
def test_the_roll_to_stay_alive_is_owed_whatever_care_follows(game, ada, ben, dying, con, lives):
    tend(game, ben, ada)
    tend(game, ben, ada, "medicine")
    game.answer(ada, rolls={"con": con})
    assert game.sheet(ada).dead != lives


@seventh
def test_rolls_to_stay_alive_do_not_pile_up(game, ada, dying):
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)
    game.keeper("end_fight", ask=True)
    assert game.asked() == ["stay_alive"]


@seventh
def test_the_keeper_can_lift_the_roll_with_the_condition(game, ada, dying):
    mark(game, ada, "dying", present=False)
    assert not game.waiting()


@seventh
def test_first_aid_is_rolled_in_its_own_round(game, ada, ben):
    hurt(game, ada, 11)
    game.keeper("tend", investigator=ben, patient=ada, ask=True)
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)


@seventh
@pytest.mark.parametrize(("choice", "condition"), [("luck", "stabilised"), ("accept", "dying")])
def test_the_clock_stops_to_offer_luck_to_the_stabilised(game, ada, ben, choice, condition):
    hurt(game, ada, 11)
    tend(game, ben, ada)
    game.keeper("advance_time", hours=8, ask="keeper", rolls={"con": 60})
    assert (game.clock.minute, game.choices(ada)) == (60, ["accept", "luck"])
    with refused("still_waiting"):
        game.keeper("advance_time", hours=1, ask="keeper")
    game.answer(ada, choice)
    assert condition in conditions(game, ada)


@seventh
def test_a_keeper_who_rolls_for_the_dying_leaves_them_their_luck(game, ada, dying):
    game.keeper("answer", step=game.waiting()[0].id, ask="keeper", rolls={"con": 60})
    assert game.choices(ada) == ["accept", "luck"]


@seventh
@pytest.mark.parametrize(("choice", "damage"), [("luck", 3), ("accept", 0)])
def test_luck_can_buy_the_first_of_several_shots(game, ada, choice, damage):
    thug, gun = foe(game), arm(game, ada, "revolver", shots=3)
    attack(game, ada, thug, {"check": 30}, weapon=gun, shots=2, defence="none", ask=True)
    assert game.choices(ada) == ["accept", "luck"]
    game.answer(ada, choice, rolls={"damage": 3})
    assert (lost(game, thug), game.asked(), order(game)) == (damage, ["shot"], ["Ada", "Ghoul"])
