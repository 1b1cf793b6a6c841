"""What an open page keeps from one change to the next, so that only what has changed is looked at again."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, cast

from app.engine.characters import Investigator
from app.engine.things import KIND_ON_SHELF

V = TypeVar("V")
Source = Mapping[str, Any]


class Watched(Mapping[str, V]):
    """A mapping that notes what is read from it."""

    __slots__ = ("_source", "keys_read", "read")

    def __init__(self, source: Mapping[str, V]) -> None:
        self._source = source
        self.read: dict[str, V | None] = {}
        self.keys_read: list[str] | None = None

    def get(self, key: str, default: Any = None) -> Any:
        found = self.read[key] = self._source.get(key)
        return default if found is None else found

    def __getitem__(self, key: str) -> V:
        if (found := self.get(key)) is None:
            raise KeyError(key)
        return cast("V", found)

    def __iter__(self) -> Iterator[str]:
        self.keys_read = list(self._source)
        return iter(self.keys_read)

    def __len__(self) -> int:
        return len(list(iter(self)))


class Alone(Mapping[str, Any]):
    """Shelves with one investigator on them, and nothing that is passing."""

    __slots__ = ("_shelves", "_who")

    def __init__(self, shelves: Source, who: str) -> None:
        self._shelves, self._who = shelves, who

    def get(self, key: str, default: Any = None) -> Any:
        if key == Investigator.shelf:
            return {self._who: self._shelves[key][self._who]}
        return default if KIND_ON_SHELF[key].passing else self._shelves.get(key, default)

    def __getitem__(self, key: str) -> Any:
        if (found := self.get(key)) is None:
            raise KeyError(key)
        return found

    def __iter__(self) -> Iterator[str]:
        return (each for each in self._shelves if not KIND_ON_SHELF[each].passing)

    def __len__(self) -> int:
        return len(list(iter(self)))


class _Kept(NamedTuple, Generic[V]):
    terms: object
    # For each source: the values that were read, and its keys if it was gone through.
    reads: list[tuple[dict[str, Any], list[str] | None]]
    view: V


class Memo:
    def __init__(self) -> None:
        self._kept: dict[object, Any] = {}

    def the(self, kind: type[V]) -> V:
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast("V", self._kept[kind])

    def of(self, key: Hashable, terms: object, sources: list[Source], build: Callable[..., V]) -> V:
        """It is built again once the terms have changed, or anything that it read from the sources."""
        kept: _Kept[V] | None = self._kept.get(key)
        if kept is None or kept.terms != terms or not all(map(_still_holds, sources, kept.reads)):
            watched = [Watched(each) for each in sources]
            view = build(*watched)
            self._kept[key] = kept = _Kept(terms, [(each.read, each.keys_read) for each in watched], view)
        return kept.view


def _still_holds(source: Source, reads: tuple[dict[str, Any], list[str] | None]) -> bool:
    read, keys = reads
    for key, before in read.items():
        if (now := source.get(key)) is not before:
            if now != before:
                return False
            # Or the memo would keep an old copy alive, and compare it again each time.
            read[key] = now
    return keys is None or keys == list(source)
