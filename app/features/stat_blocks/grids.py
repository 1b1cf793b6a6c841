"""Finding each set of characteristics. There is one to a stat block, for one character or for several."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from app.features.stat_blocks.labels import CHARACTERISTICS
from app.features.stat_blocks.statements import Piece, Statement
from app.features.stat_blocks.tables.reading import TableRead
from app.features.stat_blocks.text.rows import Row, as_statement, count_people, find_chains

_LONGEST_GAP = 250


@dataclass(frozen=True, slots=True)
class Grid:
    start: int
    end: int
    people: int
    # Those in running text. A table's are found with the rest of it.
    statements: Sequence[Statement]
    is_table: bool


@dataclass(slots=True)
class _Group:
    start: int
    end: int
    rows: list[Row] = field(default_factory=list)
    tabled: list[Statement] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        return {row.key for row in self.rows} | {each.kind for each in self.tabled}

    @property
    def is_enough(self) -> bool:
        """A ghost may have a mind and nothing else."""
        keys = {row.key for row in self.rows if row.cells} | {each.kind for each in self.tabled if _has_digits(each)}
        return len(keys) > 2 or keys == {"INT", "POW"}


def find_grids(text: Piece, tables: Iterable[TableRead], french: bool) -> list[Grid]:
    """`text` is the page without its tables."""
    chains = [_Group(rows[0].label.start, rows[-1].rest.end, rows) for rows in find_chains(text, french)]
    groups: list[_Group] = []
    for chain in sorted([*chains, *(part for each in tables for part in _in_table(each))], key=lambda each: each.start):
        last = groups[-1] if groups else None
        if last and chain.start - last.end <= _LONGEST_GAP and not last.keys & chain.keys:
            last.end, last.rows, last.tabled = (
                max(last.end, chain.end),
                last.rows + chain.rows,
                last.tabled + chain.tabled,
            )
        else:
            groups.append(chain)
    return [_grid(text, group) for group in groups if group.is_enough]


def _has_digits(statement: Statement) -> bool:
    return any(letter.isdigit() for roles in statement.values for piece in roles.values() for letter in piece.text)


def _in_table(table: TableRead) -> Iterator[_Group]:
    """One table may hold several characters, one under the other."""
    group = _Group(table.start, table.start)
    for statement in sorted(table.statements, key=lambda each: each.label.start):
        if statement.kind in CHARACTERISTICS:
            if statement.kind in group.keys and statement.label.start > group.end and len(group.keys) > 2:
                yield group
                group = _Group(statement.label.start, statement.label.start)
            group.tabled.append(statement)
            group.end = max(
                group.end, statement.label.end, *(p.end for each in statement.values for p in each.values())
            )
    yield from [group] if group.tabled else []


def _grid(text: Piece, group: _Group) -> Grid:
    counts = Counter(len(each.values) for each in group.tabled)
    people = counts.most_common(1)[0][0] if counts else count_people(group.rows)
    statements = [as_statement(text, row, people) for row in group.rows]
    end = max(piece.end for each in (*statements, *group.tabled) for roles in each.values for piece in roles.values())
    return Grid(group.start, end, people, statements, bool(group.tabled))
