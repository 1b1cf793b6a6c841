"""A player with no phone."""

import pytest

from tests.support.game import refused


@pytest.fixture(autouse=True)
def on_paper(game):
    game.keeper("set_on_paper", investigator=game.ada)


def test_their_roll_comes_first_in_the_queue_and_takes_real_dice(game):
    game.keeper("sanity_check", investigators=[game.ben, game.ada], loss="0/3", ask=True)
    prompt = game.screen()["queue"][0].value
    assert (prompt.prompt.name, prompt.on_paper) == ("Ada", True)
    game.keeper("answer", step=prompt.prompt.id, rolls={"check": 90})
    assert game.seen(game.ada)["sanity"]["current"] == 57


def test_a_whisper_is_a_note_to_pass(game):
    game.keeper("whisper", investigators=[game.ada, game.ben], text="Cold.")
    assert game.slots()["queue"].count("Pass a note") == 1
    (note,) = game.view()["notices"]
    assert (note["investigator"], note["quote"]) == (game.ada, "Cold.")
    game.keeper("dismiss_notice", notice=note["id"])
    assert game.slots()["queue"] == ""


def test_the_keeper_cannot_put_away_the_notice_of_a_player_with_a_screen(game):
    game.keeper("whisper", investigator=game.ben, text="Cold.")
    game.keeper("dismiss_notice", notice=game.view(game.ben)["notices"][0]["id"])
    assert len(game.view(game.ben)["notices"]) == 1


def test_a_forged_handout_is_passed_with_its_text(game):
    game.lie(game.ada, "handout", handout=game.handout("Flee"))
    assert "The text of Flee." in game.slots()["queue"]


def test_their_own_version_is_passed_and_not_the_true_one(game):
    come = game.handout("Come")
    game.lie(game.ada, "handout", handout=game.handout("Flee"), instead_of=come)
    game.keeper("show_handout", handout=come)
    assert "The text of Flee." in game.slots()["queue"]
    assert "Come" not in game.slots()["queue"]


def test_nobody_takes_them_from_the_invitation(game):
    with refused("already_taken"):
        game.visitor("phone", "pick_investigator", investigator=game.ada)
