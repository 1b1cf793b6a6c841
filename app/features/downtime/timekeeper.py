"""A ruleset's side of time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from app.engine.characters import SheetT
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.steps import Step
from app.engine.table import Table


@dataclass(frozen=True, slots=True)
class Due:
    minute: int
    # With none, the clock only pauses there.
    step: Step | None


class Timekeeper(Part, Generic[SheetT]):
    """What the passing of time does to an investigator. A ruleset states only what it has."""

    def dues(self, sheet: SheetT, table: Table) -> Sequence[Due]:
        """The coming moments at which something happens to them."""
        return ()

    def round_ends(self, play: Play, sheet: SheetT) -> None: ...

    def clock_moves(self, play: Play, sheet: SheetT) -> None: ...

    def minutes_pass(self, play: Play, sheet: SheetT, minutes: int) -> None: ...

    def rests(self, play: Play, sheet: SheetT, nights: int) -> None: ...
