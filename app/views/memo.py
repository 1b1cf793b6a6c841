"""Most of what happens at a table concerns one investigator. An open page keeps what it built for the others."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from app.engine.characters import Investigator
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.undo.commands import LatestUndo
from app.features.horrors.horrors import RecentHorror
from app.features.notices.notices import Notice
from app.views.journal import Passages

V = TypeVar("V")

# What comes and goes with every roll.
_PASSING: dict[str, Any] = {kind.shelf: {} for kind in (Waiting, Notice, RecentHorror, LatestUndo)}


class Memo:
    def __init__(self) -> None:
        self.passages = Passages()
        self._kept: dict[tuple[object, str], tuple[Table, object]] = {}

    def of(self, build: Callable[[Table, Investigator], V], table: Table, sheet: Investigator) -> V:
        """`build` is shown neither the other investigators nor what is passing, so it cannot depend on them."""
        shown = Table(table.ruleset, {**table.shelves, **_PASSING, Investigator.shelf: {sheet.id: sheet}})
        before, view = self._kept.get((build, sheet.id), (None, None))
        if shown != before:
            view = build(shown, sheet)
        self._kept[build, sheet.id] = shown, view
        return cast("V", view)
