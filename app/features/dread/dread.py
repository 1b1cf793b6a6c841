"""The fraying of a sheet, and the scene of a bout. Both come from the sheet that its player believes in."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from app.engine.characters import SheetT
from app.engine.rules import Part
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.backstory.backstory import Entry, Heading
from app.words import Words

# The share of Sanity, or of its like, that must be lost for each level of fraying.
_LEVELS = (0.1, 0.25, 0.4, 0.6, 0.8)


class Strain(NamedTuple):
    """How far the first track has gone the wrong way, and how far it can go."""

    taken: int
    most: int


class Madness(NamedTuple):
    kind: Words
    name: Words
    play: Words
    draws_on: Heading | None = None


@dataclass(frozen=True, kw_only=True)
class Dread(Part, Generic[SheetT]):
    strain: Callable[[SheetT], Strain]
    # What its player knows that they have to play, if anything.
    madness: Callable[[SheetT], Madness | None]


class Fray(NamedTuple):
    level: int
    taken: int


class Scene(NamedTuple):
    madness: Madness
    backstory: tuple[str, ...]


def fray(strain: Strain) -> Fray:
    return Fray(bisect_right(_LEVELS, strain.taken / max(1, strain.most)), strain.taken)


def dread_slots(viewer: Viewer) -> Screen:
    if viewer.seat.is_keeper:
        return {}
    rules, sheet = Dread.of(viewer.table), viewer.sheet
    screen = {**single_region("fray", "dread/fray.html", fray(rules.strain(sheet))), "scene": [], "part": []}
    if madness := None if sheet.unable() else rules.madness(sheet):
        entries = (each for each in viewer.table.owned(Entry, sheet.id) if each.heading == madness.draws_on)
        scene = Scene(madness, tuple(each.text for each in entries))
        screen |= {slot: [Region(f"{slot}-region", f"dread/{slot}.html", scene)] for slot in ("scene", "part")}
    return screen
