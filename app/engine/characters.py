"""Anyone who can act or be hurt: an investigator, or one of the keeper's creatures."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from app.engine.journal import Tone
from app.engine.things import Thing
from app.refusal import NotFound
from app.words import Phrase, Term, Words, _


class Track(NamedTuple):
    """A number on the sheet that the keeper can correct."""

    key: str
    name: Term | str
    current: int
    most: int | None = None
    short: Term | None = None


@dataclass(frozen=True, slots=True)
class Sign:
    """A state worth a line on a card or a sheet."""

    text: Words
    tone: Tone = "plain"
    detail: Words | None = None
    # For the keeper: the command that ends it, and whether it calls for care.
    ended_by: str | None = None
    needs_care: bool = False


class Character(Thing):
    # Each subclass has a shelf, and a character is looked for on all of them.
    shelf: ClassVar[str] = ""

    name: str
    armour: int = 0

    @abstractmethod
    def unable(self) -> Phrase | None:
        """Why they can make no roll, if they cannot."""

    @property
    @abstractmethod
    def dead(self) -> bool: ...

    @abstractmethod
    def signs(self, keeper: bool = False) -> Sequence[Sign]:
        """What anyone can see of their body's state. The keeper also learns how long it has to run."""

    @abstractmethod
    def tracks(self) -> Sequence[Track]:
        """The gauges at the top of the sheet."""

    @abstractmethod
    def numbers(self) -> Sequence[Track]:
        """All that can be adjusted: the tracks, the skills and the rest."""

    @abstractmethod
    def adjusted(self, key: str, by: int) -> Self:
        """With one of its numbers moved, and kept in range."""

    def number(self, name: str) -> Track:
        for number in self.numbers():
            if name == number.key or (isinstance(number.name, Term) and number.name.matches(name)):
                return number
        raise NotFound(_("There is no “{name}” on this sheet.", name=name))
