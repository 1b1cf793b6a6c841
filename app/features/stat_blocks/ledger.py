"""Which of a block's text went into one character. Every number that did not is named."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from app.features.imports.limits import LONGEST_TEXT
from app.features.imports.preview import Mark, SourceLine, Stretch
from app.features.imports.remarks import Remarks, quoted
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import Piece
from app.words import Words, _

_PLAIN, _USED, _LEFT_OUT, _ANOTHERS = range(4)
_MARKS: dict[int, Mark] = {_PLAIN: "text", _USED: "used", _LEFT_OUT: "left_out", _ANOTHERS: "text"}
_NUMBER = re.compile(r"\d+(?:[dDwW]\d+)?(?: ?%)?")
# Prose has dates and sums of money. It seldom has these, unless a value has strayed into it.
STATISTIC = re.compile(r"(?<!\d)\d{1,3}(?: ?%|[dD]\d+)")
_MOST_NAMED = 40
_CONTEXT = 30


class Ledger:
    def __init__(self, page: Page, start: int, end: int, remarks: Remarks) -> None:
        self.page, self.start, self.end, self.remarks = page, start, end, remarks
        self._marks = bytearray(end - start)

    def use(self, *pieces: Piece) -> None:
        for piece in pieces:
            self._mark(piece, _USED)

    def keep(self, piece: Piece) -> None:
        """It is saved as text, where a chance or a roll of dice would do nothing."""
        at = 0
        for found in STATISTIC.finditer(piece.text):
            self.use(piece.part(at, found.start()))
            at = found.end()
        self.use(piece.part(at))

    def unread(self, what: Words, piece: Piece) -> None:
        self.remarks.unread(what, piece.text)
        # A long text is not quoted in full, so its numbers are still to be named.
        if not quoted(piece.text).endswith("…"):
            self._mark(piece, _LEFT_OUT)

    def belongs_to_another(self, piece: Piece) -> None:
        self._mark(piece, _ANOTHERS)

    def close(self, heads: Mapping[int, Piece]) -> tuple[SourceLine, ...]:
        """`heads` gives the head of each cell, by where the cell starts."""
        lines = [index for index in self.page.between(self.start, self.end) if not self._is_anothers(index)]
        self._name_columns(lines, heads)
        in_prose = [number for index in lines for number in self._name_line(index)]
        if in_prose:
            reason = _("Numbers in the prose, which is kept as text: {numbers}.", numbers=_few(in_prose))
            self.remarks.leave_out(reason)
        return tuple(self._source(lines))

    def text(self) -> str:
        lines = (index for index in self.page.between(self.start, self.end) if not self._is_anothers(index))
        return "\n".join("\n" * self.page.lines[index].after_gap + self._line(index).text for index in lines)

    def _mark(self, piece: Piece, mark: int) -> None:
        start, end = max(piece.start, self.start) - self.start, min(piece.end, self.end) - self.start
        if start < end:
            self._marks[start:end] = bytes([mark]) * (end - start)

    def _marks_of(self, piece: Piece) -> bytearray:
        return self._marks[max(0, piece.start - self.start) : max(0, piece.end - self.start)]

    def _line(self, index: int) -> Piece:
        whole = self.page.line(index)
        return self.page.piece(max(whole.start, self.start), min(whole.end, self.end))

    def _is_anothers(self, index: int) -> bool:
        marks = self._marks_of(self._line(index))
        return _ANOTHERS in marks and _USED not in marks and not any(self._unused(self._line(index)))

    def _unused(self, piece: Piece) -> Iterator[Piece]:
        numbers = (piece.found(each) for each in _NUMBER.finditer(piece.text))
        return (each for each in numbers if _PLAIN in self._marks_of(each.strip(" %")))

    def _name_columns(self, lines: list[int], heads: Mapping[int, Piece]) -> None:
        """One remark for a whole column, and not one for each row."""
        columns = defaultdict(list)
        for cell in (cell for index in lines for cell in self.page.cells(index)):
            if head := heads.get(cell.start):
                columns[head].append(cell)
        for head, cells in columns.items():
            unused = [number for cell in cells for number in self._unused(cell)]
            if unused and not any(_USED in self._marks_of(cell) for cell in cells):
                reason = _("The column “{head}” was not used: {numbers}.", head=quoted(head.text), numbers=_few(unused))
                self.remarks.leave_out(reason)
                for number in unused:
                    self._mark(number, _LEFT_OUT)

    def _name_line(self, index: int) -> list[Piece]:
        """The numbers of a line of prose are handed back, to be named together."""
        line = self._line(index)
        unused = list(self._unused(line))
        is_prose = not (self.page.lines[index].cells or _USED in self._marks_of(line) or STATISTIC.search(line.text))
        for number in unused:
            self._mark(number, _LEFT_OUT)
        if not unused or (is_prose and (len(line.text.split()) > 4 or self.page.lines[index].level)):
            return unused
        at = max(0, unused[0].start - line.start - _CONTEXT)
        text = line.text[at : at + 2 * _CONTEXT]
        text = f"{'…' * bool(at)}{text.strip(' |#')}{'…' * (at + len(text) < len(line.text))}"
        reason = _(
            "Not used on line {line}: {numbers}, in “{text}”",
            line=self.page.lines[index].number,
            numbers=_few(unused),
            text=text,
        )
        self.remarks.leave_out(reason)
        return []

    def _source(self, lines: list[int]) -> Iterator[SourceLine]:
        room = LONGEST_TEXT
        for index in lines:
            line = self._line(index).part(0, room)
            marked = groupby(zip(line.text, self._marks_of(line), strict=True), key=lambda each: _MARKS[each[1]])
            stretches = tuple(Stretch(text="".join(each for each, _mark in run), mark=mark) for mark, run in marked)
            yield SourceLine(number=self.page.lines[index].number, stretches=stretches)
            if (room := room - len(line.text) - 1) <= 0:
                return


def _few(numbers: list[Piece]) -> tuple[str, ...]:
    texts = list(dict.fromkeys(quoted(each.text) for each in numbers))
    return (*texts[:_MOST_NAMED], *["…"] * (len(texts) > _MOST_NAMED))
