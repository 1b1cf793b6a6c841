"""The values that follow a label: one, or one for each column of a table."""

import re
from dataclasses import dataclass

from app.formats.damage import DIE

_SUM = rf"{DIE}(?: ?\+ ?(?:{DIE}|[0-9]{{1,4}})|(?:-| - )[0-9]{{1,4}}(?![0-9dw])){{0,6}}"
_TIMES = r"(?: ?[x×] ?[0-9]{1,2})"
_ROLL = rf"\({_SUM}{_TIMES}?\){_TIMES}?|{_SUM}{_TIMES}?"
_ENDS = r"(?![\w%]|[.,][0-9])"
_CELL = re.compile(
    r"[ |:=\n]{0,12}+(?:"
    # With a sign it is a damage bonus, and the next sign starts the next column.
    rf"(?P<roll>[+-] ?{DIE}(?:\+{DIE}|\+[0-9]{{1,2}})?|{_ROLL}|\((?:{_ROLL})\)){_ENDS}"
    rf"|(?P<range>[0-9]{{1,3}}(?:-| - | à | to )[0-9]{{1,3}}){_ENDS}"
    r"|(?P<percent>[0-9]{1,3}) ?%"
    rf"|(?P<number>[+-]?[0-9]{{1,9}}+(?:,[0-9]{{3}})?(?: ?/ ?[0-9]{{1,3}}){{0,2}}+){_ENDS}"
    r"|(?P<nothing>-{1,3}+(?![0-9])|\?{1,3}|(?:n/?a|none|nil|aucune?|acune|n[ée]ant)\b)"
    r"|(?P<aside>\([^()\n]{0,120}\))"
    r")",
    re.IGNORECASE,
)
_MOST_CELLS = 120


@dataclass(frozen=True, slots=True)
class Cell:
    kind: str
    text: str
    end: int


def cells_at(text: str, at: int) -> list[Cell]:
    """Remarks in brackets are passed over."""
    cells = []
    for _count in range(_MOST_CELLS):
        if not (match := _CELL.match(text, at)):
            break
        at, kind = match.end(), str(match.lastgroup)
        if kind != "aside":
            cells.append(Cell(kind, match[kind].strip(), at))
    return cells
