"""A line of a document, without its markup."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    # In the file, from 1.
    number: int
    text: str
    # A heading's, from 1 to 6.
    level: int = 0
    # Those of a table's row, as many as were written.
    cells: tuple[str, ...] = ()
    # It starts a paragraph, a list or a table.
    after_gap: bool = False
    is_item: bool = False
    is_front_matter: bool = False


def row(number: int, cells: Iterable[str], after_gap: bool) -> Line:
    texts = tuple(" ".join(cell.split()) for cell in cells)
    return Line(number, f"| {' | '.join(texts)} |", cells=texts, after_gap=after_gap)
