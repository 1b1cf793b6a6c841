"""The screen that everyone can see. It holds only what every player knows."""

from app.engine.seats import Seat
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.faces import faces_met_by_all
from app.features.fights.views import fallen_last, public_turns, round_of
from app.features.journal.views import passage_regions, public_lines
from app.features.presence.whereabouts import present
from app.features.sheets.views import face_for, face_regions


def shared_slots(viewer: Viewer) -> Screen:
    table = viewer.perceived
    order = public_turns(table)
    fight = (round_of(table, order), fallen_last(table, order, faces_met_by_all(table))) if order else None
    return {
        **face_regions(face_for(table, each, ()) for each in present(table)),
        "order": [Region("order-region", "shared_screen/order.html", fight)] if fight else [],
        "journal": passage_regions(table, public_lines(table, viewer.journal)),
    }


def screen_dialog(viewer: Viewer) -> Context:
    return {"screen": next((each for each in viewer.table.all(Seat) if each.role == "screen"), None)}
