"""The shared folder."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.layout import Context
from app.engine.screens import Region, Screen, Viewer
from app.engine.steps import Choice
from app.engine.table import Table
from app.features.clues.clues import Clue, clues_for
from app.features.handouts.handouts import Handout, HandoutView, handout_view
from app.features.handouts.views import handouts_held


class ClueView(NamedTuple):
    id: str
    signed: str | None
    text: str
    handout: HandoutView | None
    # This seat may take it out.
    mine: bool


def clue_views(table: Table, clues: Sequence[Clue], mine: Sequence[str] | None) -> list[ClueView]:
    """Newest first. With None for `mine`, they are all the keeper's to take out."""
    return [
        ClueView(
            clue.id,
            clue.signed,
            clue.text,
            handout_view(table, clue.id, table.get(Handout, clue.handout)) if clue.handout else None,
            mine is None or clue.author in mine,
        )
        for clue in reversed(clues)
    ]


def clue_slots(viewer: Viewer) -> Screen:
    table, mine = viewer.table, viewer.mine
    clues = clue_views(table, clues_for(table, mine), mine)
    return {"clues": [Region(f"clue-{each.id}", "clues/clue.html", each) for each in clues]}


def folder_dialog(viewer: Viewer) -> Context:
    return {"clues": clue_views(viewer.table, viewer.table.all(Clue), None)}


def share_dialog(viewer: Viewer) -> Context:
    who = viewer.sheet.id
    return {"who": who, "handouts": [Choice(each.id, each.title) for each in handouts_held(viewer.table, who)]}
