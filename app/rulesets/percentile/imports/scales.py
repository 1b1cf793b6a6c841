"""Characteristics from one edition's scale to another's."""

import re

from app.dice.notation import parse
from app.features.imports.preview import Edition
from app.features.imports.remarks import Remarks, dice
from app.words import Words, _

SCALES: dict[Edition, int] = {"classic": 1, "seventh": 5}


def average(value: int | str) -> int:
    if isinstance(value, int):
        return value
    rolled = parse(value)
    return max(0, (rolled.least + rolled.most) // 2)


def scaled(value: int, source: Edition, target: Edition) -> int:
    return max(min(value, 1), value * SCALES[target] // SCALES[source])


def scaled_dice(value: int | str, source: Edition, target: Edition) -> str:
    """Dice stay dice where the notation can say them, and otherwise become their average."""
    if isinstance(value, str):
        if source == target:
            return value
        fivefold = re.fullmatch(r"(.+)×5", value)
        if text := dice(f"({value})×5" if SCALES[target] > SCALES[source] else fivefold[1] if fivefold else ""):
            return text
    return str(scaled(average(value), source, target))


def note_conversion(source: Edition, target: Edition, remarks: Remarks) -> None:
    if SCALES[target] > SCALES[source]:
        remarks.guess(_("Converted from an older edition: characteristics are multiplied by 5."))
    elif source != target:
        remarks.guess(_("Converted from the 7th edition: characteristics are divided by 5."))


def note_derived(what: Words, theirs: object, ours: object, remarks: Remarks) -> None:
    if theirs is not None and theirs != ours:
        remarks.leave_out(
            _("{what}: the file says {theirs}, and the rules give {ours}.", what=what, theirs=theirs, ours=ours)
        )
