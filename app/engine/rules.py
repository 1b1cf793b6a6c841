"""The rules as one campaign plays them."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Self, TypeVar, cast

from app.engine.clock import FIRST_EVENING
from app.engine.options import Options
from app.engine.setup import ListChanges

if TYPE_CHECKING:
    from app.engine.table import Table


class Part:
    """A ruleset's side of one feature. The feature says what it must answer, and finds it with `of`."""

    @classmethod
    def of(cls, table: "Table") -> Self:
        return table.rules.part(cls)


P = TypeVar("P", bound=Part)
V = TypeVar("V")


class Rules:
    """A ruleset subclasses it with its formulas and lists. A variant subclasses that, and overrides what differs.

    Campaigns with the same ruleset, options and lists share one, so it is frozen.
    """

    options: Options
    parts: Sequence[Part]
    _parts: dict[type, Part]
    _lists: Sequence[ListChanges]
    _remembered: dict[str, object]

    def __init__(self, options: Options, parts: Sequence[Part], lists: Sequence[ListChanges] = ()) -> None:
        """A later part replaces an earlier one of the same kind."""
        by_kind = {kind: part for part in parts for kind in type(part).__mro__}
        vars(self).update(options=options, parts=parts, _parts=by_kind, _lists=lists, _remembered={})

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"rules are frozen: cannot set {name!r}")

    @classmethod
    def of(cls, table: "Table") -> Self:
        """The table's rules, with the type that their own ruleset knows them by."""
        return cast("Self", table.rules)

    @property
    def catalogue(self) -> object:
        """The lists that the ruleset's forms offer. Each ruleset has its own type for it."""
        raise NotImplementedError

    @property
    def first_evening(self) -> datetime:
        return FIRST_EVENING

    def changes_to(self, list_key: str) -> ListChanges:
        return next((each for each in self._lists if each.list == list_key), ListChanges(list=list_key))

    def remembered(self, name: str, work_out: Callable[[], V]) -> V:
        """For what a part derives from these rules alone."""
        if name not in self._remembered:
            self._remembered[name] = work_out()
        return cast("V", self._remembered[name])

    def part(self, kind: type[P]) -> P:
        return cast("P", self._parts[kind])

    def has(self, kind: type[Part]) -> bool:
        return kind in self._parts
