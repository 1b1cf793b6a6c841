"""HTML, reduced to its lines."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag, UnusualUsageWarning
from bs4.element import NavigableString, PageElement

from app.features.stat_blocks.layout.lines import Line, row
from app.features.stat_blocks.layout.printable import printable
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = frozenset({"p", "div", "hr", "ul", "ol", "dl", "table", "blockquote", "section", "pre", *_LEVELS})
_BREAKS = frozenset({"br", "li", "dt", "tr", "caption", "summary", *_BLOCKS})
_UNSEEN = frozenset({"script", "style", "title"})
_WIDEST_CELL = 20

# A description that is only a file name or an address is still text.
warnings.filterwarnings("ignore", category=UnusualUsageWarning)


def html_lines(html: str, first: int = 1) -> list[Line]:
    """`first` is the number of the line where it starts."""
    try:
        soup = BeautifulSoup(html, "html.parser")
    except (ParserRejectedMarkup, ValueError):
        raise Refusal(Code.NOT_TEXT, _("That text holds HTML that is too damaged to read.")) from None
    writer = _Writer(first, first)
    for element, closes in _walk(soup):
        if isinstance(element, Tag):
            writer.tag(element, closes)
        elif type(element) is NavigableString:
            writer.write(printable(element))
    writer.end_row()
    writer.end_line()
    return writer.lines


def _walk(root: Tag) -> Iterator[tuple[PageElement, bool]]:
    """Each element as it opens, and each tag as it closes. Unclosed tags nest too deeply for recursion."""
    stack: list[tuple[PageElement, bool]] = [(root, False)]
    while stack:
        element, closes = stack.pop()
        yield element, closes
        if isinstance(element, Tag) and not closes and element.name not in _UNSEEN:
            stack += [(element, True), *((child, False) for child in reversed(element.contents))]


@dataclass(slots=True)
class _Writer:
    first: int
    number: int
    lines: list[Line] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=list)
    # Empty cells owed to the last one, which spans several columns.
    spanned: int = 0
    level: int = 0
    after_gap: bool = False
    is_item: bool = False

    def tag(self, tag: Tag, closes: bool) -> None:
        if tag.name in ("td", "th") and not closes:
            self.cells += [[] for _cell in range(self.spanned + 1)]
            width = str(tag.get("colspan", ""))[:3]
            self.spanned = min(max(int(width), 1), _WIDEST_CELL) - 1 if width.isdecimal() else 0
        elif tag.name in ("tr", "table"):
            self.end_row()
        if self.cells:
            self.write("; " if tag.name in _BREAKS and not closes and "".join(self.cells[-1][-2:]).strip() else "")
        elif tag.name in _BREAKS:
            self.end_line()
            self.after_gap |= tag.name in _BLOCKS
            self.level, self.is_item = (0, False) if closes else (_LEVELS.get(tag.name, 0), tag.name == "li")
            self.number = self.number if closes else self.first + (tag.sourceline or 1) - 1
        elif tag.name == "dd":
            self.write(" ")

    def write(self, text: str) -> None:
        if self.cells:
            self.cells[-1].append(text)
            return
        first, *others = text.split("\n")
        self.words.append(first)
        for other in others:
            self.end_line()
            self.number += 1
            self.words.append(other)

    def end_line(self) -> None:
        if text := "".join(self.words).strip():
            self.lines.append(Line(self.number, text, self.level, after_gap=self.after_gap, is_item=self.is_item))
            self.after_gap = self.is_item = False
        self.words = []

    def end_row(self) -> None:
        if self.cells:
            self.lines.append(row(self.number, [*map("".join, self.cells), *[""] * self.spanned], self.after_gap))
            self.cells, self.spanned, self.after_gap = [], 0, False
