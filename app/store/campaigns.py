"""Campaigns: read from memory while their version stands, and changed one command at a time."""

import asyncio
import logging
import re
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import Executable, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.engine.characters import Investigator
from app.engine.journal import EVERYONE, KEEPER, Journal
from app.engine.perform import Outcome
from app.engine.table import Table
from app.refusal import NotFound
from app.refusal_codes import Code
from app.rulesets.registry import RULESETS
from app.store.database import writing
from app.store.failures import DATABASE_ERRORS, cause_of, failure_of
from app.store.full_disk import delete_piecemeal
from app.store.history import erase_hidden, trim_history
from app.store.journal import RECENT, load_journal
from app.store.models import UNFINISHED, campaigns, shelves
from app.store.pubsub import PubSub
from app.store.receipts import trim_receipts
from app.store.saving import NOTIFY, Campaign, Transaction, Unlocked, first_transaction
from app.store.things import load_things
from app.store.unfinished import abandon, erase
from app.store.writes import Writes
from app.words import _

KEPT_IN_MEMORY = 1200
_TIDY_EVERY = 50

_WANTED = campaigns.c.id == bindparam("campaign"), campaigns.c.version != UNFINISHED
_VERSION = select(campaigns.c.version, campaigns.c.ruleset).where(*_WANTED)
# An update locks on both databases, where SELECT … FOR UPDATE would do nothing on SQLite.
_LOCK = (
    update(campaigns)
    .where(*_WANTED)
    .values(version=campaigns.c.version + 1, played_at=bindparam("now"))
    .returning(campaigns.c.version, campaigns.c.ruleset)
)
_LOCK_AND_NOTIFY = _LOCK.returning(NOTIFY)

log = logging.getLogger(__name__)


def no_such_campaign() -> NotFound:
    """The same answer for a campaign that does not exist and for one that is somebody else's."""
    return NotFound(_("There is no such campaign here, or this link no longer opens it. Ask the keeper for a new one."))


async def check_exists(connection: AsyncConnection, id: str) -> None:
    if (await connection.execute(_VERSION, {"campaign": id})).first() is None:
        raise no_such_campaign()


class Store:
    def __init__(self, engine: AsyncEngine, pubsub: PubSub) -> None:
        self.engine = engine
        self.pubsub = pubsub
        self.on_saving: Callable[[Campaign], None] = lambda campaign: None
        self.on_change: Callable[[Campaign], None] = lambda campaign: None
        # It has changed, and could not be read back.
        self.on_stale: Callable[[str], None] = lambda id: None
        self.on_delete: Callable[[str], None] = lambda id: None
        self._kept: OrderedDict[str, Campaign] = OrderedDict()
        self._unlocked = Unlocked(engine, pubsub)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def in_memory(self) -> int:
        return len(self._kept)

    async def create(self, outcome: Outcome) -> Campaign:
        async with writing(self.engine) as connection:
            transaction = await first_transaction(connection, outcome.table.ruleset)
            await transaction.save(outcome)
        return self._keep(transaction.campaign)

    async def read(self, id: str) -> Campaign:
        _check_id(id)
        async with self.engine.connect() as connection:
            loaded = None
            while row := (await connection.execute(_VERSION, {"campaign": id})).first():
                # Loading takes several statements: it is whole only if the version has not moved meanwhile.
                for campaign in (self._kept.get(id), loaded):
                    if campaign and campaign.version == row.version:
                        return self._keep(campaign)
                loaded = await self._load(connection, id, row.version, row.ruleset)
        self._kept.pop(id, None)
        raise no_such_campaign()

    def turn(self, id: str) -> asyncio.Lock:
        """Commands to one campaign queue here, rather than each holding a connection while it waits."""
        return self._queues.setdefault(id, asyncio.Lock())

    async def at_hand(self, id: str) -> Campaign:
        """With no look at the database if it is in memory, so it may be stale."""
        return self._kept.get(id) or await self.read(id)

    async def save_unlocked(self, known: Campaign, outcome: Outcome, writes: Writes) -> bool:
        """In the campaign's `turn`. False, and nothing is saved, if it is no longer as it was known."""
        if campaign := await self._unlocked.save(known, outcome, writes, self.on_saving):
            await self._committed(campaign)
        return campaign is not None

    @asynccontextmanager
    async def change(self, id: str) -> AsyncIterator[Transaction]:
        """Locks the campaign. Commits on the way out if anything was saved, and only then tells the open pages."""
        _check_id(id)
        async with self.turn(id):
            async with writing(self.engine) as connection:
                transaction = Transaction(connection, await self._lock(connection, id))
                yield transaction
                if transaction.saved is None:
                    await connection.rollback()
                    return
            if transaction.saved.undone or transaction.saved.redone:
                await self._rewound(transaction.campaign)
            else:
                await self._committed(transaction.campaign)

    async def _rewound(self, campaign: Campaign) -> None:
        """Its journal is read after the commit, since passing over many hidden lines would hold SQLite's lock."""
        try:
            async with self.engine.connect() as connection:
                recent = await _recent(connection, campaign.id, campaign.table)
        except DATABASE_ERRORS:
            self.on_stale(campaign.id)
        else:
            await self._committed(replace(campaign, recent=recent))

    async def _lock(self, connection: AsyncConnection, id: str) -> Campaign:
        values: dict[str, object] = {"campaign": id, "now": datetime.now(UTC)}
        lock: Executable = _LOCK
        if connection.dialect.name == "postgresql":
            lock, values["payload"] = _LOCK_AND_NOTIFY, self.pubsub.message("changed", id)
        if (row := (await connection.execute(lock, values)).first()) is None:
            raise no_such_campaign()
        campaign = self._kept.get(id)
        if campaign is None or campaign.version != row.version - 1:
            campaign = self._keep(await self._load(connection, id, row.version - 1, row.ruleset))
            # It may be this worker's own commit, whose answer was lost.
            self.on_change(campaign)
        return campaign

    async def _committed(self, campaign: Campaign) -> None:
        self.on_change(self._keep(campaign))
        # The pages first: people are looking at them, and not at the command's answer.
        await asyncio.sleep(0)
        if campaign.version % _TIDY_EVERY:
            return
        try:
            async with writing(self.engine) as connection:
                await trim_history(connection, campaign.id)
                await trim_receipts(connection, campaign.id)
            await erase_hidden(self.engine, campaign.id, campaign.version)
        except DATABASE_ERRORS as error:
            # The command itself is saved, and must not be answered as if it were not.
            log.warning("Could not tidy a campaign: %r", cause_of(error))

    async def delete(self, id: str) -> None:
        abandoned = False
        try:
            async with self.turn(id), writing(self.engine) as connection:
                await self._lock(connection, id)
                await abandon(connection, id)
            abandoned = True
            await erase(self.engine, id)
        except DATABASE_ERRORS as error:
            if (file := self.engine.url.database) and failure_of(error) == Code.CANNOT_SAVE:
                await asyncio.to_thread(delete_piecemeal, Path(file), id)
            elif abandoned:
                log.warning("A deleted campaign will be erased later: %r", cause_of(error))
            else:
                raise
        self._kept.pop(id, None)
        self.on_delete(id)

    async def held_by(self, browser: str, most: int) -> list[Campaign]:
        holdings = shelves["holdings"]
        held = select(holdings.c.campaign).where(holdings.c.owner == browser)
        latest = select(campaigns.c.id).where(campaigns.c.id.in_(held)).order_by(campaigns.c.played_at.desc())
        async with self.engine.connect() as connection:
            ids = (await connection.scalars(latest.limit(most))).all()
        found = []
        for id in ids:
            # It may just have been deleted.
            with suppress(NotFound):
                found.append(await self.read(id))
        return found

    async def _load(self, connection: AsyncConnection, id: str, version: int, ruleset: str) -> Campaign:
        stale = self._kept.get(id)
        if stale and stale.version < version:
            things = await load_things(connection, id, stale.table, stale.version)
        else:
            things = await load_things(connection, id, (), 0)
        table = Table.of(RULESETS[ruleset], things)
        return Campaign(id, version, table, await _recent(connection, id, table))

    def _keep(self, campaign: Campaign) -> Campaign:
        self._kept[campaign.id] = campaign
        self._kept.move_to_end(campaign.id)
        if len(self._kept) > KEPT_IN_MEMORY:
            self._kept.popitem(last=False)
        return campaign


async def _recent(connection: AsyncConnection, id: str, table: Table) -> Journal:
    readers = [KEEPER, EVERYONE, *(each.id for each in table.all(Investigator))]
    return await load_journal(connection, id, readers, RECENT)


def _check_id(id: str) -> None:
    if not re.fullmatch("[0-9a-f]{16}", id):
        raise no_such_campaign()
