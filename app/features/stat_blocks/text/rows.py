"""Characteristics in running text: “STR 50 CON 60”, or “STR 60 50 70” for three people."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.features.stat_blocks.cells import Cell, are_shares, cells_at
from app.features.stat_blocks.labels import CHARACTERISTICS, find_labels
from app.features.stat_blocks.statements import Piece, Role, Statement, stating

_LONGEST_GAP = 250
_ASIDE = re.compile(r"\([^()]*\)")
_PROSE = re.compile(r"[^\W\d]{2}[ ,]+[^\W\d]+[ ,]+[^\W\d]|[^\W\d][.!?]|\n[^\W\d][^\n0-9:]*+\n|\n#")
_DETAIL = re.compile(r"(?: ?\([^()\n]{0,120}\))?")
_WORDS = re.compile(r"[ :=]{1,3}+([^\s|;]{1,20}(?: [^\s|;0-9]{1,20}){0,2}?)[,.]?(?= ?(?:[|;\n]|$))")


@dataclass(frozen=True, slots=True)
class Row:
    key: str
    label: Piece
    # All that follows it. With no cells, words stand where the value should.
    rest: Piece
    cells: Sequence[Cell] = ()

    @property
    def values(self) -> list[Cell]:
        """A percentage after the value is that value times five."""
        figures = [cell for cell in self.cells if cell.kind != "roll"]
        return [cell for cell in figures if cell.kind != "percent" or figures[0].kind == "percent"]


def find_chains(text: Piece, french: bool) -> Iterator[list[Row]]:
    """Characteristics that follow one another, with no prose between them."""
    chain: list[Row] = []
    for row in _rows(text, french):
        gap = text.text[chain[-1].rest.end : row.label.start] if chain else ""
        if row.key in {each.key for each in chain} or len(gap) > _LONGEST_GAP or _PROSE.search(_ASIDE.sub("", gap)):
            yield from [chain] if _counts(text, chain) else []
            chain = []
        chain.append(row)
    yield from [chain] if _counts(text, chain) else []


def _counts(text: Piece, chain: Sequence[Row]) -> bool:
    """Alone in the middle of a line, it is a sentence's “POW 5”."""
    valued = [row for row in chain if row.cells]
    if len(valued) != 1:
        return bool(valued)
    start = chain[0].label.start
    return not text.text[max(0, start - 3) : start].rpartition("\n")[2].strip(" |")


def _rows(text: Piece, french: bool) -> Iterator[Row]:
    labels, end = list(find_labels(text.text, french)), 0
    for label, limit in zip(labels, [*(each.start for each in labels[1:]), text.end], strict=False):
        if label.kind not in CHARACTERISTICS or label.start < end:
            continue
        name = text.part(label.start, label.end)
        if cells := cells_at(text, label.end):
            end = cells[-1].piece.end
            yield Row(label.kind, name, text.part(label.end, end), cells)
        elif name.text.isupper() and len(name.text) == 3 and (words := _WORDS.match(text.text, label.end, limit)):
            yield Row(label.kind, name, text.found(words, 1))


def count_people(rows: Sequence[Row]) -> int:
    valued = [row.values for row in rows if row.cells]
    count = Counter(max(1, len(values)) for values in valued).most_common(1)[0][0]
    return 1 if 2 * sum(_is_one_value(values[:count]) for values in valued) > len(valued) else count


def _is_one_value(cells: Sequence[Cell]) -> bool:
    """With its half and its fifth, or with its multiple of five."""
    match [number for cell in cells for number in cell.numbers[:1]]:
        case [whole, half, fifth]:
            return are_shares(whole, half, fifth)
        case [value, percent]:
            return percent == 5 * value
    return False


def as_statement(text: Piece, row: Row, people: int) -> Statement:
    values = row.values
    if not row.cells:
        return stating(row.key, row.label, row.rest)
    # A number on a later line belongs to what comes next.
    kept = next((count for count in (3, 2) if people == 1 and _is_one_value(values[:count])), people)
    if len(values) > kept and "\n" in text.text[values[kept - 1].piece.end : values[kept].piece.start]:
        values, end = values[:kept], values[kept - 1].piece.end
    else:
        end = row.rest.end
    if people == 1 or not values:
        detail = _DETAIL.match(text.text, end)
        return stating(row.key, row.label, text.part(row.rest.start, detail.end() if detail else end).strip(" :=|\n"))
    rolls: dict[Role, Piece] = next(({"roll": cell.piece} for cell in row.cells if cell.kind == "roll"), {})
    return Statement(row.key, row.label, tuple(rolls | {"value": cell.piece} for cell in values))
