"""Tables that a PDF left with nothing but spaces or line breaks between their cells."""

import re
from collections.abc import Iterator, Sequence

from app.features.imports.remarks import quoted
from app.features.stat_blocks.cells import cells_at
from app.features.stat_blocks.labels import CHARACTERISTICS, NUMBERS, find_labels
from app.features.stat_blocks.statements import NO_TEXT, Piece
from app.features.stat_blocks.tables.finding import Table
from app.features.stat_blocks.tables.heads import list_under, role_under
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

_HEADS = frozenset({*CHARACTERISTICS, *NUMBERS, "move", "armour"})
_ROW_START = re.compile(r"(?<![^ |:])[^ |:]")
_NEXT_LINE = re.compile(r"\n{1,2}([^\n]{1,300})$", re.MULTILINE)
_SHORT_LINE = re.compile(r"^[^\n]{10,80}$", re.MULTILINE)
_MOST_ROWS = 100
_HIGHEST_ROW_NUMBER = 20


def find_streams(text: Piece, french: bool) -> Iterator[Table]:
    end = 0
    for heads in _labels_in_a_row(text, french):
        if heads[0].start >= end and (table := _by_lines(text, heads) or _in_a_stream(text, heads)):
            end = max(cell.end for cell in table.rows[-1])
            yield table
    for line in _SHORT_LINE.finditer(text.text):
        first, *others = [text.found(line).found(word) for word in re.finditer(r"\S+", line[0])] or [NO_TEXT]
        if len(others) > 1 and list_under(first.text) and all(role_under(each.text) for each in others):
            rows = [cells[:-1] for cells in _rows(text, line.end(), len(others))]
            yield from [Table([[first, *others], *rows])] if rows else []


def _labels_in_a_row(text: Piece, french: bool) -> Iterator[list[Piece]]:
    heads: list[Piece] = []
    for label in (each for each in find_labels(text.text, french) if each.kind in _HEADS):
        gap = text.text[heads[-1].end : label.start] if heads else ""
        if gap.strip(" |:\n") or "\n\n\n" in gap:
            yield from [heads] if len(heads) > 1 else []
            heads = []
        heads.append(text.part(label.start, label.end))
    yield from [heads] if len(heads) > 1 else []


def _by_lines(text: Piece, heads: Sequence[Piece]) -> Table | None:
    """One line of labels, then a line for each character: a name, the figures and perhaps some attacks."""
    end = text.text.find("\n", heads[-1].end)
    if end < 0 or len(heads) < 3 or "\n" in text.text[heads[0].start : heads[-1].end]:
        return None
    rows = list(_rows(text, end, len(heads)))
    after = text.part(heads[-1].end, end).strip()
    return Table([[NO_TEXT, *heads, Piece("Attacks", after.start, after.end)], *rows]) if rows else None


def _rows(text: Piece, at: int, count: int) -> Iterator[list[Piece]]:
    for _count in range(_MOST_ROWS):
        found = _NEXT_LINE.match(text.text, at)
        if not found or not (cells := _row(text.found(found, 1), count)):
            return
        yield cells
        at = found.end()


def _row(line: Piece, count: int) -> list[Piece]:
    """The name may end in a number, but no other figure may be left over."""
    for start in _ROW_START.finditer(line.text):
        cells = [each.piece for each in cells_at(line, start.start())]
        name = line.part(0, start.start()).strip(" |:")
        if len(cells) > count + 1 or (name.text.isdecimal() and int(name.text[:9]) > _HIGHEST_ROW_NUMBER):
            return []
        if len(cells) == count:
            return [name, *cells, line.part(cells[-1].end - line.start).strip()]
    return []


def _in_a_stream(text: Piece, heads: Sequence[Piece]) -> Table | None:
    """All the labels, then all the values."""
    cells, count = [each.piece for each in cells_at(text, heads[-1].end)], len(heads)
    if len(cells) < 2:
        return None
    if len(cells) % count == 0:
        return Table([heads, *(cells[at : at + count] for at in range(0, len(cells), count))])
    if sum(head.text.upper() == head.text or len(head.text) > 3 for head in heads) < 3:
        return None
    reason = _(
        "The table that starts with “{text}” has {labels} labels but {values} values. Put each value after its label.",
        text=quoted(text.text[heads[0].start : heads[-1].end]),
        labels=count,
        values=len(cells),
    )
    raise Refusal(Code.UNEVEN_TABLE, reason)
