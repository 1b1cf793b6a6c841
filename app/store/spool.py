"""A whole journal, kept in a file while it is exported, imported or copied."""

import pickle
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from itertools import islice
from operator import attrgetter
from pathlib import Path
from secrets import token_hex

from app.engine.journal import Line
from app.store.writes import ROWS_AT_ONCE

_as_tuple = attrgetter(*(each.name for each in fields(Line)))


def in_batches(lines: Iterable[Line]) -> Iterator[list[Line]]:
    rest = iter(lines)
    while some := list(islice(rest, ROWS_AT_ONCE)):
        yield some


class Spool(Collection[Line]):
    """It unpickles only what it wrote itself, in a folder that is this process's own."""

    def __init__(self, folder: Path, lines: Iterable[Line] = ()) -> None:
        self._path, self._count = folder / f"{token_hex(8)}.lines", 0
        self.extend(lines)

    def extend(self, lines: Iterable[Line]) -> None:
        with self._path.open("ab") as file:
            for some in in_batches(lines):
                pickle.dump(list(map(_as_tuple, some)), file)
                self._count += len(some)

    def __iter__(self) -> Iterator[Line]:
        with self._path.open("rb") as file:
            while file.peek(1):
                yield from (Line(*each) for each in pickle.load(file))

    def __len__(self) -> int:
        return self._count

    def __contains__(self, line: object) -> bool:
        return any(each == line for each in self)
