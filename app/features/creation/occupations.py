"""The occupations that a new investigator is offered. Each ruleset says which of its skills they use."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypeVar

from app.content import load
from app.engine.lists import GameList, key_named
from app.engine.rules import Rules
from app.features.creation.lives import LIVES
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Term, Words, _, term

KIT, LINE = _("belongings"), _("description")


@dataclass(frozen=True, slots=True, kw_only=True)
class Occupation:
    name: Term | str
    line: Term | str = ""
    # For a random one.
    youngest: int = 21
    kit: tuple[Term | str, ...] = ()
    # The key of one of the ruleset's models.
    weapon: str | None = None


T = TypeVar("T", bound=Occupation, default=Any)

_SHARED = load("occupations", dict[str, dict[str, Any]])


def shared_occupations(kind: type[T], own: Mapping[str, Mapping[str, object]]) -> dict[str, T]:
    """Those of the 1920s, with a ruleset's own fields."""
    read = TypeAdapter(kind).validate_python
    return {key: read({**fields, **own[key]}, extra="forbid") for key, fields in _SHARED.items()}


class Occupations(GameList[T]):
    key, title = "occupations", term("Occupations")
    may_be_empty = False

    def about(self, rules: Rules, entry: T) -> Words:
        return entry.line

    def names(self, rules: Rules) -> tuple[Term, Term]:
        """Given names and family names, for a random investigator."""
        return LIVES.given_names, LIVES.family_names

    def named(self, rules: Rules, name: str) -> T:
        entries = self.entries(rules)
        if (key := key_named(entries, name)) is None:
            raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(entries)), field="calling")
        return entries[key]
