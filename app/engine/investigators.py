"""What every ruleset's investigator has, and what the table may ask of one."""

from abc import abstractmethod
from typing import ClassVar, Literal, Self

from app.engine.characters import Character
from app.words import Phrase, _

Insanity = Literal["none", "temporary", "indefinite", "permanent"]


class Investigator(Character):
    shelf: ClassVar[str] = "investigators"
    travels: ClassVar[bool] = True
    most: ClassVar[int] = 60

    occupation: str = ""
    age: int | None = None
    # The id of a picture.
    portrait: str | None = None
    # Saw through their delusions, and has lost nothing since.
    lucid: bool = False

    @property
    @abstractmethod
    def insanity(self) -> Insanity: ...

    @property
    def picture_shown(self) -> str | None:
        return self.portrait

    @property
    def insane(self) -> bool:
        return self.insanity in ("temporary", "indefinite")

    @property
    def in_bout(self) -> bool:
        return False

    @abstractmethod
    def can_seem_false(self, key: str) -> bool:
        """Whether a delusion may shift that number."""

    def why_not_deluded(self) -> Phrase:
        return _("{name} is sane, and only the insane have delusions.", name=self.name)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """As it looks to a player who believes that one of its numbers is off."""
        return self.adjusted(key, by)
