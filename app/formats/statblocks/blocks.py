"""Cutting a paste into its stat blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from app.features.imports.limits import LONGEST_PASTE, count_entries
from app.formats.statblocks.columns import untangle
from app.formats.statblocks.fields import Fields, cut
from app.formats.statblocks.grids import Grid, find_grids
from app.formats.statblocks.labels import BACKSTORY, NUMBERS, PERSONAL
from app.formats.statblocks.tidying import tidy
from app.formats.statblocks.titles import Title, find_title
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

_READ_ABOVE = frozenset({*PERSONAL, *BACKSTORY, *NUMBERS, "move"})


@dataclass(frozen=True, slots=True)
class Block:
    title: Title
    grid: Grid
    fields: Fields
    text: str


def find_blocks(paste: str) -> list[Block]:
    text = untangle(_short_enough(tidy(_short_enough(paste))))
    grids = find_grids(text)
    count_entries(sum(grid.columns for grid in grids))
    # From the last, since each block runs until the title of the next.
    blocks, end = [], len(text)
    for before, grid in reversed(list(pairwise([None, *grids]))):
        assert grid
        floor = before.end if before else 0
        fields = cut("\n".join(_around(text, grid, end)), grid.columns)
        title = find_title(text[floor : grid.start], not before, grid.columns, fields.texts.get("loss", ""))
        start = floor + title.start
        _add_above(fields, cut(text[start if before else 0 : grid.start], 1))
        blocks.append(Block(title, grid, fields, text[start:end].strip()))
        end = start
    return blocks[::-1]


def _short_enough(text: str) -> str:
    if len(text) > LONGEST_PASTE:
        reason = _("That text is too long: {most} characters at most. Paste only the stat blocks.", most=LONGEST_PASTE)
        raise Refusal(Code.TOO_LARGE, reason)
    return text


def _around(text: str, grid: Grid, end: int) -> Iterator[str]:
    """What lies between the characteristics, and after them."""
    for row, next_start in zip(grid.rows, [*(row.start for row in grid.rows[1:]), end], strict=True):
        yield text[row.end : next_start]


def _add_above(fields: Fields, above: Fields) -> None:
    fields.cells = {kind: cells for kind, cells in above.cells.items() if kind in _READ_ABOVE} | fields.cells
    fields.texts = {kind: text for kind, text in above.texts.items() if kind in _READ_ABOVE} | fields.texts
