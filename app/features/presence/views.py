"""Whom an act is for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.engine.views.screens import Region, Screen, Viewer
from app.features.presence.whereabouts import present


class Pick(NamedTuple):
    id: str
    name: str
    chosen: bool
    is_creature: bool = False


def pick_regions(act: str, picks: Iterable[Pick]) -> Screen:
    return {f"who-{act}": [Region(f"who-{act}-{each.id}", "presence/pick.html", each) for each in picks]}


def who_slots(viewer: Viewer) -> Screen:
    here, screen = present(viewer.table), dict[str, Sequence[Region]]()
    picks = {
        "all": [Pick(each.id, each.name, not each.unable()) for each in here],
        "none": [Pick(each.id, each.name, False) for each in here],
    }
    for act in viewer.table.ruleset.acts:
        if act.ticked:
            screen |= pick_regions(act.name, picks[act.ticked])
    return screen
