"""What a ruleset declares. Shared code never asks which one it has."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, Self, get_args

from pydantic import BaseModel

from app.engine.characters import SheetT
from app.engine.commands import Command
from app.engine.feature import Feature
from app.engine.models.tagged import Frozen
from app.engine.options import Options
from app.engine.rules import Part, Rules
from app.engine.setup import ListChanges
from app.engine.table import Table
from app.engine.views.layout import Act, Dialog, Place
from app.engine.views.screens import Scope, Screen, Viewer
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


@dataclass(frozen=True)
class Variant:
    """What a ruleset plays differently while one of its switches is on."""

    switch: str
    rules: type[Rules]
    # They replace the ruleset's parts of the same kind.
    parts: Sequence[Part]


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    key: str
    name: Term
    pitch: Phrase
    # Its folders in `templates/rulesets`, the nearest first. A template that none has is the feature's own.
    templates: Sequence[str]
    options: type[Options]
    rules: type[Rules]
    # A later one's command, part or dialog replaces an earlier one's of the same type or name.
    features: Sequence[Feature]
    # The names of its rolls: those that a player may make with real dice, and the rest.
    player_rolls: frozenset[str]
    keeper_rolls: frozenset[str]
    calculations: Mapping[str, type[Calculation]]
    api_sheet: type[ApiSheet[Any]]
    variants: Sequence[Variant] = ()

    def __post_init__(self) -> None:
        rules = self.usual_rules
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
    def rules_for(self) -> Callable[[Options, tuple[ListChanges, ...]], Rules]:
        return lru_cache(maxsize=256)(self._rules_for)

    @cached_property
    def usual_rules(self) -> Rules:
        return self.rules_for(self.options(), ())

    def _rules_for(self, options: Options, lists: tuple[ListChanges, ...]) -> Rules:
        rules, parts = self.rules, [part for each in self.features for part in each.parts]
        for variant in self.variants:
            if getattr(options, variant.switch):
                rules, parts = variant.rules, [*parts, *variant.parts]
        return rules(options, parts, lists)

    @cached_property
    def regions(self) -> Mapping[Scope, Sequence[Callable[[Viewer], Screen]]]:
        return {scope: [e.regions[scope] for e in self.features if scope in e.regions] for scope in get_args(Scope)}

    @cached_property
    def sections(self) -> Mapping[Place, Sequence[str]]:
        """The templates that have a section for each place, in order."""
        declared = [each.sections for each in self.features if each.sections]
        found = defaultdict(list)
        for _order, place, template in sorted((n, p, e.template) for e in declared for p, n in e.places.items()):
            found[place].append(template)
        return found

    @cached_property
    def acts(self) -> Sequence[Act]:
        return sorted((act for each in self.features for act in each.acts), key=lambda act: act.order)

    @cached_property
    def dialogs(self) -> Mapping[str, Dialog]:
        return {dialog.name: dialog for each in self.features for dialog in each.dialogs}

    @property
    def needed_templates(self) -> set[str]:
        return {
            *(name for each in self.features for name in each.needs_templates),
            *(name for each in self.sections.values() for name in each),
            *(act.template for act in self.acts),
            *(dialog.template for dialog in self.dialogs.values()),
        }
