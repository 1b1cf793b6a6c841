"""The keeper's creatures and other characters: a species in the bestiary, and each one of it on the scene."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import ClassVar

from app.engine.characters import Character, Figment
from app.engine.play import Play
from app.engine.things import RULES_ONLY, Thing
from app.words import Words, _


class Species(Thing):
    shelf: ClassVar[str] = "species"
    counted_as: ClassVar = _("species")
    most: ClassVar[int] = 1000
    visibility: ClassVar = RULES_ONLY

    name: str
    # What the players know it as, where its name would tell too much.
    seen_as: str = ""
    notes: str = ""
    # The page of the case file that it was written from, and the digest of what was read there.
    page: str | None = None
    source: str = ""

    @abstractmethod
    def figures(self) -> Sequence[Words]: ...

    @abstractmethod
    def spawn(self, play: Play, name: str) -> "Creature":
        """Put one on the table, with its attacks."""

    @abstractmethod
    def horror(self) -> Mapping[str, object] | None:
        """The fields of the command that is sent on meeting it. None if it is no horror."""


class Creature(Character):
    """One of a species, on the scene. Players learn only its name."""

    shelf: ClassVar[str] = "creatures"
    counted_as: ClassVar = _("creatures on the scene")
    most: ClassVar[int] = 200
    visibility: ClassVar = RULES_ONLY

    species: str
    imagined: Figment | None = None

    @property
    def figment(self) -> Figment | None:
        return self.imagined

    @abstractmethod
    def figures(self) -> Sequence[Words]: ...

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.species,)

    def unique_keys(self) -> Collection[Hashable]:
        return [self.name]
