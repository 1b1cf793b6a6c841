"""From a value's text to its number, entering in the ledger exactly what was understood."""

import re
from collections.abc import Sequence

from app.features.imports.limits import HIGHEST_SCORE
from app.features.imports.remarks import NOTHING, quoted
from app.features.stat_blocks.cells import Cell, are_shares, cells_at, numbers_in
from app.features.stat_blocks.ledger import Ledger
from app.features.stat_blocks.statements import NO_TEXT, Piece, Role, Roles
from app.words import Words, _

# The best first. A base is the value only where nothing was added to it.
_VALUES: tuple[Role, ...] = ("current", "total", "value", "percent", "most", "base")
_SHARES = re.compile(r"\([^0-9]{0,9}[0-9]{1,3}[^0-9]{1,12}[0-9]{1,3}[ %]{0,2}\)")


def value_of(roles: Roles) -> Piece:
    given = [roles[role] for role in _VALUES if roles.get(role)]
    return next((each for each in given if not NOTHING.fullmatch(each.text)), given[0] if given else NO_TEXT)


def figures_in(piece: Piece) -> list[Cell]:
    return [each for each in cells_at(piece) if each.kind != "roll"]


def read_number(
    roles: Roles, what: Words, ledger: Ledger, least: int = 0, most: int = HIGHEST_SCORE, alone: bool = False
) -> int | None:
    """With `alone`, a second number that nothing explains makes the first doubtful too."""
    piece = value_of(roles)
    figures = figures_in(piece)
    first = figures[0] if figures else None
    if not piece or (first and first.kind == "nothing"):
        ledger.use(first.piece if first else piece)
        return None
    if not first:
        ledger.unread(what, piece)
        return None
    value, *more = first.numbers
    value = -value if first.piece.text[0] == "-" else value
    extra = [cell.piece for cell in figures[1:] if cell.kind != "nothing"]
    is_explained = _explain(value, extra, what, ledger) if not more else False
    if not least <= value <= most or (alone and extra and not is_explained):
        ledger.unread(what, piece)
        return None
    ledger.use(first.piece)
    if len(more) == 2:
        _check_shares(value, more, what, ledger)
    elif more or re.search("[0-9][, ][0-9]", first.piece.text):
        ledger.remarks.guess(
            _("{what}: “{text}” was read as {number}.", what=what, text=first.piece.text, number=value)
        )
    asides = [cell.piece for cell in cells_at(piece, asides=True) if cell.kind == "aside"]
    _explain(value, [each for each in asides[:1] if _SHARES.fullmatch(each.text) or "%" in each.text], what, ledger)
    _explain_beside(value, roles, piece, what, ledger)
    return value


def _explain(value: int, pieces: Sequence[Piece], what: Words, ledger: Ledger) -> bool:
    """As its half and fifth, or as its multiple of five."""
    numbers = [number for each in pieces for number in numbers_in(each.text)]
    if len(numbers) == 2 and numbers[0] >= numbers[1]:
        _check_shares(value, numbers, what, ledger)
    elif numbers != [5 * value]:
        return False
    ledger.use(*pieces)
    return True


def _explain_beside(value: int, roles: Roles, taken: Piece, what: Words, ledger: Ledger) -> None:
    shares = [roles.get("half", NO_TEXT), roles.get("fifth", NO_TEXT)]
    half, fifth = (numbers_in(each.text) for each in shares)
    if len(half + fifth) == 2:
        _check_shares(value, half + fifth, what, ledger)
        ledger.use(*shares)
    elif half == [value // 2] or fifth == [value // 5]:
        ledger.use(*shares)
    for role in _VALUES:
        other = roles.get(role, NO_TEXT)
        if other != taken and role != "base" and numbers_in(other.text) in ([value], [5 * value] * (role == "percent")):
            ledger.use(other)


def _check_shares(value: int, shares: Sequence[int], what: Words, ledger: Ledger) -> None:
    if not are_shares(value, *shares):
        doubt = _(
            "{what} {value} should have {half} and {fifth} as its half and fifth, not {theirs}.",
            what=quoted(what) if isinstance(what, str) else what,
            value=value,
            half=value // 2,
            fifth=value // 5,
            theirs="/".join(map(str, shares)),
        )
        ledger.remarks.doubt(doubt)
