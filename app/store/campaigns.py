"""Campaigns: read from memory while their version stands, and changed under a lock."""

import asyncio
import re
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from weakref import WeakValueDictionary

from sqlalchemy import Executable, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.engine.characters import Investigator
from app.engine.journal import EVERYONE, KEEPER, Journal
from app.engine.perform import Outcome
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.refusal import NotFound
from app.refusal_codes import Code
from app.rulesets.registry import RULESETS
from app.store.failures import DATABASE_ERRORS, failure_of
from app.store.full_disk import delete_piecemeal
from app.store.history import put_back, take_out, trim_history, write_action
from app.store.journal import RECENT, extended, load_journal, write_chart, write_lines
from app.store.models import campaigns, shelves
from app.store.pubsub import CHANNEL, PubSub
from app.store.receipts import trim_receipts
from app.store.things import load_things, write_things
from app.store.writes import Writes
from app.words import _

KEPT_IN_MEMORY = 1200
# A command that writes more lines than this has them made ready off the event loop.
_MANY_LINES = 500
_TIDY_EVERY = 50

_VERSION = select(campaigns.c.version, campaigns.c.ruleset).where(campaigns.c.id == bindparam("campaign"))
# An update locks on both databases, where SELECT … FOR UPDATE would do nothing on SQLite.
_LOCK = (
    update(campaigns)
    .where(campaigns.c.id == bindparam("campaign"))
    .values(version=campaigns.c.version + 1, played_at=bindparam("now"))
    .returning(campaigns.c.version, campaigns.c.ruleset)
)
# A notification leaves only on commit, so it can ride along and save a round trip.
_LOCK_AND_NOTIFY = _LOCK.returning(func.pg_notify(CHANNEL, bindparam("payload")))


@dataclass(frozen=True, slots=True)
class Campaign:
    id: str
    version: int
    table: Table
    recent: Journal


def no_such_campaign() -> NotFound:
    """The same answer for a campaign that does not exist and for one that is somebody else's."""
    return NotFound(_("There is no such campaign here, or this link no longer opens it. Ask the keeper for a new one."))


@dataclass(slots=True)
class Transaction:
    connection: AsyncConnection
    campaign: Campaign
    # What is added here beforehand goes out with `save`.
    writes: Writes = field(default_factory=Writes)
    saved: bool = False

    def _write(self, outcome: Outcome, version: int) -> Journal:
        id = self.campaign.id
        write_things(self.writes, id, version, outcome.changes.values())
        write_chart(self.writes, id, version, outcome.chart)
        if outcome.action:
            write_action(self.writes, id, version, outcome.action)
        return extended(self.campaign.recent, write_lines(self.writes, id, version, outcome.lines))

    async def save(self, outcome: Outcome) -> None:
        connection, id, version = self.connection, self.campaign.id, self.campaign.version + 1
        is_long = len(outcome.lines) + len(outcome.changes) > _MANY_LINES
        recent = await asyncio.to_thread(self._write, outcome, version) if is_long else self._write(outcome, version)
        if outcome.redone:
            await put_back(connection, id, self.writes)
        await self.writes.send(connection)
        if outcome.undone:
            # First, or what was out of reach would come back within it.
            await trim_history(connection, id)
            await take_out(connection, id, outcome.undone)
        if outcome.undone or outcome.redone:
            recent = await _recent(connection, id, outcome.table)
        if version % _TIDY_EVERY == 0:
            await trim_history(connection, id)
            await trim_receipts(connection, id)
        self.campaign, self.saved = Campaign(id, version, outcome.table, recent), True


async def first_transaction(connection: AsyncConnection, ruleset: Ruleset, version: int = 1) -> Transaction:
    """Of a new campaign, which is empty until it is saved."""
    id = secrets.token_hex(8)
    row = {"id": id, "ruleset": ruleset.key, "version": version, "played_at": datetime.now(UTC)}
    await connection.execute(insert(campaigns), row)
    return Transaction(connection, Campaign(id, 0, Table.of(ruleset), {}))


class Store:
    def __init__(self, engine: AsyncEngine, pubsub: PubSub) -> None:
        self.engine = engine
        self.pubsub = pubsub
        self.on_change: Callable[[Campaign], None] = lambda campaign: None
        self.on_delete: Callable[[str], None] = lambda id: None
        self._kept: OrderedDict[str, Campaign] = OrderedDict()
        # Commands to one campaign queue here, rather than each holding a connection while it waits.
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, outcome: Outcome) -> Campaign:
        async with self.engine.begin() as connection:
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

    @asynccontextmanager
    async def change(self, id: str) -> AsyncIterator[Transaction]:
        """Commits on the way out if anything was saved, and only then tells the open pages."""
        _check_id(id)
        async with self._queues.setdefault(id, asyncio.Lock()), self.engine.connect() as connection:
            values: dict[str, object] = {"campaign": id, "now": datetime.now(UTC)}
            lock: Executable = _LOCK
            if connection.dialect.name == "postgresql":
                lock, values["payload"] = _LOCK_AND_NOTIFY, self.pubsub.message("changed", id)
            if (row := (await connection.execute(lock, values)).first()) is None:
                raise no_such_campaign()
            campaign = self._kept.get(id)
            if campaign is None or campaign.version != row.version - 1:
                campaign = self._keep(await self._load(connection, id, row.version - 1, row.ruleset))
            transaction = Transaction(connection, campaign)
            yield transaction
            if transaction.saved:
                await connection.commit()
                self.on_change(self._keep(transaction.campaign))

    async def delete(self, id: str) -> None:
        try:
            async with self.change(id) as transaction:
                await transaction.connection.execute(delete(campaigns).where(campaigns.c.id == id))
                await transaction.connection.commit()
        except DATABASE_ERRORS as error:
            if not ((file := self.engine.url.database) and failure_of(error) == Code.CANNOT_SAVE):
                raise
            await asyncio.to_thread(delete_piecemeal, Path(file), id)
        self._kept.pop(id, None)
        self.on_delete(id)

    def at_hand(self, id: str) -> Campaign | None:
        """With no look at the database, so it may be stale."""
        return self._kept.get(id)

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
