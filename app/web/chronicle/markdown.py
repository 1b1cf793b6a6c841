"""The chronicle as Markdown."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import date

from starlette.responses import Response, StreamingResponse

from app.engine.journal import Line
from app.engine.setup import Setup
from app.features.chronicle.charts import Chart
from app.features.chronicle.days import game_days
from app.features.journal.views import LineView
from app.web.chronicle.reading import Chronicle
from app.web.files.downloads import attachment
from app.web.languages import Locale, say
from app.words import _

MARKDOWN = "text/markdown"

# What is markup anywhere, what starts a block, and what makes a link of a bare address.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.", re.IGNORECASE)


def escaped(words: object, locale: Locale) -> str:
    """On one line, and read as text whatever it holds."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(say(words, locale).split()))


async def as_markdown(chronicle: Chronicle) -> Response:
    title = _("{name}: the chronicle", name=chronicle.table.the(Setup).name)
    head = f"# {escaped(title, chronicle.locale)}\n" + "".join(_summary(await chronicle.charts(), chronicle.locale))

    async def text() -> AsyncIterator[str]:
        yield head
        today = None
        async for _read, lines in chronicle.stretches():
            yield await asyncio.to_thread("".join, _days(chronicle, lines, today))
            today = lines[-1].at.date() if lines else today

    return StreamingResponse(text(), media_type=MARKDOWN, headers=attachment(say(title, chronicle.locale), ".md"))


def _summary(charts: Sequence[Chart], locale: Locale) -> Iterator[str]:
    def row(*cells: object) -> str:
        return f"| {' | '.join(escaped(each, locale) for each in cells)} |\n"

    if charts:
        yield "\n" + row(charts[0].track.name, _("At first"), _("Lowest"), _("Highest"), _("At present"))
        yield "|---|--:|--:|--:|--:|\n"
        yield from (row(each.name, each.first, each.lowest, each.highest, each.track.current) for each in charts)


def _days(chronicle: Chronicle, lines: Sequence[Line], today: date | None) -> Iterator[str]:
    for day in game_days(chronicle.table, lines):
        if day.date != today:
            yield f"\n## {chronicle.day_name(day.date)}\n\n"
        today = day.date
        for passage in day.passages.values():
            yield from (f"- {passage.at:%H:%M} {_line(line, chronicle.locale)}\n" for line in passage.lines)


def _line(line: LineView, locale: Locale) -> str:
    told = line.fact.told()
    name = f"**{escaped(line.name, locale)}** — " if line.name else ""
    roll = "" if told.roll is None else f"`{told.roll}` "
    text = escaped(told.text, locale)
    if line.mark == "false":
        text = f"~~{text}~~ ({escaped(_('was false'), locale)})"
    why = "".join(("\n  - " if told.listed else " · ") + escaped(each, locale) for each in told.why)
    quote = "".join(f"\n  > {escaped(each, locale)}  " for each in say(told.quote, locale).splitlines())
    return f"{name}{roll}{text}{why}{quote.rstrip()}"
