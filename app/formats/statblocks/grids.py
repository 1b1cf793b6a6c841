"""Finding each set of characteristics. There is one to a stat block, with a column for each character in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.features.imports.preview import KEYS, Key
from app.features.imports.remarks import whole
from app.formats.statblocks.cells import Cell, cells_at
from app.formats.statblocks.labels import find_labels

_KEYS: dict[str, Key] = {key: key for key in KEYS}
_LONGEST_GAP = 250
_ASIDE = re.compile(r"\([^()]*\)")
_PROSE = re.compile(r"[^\W\d]{2}[ ,]+[^\W\d]+[ ,]+[^\W\d]|[^\W\d][.!?]|\n[^\W\d][^\n0-9:]*+\n")
_DETAIL = re.compile(r"(?: ?\([^()\n]{0,120}\))?")


@dataclass(frozen=True, slots=True)
class Row:
    key: Key
    start: int
    end: int
    values: tuple[Cell, ...]
    rolls: tuple[Cell, ...]

    @property
    def is_blank(self) -> bool:
        return all(cell.kind == "nothing" for cell in self.values)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[Row, ...]
    columns: int

    @property
    def start(self) -> int:
        return self.rows[0].start

    @property
    def end(self) -> int:
        return self.rows[-1].end


def find_grids(text: str) -> list[Grid]:
    groups: list[list[Row]] = []
    for chain in _chains(text):
        last = groups[-1] if groups else []
        # Alone in the middle of a line, it is a sentence's “POW 5”.
        if len(chain) == 1 and text[max(0, chain[0].start - 3) : chain[0].start].rpartition("\n")[2].strip(" |"):
            continue
        if last and chain[0].start - last[-1].end <= _LONGEST_GAP and not _keys(last) & _keys(chain):
            last += chain
        else:
            groups.append(chain)
    # A ghost may have a mind and nothing else.
    return [_grid(text, rows) for rows in groups if len(rows) > 2 or _keys(rows) == {"INT", "POW"}]


def _keys(rows: Sequence[Row]) -> set[Key]:
    return {row.key for row in rows}


def _chains(text: str) -> Iterator[list[Row]]:
    chain: list[Row] = []
    for row in _rows(text):
        if chain and (row.key in _keys(chain) or _apart(text[chain[-1].end : row.start])):
            yield chain
            chain = []
        chain.append(row)
    yield from [chain] if chain else []


def _apart(gap: str) -> bool:
    return len(gap) > _LONGEST_GAP or bool(_PROSE.search(_ASIDE.sub("", gap)))


def _rows(text: str) -> Iterator[Row]:
    end = 0
    for label in find_labels(text):
        if label.kind in _KEYS and label.start >= end and (cells := cells_at(text, label.end)):
            # A percentage after the value is that value times five.
            values = tuple(
                cell for cell in cells if cell.kind != "roll" and (cell.kind != "percent" or cell is cells[0])
            )
            end = cells[-1].end
            yield Row(_KEYS[label.kind], label.start, end, values, tuple(cell for cell in cells if cell.kind == "roll"))


def _grid(text: str, rows: Sequence[Row]) -> Grid:
    columns = Counter(max(1, len(row.values)) for row in rows).most_common(1)[0][0]
    trimmed = [_trimmed(text, row, columns) for row in rows]
    if columns > 1 and all(_one_value(row.values) for row in trimmed):
        return Grid(tuple(replace(row, values=row.values[:1]) for row in trimmed), 1)
    return Grid(tuple(trimmed), columns)


def _trimmed(text: str, row: Row, columns: int) -> Row:
    """A number on a later line belongs to what comes next."""
    if len(row.values) > columns and "\n" in text[row.values[columns - 1].end : row.values[columns].end]:
        row = replace(row, end=row.values[columns - 1].end, values=row.values[:columns])
    detail = _DETAIL.match(text, row.end)
    return replace(row, end=detail.end()) if detail else row


def _one_value(cells: Sequence[Cell]) -> bool:
    """With its half and its fifth, or with its multiple of five."""
    first, *others = [whole(cell.text) for cell in cells] or [None]
    if first is None:
        return not any(others)
    return others in ([first // 2, first // 5], [first * 5])
