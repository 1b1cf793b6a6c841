"""A player's private notes."""

from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.screens import Screen, Viewer, single_region
from app.features.notes.notes import Notes


def notes_of(table: Table, seat: Seat) -> str:
    return next((notes.text for notes in table.owned(Notes, seat.id)), "")


def notes_slot(viewer: Viewer) -> Screen:
    """The notes are the one thing that the keeper does not see when viewing a player's page."""
    return single_region("notes", "notes/notes.html", "" if viewer.watched else notes_of(viewer.table, viewer.seat))
