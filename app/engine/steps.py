"""Steps, which chain as in roll, loss, INT roll, bout. Each may have to wait for somebody's answer."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from app.engine.characters import Character
from app.engine.clock import Clock, Minute
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Frozen, Tagged
from app.engine.table import Table
from app.engine.things import RULES_ONLY, Thing
from app.words import Words, _

if TYPE_CHECKING:
    from app.engine.commands import Forecast
    from app.engine.play import Play


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    label: Words


@dataclass(frozen=True, slots=True)
class Question:
    """What a step asks. When it asks a player, all of it is for their eyes."""

    title: Words
    # The first is the default.
    choices: tuple[Choice, ...]
    text: tuple[Words, ...] = ()
    # The rolls for which real dice can be typed in, by name.
    dice: tuple[Choice, ...] = ()
    # Further choices, too many to be buttons.
    others: tuple[Choice, ...] = ()
    # Things of which any number may be brought in, such as aspects.
    usable: tuple[Choice, ...] = ()
    # One of the keeper's forms that goes with it.
    form: Choice | None = None
    # When `others` are a setting for the default choice rather than choices of their own: its label.
    dial: Words | None = None
    # The label of a line that the answer may carry.
    words: Words | None = None
    # Its default is what happens when nothing is done, and no thumb should be drawn to it.
    modest: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    # None takes the default.
    choice: str | None = None
    using: tuple[str, ...] = ()
    text: str = ""


class Deed(Frozen):
    """What a turn in a fight is spent on. The turn lasts as long as a step that carries it waits."""

    attacker: str

    def parties(self) -> Collection[str]:
        return (self.attacker,)


def _deed_in(model: Frozen) -> Deed | None:
    """Searched at any depth, since a second chance wraps its roll."""
    if isinstance(model, Deed):
        return model
    return next((deed for _name, inner in model if isinstance(inner, Frozen) and (deed := _deed_in(inner))), None)


class Step(Tagged):
    asks: ClassVar[Literal["nobody", "player", "keeper"]] = "nobody"
    # The roll that answers it, so that nobody is asked for dice that were already given.
    roll: ClassVar[str | None] = None
    # An offer holds nothing up, and is withdrawn when the round or the clock moves on, or once it no longer applies.
    lapses: ClassVar[Literal["with_the_round", "with_the_clock", "with_its_cause"] | None] = None
    # An offer that a new question does not withdraw.
    stays_open: ClassVar[bool] = False
    # It is more than a roll, so that for a creature it goes to the keeper. A creature's plain rolls are just made.
    decides: ClassVar[bool] = False
    # A wound hangs on it, so neither the round nor the clock moves on while it waits.
    urgent: ClassVar[bool] = False
    # Nobody has two of its kind waiting: asked again, it replaces the first.
    single: ClassVar[bool] = False
    # A mind hangs on it, so it takes its player's whole screen.
    dreadful: ClassVar[bool] = False

    # Or the creature whose step it is.
    investigator: str

    def applies(self, table: Table) -> bool:
        return True

    def is_urgent(self) -> bool:
        return self.urgent

    def turn_of(self) -> str | None:
        """The fighter whose turn is not over while it waits."""
        deed = None if self.lapses else _deed_in(self)
        return deed.attacker if deed else None

    def parties(self) -> Collection[str]:
        """Those whom it is between. If one is a phantom, it is played in its victim's mind."""
        deed = _deed_in(self)
        return (self.investigator, *(deed.parties() if deed else ()))

    def question(self, table: Table) -> Question:
        """What to ask. `table` is as its reader perceives it."""
        raise NotImplementedError(f"{self.tag} asks {self.asks}")

    def foresee(self, table: Table, reply: Reply) -> "Sequence[Forecast]":
        """The exact odds of answering so."""
        return ()

    def withdrawn(self, play: "Play") -> None:
        """Called when it is removed without an answer."""

    def aside(self, table: Table) -> tuple[Words, ...]:
        """What only the keeper is told about the question."""
        return ()

    @abstractmethod
    def take(self, play: "Play", reply: Reply) -> "Sequence[Step]":
        """Do it, and return the steps that follow."""


AnyStep = Annotated[Step, WRITE_TAG, READ_TAG]


class Waiting(Thing, tag="waiting"):
    """A step that waits for its answer."""

    shelf: ClassVar[str] = "steps"
    counted_as: ClassVar = _("waiting questions")
    passing: ClassVar[bool] = True
    most: ClassVar[int] = 500
    visibility: ClassVar = RULES_ONLY

    step: AnyStep
    # The action that asked: undoing it takes the answer along.
    asked_in: str
    minute: Minute
    round: int
    seen: bool = False

    @property
    def is_hint(self) -> bool:
        return self.step.asks == "keeper" and self.step.lapses is not None

    def settle(self, play: "Play") -> None:
        table, clock = play.table, play.table.the(Clock)
        lapsed = self.step.lapses in ("with_the_round", "with_the_clock") and (
            clock.minute != self.minute or (self.step.lapses == "with_the_round" and clock.round != self.round)
        )
        if lapsed or not table.find(Character, self.owner) or not self.step.applies(table):
            play.remove(self)
            self.step.withdrawn(play)

    @property
    def is_incidental(self) -> bool:
        return self.step.lapses is not None

    def unique_keys(self) -> Collection[Hashable]:
        return [self.step.tag] if self.is_incidental or self.step.single else ()

    def timers(self) -> Collection[Hashable]:
        """Only a question that holds up a wound or a turn is tied to the clock."""
        return [self.minute] if self.step.is_urgent() or self.step.turn_of() else ()
