"""What each column holds: by its head where that is known, and otherwise by its figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.features.imports.remarks import quoted
from app.features.stat_blocks.cells import are_shares, cells_at, is_blank, is_figure
from app.features.stat_blocks.statements import Piece, Role, Roles
from app.features.stat_blocks.tables.heads import role_under
from app.words import Phrase, _

_GIVE_A_VALUE: frozenset[Role] = frozenset({"value", "current", "total", "percent", "most"})


@dataclass(frozen=True, slots=True)
class Column:
    head: Piece
    cells: Sequence[Piece]

    def mostly(self, *kinds: str) -> bool:
        firsts = [cells_at(cell)[:1] for cell in self.cells if not is_blank(cell)]
        return bool(firsts) and 2 * sum(each[0].kind in kinds for each in firsts if each) >= len(firsts)

    @property
    def has_numbers(self) -> bool:
        return self.mostly("number", "percent", "range")


@dataclass(frozen=True, slots=True)
class Plan:
    """For each person, which column plays which role."""

    people: Sequence[dict[Role, Column]]
    doubt: Phrase | None = None

    def values(self, row: int) -> tuple[Roles, ...]:
        return tuple(
            {role: each.cells[row] for role, each in roles.items() if each.cells[row]} for roles in self.people
        )


def plan(columns: Sequence[Column]) -> Plan:
    roles, unknown = dict[Role, Column](), []
    for column in columns:
        role = _role(column)
        if role and role not in roles:
            roles[role] = column
        elif not role and any(column.cells):
            unknown.append(column)
    if roles.keys() & _GIVE_A_VALUE:
        return Plan([roles])
    numeric = [each for each in unknown if each.has_numbers]
    if "base" in roles and numeric:
        # Either the value, or the points that were added to the base.
        is_value = len(numeric) == 1 and all(a <= b for a, b in _numbers(roles["base"], numeric[0]))
        roles.pop("base")
        return _guessed(roles, numeric[0]) if is_value else Plan([roles])
    if len(numeric) > 1:
        return _several(roles, numeric)
    if numeric and len(columns) > 1 and numeric[0].head:
        return _guessed(roles, numeric[0])
    words = unknown[:1] if not roles.keys() & {"roll", "damage", "base"} else []
    return Plan([{**roles, "value": (numeric or words)[0]} if numeric or words else roles])


def _role(column: Column) -> Role | None:
    role = role_under(column.head.text)
    if role in ("skill", "roll") and column.has_numbers:
        return "value" if role == "skill" else "percent"
    if role is None and not column.head and column.mostly("roll") and len(column.cells) > 2:
        return "roll"
    return role


def _guessed(roles: dict[Role, Column], column: Column) -> Plan:
    doubt = _("The values were taken from the column “{head}”.", head=quoted(column.head.text))
    return Plan([roles | {"value": column}], doubt)


def _several(roles: dict[Role, Column], columns: Sequence[Column]) -> Plan:
    """A value with its half and fifth or with its multiple of five, or else several people."""
    rows = _numbers(*columns)
    if len(columns) == 3 and 2 * sum(are_shares(*each) for each in rows) > len(rows):
        return Plan([roles | {"value": columns[0], "half": columns[1], "fifth": columns[2]}])
    if len(columns) == 2 and 2 * sum(5 * value == percent for value, percent in rows) > len(rows):
        return Plan([roles | {"value": columns[0], "percent": columns[1]}])
    shared: dict[Role, Column] = {role: each for role, each in roles.items() if role not in ("half", "fifth")}
    return Plan([{**shared, "value": each} for each in columns])


def _numbers(*columns: Column) -> list[list[int]]:
    """Of the rows that have one in each."""
    rows = zip(*(each.cells for each in columns), strict=True)
    return [[cells_at(cell)[0].numbers[0] for cell in cells] for cells in rows if all(map(is_figure, cells))]
