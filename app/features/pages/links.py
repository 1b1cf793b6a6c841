"""Which page, or which picture, a name in a text means."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from app.features.pages.names import joined, name_key, without_ending

T = TypeVar("T")


class Named(NamedTuple):
    """A page's path and names, each as its `name_key`."""

    # Its folders, then its own name.
    path: tuple[str, ...]
    # Its file's name, title and aliases, the best first.
    names: tuple[str, ...]

    @classmethod
    def of(cls, folder: str, *names: str) -> "Named":
        keys = tuple(dict.fromkeys(map(name_key, filter(None, names))))
        return cls((*map(name_key, joined(folder, "")), *keys[:1]), keys)


class Directory(Generic[T]):
    def __init__(self, entries: Iterable[tuple[Named, T]]) -> None:
        self._by_name: dict[str, list[tuple[Named, T]]] = defaultdict(list)
        for entry in entries:
            for name in entry[0].names:
                self._by_name[name].append(entry)

    def find(self, written: str, folder: str) -> T | None:
        """As it is meant from a page in that folder: by its path, or else the nearest of that name."""
        written = without_ending(written)
        wanted, ending = (tuple(map(name_key, joined(start, written))) for start in (folder, ""))
        here = tuple(map(name_key, joined(folder, "")))
        # A title may hold a slash, and a folder's own page is its index.
        names = (name_key(written), *ending[-1:])
        candidates = next(filter(None, map(self._by_name.get, names)), [])
        candidates = candidates or [each for each in self._by_name.get("index", ()) if each[0].path[:-1] == wanted]

        def fit(entry: tuple[Named, T]) -> tuple[bool, int, int, bool]:
            path = entry[0].path
            return (
                path == wanted,
                shared_start(path[::-1][1:], ending[::-1][1:]),
                shared_start(path[:-1], here),
                path[-1] in names,
            )

        return max(candidates, key=fit)[1] if candidates else None


def shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many parts they begin with alike."""
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
