"""Handing things to one another."""

import pytest

from app.features.books.library import Tome
from app.rulesets.registry import RULESETS
from tests.support.game import refused
from tests.support.party import Party, without_ids


def give(game, item, **fields):
    return game.player(game.ada, "give", investigator=game.ada, **{"to": game.ben, "item": item} | fields)


def test_an_item_changes_hands_unseen_by_a_third(any_game):
    game = any_game
    torch, before = game.item(game.ada), game.everything(game.cy)
    with game.undone():
        give(game, torch)
        assert [game.names(who, "belongings") for who in (game.ada, game.ben)] == [[], ["Torch"]]
        assert game.everything(game.cy) == before


def test_a_weapon_can_be_used_by_whoever_gets_it(any_game):
    game = any_game
    skill = "athlete" if game.metal else "Harpoon"
    if not game.metal:
        game.keeper("edit_sheet", investigator=game.ada, new_skill=skill, new_value=40)
    damage = {} if game.metal else {"kind": "blade", "damage": "1D6"}
    give(game, game.made("add_weapon", investigator=game.ada, name="Harpoon", skill=skill, **damage))
    game.keeper("adjust", investigator=game.ben, track=skill, by=10)
    attack = game.keeper("attack", attacker=game.ben, target=game.ambush(), weapon="Harpoon")
    assert "Attacks Ghoul | Harpoon" in game.journal(of=attack)
    assert game.names(game.ben, "weapons") == ["Harpoon"]


def test_a_book_given_away_is_no_longer_studied(any_game):
    game = any_game
    game.keeper("stock_library")
    tome = game.table.all(Tome)[0]
    game.keeper("start_study", investigator=game.ada, tome=tome.id, aim="study" if game.metal else "skim")
    with game.undone():
        give(game, tome.id)
        assert game.names(game.ben, "books") == [tome.title]
        assert [each["state"] for each in game.seen(game.ada)["studies"]] == ["paused"]


def test_only_ones_own_things_and_only_to_another_who_is_there(game):
    torch, rope = game.item(game.ada), game.item(game.cy, "Rope")
    assert game.answer_to(game.ada, "give", investigator=game.ada, to=game.ben, item=rope)[0] == "not_theirs"
    assert game.answer_to(game.ada, "give", investigator=game.cy, to=game.ada, item=rope)[0] == "forbidden"
    with refused("invalid"):
        give(game, torch, to=game.ada)
    with refused("invalid"):
        give(game, None)
    game.keeper("set_away", investigator=game.ben)
    with refused("apart"):
        give(game, torch)


def test_the_dead_give_nothing(game):
    torch = game.item(game.ada)
    game.kill(game.ada)
    with refused("unable"):
        give(game, torch)


def test_an_item_that_seems_lost_cannot_be_given(game):
    torch = game.item(game.ada)
    game.lie(game.ada, "possession", belonging=torch)
    with refused("not_theirs"):
        give(game, torch)


def test_an_imagined_item_reaches_nobody_and_the_keeper_is_told(game):
    game.lie(game.ada, "possession", name="A key")
    before = game.everything(game.ben)
    give(game, game.seen(game.ada)["belongings"][0]["id"])
    assert game.everything(game.ben) == before
    assert "Ada hands over what is not there: A key" in game.slots()["queue"]


def as_the_giver(ruleset, forged):
    game = Party(ruleset)
    screen, ada = game.open_screen(), game.ada
    game.lie(ada, "possession", name="A key") if forged else game.item(ada, "A key")
    key, seen = game.seen(ada)["belongings"][0]["id"], []
    for fields in ({"cash": 5}, {}, {}):
        seen += [game.answer_to(ada, "give", investigator=ada, to=game.ben, item=key, **fields)]
        seen += [game.everything(ada), game.slots(screen)]
    game.keeper("undo", action=game.history[-1].id)
    return without_ids([*seen, game.everything(ada)])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_giver_of_an_imagined_item_sees_what_the_giver_of_a_true_one_does(ruleset):
    assert as_the_giver(ruleset, forged=True) == as_the_giver(ruleset, forged=False)
