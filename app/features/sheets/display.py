"""A ruleset's side of showing a sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from app.engine.characters import SheetT, Sign
from app.engine.rules import Part
from app.engine.table import Table


@dataclass(frozen=True, kw_only=True)
class SheetDisplay(Part, Generic[SheetT]):
    # The parts of a sheet, each named after its template in the ruleset's `sheets/`.
    blocks: Callable[[SheetT], Mapping[str, object]]
    # What the others see, what the player knows, and what only the keeper does.
    public_signs: Callable[[SheetT], Sequence[Sign]]
    own_signs: Callable[[SheetT], Sequence[Sign]]
    keeper_signs: Callable[[SheetT, Table], Sequence[Sign]]
