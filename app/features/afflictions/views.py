"""Phobias and manias on a sheet."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.afflictions.afflictions import LISTS, Affliction, Kind, offered
from app.features.afflictions.lore import LORE
from app.words import Term


class AfflictionView(NamedTuple):
    id: str
    kind: Kind
    key: str | None
    name: Term | str
    line: Term | str | None
    exposed: bool
    gripping: bool


def afflictions_of(table: Table, investigator: str) -> tuple[AfflictionView, ...]:
    insane = table.get(Investigator, investigator).insane or table.rules.options.hides_insanity
    return tuple(
        AfflictionView(
            id=each.id,
            kind=each.kind,
            key=each.key,
            name=each.name,
            line=LORE[each.key].line if each.key else each.line or None,
            exposed=each.exposed,
            gripping=each.exposed and insane,
        )
        for each in table.owned(Affliction, investigator)
    )


def affliction_slots(viewer: Viewer) -> Screen:
    views = afflictions_of(viewer.table, viewer.who)
    return {"afflictions": [Region(f"affliction-{each.id}", "afflictions/affliction.html", each) for each in views]}


def affliction_dialog(viewer: Viewer) -> Context:
    return {"sheet": viewer.sheet, "lists": {kind: offered(viewer.table, kind) for kind in LISTS}}
