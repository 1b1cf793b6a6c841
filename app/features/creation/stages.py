"""One stage in the making of an investigator. Pages, programs and chance all go through the same ones."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from app.dice.rolling import Chance
from app.engine.commands import Command
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.words import Phrase

T = TypeVar("T")
D = TypeVar("D", bound=Command)


def pick(chance: Chance, among: Sequence[T]) -> T:
    return among[chance.randint(0, len(among) - 1)]


class Stage(ABC, Generic[D]):
    # Of its template, in `templates/<ruleset>/creation/` or else `templates/creation/`.
    name: ClassVar[str]
    title: ClassVar[Phrase]
    # The fields of the draft that it asks for.
    fields: ClassVar[tuple[str, ...]]

    def applies(self, table: Table) -> bool:
        return True

    def prepared(self, play: Play, draft: D) -> D:
        """The draft, with any dice that this stage needs rolled."""
        return draft

    def check(self, play: Play, draft: D) -> None: ...

    @abstractmethod
    def suggested(self, play: Play, draft: D) -> D:
        """The draft, with Lucid's own answers to this stage."""

    def shown(self, play: Play, draft: D) -> Mapping[str, object]:
        """For its template. The earlier stages have been checked, and this one has not."""
        return {}


@dataclass(frozen=True)
class Creation(Part):
    """The stages by which a ruleset's investigator is made."""

    stages: Sequence[Stage[Any]]


def stages_of(table: Table) -> list[Stage[Any]]:
    return [each for each in Creation.of(table).stages if each.applies(table)]
