"""What a duplicate leaves with the first group."""

import pytest

from app.features.books.library import Tome
from app.features.books.study import Study
from app.features.seating.seating import unplayed
from app.formats.lucid.archive import archived
from app.formats.lucid.duplicate import for_another_group


def duplicate(game, journal=False):
    lines = [line for lines in game.lines.values() for line in lines] if journal else []
    game.table = for_another_group(archived(game.table, {}, lines, ()), None, game.chance).table


def test_every_seat_is_free_and_the_groups_stay(any_game):
    game = any_game
    game.split([game.ada, game.ben], [game.cy])
    game.keeper("set_away", investigator=game.ada)
    game.keeper("set_on_paper", investigator=game.ben)
    game.keeper("lend_investigator", investigator=game.cy, seat=game.seat(game.ben).id)
    duplicate(game)
    assert [each.name for each in unplayed(game.table)] == ["Ada", "Ben", "Cy"]
    assert sorted(game.groups()) == [["Ada", "Ben"], ["Cy"]]


@pytest.mark.parametrize("journal", [False, True])
def test_the_players_notes_and_waiting_rolls_stay_behind(any_game, journal):
    game = any_game
    game.keeper("write_clue", text="The tide turns at six.")
    game.player(game.ada, "write_clue", investigator=game.ada, text="It was the sexton.")
    game.handout(to=[game.ada])
    game.player(game.ada, "share_handout", investigator=game.ada, handout_copy=game.seen(game.ada)["handouts"][0]["id"])
    game.horror(ask=True, **{"resist": True} if game.metal else {})
    sheet = game.sheet(game.ada)
    assert len(game.waiting()) == 3
    duplicate(game, journal)
    assert sorted(game.clues(game.ben)) == ["Letter", "The tide turns at six."]
    assert (game.waiting(), game.sheet(game.ada)) == ([], sheet)


def test_a_request_to_read_stays_behind(game):
    game.keeper("stock_library")
    tome = game.table.all(Tome)[0].id
    game.keeper("hand_tome", investigator=game.ada, tome=tome)
    game.player(game.ada, "start_study", investigator=game.ada, tome=tome, aim="skim")
    assert [each.state for each in game.table.all(Study)] == ["asked"]
    duplicate(game)
    assert game.table.all(Study) == []


@pytest.mark.parametrize(("journal", "evening"), [(False, None), (True, {"number": 1, "over": False})])
def test_the_evenings_come_only_with_the_journal(game, journal, evening):
    game.keeper("start_evening")
    duplicate(game, journal)
    assert game.view()["evening"] == evening
