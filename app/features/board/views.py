"""The case board, on a player's page and in the keeper's dialog."""

from itertools import groupby
from operator import attrgetter

from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.cards import Card, cards_of
from app.features.board.finds import Find, find_view
from app.features.board.jottings import Jotting

# The latest, so that a page stays light however long the campaign.
CARDS_SHOWN = 24


def _cards(viewer: Viewer) -> list[Card]:
    return cards_of(viewer.table, viewer.shown)


def board_of(viewer: Viewer, investigator: str) -> list[Card]:
    """The keeper does not see a player's own notes, even through their eyes."""
    cards = viewer.kept(_cards, alone=investigator)
    notes = {} if viewer.watched else {each.card: each.text for each in viewer.table.owned(Jotting, viewer.seat.id)}
    if not notes:
        return cards
    return [card._replace(jotting=notes.get(card.id) or notes.get(card.posting or "", "")) for card in cards]


def board_slots(viewer: Viewer) -> Screen:
    cards, regions = board_of(viewer, viewer.who), []
    for evening, of_evening in groupby(cards[:CARDS_SHOWN], attrgetter("evening")):
        # A table that does not mark its evenings needs no headings.
        regions += [Region(f"evening-{evening}", "board/evening.html", evening)] if cards[0].evening else []
        regions += [Region(f"board-{card.id}", "board/card.html", card) for card in of_evening]
    older = [Region("older-cards", "board/older.html", len(cards))] if len(cards) > CARDS_SHOWN else []
    return {"board": [*regions, *older]}


def whole_board_dialog(viewer: Viewer) -> Context:
    """The ranks are blanked: they count everything that was ever added, so they would hint at secrets."""
    return {"cards": [card._replace(rank=0) for card in board_of(viewer, viewer.who)]}


def find_slots(viewer: Viewer) -> Screen:
    finds = reversed(viewer.table.owned(Find, viewer.who))
    return {"finds": [Region(f"find-{each.id}", "board/find.html", find_view(each.id, each)) for each in finds]}


def shared_dialog(viewer: Viewer) -> Context:
    return {"cards": cards_of(viewer.table, None)}


def jot_dialog(viewer: Viewer) -> Context:
    return {"card": next((each for each in board_of(viewer, viewer.who) if each.id == viewer.asked.get("card")), None)}
