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
    """A ruleset subclasses it, with an attribute for each of its parts. One is built for each set of options."""

    def __init__(self, options: Options, shared_parts: Iterable[Part] = ()) -> None:
        self.options = options
        own = (part for name in dir(type(self)) if isinstance(part := getattr(type(self), name), Part))
        self._parts = {kind: part for part in (*shared_parts, *own) for kind in type(part).__mro__}

    def part(self, kind: type[P]) -> P:
        return cast("P", self._parts[kind])

    def has(self, kind: type[Part]) -> bool:
        return kind in self._parts
