"""Reading the parts of a line in a campaign's own list."""

import re

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Words, _


def number_in(cell: str, column: Words, least: int, most: int, usual: int | None = None, unit: str = "%") -> int:
    """`unit` is a pattern for what may follow it. Blank, it is `usual`, if there is one."""
    if not cell and usual is not None:
        return usual
    match = re.fullmatch(rf"([0-9]{{1,9}})\s*(?:{unit})?", cell, re.IGNORECASE)
    if not (match and least <= int(match[1]) <= most):
        reason = _("Its {what} must be a number from {least} to {most}.", what=column, least=least, most=most)
        raise Refusal(Code.INVALID, reason)
    return int(match[1])


def names_in(cell: str) -> tuple[str, ...]:
    """With commas between them. One within brackets is part of its name."""
    return tuple(filter(None, (each.strip() for each in re.split(r",(?![^(]*\))", cell))))
