"""One character's characteristics, and the edition that they point to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median

from app.dice.notation import parse
from app.features.imports.characteristics import NAMES
from app.features.imports.limits import HIGHEST_POINTS
from app.features.imports.preview import KEYS, Edition, Key, Points
from app.features.stat_blocks.cells import cells_at
from app.features.stat_blocks.figures import figures_in, read_number, value_of
from app.features.stat_blocks.person import Person
from app.features.stat_blocks.statements import Roles

Values = Mapping[Key, int | str | None]

_UNBRACKETED = re.compile(r"([^()x×]+)([x×] ?[0-9]+)", re.IGNORECASE)
_CLASSIC_CEILING = 30


@dataclass(frozen=True, slots=True)
class Characteristics:
    values: Values
    rolls: dict[Key, str]
    # Those that the block names, if only to say that the creature has none.
    given: set[Key]


def read_characteristics(person: Person) -> Characteristics:
    stated = {key: person.first(key) for key in KEYS}
    rolls = {key: roll for key, roles in stated.items() if (roll := _roll(key, roles, person))}
    figures = {key: figures_in(value_of(roles)) for key, roles in stated.items()}
    # An average such as 10-11 is no value, and then the dice say it better.
    are_averages = any(cell.kind == "range" for cells in figures.values() for cell in cells)
    values: dict[Key, int | str | None] = {}
    for key, roles in stated.items():
        if key in rolls and (are_averages or all(cell.kind == "nothing" for cell in figures[key])):
            values[key] = rolls[key]
            person.ledger.use(*(cell.piece for cell in figures[key][:1]))
        else:
            values[key] = read_number(roles, NAMES[key], person.ledger, most=HIGHEST_POINTS, alone=True)
    return Characteristics(values, rolls, {key for key, roles in stated.items() if roles})


def _roll(key: Key, roles: Roles, person: Person) -> str | None:
    pieces = (value_of(roles), *(piece for role, piece in roles.items() if role == "roll"))
    cell = next((cell for piece in pieces for cell in cells_at(piece) if cell.kind == "roll"), None)
    if not cell:
        return None
    text = cell.piece.text
    # “2D6+6 ×5” multiplies the whole.
    if loose := _UNBRACKETED.fullmatch(text):
        text = f"({loose[1]}){loose[2]}"
    roll = person.remarks.dice(NAMES[key], text[1:-1] if text.startswith("((") else text)
    person.ledger.use(*[cell.piece] * bool(roll))
    return roll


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


def _average(value: int | str) -> float:
    return value if isinstance(value, int) else (parse(value).least + parse(value).most) / 2
