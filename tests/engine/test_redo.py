"""The latest undo can be taken back."""

from app.web.languages import say
from tests.support.game import refused


def on_offer(game):
    return say(game.screen()["redo"][0].value, "en")


def test_redo_puts_back_a_whole_chain_in_its_place(game, ada, ben):
    horror = game.keeper("sanity_check", loss="0/6", ask=True).action.id
    game.answer(ada, rolls={"check": 90})
    game.keeper("whisper", investigator=ben, text="Eels")
    before, history = game.state(), game.history
    assert on_offer(game) == ""
    game.keeper("undo", action=horror)
    assert on_offer(game).startswith("A Sanity check")
    game.keeper("redo")
    assert (game.state(), game.history, on_offer(game)) == (before, history, "")
    with refused("not_found"):
        game.keeper("redo")


def test_a_players_sheet_comes_back_to_their_seat_after_other_play(game, ada):
    joined = game.visitor("phone", "add_investigator", name="Cy", roll_missing=True)
    game.keeper("undo", action=joined.action.id)
    game.keeper("sanity_check", loss="1/1")
    game.keeper("redo")
    assert [each.name for each in game.seat(joined.made.id).runs(game.table)] == ["Cy"]
    assert game.sheet(ada).sanity == 59


def test_only_the_latest_undo_is_redone(game, ada):
    for by in (-1, -2):
        game.keeper("adjust", investigator=ada, track="luck", by=by)
    luck = game.sheet(ada).luck
    for command in ("undo", "undo", "redo"):
        game.keeper(command)
    assert (game.sheet(ada).luck, on_offer(game)) == (luck + 2, "")


def test_redo_lapses_once_play_rests_on_the_undo_or_the_clock_moves(game, ada):
    for command, fields in (("sanity_check", {"loss": "2/2"}), ("advance_time", {"minutes": 10})):
        game.keeper("sanity_check", loss="1/1")
        game.keeper("undo")
        game.keeper(command, **fields)
        assert on_offer(game) == ""


def test_redo_leaves_no_number_out_of_range(game, ada):
    game.keeper("adjust", investigator=ada, track="sanity", by=30)
    game.keeper("undo")
    game.keeper("adjust", investigator=ada, track="mythos", by=20)
    with refused("cannot_redo"):
        game.keeper("redo")


def test_players_see_nothing_of_it(game, ada):
    before = game.screen(ada)
    game.keeper("set_reminder", date="1926-01-01T00:00", text="The ritual")
    game.keeper("undo")
    assert game.screen(ada) == before
    with refused("forbidden"):
        game.player(ada, "redo")


def test_what_the_keeper_overruled_can_be_redone(game, ada):
    game.keeper("start_bout", investigator=ada, force=True)
    before = game.state()
    game.keeper("undo")
    game.keeper("redo")
    assert game.state() == before
