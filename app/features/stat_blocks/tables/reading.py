"""A table's statements. One with its labels across the top is turned, and read like one with them down the side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from app.features.imports.limits import MOST_IN_A_TABLE
from app.features.imports.remarks import quoted
from app.features.imports.skill_names import is_known_skill
from app.features.stat_blocks.cells import cells_at, is_blank, is_figure
from app.features.stat_blocks.labels import CHARACTERISTICS, FIGURES, Label, label_of
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import LISTS, NO_TEXT, Piece, Roles, Section, Statement, stating
from app.features.stat_blocks.tables.columns import Column, Plan, plan
from app.features.stat_blocks.tables.finding import Table, count_figure_labels, has_figures
from app.features.stat_blocks.tables.heads import is_head, list_under, names_people, role_under
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _, fold

_A_LOSS = re.compile(r"[0-9dw+ ]{1,9}/ ?[0-9]{0,2}[dw][0-9]|0 ?/ ?[12]\b", re.IGNORECASE)
_LONGEST_SUBJECT = 80


@dataclass(slots=True)
class TableRead:
    start: int
    has_heads: bool = True
    statements: list[Statement] = field(default_factory=list)
    # The cells that are not to be read again as running text.
    cells: list[Piece] = field(default_factory=list)


def read_table(page: Page, table: Table) -> TableRead:
    read = TableRead(min(cell.start for cell in table.rows[0] if cell))
    if _is_wide(table):
        read.statements += _wide(page, table)
        read.cells += [cell for cells in table.rows for cell in cells]
        return read
    has_heads = read.has_heads = _has_heads(table.rows[0])
    columns = [
        Column(cells[0], cells[1:]) if has_heads else Column(NO_TEXT, cells)
        for cells in map(table.column, range(table.width))
    ]
    doubts = [_uneven(page, table, cells) for cells in table.rows[has_heads:]]
    for subjects, *others in _side_by_side(columns):
        _tall(read, subjects, others, doubts)
    if read.statements:
        read.cells += table.rows[0] if has_heads else []
    return read


def _is_wide(table: Table) -> bool:
    heads = table.rows[0]
    if len(table.rows) < 2 or has_figures(heads):
        return False
    if sum(label.kind in CHARACTERISTICS for cell in heads if (label := label_of(cell.text))) > 2:
        return True
    if list_under(heads[0].text) or any(role_under(cell.text) == "damage" for cell in heads):
        return False
    across = count_figure_labels(heads) + sum(is_known_skill(cell.text) for cell in heads)
    return across > 1 and not count_figure_labels(table.column(0)[1:])


def _has_heads(cells: Sequence[Piece]) -> bool:
    first, second = cells[0], cells[1] if len(cells) > 1 else NO_TEXT
    if any(role_under(cell.text) for cell in cells[1:]) and not has_figures(cells):
        return True
    label = label_of(first.text)
    if label and label.kind not in LISTS and not (label.kind == "name" and len(cells) > 2):
        return False
    if [cell.text.lstrip("#") for cell in cells[1:3]] == ["1", "2"]:
        return True
    return not has_figures(cells) and not re.search("[0-9] ?%", second.text) and not re.search("[0-9]", first.text)


def _uneven(page: Page, table: Table, cells: Sequence[Piece]) -> Phrase | None:
    if len(cells) == table.width:
        return None
    return _(
        "Line {line} has {cells} cells under {heads} heads. Its values may have shifted.",
        line=page.lines[page.line_at(max(cell.start for cell in cells))].number,
        cells=len(cells),
        heads=table.width,
    )


def _side_by_side(columns: Sequence[Column]) -> list[list[Column]]:
    """Each group starts with the column that says what its rows are about."""
    is_weapons = any(role_under(each.head.text) == "damage" for each in columns)
    groups: list[list[Column]] = []
    for column in columns:
        filled = [cell.text for cell in column.cells if cell]
        named = sum(bool(label_of(text)) or is_known_skill(text) for text in filled)
        if not groups:
            # Ticks and row numbers come before it.
            starts = 2 * sum(bool(re.search(r"[^\W\d]{2}", text)) for text in filled) > len(filled)
        else:
            repeats = column.head and fold(column.head.text) == fold(groups[-1][0].head.text)
            starts = bool(repeats) or (not is_weapons and len(groups[-1]) > 1 and 2 * named > len(filled))
        if starts:
            groups.append([column])
        elif groups:
            groups[-1].append(column)
    return groups


def _tall(read: TableRead, subjects: Column, columns: Sequence[Column], doubts: Sequence[Phrase | None]) -> None:
    planned = plan(columns)
    section = "attacks" if "damage" in planned.people[0] else list_under(subjects.head.text)
    heads = [roles["value"].head for roles in planned.people] if len(planned.people) > 1 else []
    found = []
    for row, subject in enumerate(subjects.cells):
        statement = _statement(subject, planned.values(row), section)
        if statement or section:
            read.cells += [subject, *(each.cells[row] for each in columns)]
        if statement:
            found.append(replace(statement, people=_texts(heads), doubt=doubts[row] or planned.doubt))
    read.statements += _named(found, heads)


def _wide(page: Page, table: Table) -> list[Statement]:
    heads, *rows = table.rows
    place = _name_column(table)
    sides = table.column(place)[1:] if place is not None else [NO_TEXT] * len(rows)
    columns = [
        Column(side, [*cells, *[NO_TEXT] * table.width][: table.width]) for side, cells in zip(sides, rows, strict=True)
    ]
    is_named = place is not None and names_people(heads[place].text)
    if len(rows) > MOST_IN_A_TABLE:
        raise Refusal(Code.TOO_LARGE, _("A table of characters has {most} rows at most.", most=MOST_IN_A_TABLE))
    if not is_named and (any(role_under(side.text) for side in sides) or (len(rows) > 1 and not any(sides))):
        planned, sides = plan(columns), []
    else:
        # A row with no figures only divides the table.
        columns = [each for each in columns if has_figures(each.cells)] or columns
        planned, sides = Plan([{"value": each} for each in columns]), [each.head for each in columns]
    doubt = next(filter(None, (_uneven(page, table, cells) for cells in rows)), planned.doubt)
    found = (
        replace(statement, people=_texts(sides), doubt=doubt)
        for statement in _across(page, heads, planned, place if any(sides) else None)
    )
    return _named(list(found), sides)


def _name_column(table: Table) -> int | None:
    """Or the one that says which row is the value and which the half."""
    heads = table.rows[0]
    if named := [place for place, head in enumerate(heads) if names_people(head.text)]:
        return named[0]
    if label_of(heads[0].text) or is_known_skill(heads[0].text):
        return None
    sides = table.column(0)[1:]
    return 0 if not heads[0] or len(sides) > 1 or is_head(heads[0].text) or role_under(sides[0].text) else None


def _across(page: Page, heads: Sequence[Piece], planned: Plan, names: int | None) -> Iterator[Statement]:
    place = 0
    while place < len(heads):
        head, values, label = heads[place], planned.values(place), label_of(heads[place].text)
        is_name, place = place == names, place + 1
        # “Attack | % | Damage” is one attack.
        while label and label.kind == "attacks" and place < len(heads) and _tells_of_an_attack(heads[place]):
            values = tuple(_joined(page, *pair) for pair in zip(values, planned.values(place), strict=True))
            place += 1
        if not is_name:
            is_skill = is_known_skill(head.text) or any("%" in each.get("value", NO_TEXT).text for each in values)
            statement = _statement(head, values, None) if label or is_skill else None
            yield statement or Statement("unknown", head, values)


def _tells_of_an_attack(head: Piece) -> bool:
    return role_under(head.text) in ("damage", "value", "percent", "skill") and not list_under(head.text)


def _joined(page: Page, first: Roles, second: Roles) -> Roles:
    pieces = [each["value"] for each in (first, second) if "value" in each and not is_blank(each["value"])]
    return {"value": page.piece(pieces[0].start, pieces[-1].end)} if pieces else {}


def _statement(subject: Piece, values: tuple[Roles, ...], section: Section | None) -> Statement | None:
    label = label_of(subject.text)
    # In a list, Endurance is a skill like any other.
    if label and not (section and label.kind not in FIGURES - {"implied"}):
        return _labelled(subject, label, values)
    if not re.search(r"[^\W\d]", subject.text) or len(subject.text) > _LONGEST_SUBJECT or not any(values):
        return None
    # With no head to go by, anything more than a figure is left to be read as running text.
    if not section and (re.search("[0-9] ?%|[:=]| [0-9]+$", subject.text) or not all(map(_is_plain, values))):
        return None
    return Statement("entry", subject, values, section=section)


def _is_plain(roles: Roles) -> bool:
    """Nothing follows its figures."""
    value = roles.get("value", NO_TEXT)
    cells = cells_at(value, asides=True)
    return not value or is_blank(value) or (is_figure(value) and cells[-1].piece.end == value.end)


def _labelled(subject: Piece, label: Label, values: tuple[Roles, ...]) -> Statement:
    if label.role != "value":
        values = tuple(
            {label.role if role == "value" else role: cell for role, cell in each.items()} for each in values
        )
    is_loss = label.kind == "sanity" and any(_A_LOSS.match(each.get("value", NO_TEXT).text) for each in values)
    return Statement("loss" if is_loss else label.kind, subject, values)


def _texts(pieces: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(quoted(each.text) for each in pieces) if all(pieces) else ()


def _named(statements: list[Statement], names: Sequence[Piece]) -> list[Statement]:
    if any(names) and any(each.kind in CHARACTERISTICS for each in statements):
        return [*statements, stating("name", replace(statements[0].label, text=""), *names)]
    return statements
