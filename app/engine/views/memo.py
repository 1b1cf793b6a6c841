"""What an open page keeps from one change to the next, so that only what has changed is looked at again."""

from collections.abc import Callable, Container, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from app.engine.characters import Investigator
from app.engine.journal import Journal
from app.engine.things import KIND_ON_SHELF

V = TypeVar("V")
Shelves = Mapping[str, Mapping[str, Any]]

# What a view can read is named by a shelf, by a reader of the journal, by `_sheet_of` or by this.
_EVERY_KEY = "*"


def _sheet_of(investigator: str) -> str:
    return f"sheet of {investigator}"


class Watched(Mapping[str, V]):
    """A mapping that notes which of its keys are read."""

    __slots__ = ("_reads", "_source")

    def __init__(self, source: Mapping[str, V], reads: set[str]) -> None:
        self._source, self._reads = source, reads

    def get(self, key: str, default: Any = None) -> Any:
        self._reads.add(key)
        return self._source.get(key, default)

    def __getitem__(self, key: str) -> V:
        if (found := self.get(key)) is None:
            raise KeyError(key)
        return cast("V", found)

    def __iter__(self) -> Iterator[str]:
        self._reads.add(_EVERY_KEY)
        return iter(self._source)

    def __len__(self) -> int:
        return len(list(iter(self)))


class Alone(Watched[Any]):
    """Shelves with one investigator on them, and nothing that is passing."""

    __slots__ = ("_who",)

    def __init__(self, shelves: Shelves, reads: set[str], who: str) -> None:
        super().__init__(shelves, reads)
        self._who = who

    def get(self, key: str, default: Any = None) -> Any:
        if key == Investigator.shelf:
            self._reads.add(_sheet_of(self._who))
            return {self._who: self._source[key][self._who]}
        return default if KIND_ON_SHELF[key].passing else super().get(key, default)

    def __iter__(self) -> Iterator[str]:
        return (each for each in super().__iter__() if not KIND_ON_SHELF[each].passing)


class Sight(NamedTuple):
    """All that a page's views are built from."""

    # Whatever every view is built again for.
    terms: object
    # The true shelves, and then the perceived ones if they differ.
    tables: Sequence[Shelves]
    journal: Journal


class Memo:
    def __init__(self) -> None:
        self.sight = Sight(None, (), {})
        self._views: dict[Hashable, tuple[frozenset[str], Any]] = {}
        self._helpers: dict[type, Any] = {}

    def the(self, kind: type[V]) -> V:
        if kind not in self._helpers:
            self._helpers[kind] = kind()
        return cast("V", self._helpers[kind])

    def look_at(self, now: Sight) -> None:
        """Forget each view that read something which has changed."""
        before, self.sight = self.sight, now
        if now.terms != before.terms or len(now.tables) != len(before.tables):
            self._views = {}
            return
        changed, sheets = _changed(before.journal, now.journal, ()), set[str]()
        for old, new in zip(before.tables, now.tables, strict=True):
            sheets |= _changed(old.get(Investigator.shelf, {}), new.get(Investigator.shelf, {}), sheets)
            changed |= {Investigator.shelf, *map(_sheet_of, sheets)} if sheets else set()
            changed |= _changed(old, new, changed)
        self._views = {key: kept for key, kept in self._views.items() if kept[0].isdisjoint(changed)}

    def find(self, key: Hashable) -> tuple[frozenset[str], Any] | None:
        """What the view read, and the view."""
        return self._views.get(key)

    def make(self, key: Hashable, build: Callable[[set[str]], V]) -> tuple[frozenset[str], V]:
        view = build(reads := set[str]())
        self._views[key] = kept = _held_once(frozenset(reads)), view
        return kept


def _changed(old: Mapping[str, object], new: Mapping[str, object], known: Container[str]) -> set[str]:
    """The keys whose values differ. Those already known to are not compared again."""
    keys = {
        key for key, value in new.items() if (was := old.get(key)) is not value and key not in known and was != value
    }
    return keys if old.keys() == new.keys() else {*keys, *(old.keys() - new.keys()), _EVERY_KEY}


@lru_cache(maxsize=1024)
def _held_once(reads: frozenset[str]) -> frozenset[str]:
    """A view reads the same shelves on nearly every page."""
    return reads
