"""A list as text: one entry to a line, as it is typed, or pasted from a spreadsheet or from notes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from app.engine.lists import GameList, Named
from app.engine.setup import Written
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

MOST_LINES = 200
LONGEST_NAME = 80
LONGEST_CELL = 400

_SEPARATOR = re.compile(r"[;\t|]")
# A bullet, or the number of a row.
_LEAD = re.compile(r"\s*(?:[-*•–—]\s+|\|?\s*[0-9]{1,3}\s*[;\t|]|[0-9]{1,3}[.)]\s+|\|)")


@contextmanager
def at_line(number: int, line: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        reason = _("Line {n}, “{text}”: {reason}", n=number, text=line.strip()[:LONGEST_NAME], reason=refusal.reason)
        raise Refusal(Code.BAD_LINE, reason, field="lines") from None


def numbered(text: str) -> list[tuple[int, str]]:
    """The lines that say something. A rule drawn across a table does not."""
    lines = text.replace("\ufeff", "").replace("\u200b", "").split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if any(map(str.isalnum, line))]


def read_line(kind: GameList[Named], line: str) -> Written:
    lead = _LEAD.match(line)
    title, *cells = (" ".join(each.split()) for each in _SEPARATOR.split(line[lead.end() if lead else 0 :]))
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > (most := len(kind.columns)):
        raise Refusal(Code.INVALID, _("It has too many parts. Write: {form}.", form=form_of(kind)))
    was, _sign, name = (each.strip() for each in title.rpartition("="))
    if not name:
        raise Refusal(Code.INVALID, _("It has no name."))
    for text, most in ((name, LONGEST_NAME), (was, LONGEST_NAME), *((each, LONGEST_CELL) for each in cells)):
        if len(text) > most:
            raise Refusal(
                Code.INVALID, _("“{name}” can be {most} characters long at most.", name=text[:20] + "…", most=most)
            )
    return Written(name=name, was=was, cells=tuple(cells))


def form_of(kind: GameList[Named]) -> object:
    """`name; base`, to be put in a sentence."""
    form = _("name")
    for column in kind.columns:
        form = _("{first}; {second}", first=form, second=column)
    return form


def as_line(written: Written) -> str:
    return "; ".join((f"{written.was} = {written.name}" if written.was else written.name, *written.cells))


def as_text(lines: Iterable[Written]) -> str:
    return "\n".join(map(as_line, lines))


def check_length(lines: Sequence[object]) -> None:
    if len(lines) > MOST_LINES:
        raise Refusal(
            Code.TOO_MANY, _("A list holds at most {most} lines of your own.", most=MOST_LINES), field="lines"
        )
