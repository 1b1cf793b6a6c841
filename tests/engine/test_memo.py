"""A slot is built again only when a kind of thing that it read has changed."""

from app.engine.views.memo import Memo
from app.features.board.views import CARDS_SHOWN
from tests.support.game import Game


def test_a_keepers_note_rebuilds_nothing_of_a_players_screen():
    game, memo = Game(), Memo()
    ada = game.add()
    game.keeper("write_notes", text="Fog")
    before = game.screen(ada, memo=memo)
    game.keeper("write_notes", text="More fog")
    after = game.screen(ada, memo=memo)
    assert [slot for slot in ("tracks", "skills", "journal", "board", "party") if after[slot] is not before[slot]] == []


def test_a_new_belonging_rebuilds_the_sheet_and_not_the_board():
    game, memo = Game(), Memo()
    ada = game.add()
    before = game.screen(ada, memo=memo)
    game.keeper("add_belonging", investigator=ada, name="Oar")
    after = game.screen(ada, memo=memo)
    assert (after["board"] is before["board"], after["belongings"] == before["belongings"]) == (True, False)
    assert after == game.screen(ada)


def test_a_page_holds_only_the_latest_cards_of_a_long_board():
    game = Game()
    ada = game.add()
    for number in range(CARDS_SHOWN + 5):
        game.keeper("write_clue", text=f"Clue {number}")
    *cards, older = game.screen(ada)["board"]
    assert (len(cards), cards[0].value.title, older.value) == (CARDS_SHOWN, f"Clue {CARDS_SHOWN + 4}", CARDS_SHOWN + 5)
