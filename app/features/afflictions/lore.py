"""The phobias and manias that come with Lucid."""

from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class _Entry:
    name: Term
    line: Term


def _listed(name: str) -> tuple[Lore, ...]:
    return tuple(Lore(key, each.name, each.line) for key, each in load(name, dict[str, _Entry]).items())


PHOBIAS, MANIAS = _listed("phobias"), _listed("manias")
