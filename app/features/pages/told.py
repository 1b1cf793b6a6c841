"""The part of a page that players may read. Whatever else it holds is taken out here, and nowhere else."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit

from app.features.pages.asides import parted
from app.features.pages.markdown import (
    CALLOUT,
    ELSEWHERE,
    LINK,
    WIKILINK,
    Target,
    closing,
    is_aloud,
    opening_heading,
    readable,
    reference,
    tokens_of,
)
from app.features.pages.names import name_key

_QUOTE_MARK = re.compile(r"^ {0,3}> ?")
_NOTE_DEFINED = re.compile(r"^ {0,3}\[[^\]\n]+\]: *\S+\.md\b.*$", re.MULTILINE)
_HTML_COMMENT = re.compile("<!--.*?(?:-->|\\Z)", re.DOTALL)


class Told(NamedTuple):
    """Markdown with no comment, callout, aside, link or file name. Its pictures are called 1, 2, 3."""

    text: str = ""
    pictures: tuple[tuple[str, str], ...] = ()


def told(title: str, text: str, pictures: Mapping[str, str], only_aloud: bool = False) -> Told:
    """With `only_aloud`, a page that has read-aloud text gives nothing else."""
    return _told(title, text, tuple(pictures.items()), only_aloud)


@lru_cache(maxsize=512)
def _told(title: str, text: str, pictures: tuple[tuple[str, str], ...], only_aloud: bool) -> Told:
    text = _Asides(title, text).public
    ids, shown = dict(pictures), dict[str, str]()

    def without_name(found: re.Match[str]) -> str:
        written, is_picture = reference(found)
        if ELSEWHERE.match(written):
            return found[0]
        if is_picture:
            return f"![]({shown.setdefault(ids[written], str(len(shown) + 1))})" if written in ids else ""
        target = Target.of(written)
        return "" if found["embed"] else found["label"] or target.name.rpartition("/")[2] or target.heading

    text = _NOTE_DEFINED.sub("", _for_players(title, text, only_aloud))
    text = WIKILINK.sub(without_name, LINK.sub(without_name, text))
    return Told(text.strip("\n"), tuple((name, id) for id, name in shown.items()))


def asides_in(title: str, text: str) -> list[str]:
    """What is held back for its wording alone, which the keeper should be able to check."""
    return _Asides(title, text).found


class _Asides:
    """Takes the keeper's asides out of a text's lines."""

    def __init__(self, title: str, text: str) -> None:
        # A comment that is never closed runs to the end.
        text = _HTML_COMMENT.sub("", readable(text).partition("%%")[0])
        self.tokens, self.lines = tokens_of(text), dict(enumerate(text.split("\n")))
        self.found: list[str] = []
        has_title = bool(title) and name_key(opening_heading(self.tokens)) == name_key(title)
        for at, token in enumerate(self.tokens):
            if not token.map or token.map[0] not in self.lines or (has_title and not at):
                continue
            if token.type == "heading_open" and parted(self.tokens[at + 1].content).asides:
                self._hide(token.map[0], self._section_end(at))
            elif token.meta.get("callout") == "":
                self._hide(*token.map)
            elif token.type == "paragraph_open":
                self._paragraph(at, *token.map)
            elif token.type == "table_open":
                self._table(range(*token.map))
        self.public = "\n".join(self.lines[each] for each in sorted(self.lines))

    def _take(self, start: int, end: int) -> str:
        return "\n".join(self.lines.pop(each) for each in range(start, end) if each in self.lines)

    def _hide(self, start: int, end: int) -> None:
        self.found.append(self._take(start, end).strip())

    def _section_end(self, at: int) -> int:
        """The line of the next heading that is no lesser, or the end of the quote or item that holds it."""
        own = self.tokens[at]
        last = own.map[1] if own.map else 0
        for token in self.tokens[closing(self.tokens, at) + 1 :]:
            if token.level < own.level:
                break
            if token.map and token.level == own.level:
                if token.type == "heading_open" and (own.type != "heading_open" or token.tag <= own.tag):
                    break
                last = token.map[1]
        return last

    def _paragraph(self, at: int, start: int, end: int) -> None:
        public, asides, runs_on = parted("\n".join(self.lines.get(each, "") for each in range(start, end)))
        if not asides:
            return
        self._take(start, end)
        self.found += asides
        if public:
            self.lines[start] = public
        # What stands under an item belongs to it.
        if runs_on or (not public and self.tokens[at - 1].type == "list_item_open"):
            self.found[-1] = f"{self.found[-1]}\n{self._take(end, self._section_end(at))}".strip()

    def _table(self, numbers: Sequence[int]) -> None:
        """A label that heads a column takes the column, and one that is a whole cell takes the rest of its row."""
        rows = [escapedSplit(self.lines[each].strip().removeprefix("|")) for each in numbers]
        columns = {at for at, cell in enumerate(rows[0]) if parted(cell.strip()).asides}
        for number, row in zip(numbers, rows, strict=True):
            cells, before, is_hidden = [], len(self.found), False
            for at, cell in enumerate(map(str.strip, row)):
                public, asides, runs_on = parted(cell)
                if number != numbers[1] and cell and (is_hidden or at in columns):
                    public, asides = "", (cell,)
                is_hidden = is_hidden or (runs_on and at not in columns)
                self.found += asides
                cells.append(public.replace("|", "\\|"))
            if len(self.found) > before:
                lead = "|" * self.lines[number].lstrip().startswith("|")
                self.lines[number] = lead + "|".join(f" {each} " for each in cells).rstrip()


def _for_players(title: str, text: str, only_aloud: bool) -> str:
    tokens, lines = tokens_of(text), dict(enumerate(text.split("\n")))
    quotes = [(each, range(*each.map)) for each in tokens if each.type == "blockquote_open" and each.map]
    hidden = {line for quote, span in quotes if not is_aloud(quote) for line in span}
    if title and name_key(opening_heading(tokens)) == name_key(title) and tokens[0].map:
        hidden.update(range(*tokens[0].map))
    aloud = [span for quote, span in quotes if is_aloud(quote) and not quote.level]
    if not (only_aloud and aloud):
        return "\n".join(line for number, line in lines.items() if number not in hidden)
    passages = ("\n".join(_QUOTE_MARK.sub("", lines[n]) for n in span if n not in hidden) for span in aloud)
    return "\n\n".join(each[found.end() :] if (found := CALLOUT.match(each)) else each for each in passages)
