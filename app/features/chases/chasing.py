"""A ruleset's side of a chase."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.engine.views.layout import Context
from app.words import Words

if TYPE_CHECKING:
    from app.features.chases.track import Chase, Obstacle, Runner


class Option(NamedTuple):
    """Something that a runner can do now."""

    label: Words
    # A command's type, or with `opens` a dialog's name.
    act: str
    fields: tuple[tuple[str, str | int | bool], ...]
    chance: Fraction | None = None
    # It is seldom wanted, so the page folds it away.
    minor: bool = False
    opens: bool = False


class Chasing(Part, ABC):
    @abstractmethod
    def settle(self, play: Play, chase: str) -> None:
        """Called after every command, to place newcomers and to end what is over."""

    @abstractmethod
    def read_obstacle(self, table: Table, chase: "Chase", after: int, line: str) -> "Obstacle":
        """The obstacle that one typed line describes. The line starts with its name."""

    def options(self, table: Table, runner: "Runner", keeper: bool) -> Sequence[Option]:
        """What they can do on their turn. `table` is the one that the viewer perceives."""
        return ()

    def asides(self, table: Table, runner: "Runner") -> Sequence[Option]:
        """What they can do out of turn."""
        return ()

    def lists(self, table: Table) -> Context:
        """What the ruleset's forms offer."""
        return {}
