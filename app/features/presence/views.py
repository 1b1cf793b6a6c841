"""Whom an act is for."""

from collections.abc import Iterable
from functools import lru_cache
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
    here = tuple((each.id, each.name, not each.unable(), each.insane) for each in present(viewer.table))
    return _who_slots(tuple((act.name, act.ticked) for act in viewer.table.ruleset.acts if act.ticked), here)


# Asked for at every change to a sheet, and seldom different.
@lru_cache(maxsize=256)
def _who_slots(acts: tuple[tuple[str, str], ...], here: tuple[tuple[str, str, bool, bool], ...]) -> Screen:
    picks = {
        "all": [Pick(id, name, able) for id, name, able, _insane in here],
        "insane": [Pick(id, name, able and insane) for id, name, able, insane in here],
        "none": [Pick(id, name, False) for id, name, _able, _insane in here],
    }
    return {slot: regions for act, ticked in acts for slot, regions in pick_regions(act, picks[ticked]).items()}
