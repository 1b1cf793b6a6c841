"""A document's lines as one text, in which everything that is read has a place."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from app.features.stat_blocks.layout.lines import Line
from app.features.stat_blocks.statements import Piece


class Page:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines, self.starts = lines, list[int]()
        texts, at = [], 0
        for line in lines:
            gap, text = "\n" * line.after_gap, f"{'#' * line.level} {line.text}".lstrip()
            self.starts.append(at + len(gap))
            texts.append(f"{gap}{text}\n")
            at += len(texts[-1])
        self.text = "".join(texts)

    def piece(self, start: int, end: int) -> Piece:
        return Piece(self.text[start:end], start, end)

    def line_at(self, position: int) -> int:
        return max(0, bisect_right(self.starts, position) - 1)

    def between(self, start: int, end: int) -> range:
        """The lines that lie there, if only in part."""
        if start >= end:
            return range(0)
        first = self.line_at(start)
        return range(first + (start >= self.line(first).end), self.line_at(end - 1) + 1)

    def line(self, index: int) -> Piece:
        line, start = self.lines[index], self.starts[index]
        return self.piece(start, start + line.level + bool(line.level) + len(line.text))

    def cells(self, index: int) -> list[Piece]:
        cells, at = [], self.starts[index] + len("| ")
        for text in self.lines[index].cells:
            cells.append(Piece(text, at, at + len(text)))
            at += len(text) + len(" | ")
        return cells


def without(text: Piece, pieces: Iterable[Piece]) -> Piece:
    """What has been read gives way to empty lines, so that the rest keeps its place."""
    letters = list(text.text)
    for piece in pieces:
        start, end = max(piece.start, text.start) - text.start, min(piece.end, text.end) - text.start
        if start < end:
            letters[start:end] = "\n" * (end - start)
    return Piece("".join(letters), text.start, text.end)
