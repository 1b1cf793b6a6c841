"""Saving a command's outcome: under the campaign's lock, or with none if the campaign has not changed meanwhile."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from asyncpg import UniqueViolationError
from sqlalchemy import bindparam, func, insert, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.engine.journal import Journal
from app.engine.perform import Outcome
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.store.full_disk import has_room
from app.store.history import put_back, take_out, trim_history, write_action
from app.store.journal import extended, write_chart, write_lines
from app.store.models import campaigns, hidden_actions
from app.store.pubsub import CHANNEL, PubSub
from app.store.things import write_things
from app.store.writes import ROWS_AT_ONCE, Writes

_CLAIM = (
    update(campaigns)
    .where(campaigns.c.id == bindparam("campaign"), campaigns.c.version == bindparam("known"))
    .values(version=bindparam("next"), played_at=bindparam("now"))
    .returning(campaigns.c.version)
)
# A notification leaves only on commit, so it can ride along and save a round trip.
NOTIFY = func.pg_notify(CHANNEL, bindparam("payload"))
_CLAIM_AND_NOTIFY = _CLAIM.returning(NOTIFY)


@dataclass(frozen=True, slots=True)
class Campaign:
    id: str
    version: int
    table: Table
    recent: Journal


@dataclass(slots=True)
class Transaction:
    """It holds the campaign's lock."""

    connection: AsyncConnection
    campaign: Campaign
    # What is added here beforehand goes out with `save`.
    writes: Writes = field(default_factory=Writes)
    saved: Outcome | None = None

    async def save(self, outcome: Outcome) -> None:
        connection, id = self.connection, self.campaign.id
        campaign = await _write(self.writes, self.campaign, outcome)
        if outcome.redone:
            await put_back(connection, id)
        await self.writes.send(connection)
        if outcome.undone:
            # First, or what was out of reach would come back within it.
            await trim_history(connection, id)
            await take_out(connection, id, outcome.undone)
        self.campaign, self.saved = campaign, outcome


async def first_transaction(connection: AsyncConnection, ruleset: Ruleset, version: int = 1) -> Transaction:
    """Of a new campaign, which is empty until it is saved."""
    id = secrets.token_hex(8)
    row = {"id": id, "ruleset": ruleset.key, "version": version, "played_at": datetime.now(UTC)}
    await connection.execute(insert(campaigns), row)
    return Transaction(connection, Campaign(id, 0, Table.of(ruleset), {}))


class Unlocked:
    """Saves what was worked out with no lock. Each write goes through only if the campaign's version still stands."""

    def __init__(self, engine: AsyncEngine, pubsub: PubSub) -> None:
        self._engine, self._pubsub = engine, pubsub

    async def save(
        self, known: Campaign, outcome: Outcome, writes: Writes, meanwhile: Callable[[Campaign], None]
    ) -> Campaign | None:
        """None if it must be saved under the lock, as when the campaign has changed or already has the receipt.

        Not for an undo or a redo. A long outcome is emptied of its lines, so it cannot be saved again.
        """
        if outcome.action and len(outcome.lines) + len(outcome.chart) > ROWS_AT_ONCE:
            if (staged := await self._write_lines_ahead(known, outcome.action.id, outcome)) is None:
                return None
            writes.remove(hidden_actions, known.id, outcome.action.id)
            known = staged
        campaign = await _write(writes, known, outcome)
        asyncio.get_running_loop().call_soon(meanwhile, campaign)
        return campaign if await self._send(writes, known, campaign.version) else None

    async def _write_lines_ahead(self, known: Campaign, action: str, outcome: Outcome) -> Campaign | None:
        """Hidden, and a few at a time. They take a version of their own, so that a crash leaves none in the way."""
        # One transaction that meets a full disk gives its room back, where these would keep it.
        if (file := self._engine.url.database) and not has_room(Path(file), len(outcome.lines) + len(outcome.chart)):
            return None
        id, version, recent, writes = known.id, known.version + 1, known.recent, Writes()
        writes.add(hidden_actions, {"campaign": id, "id": action, "version": version, "data": None})
        while outcome.lines or outcome.chart:
            recent = extended(recent, write_lines(writes, id, version, outcome.lines[:ROWS_AT_ONCE]))
            write_chart(writes, id, version, outcome.chart[:ROWS_AT_ONCE])
            # Taken out of the outcome as they go, since freeing them all at once would stop every table.
            del outcome.lines[:ROWS_AT_ONCE], outcome.chart[:ROWS_AT_ONCE]
            if not await self._send(writes, known, version):
                return None
            known, writes = Campaign(id, version, known.table, recent), Writes()
        return known

    async def _send(self, writes: Writes, known: Campaign, version: int) -> bool:
        values = {"campaign": known.id, "known": known.version, "next": version, "now": datetime.now(UTC)}
        claim = _CLAIM
        if self._engine.dialect.name == "postgresql":
            claim, values["payload"] = _CLAIM_AND_NOTIFY, self._pubsub.message("changed", known.id)
        try:
            return await writes.send_if(self._engine, claim, values)
        except (IntegrityError, UniqueViolationError):
            return False


async def _write(writes: Writes, before: Campaign, outcome: Outcome) -> Campaign:
    def write() -> Campaign:
        id, version = before.id, before.version + 1
        write_things(writes, id, version, outcome.changes.values())
        write_chart(writes, id, version, outcome.chart)
        if outcome.action:
            write_action(writes, id, version, outcome.action)
        recent = extended(before.recent, write_lines(writes, id, version, outcome.lines))
        return Campaign(id, version, outcome.table, recent)

    return await asyncio.to_thread(write) if len(outcome.lines) + len(outcome.changes) > ROWS_AT_ONCE else write()
