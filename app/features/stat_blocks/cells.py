"""The figures that follow a label: one, or one for each person of a table."""

import re
from dataclasses import dataclass

from app.features.stat_blocks.damage import DIE
from app.features.stat_blocks.labels import QUALIFIER, role_of
from app.features.stat_blocks.statements import Piece, Role

_SUM = rf"{DIE}(?: ?\+ ?(?:{DIE}|[0-9]{{1,4}})|(?:-| - )[0-9]{{1,4}}(?![0-9dw])){{0,6}}"
_TIMES = r"(?: ?[x×] ?[0-9]{1,2})"
_ROLL = rf"[0-9]{{1,2}} ?[x×] ?(?:\({_SUM}\)|{_SUM})|\({_SUM}{_TIMES}?\){_TIMES}?|{_SUM}{_TIMES}?"
_ENDS = r"(?![\w%]|[.,][0-9])"
_OVER = r"(?: ?/ ?| of | out of | sur )"
_CELL = re.compile(
    r"[ |:=~\n]{0,12}+(?:"
    # With a sign it is a damage bonus, and the next sign starts the next column.
    rf"(?P<roll>[+-] ?{DIE}(?:\+{DIE}|\+[0-9]{{1,2}})?|{_ROLL}|\((?:{_ROLL})\)){_ENDS}"
    rf"|(?P<range>[0-9]{{1,3}}(?:-| - | à | to )[0-9]{{1,3}}){_ENDS}"
    r"|(?P<percent>[0-9]{1,3} ?%(?: ?/ ?[0-9]{1,3} ?%){0,2})"
    rf"|(?P<number>[+-]?[0-9]{{1,9}}+(?:,[0-9]{{3}}| 0[0-9]{{2}})?(?:{_OVER}[0-9]{{1,4}}){{0,2}}+){_ENDS}"
    r"|(?P<nothing>-{1,3}+(?![0-9])|\?{1,3}|(?:n/?a|none|nil|aucune?|acune|n[ée]ant)\b)"
    r"|(?P<aside>\([^()\n]{0,120}\))"
    r")",
    re.IGNORECASE,
)
_QUALIFIED = re.compile(
    rf"[ ,;/|:(\n]{{0,5}}+(?:(?P<before>{QUALIFIER}) ?[:=]? ?(?P<then>[0-9]{{1,4}}){_ENDS}"
    rf"|(?P<first>[0-9]{{1,4}}){_ENDS}(?: \(?(?P<after>{QUALIFIER})(?!\w| ?[:=]? ?[0-9]))?)\)?",
    re.IGNORECASE,
)
_MOST_CELLS = 120
# A Sanity loss.
PAIR = re.compile(rf"(?<![\w/+])(?:{_SUM}|[0-9]{{1,3}}|none) ?/ ?(?:{_SUM}|[0-9]{{1,3}})", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Cell:
    kind: str
    piece: Piece

    @property
    def numbers(self) -> list[int]:
        return numbers_in(re.sub(r"(?<=[0-9])[, ](?=[0-9]{3})", "", self.piece.text))


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,9}", text)]


def cells_at(text: Piece, at: int = 0, asides: bool = False) -> list[Cell]:
    cells = []
    for _count in range(_MOST_CELLS):
        if not (match := _CELL.match(text.text, at)):
            break
        at, kind = match.end(), str(match.lastgroup)
        if asides or kind != "aside":
            cells.append(Cell(kind, text.found(match, kind)))
    return cells


def is_figure(cell: Piece) -> bool:
    """It starts with a number or with dice."""
    return any(each.kind != "nothing" for each in cells_at(cell)[:1])


def is_blank(cell: Piece) -> bool:
    return not cell.text or [each.kind for each in cells_at(cell)] == ["nothing"]


def qualified(text: Piece) -> dict[Role, Piece]:
    """“7 (max 12)”, “12 max, 7 current”. Nothing, unless some word says which is which."""
    roles, at = dict[Role, Piece](), 0
    while match := _QUALIFIED.match(text.text, at):
        role = role_of(match["before"] or match["after"] or "")
        if role in roles or (roles and role == "value"):
            break
        roles[role], at = text.found(match, "then" if match["then"] else "first"), match.end()
    return roles if roles.keys() - {"value"} else {}


def are_shares(whole: int, half: int, fifth: int) -> bool:
    """Rounded either way."""
    return abs(2 * half - whole) < 2 and abs(5 * fifth - whole) < 5
