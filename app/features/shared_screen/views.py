"""The screen that everyone can see. It holds only what every player knows."""

from app.engine.journal import Journal
from app.engine.perception import perceive
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.fights.views import fallen_last, public_turns, round_of
from app.features.handouts.handouts import Copy, Handout, HandoutReceived, HandoutView, handout_view
from app.features.journal.views import passage_regions, public_lines
from app.features.presence.whereabouts import is_split, present
from app.features.sheets.views import face_for, face_regions


def current_handout(table: Table, journal: Journal) -> HandoutView | None:
    """The last that all who are present have been shown, and all read alike. A split party has none."""
    held = [] if is_split(table) else [_when_shown(table, journal, each.id) for each in present(table)]
    common = [id for id in held[0] if all(id in theirs for theirs in held)] if held else []
    id = max(common, key=lambda id: min(theirs[id] for theirs in held), default=None)
    return handout_view(table, id, table.get(Handout, id)) if id else None


def _when_shown(table: Table, journal: Journal, who: str) -> dict[str, tuple[int, int]]:
    """By handout. One shown again keeps its copy, so only the journal knows."""
    shown = {
        line.fact.handout_copy: line.order for line in journal.get(who, ()) if isinstance(line.fact, HandoutReceived)
    }
    return {copy.handout: (shown.get(copy.id, -1), copy.rank) for copy in perceive(table, [who]).owned(Copy, who)}


def shared_slots(viewer: Viewer) -> Screen:
    table, handout = viewer.perceived, current_handout(viewer.truth, viewer.journal)
    order = public_turns(table)
    fight = (round_of(table, order), fallen_last(table, order)) if order else None
    return {
        **face_regions(face_for(table, each, ()) for each in present(table)),
        "order": [Region("order-region", "shared_screen/order.html", fight)] if fight else [],
        "handout": [Region(f"handout-{handout.id}", "shared_screen/handout.html", handout)] if handout else [],
        "journal": passage_regions(table, public_lines(table, viewer.journal)),
    }


def screen_dialog(viewer: Viewer) -> Context:
    return {"screen": next((each for each in viewer.table.all(Seat) if each.role == "screen"), None)}
