"""Seats and their links, and browsers that ask to come back."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.seats import Seat, is_taken, seat_for
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.presence.views import Pick
from app.features.seating.knocks import Knock, seat_asked_for


class KnockView(NamedTuple):
    id: str
    name: str
    code: str
    # Another browser holds the seat.
    taken: bool


class SeatView(NamedTuple):
    id: str
    token: str | None
    investigators: tuple[Pick, ...]
    taken: bool


def knock_slots(viewer: Viewer) -> Screen:
    table = viewer.table
    return {"queue": [Region(f"knock-{e.id}", "seating/knock.html", _knock(table, e)) for e in table.all(Knock)]}


def _knock(table: Table, knock: Knock) -> KnockView:
    name, seat = table.get(Investigator, knock.investigator).name, seat_asked_for(table, knock)
    return KnockView(knock.id, name, knock.code, taken=seat is not None and is_taken(table, seat))


def player_seats(table: Table) -> list[SeatView]:
    """The players' seats, without the empty and unheld ones that an undo leaves behind."""
    seats = [
        SeatView(seat.id, seat.token, tuple(Pick(e.id, e.name, True) for e in seat.runs(table)), is_taken(table, seat))
        for seat in table.all(Seat)
        if seat.role == "player"
    ]
    return [seat for seat in seats if seat.investigators or seat.taken]


def links_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    return {"invitation": seat_for(table, "invitation"), "seats": player_seats(table), "own_seat": viewer.seat.id}
