"""Tables that give all their labels and then all their values, rewritten with each label before its own."""

import re
from collections.abc import Iterator, Sequence

from app.features.imports.remarks import quoted
from app.formats.statblocks.cells import cells_at
from app.formats.statblocks.labels import CHARACTERISTICS, NUMBERS, Label, find_labels
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

_HEADS = frozenset({*CHARACTERISTICS, *NUMBERS, "move", "armour"})
_ROW_START = re.compile(r"(?<![^ |:])[^ |:]")
_LONGEST_ROW = 300
_MOST_ROWS = 100

Line = tuple[str, list[str], str]


def untangle(text: str) -> str:
    pieces, at = [], 0
    for heads in _headings(text):
        if heads[0].start >= at and (rewritten := _by_lines(text, heads) or _in_a_stream(text, heads)):
            pieces += [text[at : heads[0].start].rstrip(" |"), "\n", rewritten[0]]
            at = rewritten[1]
    return "".join(pieces) + text[at:]


def _headings(text: str) -> Iterator[list[Label]]:
    heads: list[Label] = []
    for label in (each for each in find_labels(text) if each.kind in _HEADS):
        if heads and text[heads[-1].end : label.start].strip(" |:\n"):
            yield from [heads] if len(heads) > 1 else []
            heads = []
        heads.append(label)
    yield from [heads] if len(heads) > 1 else []


def _by_lines(text: str, heads: Sequence[Label]) -> tuple[str, int] | None:
    """One line of labels, then a line for each character."""
    at = text.find("\n", heads[-1].end, heads[-1].end + _LONGEST_ROW)
    if at < 0 or len(heads) < 3 or "\n" in text[heads[0].start : heads[-1].end]:
        return None
    lines: list[Line] = []
    while len(lines) < _MOST_ROWS:
        found = re.match(r"\n+([^\n]+)", text[at : at + _LONGEST_ROW])
        if not found or not (line := _line(found[1], len(heads))):
            break
        lines.append(line)
        at += found.end()
    if not lines:
        return None
    if len(lines) == 1 or any(rest for _name, _values, rest in lines):
        blocks = (f"{name}\n{_paired(text, heads, [values])}\n{rest}".strip() for name, values, rest in lines)
        return "\n".join(blocks), at
    names = "".join(f"| {name or place} " for place, (name, _values, _rest) in enumerate(lines, 1))
    return f"{names}|\n{_paired(text, heads, [values for _name, values, _rest in lines])}", at


def _line(line: str, count: int) -> Line | None:
    """A name, the values and whatever follows. The name may end in a number, but nothing else may be left over."""
    for start in _ROW_START.finditer(line):
        cells = cells_at(line, start.start())
        if len(cells) > count + 1:
            return None
        if len(cells) == count:
            name = line[: start.start()].strip(" |:")
            if name.isdigit() and int(name[:9]) > _MOST_ROWS // 5:
                return None
            return name, [cell.text for cell in cells], line[cells[-1].end :].strip(" |")
    return None


def _in_a_stream(text: str, heads: Sequence[Label]) -> tuple[str, int] | None:
    cells, count = cells_at(text, heads[-1].end), len(heads)
    if len(cells) < 2:
        return None
    if len(cells) % count == 0:
        values = [cell.text for cell in cells]
        return _paired(text, heads, [values[at : at + count] for at in range(0, len(values), count)]), cells[-1].end
    if count < 3:
        return None
    reason = _(
        "The table that starts with “{text}” has {labels} labels but {values} values. Put each value after its label.",
        text=quoted(text[heads[0].start : heads[-1].end]),
        labels=count,
        values=len(cells),
    )
    raise Refusal(Code.UNEVEN_TABLE, reason)


def _paired(text: str, heads: Sequence[Label], lines: Sequence[Sequence[str]]) -> str:
    columns = zip(heads, zip(*lines, strict=True), strict=True)
    return "\n".join(f"{text[head.start : head.end]}: {' | '.join(values)}" for head, values in columns)
