"""The lists of phobias and manias."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from app.content import load
from app.engine.lists import GameList
from app.engine.rules import Rules
from app.engine.setup import ListChanges, Setup
from app.words import Term, Words, _, fold, spellings, term


@dataclass(frozen=True, slots=True)
class Lore:
    """A phobia or mania. Sheets store the key of one that comes with Lucid, so a key never changes."""

    key: str
    name: Term | str
    line: Term | str

    @property
    def is_shipped(self) -> bool:
        return LORE.get(self.key) == self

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
LORE = {lore.key: lore for lore in (*PHOBIAS, *MANIAS)}


class LoreList(GameList[Lore]):
    """Its struck entries are stored in `Setup.struck`, as they were before a campaign had lists of its own."""

    lore: ClassVar[tuple[Lore, ...]]
    columns = (_("how it feels"),)
    hint = _("Madness here is a device of the genre, not a picture of real illness.")
    in_any_ruleset = True

    def shipped(self, rules: Rules) -> Mapping[str, Lore]:
        return {each.key: each for each in self.lore}

    def look_up(self, rules: Rules, name: str) -> tuple[str, Lore | None]:
        found = next((each for each in self.lore if each.answers_to(name)), None)
        return found.key if found else name, found

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Lore | None) -> Lore:
        return Lore(key, name, cells[0] or (old.line if old else ""))

    def about(self, rules: Rules, entry: Lore) -> Words:
        return entry.line

    def changes(self, setup: Setup) -> ListChanges:
        return super().changes(setup).but(struck=tuple(sorted(e.key for e in self.lore if e.key in setup.struck)))

    def changed(self, setup: Setup, changes: ListChanges) -> Setup:
        struck = {*setup.struck} - {each.key for each in self.lore} | {*changes.struck}
        return super().changed(setup, changes.but(struck=())).but(struck=tuple(sorted(struck)))


class Phobias(LoreList):
    key, title, lore = "phobias", term("Phobias"), PHOBIAS
    example = _("Fear of tides; You hear the water coming back, wherever you are.")


class Manias(LoreList):
    key, title, lore = "manias", term("Manias"), MANIAS
    example = _("Winding clocks; If one stops, so will something else.")
