"""The screen that everyone can see. It holds only what every player knows."""

from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.faces import faces_met_by_all
from app.features.fights.views import fallen_last, public_turns, round_of
from app.features.handouts.handouts import Handout, HandoutView, handout_view
from app.features.handouts.views import numbered_titles
from app.features.journal.views import passage_regions, public_lines
from app.features.presence.whereabouts import present
from app.features.shared_screen.exhibits import exhibited
from app.features.sheets.views import face_for, face_regions


def current_handout(table: Table) -> HandoutView | None:
    handout = table.find(Handout, exhibited(table).handout)
    return handout_view(table, handout.id, handout) if handout else None


def _exhibit_regions(table: Table) -> list[Region]:
    if handout := current_handout(table):
        return [Region(f"handout-{handout.id}", "shared_screen/handout.html", handout)]
    there = exhibited(table)
    return [Region(f"exhibit-{there.id}", there.fact.exhibit, there.fact)] if there.fact and there.fact.exhibit else []


def shared_slots(viewer: Viewer) -> Screen:
    table = viewer.perceived
    order = public_turns(table)
    fight = (round_of(table, order), fallen_last(table, order, faces_met_by_all(table))) if order else None
    return {
        **face_regions(face_for(table, each, ()) for each in present(table)),
        "order": [Region("order-region", "shared_screen/order.html", fight)] if fight else [],
        "handout": _exhibit_regions(viewer.truth),
        "journal": passage_regions(table, public_lines(table, viewer.journal)),
    }


def screen_dialog(viewer: Viewer) -> Context:
    return {
        "screen": next((each for each in viewer.table.all(Seat) if each.role == "screen"), None),
        "handouts": numbered_titles(viewer.table),
        "exhibit": exhibited(viewer.table),
    }
