"""Reading and writing the journal."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from sqlalchemy import Select, Text, cast, delete, exists, select, tuple_, union_all
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.engine.journal import Journal, Line
from app.engine.models.tagged import to_json
from app.store.database import writing
from app.store.interning import Loader, compacted
from app.store.models import hidden_actions, journal
from app.store.writes import ROWS_AT_ONCE, Writes

# How much of each reader's journal is kept in memory, and shown on their page.
RECENT = 60
_LINES_PER_VERSION = 1 << 20
_AT_ONCE = 2000
# The chart is a second journal, kept under readers of its own so that undo erases both at once.
_CHART = "chart:"

# With the fact as text: the same few come back again and again, and each is then parsed once.
_LINES = select(
    *(column for column in journal.c if column.name != "fact"), cast(journal.c.fact, Text).label("fact")
).where(~exists().where(hidden_actions.c.campaign == journal.c.campaign, hidden_actions.c.id == journal.c.action))


async def load_journal(
    connection: AsyncConnection,
    campaign: str,
    readers: Collection[str],
    count: int,
    *,
    latest: bool = True,
    beyond: int | None = None,
    about: str | None = None,
) -> Journal:
    """Each reader's latest lines or their earliest, counted from an end or from `beyond`, a place in the order."""
    position = journal.c.position
    wanted = _LINES.where(journal.c.campaign == campaign).order_by(position.desc() if latest else position).limit(count)
    if beyond is not None:
        wanted = wanted.where(position < beyond if latest else position > beyond)
    if about:
        wanted = wanted.where(journal.c.about == about)
    each = [wanted.where(journal.c.reader == reader).subquery().select() for reader in readers]
    lines: dict[str, list[Line]] = {reader: [] for reader in readers}
    rows = await connection.execute(union_all(*each)) if each else ()
    for line in await asyncio.to_thread(_as_lines, rows):
        lines[line.reader].append(line)
    return lines


async def find_line(connection: AsyncConnection, campaign: str, readers: Collection[str], id: str) -> Line | None:
    wanted = _LINES.where(journal.c.campaign == campaign, journal.c.reader.in_(readers), journal.c.id == id)
    return next(iter(_as_lines(await connection.execute(wanted.limit(1)))), None)


async def load_chart(connection: AsyncConnection, campaign: str, readers: Collection[str]) -> list[Line]:
    wanted = _LINES.where(journal.c.campaign == campaign, journal.c.reader.in_([_CHART + each for each in readers]))
    return [line async for some in _streamed(connection, wanted) for line in some]


def load_all(connection: AsyncConnection, campaign: str, chart: bool) -> AsyncIterator[list[Line]]:
    """The journal or the chart, for every reader that there has ever been."""
    charted = journal.c.reader.startswith(_CHART)
    return _streamed(connection, _LINES.where(journal.c.campaign == campaign, charted if chart else ~charted))


async def _streamed(connection: AsyncConnection, wanted: Select[Any]) -> AsyncIterator[list[Line]]:
    """Oldest first. A little at a time, and in a thread, since other tables are playing meanwhile."""
    async for rows in (await connection.stream(wanted.order_by(journal.c.position))).partitions(_AT_ONCE):
        yield await asyncio.to_thread(_as_lines, rows)


def _as_lines(rows: Iterable[Sequence[Any]]) -> list[Line]:
    loader = Loader()
    read, once = cache(lambda text: loader.model(json.loads(text))), loader.once
    lines = []
    for _campaign, reader, *values, fact in rows:
        position, id, action, at, about, name, reader = map(once, (*values, reader.removeprefix(_CHART)))
        lines.append(Line(id, position, action, reader, at, about, name, read(fact)))
    return sorted(lines, key=attrgetter("order"))


def write_chart(writes: Writes, campaign: str, version: int, lines: Sequence[Line]) -> None:
    write_lines(writes, campaign, version, lines, _CHART)


def write_lines(writes: Writes, campaign: str, version: int, lines: Sequence[Line], prefix: str = "") -> list[Line]:
    """Returns them with their place in the whole campaign's order."""
    placed = [line.at_order(version * _LINES_PER_VERSION + line.order) for line in lines]
    # Most facts go to several readers. They are compacted since the latest stay in memory.
    facts = {key: to_json(compacted(fact)) for key, fact in {id(line.fact): line.fact for line in lines}.items()}
    for line in placed:
        where = {"campaign": campaign, "reader": prefix + line.reader, "position": line.order}
        what = {"id": line.id, "action": line.action, "at": line.at, "about": line.about, "name": line.name}
        writes.add(journal, {**where, **what, "fact": facts[id(line.fact)]})
    return placed


async def erase_lines(engine: AsyncEngine, campaign: str, actions: Collection[str] | None = None) -> None:
    """All of them, or those of some actions. A few at a time, since other tables are playing meanwhile."""
    key = journal.c["campaign", "reader", "position"]
    wanted = journal.c.campaign == campaign
    if actions is not None:
        # As an expression, or SQLite would scan the campaign's whole journal rather than use the actions' index.
        wanted = (journal.c.campaign + "" == campaign) & journal.c.action.in_(actions)
    some = select(*key).where(wanted).limit(ROWS_AT_ONCE)
    erased = ROWS_AT_ONCE
    while erased == ROWS_AT_ONCE:
        async with writing(engine) as connection:
            erased = (await connection.execute(delete(journal).where(tuple_(*key).in_(some)))).rowcount


def extended(recent: Journal, lines: Iterable[Line]) -> Journal:
    added = defaultdict(list)
    for line in lines:
        added[line.reader].append(line)
    return {**recent, **{reader: [*recent.get(reader, ()), *own][-RECENT:] for reader, own in added.items()}}
