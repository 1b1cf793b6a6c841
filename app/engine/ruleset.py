"""What a ruleset declares. Shared code never asks which one it has."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, Self

from pydantic import BaseModel

from app.engine.characters import SheetT
from app.engine.commands import Command
from app.engine.feature import Feature
from app.engine.models.tagged import Frozen
from app.engine.rules import Rules
from app.engine.setup import Options
from app.engine.table import Table
from app.words import Language, Phrase, Term


class Calculation(Frozen):
    """A rule worked out on request, storing nothing."""

    @abstractmethod
    def work_out(self) -> BaseModel: ...


class ApiSheet(BaseModel, Generic[SheetT]):
    """The fields that a ruleset adds to an investigator in the API."""

    @classmethod
    @abstractmethod
    def of(cls, sheet: SheetT, table: Table, language: Language) -> Self: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """A variant is made from its parent with `dataclasses.replace`."""

    key: str
    name: Term
    pitch: Phrase
    # The folder of templates that stand in for those it lacks.
    family: str | None = None
    options: type[Options]
    rules: type[Rules]
    # A later one's command or part replaces an earlier one's of the same type.
    features: Sequence[Feature]
    # The names of its rolls: those that a player may make with real dice, and the rest.
    player_rolls: frozenset[str]
    keeper_rolls: frozenset[str]
    calculations: Mapping[str, type[Calculation]]
    api_sheet: type[ApiSheet[Any]]
    # The regions that it adds to the dashboard, each named after its template in `templates/<key>/`.
    dashboard: Callable[[Table], Mapping[str, object]] = lambda table: {}

    def __post_init__(self) -> None:
        rules = self.rules_for(self.options())
        missing = [
            *(kind.__name__ for each in self.features for kind in each.needs_parts if not rules.has(kind)),
            *(name for each in self.features for name in each.needs_commands if name not in self.commands),
        ]
        if missing:
            raise TypeError(f"the ruleset {self.key!r} lacks {', '.join(missing)}")

    @cached_property
    def commands(self) -> Mapping[str, type[Command]]:
        return {kind.model_fields["type"].default: kind for each in self.features for kind in each.commands}

    @cached_property
    def rules_for(self) -> Callable[[Options], Rules]:
        parts = [part for each in self.features for part in each.parts]
        return lru_cache(maxsize=256)(lambda options: self.rules(options, parts))
