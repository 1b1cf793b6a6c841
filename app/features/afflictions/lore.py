"""The shapes of the built-in lists."""

from dataclasses import dataclass
from typing import Literal

from app.words import Term, fold


@dataclass(frozen=True, slots=True)
class Lore:
    """A phobia or mania. Sheets store its key, so a key never changes."""

    key: str
    name: Term
    line: Term

    def answers_to(self, name: str) -> bool:
        """Its key, its name in either language, or the learned word in brackets."""
        parts = (part for whole in (self.name.en, self.name.fr) for part in (whole, *whole.rstrip(")").split("(")))
        return name == self.key or fold(name) in map(fold, parts)


@dataclass(frozen=True, slots=True)
class Idea:
    """A delusion ready to be said or whispered."""

    kind: Literal["spoken", "whisper"]
    text: Term
    truth: Term
    # Keys of the phobias and manias it plays on.
    afflictions: tuple[str, ...] = ()
    # A backstory heading: `{entry}` in the text stands for what the player wrote there.
    heading: str | None = None
