"""The phobias and manias that come with Lucid."""

from dataclasses import dataclass
from typing import Literal

from app.content import load
from app.words import Term, fold, spellings


@dataclass(frozen=True, slots=True)
class Lore:
    """A phobia or mania. Sheets store its key, so a key never changes."""

    key: str
    name: Term
    line: Term

    def answers_to(self, name: str) -> bool:
        """Its key, its name in any language, or the learned word in brackets."""
        parts = (part for whole in spellings(self.name) for part in (whole, *whole.rstrip(")").split("(")))
        return name == self.key or fold(name) in map(fold, parts)


def _listed(name: str) -> tuple[Lore, ...]:
    entries = load(name, dict[str, dict[Literal["name", "line"], Term]])
    return tuple(Lore(key, texts["name"], texts["line"]) for key, texts in entries.items())


PHOBIAS, MANIAS = _listed("phobias"), _listed("manias")
