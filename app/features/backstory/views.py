"""A backstory on a sheet."""

from typing import NamedTuple

from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.backstory.backstory import HEADINGS, Entry, Heading
from app.features.sheets.views import face


class EntryView(NamedTuple):
    id: str
    heading: Heading
    text: str
    key_connection: bool
    corrupted: bool
    former: tuple[str, ...]
    damaged: bool


def backstory_of(table: Table, investigator: str) -> tuple[EntryView, ...]:
    entries = sorted(table.owned(Entry, investigator), key=lambda entry: list(HEADINGS).index(entry.heading))
    return tuple(
        EntryView(
            id=e.id,
            heading=e.heading,
            text=e.text,
            key_connection=e.key_connection,
            corrupted=e.corrupted,
            former=e.former,
            damaged=e.damaged,
        )
        for e in entries
    )


def backstory_slots(viewer: Viewer) -> Screen:
    entries = backstory_of(viewer.table, viewer.who)
    return {"backstory": [Region(f"entry-{each.id}", "backstory/entry.html", each) for each in entries]}


def backstory_dialog(viewer: Viewer) -> Context:
    return {"sheet": face(viewer.table, viewer.sheet), "backstory": backstory_of(viewer.table, viewer.sheet.id)}
