"""Taking a whole campaign out of the database, and putting one in."""

import asyncio
from collections.abc import Collection, Iterator, MutableMapping
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from sqlalchemy import update
from sqlalchemy.ext.asyncio import AsyncEngine

from app.engine.journal import Line
from app.engine.play import Change
from app.engine.seats import Holding
from app.engine.table import Table
from app.features.pictures.pictures import Picture
from app.formats.lucid.archive import Archive, archived
from app.store.campaigns import check_exists
from app.store.database import writing
from app.store.journal import load_all, write_chart, write_lines
from app.store.models import UNFINISHED, campaigns
from app.store.pictures import load_picture, save_picture
from app.store.saving import Campaign, first_transaction
from app.store.spool import Spool, in_batches
from app.store.things import load_things, write_things
from app.store.unfinished import erase
from app.store.writes import ROWS_AT_ONCE, Writes


async def load_archive(
    engine: AsyncEngine, campaign: Campaign, pictures: MutableMapping[str, bytes], folder: Path, with_journal: bool
) -> Archive:
    """As it stands at one instant, without holding up play. Its pictures go to `pictures`, its lines to `folder`."""
    async with engine.connect() as connection:
        if connection.dialect.name == "postgresql":
            await connection.execution_options(isolation_level="REPEATABLE READ")
        else:
            # Python's sqlite3 opens no transaction for reading.
            await connection.exec_driver_sql("BEGIN")
        await check_exists(connection, campaign.id)
        table = Table.of(campaign.table.ruleset, await load_things(connection, campaign.id, (), 0))
        for picture in table.all(Picture):
            if data := await load_picture(connection, campaign.id, picture.id):
                await asyncio.to_thread(pictures.__setitem__, picture.id, data)
        journal, chart = Spool(folder), Spool(folder)
        for spool in (journal, chart) if with_journal else ():
            async for lines in load_all(connection, campaign.id, chart=spool is chart):
                await asyncio.to_thread(spool.extend, lines)
    return await asyncio.to_thread(archived, table, pictures, journal, chart)


async def save_archive(engine: AsyncEngine, archive: Archive) -> str:
    """As a new campaign, whose id it returns. Until then nobody knows of it, so it need not be saved all at once."""
    async with writing(engine) as connection:
        transaction = await first_transaction(connection, archive.table.ruleset, UNFINISHED)
    id = transaction.campaign.id
    try:
        for writes in _in_batches(id, archive):
            async with writing(engine) as connection:
                await writes.send(connection)
        for picture in archive.pictures:
            data = await asyncio.to_thread(archive.pictures.__getitem__, picture)
            async with writing(engine) as connection:
                await save_picture(connection, id, picture, data)
        # Holdings come last, since they put the campaign on a home page.
        write_things(transaction.writes, id, 1, [Change(None, each) for each in archive.table.all(Holding)])
        async with writing(engine) as connection:
            await transaction.writes.send(connection)
            await connection.execute(update(campaigns).where(campaigns.c.id == id).values(version=1))
    except Exception:
        await erase(engine, id)
        raise
    return id


def _in_batches(campaign: str, archive: Archive) -> Iterator[Writes]:
    writes, things = Writes(), [Change(None, each) for each in archive.table if not isinstance(each, Holding)]
    for start in range(0, len(things), ROWS_AT_ONCE):
        write_things(writes, campaign, 1, things[start : start + ROWS_AT_ONCE])
        yield writes
    for write, lines in ((write_lines, archive.journal), (write_chart, archive.chart)):
        for some in in_batches(_renumbered(lines)):
            write(writes, campaign, 0, some)
            yield writes


def _renumbered(lines: Collection[Line]) -> Iterator[Line]:
    """Below zero, so that however many there are, they come before all that will be played here."""
    for place, (_order, together) in enumerate(groupby(lines, attrgetter("order")), -len(lines)):
        yield from (line.at_order(place) for line in together)
