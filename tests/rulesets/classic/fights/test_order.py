import pytest

from tests.features.fights.helpers import acting, arm, attack, foe, lost, order, ready, rounds
from tests.support.game import refused

MISS = {"check": 95}


def test_three_sequences_by_falling_dexterity(game, ada, ben):
    foe(game, DEX=18)
    arm(game, game.add("Cy", DEX=15), "revolver")
    guns = {ada: arm(game, ada, "revolver"), ben: arm(game, ben, "pocket_pistol")}
    game.keeper("start_fight")
    for who, gun in guns.items():
        ready(game, who, gun)
    assert order(game) == ["Ada", "Ben", "Ghoul", "Cy", "Ada", "Ben", "Ben"]


def test_the_surprised_order_at_half_dexterity_for_one_round(game, ada, ghoul):
    game.keeper("start_fight")
    game.keeper("set_surprise", fighters=[ada])
    assert order(game) == ["Ghoul", "Ada"]
    rounds(game)
    assert order(game) == ["Ada", "Ghoul"]


def test_the_totally_surprised_may_only_defend(game, ada, ghoul):
    game.keeper("start_fight")
    game.keeper("set_surprise", fighters=[ada], surprise="total")
    with refused("unable"):
        attack(game, ada, ghoul)
    attack(game, ghoul, ada, {"check": 30, "defence": 1}, defence="dodge")
    assert lost(game, ada) == 0


def test_a_gun_that_was_not_ready_fires_once_and_is_ready_next_round(game, ada, ghoul):
    gun = arm(game, ada, "pocket_pistol")
    attack(game, ada, ghoul, MISS)
    game.player(ada, "set_stance", fighter=ada, stance=gun)
    with refused("no_turn_left"):
        attack(game, ada, ghoul, MISS)
    rounds(game)
    assert order(game).count("Ada") == 3


def test_a_guns_turns_are_no_good_for_another_weapon(game, ada, ghoul):
    gun = arm(game, ada, "pocket_pistol")
    game.keeper("start_fight")
    ready(game, ada, gun)
    attack(game, ada, ghoul, MISS, weapon="fist")
    with refused("no_turn_left"):
        attack(game, ada, ghoul, MISS, weapon="fist")


def test_a_player_cannot_punch_in_the_first_sequence(game, ada):
    ghoul, gun = foe(game, DEX=18), arm(game, ada, "revolver")
    game.keeper("start_fight")
    ready(game, ada, gun)
    assert acting(game) == "Ada"
    with refused("not_in_hand"):
        game.player(ada, "attack", attacker=ada, target=ghoul, weapon="fist")


def test_a_precision_shot_comes_at_half_dexterity_and_alone(game, ada, ben, ghoul):
    rifle, revolver = arm(game, ada, "carbine", shots=2), arm(game, ben, "pistol")
    game.keeper("start_fight")
    for who, stance in ((ben, revolver), (ada, rifle), (ada, "precision")):
        ready(game, who, stance)
    assert order(game) == ["Ben", "Ada", "Ghoul"]
    with refused("precision"):
        attack(game, ada, ghoul, unaimed=True)
    attack(game, ada, ghoul, MISS, distance=100)
    assert "against 60" in game.journal(ada)
    ready(game, ada, "precision", on=False)
    with refused("no_turn_left"):
        attack(game, ada, ghoul)


def test_only_a_rifle_takes_a_precision_shot(game, ada, ghoul):
    gun = arm(game, ada, "revolver")
    game.keeper("start_fight")
    ready(game, ada, gun)
    with refused("unknown_choice"):
        ready(game, ada, "precision")


@pytest.mark.parametrize("command", ["reload", "tend"])
def test_what_takes_a_round_cannot_follow_a_shot(game, ada, ghoul, command):
    gun = arm(game, ada, "revolver")
    game.keeper("start_fight")
    ready(game, ada, gun)
    attack(game, ada, ghoul, {"check": 30})
    with refused("round_begun"):
        game.keeper(command, **{"weapon": gun} if command == "reload" else {"investigator": ada, "patient": ghoul})
