"""The shared folder."""

from typing import NamedTuple

from app.engine.steps import Choice
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.clues.clues import Clue
from app.features.handouts.handouts import Handout, HandoutView, handout_view
from app.features.handouts.views import handouts_held


class ClueView(NamedTuple):
    id: str
    signed: str | None
    text: str
    handout: HandoutView | None
    # This seat may take it out.
    mine: bool


def clue_views(viewer: Viewer) -> list[ClueView]:
    """Newest first."""
    table, mine = viewer.table, viewer.mine
    return [
        ClueView(
            clue.id,
            clue.signed,
            clue.text,
            handout_view(table, clue.id, table.get(Handout, clue.handout)) if clue.handout else None,
            viewer.seat.is_keeper or clue.author in mine,
        )
        for clue in reversed(table.all(Clue))
    ]


def clue_slots(viewer: Viewer) -> Screen:
    return {"clues": [Region(f"clue-{each.id}", "clues/clue.html", each) for each in clue_views(viewer)]}


def folder_dialog(viewer: Viewer) -> Context:
    return {"clues": clue_views(viewer)}


def share_dialog(viewer: Viewer) -> Context:
    who = viewer.sheet.id
    return {"who": who, "handouts": [Choice(each.id, each.title) for each in handouts_held(viewer.table, who)]}
