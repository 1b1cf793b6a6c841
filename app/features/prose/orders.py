"""What a ruleset makes of a scenario's words, whichever edition they were written for."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from app.engine.rules import Part, Rules
from app.words import Phrase

Difficulty = Literal["regular", "hard", "extreme"]
Fields = Mapping[str, str | int | bool]


class Order(NamedTuple):
    """A command that is complete but for whom it goes to."""

    act: str
    fields: Fields


class Wanted(NamedTuple):
    """A roll, as a scenario asks for it."""

    # As it is written.
    name: str
    # For what is not a skill: a characteristic's key, or `luck`, `idea` or `know`.
    key: str | None = None
    difficulty: Difficulty = "regular"
    # The 3 of `POW×3`.
    times: int | None = None


class Setting(NamedTuple):
    """A field of an order that the keeper may change before sending it."""

    field: str
    label: Phrase
    choices: Sequence[tuple[str | int, Phrase | str]]


def signed_choices(numbers: range) -> list[tuple[int, str]]:
    return [(n, f"{n:+}".replace("-", "−") if n else "0") for n in numbers]


class Prose(Part, ABC):
    """Each answer is None if the ruleset has no such thing."""

    # What the keeper may switch on before sending a horror: labels, by field.
    horror_switches: Mapping[str, Phrase]

    @abstractmethod
    def roll(self, rules: Rules, wanted: Wanted) -> Order | None: ...

    @abstractmethod
    def difficulty(self, roll: Order) -> Setting: ...

    @abstractmethod
    def horror(self, loss: str) -> Order | None: ...

    @abstractmethod
    def blow(self, amount: str) -> Order | None: ...

    def tension(self, boxes: int) -> Order | None:
        return None

    def award(self, amount: str) -> Order | None:
        return None
