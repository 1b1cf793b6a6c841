"""One character's characteristics out of a grid, and the edition that they point to."""

import re
from collections.abc import Mapping
from statistics import median

from app.dice.notation import parse
from app.features.imports.characteristics import NAMES
from app.features.imports.preview import KEYS, Edition, Key, Points
from app.features.imports.remarks import Remarks
from app.formats.statblocks.cells import Cell
from app.formats.statblocks.grids import Grid, Row
from app.words import Words, _

Values = Mapping[Key, int | str | None]

_UNBRACKETED = re.compile(r"([^()x×]+)([x×] ?[0-9]+)", re.IGNORECASE)
_CLASSIC_CEILING = 30


def read_rolls(grid: Grid, remarks: Remarks) -> dict[Key, str]:
    rolls = {row.key: _roll(row, remarks) for row in grid.rows if row.rolls}
    return {key: roll for key in KEYS if (roll := rolls.get(key))}


def read_values(grid: Grid, column: int, rolls: Mapping[Key, str], remarks: Remarks) -> Values:
    values: dict[Key, int | str | None] = dict.fromkeys(KEYS)
    # An average such as 10-11 is no value, and then the dice say it better.
    rolled = any(cell.kind == "range" for row in grid.rows for cell in row.values)
    for row in grid.rows:
        if row.key in rolls and (rolled or row.is_blank):
            values[row.key] = rolls[row.key]
        elif len(row.values) in (1, grid.columns):
            values[row.key] = number_in(row.values[column % len(row.values)], NAMES[row.key], remarks)
        elif row.values:
            remarks.unread(NAMES[row.key], " ".join(cell.text for cell in row.values))
    return values


def number_in(cell: Cell, what: Words, remarks: Remarks, least: int = 0) -> int | None:
    if cell.kind == "nothing":
        return None
    first = re.split(r"(?<=[0-9]) ?[-/àt]", cell.text, flags=re.IGNORECASE)[0] if cell.kind != "roll" else cell.text
    number = remarks.number(what, first, least)
    if first != cell.text and number is not None and cell.text.count("/") < 2:
        remarks.guess(_("{what}: “{text}” was read as {number}.", what=what, text=cell.text, number=number))
    return number


def guess_edition(values: Values, hit_points: Points | None, has_build: bool) -> Edition:
    """Sanity and skills are percentages in every edition, and say nothing."""
    sizes = {key: _average(value) for key, value in values.items() if value}
    if not sizes or any("×5" in str(value) for value in values.values()):
        return "seventh"
    if max(sizes.values()) < _CLASSIC_CEILING:
        # Vermin are this small in the 7th edition too.
        return "seventh" if has_build and all(size % 5 == 0 for size in sizes.values()) else "classic"
    if has_build:
        return "seventh"
    if hit_points and "CON" in sizes and "SIZ" in sizes:
        # They were half of CON and SIZ together. Now they are a tenth, or a fifth in Pulp.
        return "classic" if 3 * hit_points.max > sizes["CON"] + sizes["SIZ"] else "seventh"
    minds = [sizes[key] for key in ("DEX", "INT", "POW") if key in sizes] or list(sizes.values())
    return "classic" if median(minds) < _CLASSIC_CEILING else "seventh"


def _roll(row: Row, remarks: Remarks) -> str | None:
    text = row.rolls[0].text
    # “2D6+6 ×5” multiplies the whole.
    if loose := _UNBRACKETED.fullmatch(text):
        text = f"({loose[1]}){loose[2]}"
    return remarks.dice(NAMES[row.key], text[1:-1] if text.startswith("((") else text)


def _average(value: int | str) -> float:
    return value if isinstance(value, int) else (parse(value).least + parse(value).most) / 2
