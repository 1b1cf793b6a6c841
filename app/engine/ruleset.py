"""All that the table needs from a ruleset. Shared code never asks which one it has."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel

from app.engine.characters import Sign
from app.engine.commands import Command
from app.engine.investigators import Investigator
from app.engine.models.tagged import Frozen, Tagged
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.books.study import Books
from app.features.creation.stages import Stage
from app.features.demo.ready_made import ReadyMade
from app.features.fights.combat import Combat
from app.features.imports.importer import Landing
from app.words import Language, Phrase, Term

S = TypeVar("S", bound=Investigator)

# Shared code and templates send these by their type, and each ruleset writes or lists its own.
NEEDED_COMMANDS = frozenset(
    {
        *("add_investigator", "create_investigator", "random_investigator", "edit_sheet"),
        *("add_tome", "add_spell", "cast_spell", "start_study", "resolve_study"),
        *("add_species", "add_weapon", "attack", "damage", "set_condition"),
    }
)


class Options(Tagged):
    """A campaign's house rules."""


class Calculation(Frozen):
    """A rule worked out on request, storing nothing."""

    @abstractmethod
    def work_out(self) -> BaseModel: ...


class ApiSheet(BaseModel, Generic[S]):
    """The fields that a ruleset adds to an investigator in the API."""

    @classmethod
    @abstractmethod
    def of(cls, sheet: S, table: Table, language: Language) -> Self: ...


@dataclass(frozen=True, slots=True)
class Due:
    minute: int
    # With none, the clock only pauses there.
    step: Step | None


class Timekeeper(Generic[S]):
    """What the passing of time does to an investigator. A ruleset states only what it has."""

    def dues(self, sheet: S, table: Table) -> Sequence[Due]:
        """The coming moments at which something happens to them."""
        return ()

    def round_ends(self, play: Play, sheet: S) -> None: ...

    def clock_moves(self, play: Play, sheet: S) -> None: ...

    def minutes_pass(self, play: Play, sheet: S, minutes: int) -> None: ...

    def rests(self, play: Play, sheet: S, nights: int) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    key: str
    name: Term
    pitch: Phrase
    # The folder of templates that stand in for those it lacks.
    family: str | None = None
    options: type[Options]
    commands: Mapping[str, type[Command]]
    # The names of its rolls: those that a player may make with real dice, and the rest.
    player_rolls: frozenset[str]
    keeper_rolls: frozenset[str]
    calculations: Mapping[str, type[Calculation]]
    api_sheet: type[ApiSheet[S]]
    time: Timekeeper[S]
    books: Books[S]
    combat: Combat
    landing: Landing[S]
    # The stages by which an investigator is made.
    creation: Sequence[Stage[Any]]
    # The step that rolls a reality check for an investigator, perhaps against the rules, and what failing costs.
    reality_roll: Callable[[str, bool], Step]
    doubt_costs: Phrase
    demo: Sequence[ReadyMade]

    # The parts of a sheet, each named after its template in `templates/<key>/sheet/`.
    blocks: Callable[[S], Mapping[str, object]]
    # What the others see, what the player knows, and what only the keeper does.
    public_signs: Callable[[S], Sequence[Sign]]
    own_signs: Callable[[S], Sequence[Sign]]
    keeper_signs: Callable[[S, Table], Sequence[Sign]]
    # The lists that its forms offer.
    catalogue: object
    # The regions that it adds to the dashboard, each named after its template in `templates/<key>/`.
    dashboard: Callable[[Table], Mapping[str, object]] = lambda table: {}

    def __post_init__(self) -> None:
        if missing := NEEDED_COMMANDS - self.commands.keys():
            raise TypeError(f"the ruleset {self.key!r} lacks the commands {', '.join(sorted(missing))}")


def by_type(*commands: type[Command]) -> dict[str, type[Command]]:
    return {command.model_fields["type"].default: command for command in commands}
