"""Tables in a page: those that Markdown or HTML marks, and those typed or pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.features.stat_blocks.cells import is_figure
from app.features.stat_blocks.labels import FIGURES, label_of
from app.features.stat_blocks.layout.lines import Line, row
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import NO_TEXT, Piece
from app.features.stat_blocks.tables.heads import is_head, list_under, role_under

_LONGEST_ROW = 5000
_BAR = re.compile("[|│║]")
_WIDE_SPACE = re.compile(" {2,}")


@dataclass(frozen=True, slots=True)
class Table:
    """Its first row may or may not be heads."""

    rows: Sequence[Sequence[Piece]]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def column(self, place: int) -> list[Piece]:
        return [cells[place] if place < len(cells) else NO_TEXT for cells in self.rows]


def with_typed_tables(lines: Sequence[Line]) -> Iterator[Line]:
    at = 0
    while at < len(lines):
        rows = _typed_at(lines, at)
        for place, cells in enumerate(rows):
            yield row(lines[at + place].number, cells, after_gap=not place)
        yield from [] if rows else [lines[at]]
        at += len(rows) or 1


def _typed_at(lines: Sequence[Line], at: int) -> list[list[str]]:
    for mark in ("|", "\t", ";", ",", "  "):
        heads = _split(lines[at], mark)
        # Commas and spaces are everywhere, so only known heads make a table of them.
        is_sure = mark in "|\t"
        if len(heads) < 2 or not (is_sure or _are_heads(heads)):
            continue
        rows = [heads]
        while at + len(rows) < len(lines):
            line = lines[at + len(rows)]
            cells = _split(line, mark)
            # A line loses the tab that it starts with, and with it an empty first head.
            if len(rows) == 1 and mark in ("\t", "  ") and len(cells) == len(heads) + 1 and _names_a_row(cells, heads):
                heads.insert(0, "")
            if len(cells) < 2 or (len(cells) != len(heads) and (line.after_gap or not is_sure)):
                break
            rows.append(cells)
        if len(rows) > 1:
            return rows
    return []


def _split(line: Line, mark: str) -> list[str]:
    if line.cells or line.level or line.is_item or len(line.text) > _LONGEST_ROW:
        return []
    if mark == "|":
        return _BAR.split(line.text[bool(_BAR.match(line.text)) :].removesuffix("|").removesuffix("│"))
    if mark == "  ":
        return _WIDE_SPACE.split(line.text)
    return next(csv.reader([line.text], delimiter=mark, skipinitialspace=True)) if mark in line.text else []


def _are_heads(cells: Sequence[str]) -> bool:
    known = sum(is_head(cell.strip()) for cell in cells)
    return known > 2 and 2 * known > len(cells) and not any(cell.strip().isdigit() for cell in cells)


def _names_a_row(cells: Sequence[str], heads: Sequence[str]) -> bool:
    return not cells[0].strip().isdigit() and not list_under(heads[0])


def find_tables(page: Page) -> Iterator[Table]:
    """A second row of heads starts another table."""
    rows: list[list[Piece]] = []
    for index, line in enumerate(page.lines):
        cells = page.cells(index)
        if rows and (not cells or line.after_gap or _is_head_row(cells)):
            yield Table(rows)
            rows = []
        if any(cells):
            rows.append(cells)
    yield from [Table(rows)] if rows else []


def count_figure_labels(cells: Sequence[Piece]) -> int:
    return sum(label.kind in FIGURES for cell in cells if (label := label_of(cell.text)))


def has_figures(cells: Sequence[Piece]) -> bool:
    return any(is_figure(cell) and not role_under(cell.text) for cell in cells)


def _is_head_row(cells: Sequence[Piece]) -> bool:
    if has_figures(cells):
        return False
    filled = [cell for cell in cells if cell]
    is_list = bool(filled) and bool(list_under(filled[0].text)) and any(role_under(cell.text) for cell in filled[1:])
    kinds = {label.kind for cell in filled if (label := label_of(cell.text)) and label.kind in FIGURES}
    return is_list or (len(kinds) > 1 and 2 * count_figure_labels(filled) > len(filled))
