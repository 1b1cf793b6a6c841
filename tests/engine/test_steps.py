import pytest
from pydantic import ValidationError

from tests.support.game import refused


def test_a_player_with_real_dice_is_led_through_the_chain(game, ada):
    game.keeper("sanity_check", loss="0/1D6", ask=True)
    for step, rolls in (("sanity_roll", {"check": 80}), ("loss_roll", {"loss": 6}), ("idea_roll", {"idea": 7})):
        assert game.asked(ada, "player") == [step]
        game.answer(ada, rolls=rolls)
    assert (game.sheet(ada).sanity, game.sheet(ada).insanity) == (54, "temporary")
    assert "choose_bout" in game.asked(ada, "keeper")


def test_unless_the_keeper_asks_nothing_waits(game, ada):
    game.keeper("sanity_check", loss="12/12")
    assert (game.sheet(ada).in_bout, game.asked()) == (True, [])


def test_a_slow_player_blocks_nobody_and_the_keeper_can_roll_for_them(game, ada, ben):
    game.keeper("sanity_check", loss="2/2", ask=True)
    game.answer(ben)
    assert [game.sheet(who).sanity for who in (ada, ben)] == [60, 58]
    game.keeper("roll_for_all")
    assert [game.sheet(who).sanity for who in (ada, ben)] == [58, 58]


def test_a_step_is_answered_by_its_player_or_the_keeper_and_only_once(game, ada, ben):
    game.keeper("sanity_check", investigator=ada, loss="2/2", ask=True)
    step = game.waiting()[0].id
    with refused("forbidden"):
        game.player(ben, "answer", step=step)
    game.keeper("answer", step=step)
    with refused("already_answered"):
        game.player(ada, "answer", step=step)
    assert game.sheet(ada).sanity == 58


def test_the_keepers_decision_is_not_the_players_to_see_or_take(game, ada):
    game.keeper("sanity_check", loss="12/12", ask="keeper", rolls={"check": 5})
    assert game.screen(ada)["prompts"] == []
    with refused("forbidden"):
        game.player(ada, "answer", step=game.waiting()[0].id)


def test_a_step_reads_the_sheet_when_it_is_answered(game, ada):
    game.keeper("sanity_check", loss="0/1", ask=True)
    game.keeper("adjust", investigator=ada, track="sanity", by=-20)
    game.answer(ada, rolls={"check": 41})
    assert game.sheet(ada).sanity == 39


@pytest.mark.parametrize(("command", "fields"), [("set_condition", {"condition": "dead"}), ("remove_investigator", {})])
def test_a_step_that_no_longer_applies_is_dropped(game, ada, ben, command, fields):
    game.keeper("sanity_check", loss="1/1", ask=True)
    game.keeper(command, investigator=ada, **fields)
    assert [each.owner for each in game.waiting()] == [ben]


def test_only_the_keeper_withdraws_a_question(game, ada):
    game.keeper("sanity_check", loss="1/1", ask=True)
    with refused("forbidden"):
        game.player(ada, "drop_step", step=game.waiting()[0].id)
    game.keeper("drop_step", step=game.waiting()[0].id)
    assert (game.asked(), game.sheet(ada).sanity) == ([], 60)


@pytest.mark.parametrize(("command", "fields"), [("next_round", {}), ("advance_time", {"minutes": 1})])
def test_an_offer_lapses_with_time_and_a_roll_asked_for_does_not(game, ada, ben, command, fields):
    game.keeper("skill_check", skill="listen", ask=True)
    game.answer(ada, rolls={"check": 70})
    assert game.asked(ada) == ["second_chance"]
    game.keeper(command, **fields)
    assert game.asked() == ["skill_roll"]


def test_a_new_question_ends_the_second_chance(game, ada):
    game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": 70})
    game.keeper("sanity_check", loss="1/1", ask=True)
    assert game.asked() == ["sanity_roll"]


@pytest.mark.parametrize("name", ["pool", "chek", "nobody.check"])
def test_a_roll_that_the_ruleset_does_not_know_is_refused(game, ada, name):
    with refused("unknown_roll"):
        game.keeper("sanity_check", loss="1/1", rolls={name: 5})


def test_unknown_commands_and_fields_are_refused(game, ada):
    with refused("unknown_command"):
        game.keeper("tension_check", boxes=1)
    with pytest.raises(ValidationError):
        game.keeper("next_round", twice=True)


@pytest.mark.parametrize("command", ["sanity_check", "adjust", "advance_time", "undo", "end_bout", "reissue_link"])
def test_a_player_cannot_send_the_keepers_commands(game, ada, command):
    with refused("forbidden"):
        game.player(ada, command)


@pytest.mark.parametrize("flag", ["force", "secret"])
def test_a_player_can_neither_overrule_nor_roll_a_skill_in_secret(game, ada, flag):
    with refused("forbidden"):
        game.player(ada, "skill_check", investigator=ada, skill="listen", **{flag: True})
