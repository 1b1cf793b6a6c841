"""A list of the game's that a campaign may add to, reword and strike from."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import ClassVar, Generic, Protocol, TypeVar

from app.engine.rules import Part, Rules
from app.engine.setup import ListChanges, Setup, Written
from app.refusal import Refusal
from app.words import Phrase, Term, Words, fold, spellings


class Named(Protocol):
    @property
    def name(self) -> Term | str: ...


E = TypeVar("E", bound=Named)


class GameList(Part, ABC, Generic[E]):
    key: ClassVar[str]
    title: ClassVar[Term]
    # What follows the name on a line, and a line that shows it.
    columns: ClassVar[tuple[Phrase, ...]]
    example: ClassVar[Phrase]
    hint: ClassVar[Phrase | None] = None
    # The entries that the rules cannot do without, and whether they need any at all.
    fixed: ClassVar[frozenset[str]] = frozenset()
    may_be_empty: ClassVar[bool] = True
    in_any_ruleset: ClassVar[bool] = False

    @abstractmethod
    def shipped(self, rules: Rules) -> Mapping[str, E]:
        """The list of a campaign that has changed nothing. Its keys are stored, so they never change."""

    @abstractmethod
    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: E | None) -> E:
        """The entry that a line makes. It has a cell for each column, and a blank one leaves `old` as it was."""

    def check(self, rules: Rules, entry: E, cells: Sequence[str]) -> None:
        """Refuse what is likely a slip. It is not asked again, since it may rest on other lists, which change."""

    def about(self, rules: Rules, entry: E) -> Words:
        """What is shown beside its name."""
        return ""

    def look_up(self, rules: Rules, name: str) -> tuple[str, E | None]:
        """The key that a name stands for, and what comes with Lucid under it."""
        shipped = self.shipped(rules)
        key = key_named(shipped, name) or name
        return key, shipped.get(key)

    def made_by(self, rules: Rules, line: Written) -> tuple[str, E]:
        key, old = self.look_up(rules, line.was or line.name)
        name = old.name if old and fold(line.name) in map(fold, (key, *spellings(old.name))) else line.name
        return key, self.read(rules, key, name, self.cells_of(line), old)

    def cells_of(self, line: Written) -> Sequence[str]:
        return (*line.cells, *[""] * len(self.columns))[: len(self.columns)]

    def entries(self, rules: Rules) -> Mapping[str, E]:
        """The campaign's list, by key."""
        return rules.remembered(self.key, lambda: self._entries(rules))

    def _entries(self, rules: Rules) -> Mapping[str, E]:
        changes, found = rules.changes_to(self.key), dict(self.shipped(rules))
        for line in changes.written:
            # Written under other options, it may no longer make sense. It is kept for when it does.
            with suppress(Refusal):
                key, entry = self.made_by(rules, line)
                found[key] = entry
        left = {key: each for key, each in found.items() if key in self.fixed or key not in changes.struck}
        return left if left or self.may_be_empty else found

    def changes(self, setup: Setup) -> ListChanges:
        return next((each for each in setup.lists if each.list == self.key), ListChanges(list=self.key))

    def changed(self, setup: Setup, changes: ListChanges) -> Setup:
        lists = [each for each in setup.lists if each.list != self.key]
        lists += [changes] if changes.written or changes.struck else []
        return setup.but(lists=tuple(sorted(lists, key=lambda each: each.list)))


def key_named(entries: Mapping[str, Named], name: str) -> str | None:
    """By its key, or by its name in any language."""
    if name in entries:
        return name
    wanted = fold(name)
    return next((key for key, each in entries.items() if wanted in map(fold, spellings(each.name))), None)


def lists_of(rules: Rules) -> dict[str, GameList[Named]]:
    return {each.key: each for each in rules.parts if isinstance(each, GameList)}
