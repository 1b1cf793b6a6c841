"""The rules as one campaign plays them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Self, TypeVar, cast

from app.engine.setup import Options

if TYPE_CHECKING:
    from app.engine.table import Table


class Part:
    """A ruleset's side of one feature. The feature says what it must answer, and finds it with `of`."""

    @classmethod
    def of(cls, table: "Table") -> Self:
        return table.rules.part(cls)


P = TypeVar("P", bound=Part)


class Rules:
    """A ruleset subclasses it with its formulas and lists. A variant subclasses that, and overrides what differs.

    Campaigns with the same ruleset and options share one, so it is frozen.
    """

    options: Options
    _parts: dict[type, Part]

    def __init__(self, options: Options, parts: Iterable[Part]) -> None:
        """A later part replaces an earlier one of the same kind."""
        vars(self).update(options=options, _parts={kind: part for part in parts for kind in type(part).__mro__})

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

    def part(self, kind: type[P]) -> P:
        return cast("P", self._parts[kind])

    def has(self, kind: type[Part]) -> bool:
        return kind in self._parts
