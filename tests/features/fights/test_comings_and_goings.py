"""Joining a fight, taking a stance back, and what a creature leaves behind."""

import pytest

from tests.features.fights.helpers import acting, arm, attack, fighter, foe, mark, order, ready, rounds, weapon
from tests.support.game import refused

classic = pytest.mark.parametrize("game", ["classic"], indirect=True)
seventh = pytest.mark.parametrize("game", ["seventh"], indirect=True)


def test_a_fight_opens_at_round_one(game, ada, ghoul):
    rounds(game, 3)
    game.keeper("start_fight")
    assert game.screen(ada)["turn"][0].value.round.number == 1
    assert game.journal(of=game.keeper("next_round")) == "End of round 1"


@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_the_revived_join_the_fight(game, ada, ben, ghoul, condition):
    mark(game, ben, condition)
    game.keeper("start_fight")
    mark(game, ben, condition, present=False)
    assert order(game) == ["Ada", "Ben", "Ghoul"]
    game.keeper("undo")
    assert order(game) == ["Ada", "Ghoul"]


@pytest.mark.parametrize("elsewhere", ["join_group", "set_away"])
def test_those_revived_elsewhere_do_not(game, ada, ben, ghoul, elsewhere):
    mark(game, ben, "unconscious")
    game.keeper(elsewhere, investigator=ben)
    game.keeper("start_fight", fighters=[ada, ghoul])
    mark(game, ben, "unconscious", present=False)
    assert order(game) == ["Ada", "Ghoul"]


@seventh
@pytest.mark.parametrize("given_up", ["aim", "gun"])
def test_taking_back_an_aim_gives_the_turn_back(game, ada, fight, given_up):
    ready(game, ada, gun := arm(game, ada, "revolver"))
    for _ in range(2):
        ready(game, ada, gun)
        game.player(ada, "set_stance", fighter=ada, stance="aim")
        assert acting(game) == "Ben"
        game.player(ada, "set_stance", fighter=ada, stance=gun if given_up == "gun" else "aim", on=False)
        assert (acting(game), fighter(game, ada).aiming) == ("Ada", False)


@seventh
def test_giving_up_last_rounds_aim_earns_no_turn(game, ada, fight):
    ready(game, ada, arm(game, ada, "revolver"))
    ready(game, ada, "aim")
    rounds(game)
    game.keeper("end_turn", fighter=ada)
    ready(game, ada, "aim", on=False)
    with refused("no_turn_left"):
        game.keeper("end_turn", fighter=ada)


@classic
def test_taking_back_a_precision_shot_leaves_the_second_shot(game, ada, ghoul, fight):
    ready(game, ada, arm(game, ada, "carbine", shots=2))
    attack(game, ada, ghoul, {"check": 90})
    ready(game, ada, "precision")
    ready(game, ada, "precision", on=False)
    assert acting(game) == "Ada"


GOINGS = [("end_fight", "sound"), ("advance_time", "sound"), ("remove_creature", "dropped")]


def see_off(game, creature, how):
    mark(game, creature, "dead")
    game.keeper(how, **{"advance_time": {"minutes": 1}, "remove_creature": {"creature": creature}}.get(how, {}))


@classic
@pytest.mark.parametrize(("how", "state"), GOINGS)
def test_a_stuck_blade_comes_free_when_its_creature_goes(game, ada, ghoul, how, state):
    knife = arm(game, ada, "knife")
    attack(game, ada, ghoul, {"check": 1}, defence="none")
    game.keeper("remove_creature", creature=foe(game, "Other"))
    assert weapon(game, knife).state == "stuck"
    see_off(game, ghoul, how)
    assert weapon(game, knife).state == state
    game.keeper("undo")
    assert (weapon(game, knife).state, weapon(game, knife).stuck_in) == ("stuck", ghoul)


@classic
@pytest.mark.parametrize(("how", "state"), GOINGS)
def test_a_weapon_that_a_creature_took_comes_back(game, ada, how, state):
    thug, knife = foe(game, DEX=18), arm(game, ada, "knife")
    for _ in range(2):
        attack(game, ada, thug, {"check": 20, "defence": 1}, defence="disarm")
        rounds(game)
    assert weapon(game, knife).owner == thug
    see_off(game, thug, how)
    assert (weapon(game, knife).owner, weapon(game, knife).state) == (ada, state)
    game.keeper("undo")
    assert (weapon(game, knife).owner, weapon(game, knife).taken_from) == (thug, ada)
