"""Belongings on a sheet."""

from typing import NamedTuple

from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.belongings.belongings import Belonging


class BelongingView(NamedTuple):
    id: str
    name: str
    note: str


def belongings_of(table: Table, investigator: str) -> tuple[BelongingView, ...]:
    return tuple(BelongingView(each.id, each.name, each.note) for each in table.owned(Belonging, investigator))


def belonging_slots(viewer: Viewer) -> Screen:
    views = belongings_of(viewer.table, viewer.who)
    return {"belongings": [Region(f"belonging-{each.id}", "belongings/belonging.html", each) for each in views]}
