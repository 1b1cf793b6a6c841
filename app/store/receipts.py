"""Receipts, by which a command that is sent twice counts once."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.refusal import Conflict
from app.refusal_codes import Code
from app.store.models import receipts
from app.store.writes import Writes
from app.words import _

KEPT = timedelta(days=1)

CommandAnswer = dict[str, str | None]

_FIND = select(receipts.c.fingerprint, receipts.c.answer, receipts.c.made_at > bindparam("since")).where(
    receipts.c.campaign == bindparam("campaign"),
    receipts.c.seat == bindparam("seat"),
    receipts.c.key == bindparam("key"),
)


@dataclass(frozen=True, slots=True)
class Receipt:
    campaign: str
    seat: str
    key: str
    fingerprint: str

    @property
    def _wanted(self) -> dict[str, object]:
        return {"campaign": self.campaign, "seat": self.seat, "key": self.key, "since": datetime.now(UTC) - KEPT}

    async def is_stored(self, engine: AsyncEngine) -> bool:
        async with engine.connect() as connection:
            return (await connection.execute(_FIND, self._wanted)).first() is not None

    async def earlier_answer(self, connection: AsyncConnection) -> CommandAnswer | None:
        if (row := (await connection.execute(_FIND, self._wanted)).first()) is None:
            return None
        fingerprint, answer, fresh = row
        if not fresh:
            await trim_receipts(connection, self.campaign)
            return None
        if fingerprint != self.fingerprint:
            raise Conflict(Code.KEY_REUSED, _("That Idempotency-Key was already used for another command."))
        return dict(answer)

    def write(self, writes: Writes, answer: CommandAnswer) -> None:
        row = {"campaign": self.campaign, "seat": self.seat, "key": self.key, "fingerprint": self.fingerprint}
        writes.add(receipts, {**row, "answer": answer, "made_at": datetime.now(UTC)})


async def trim_receipts(connection: AsyncConnection, campaign: str) -> None:
    expired = receipts.c.made_at <= datetime.now(UTC) - KEPT
    await connection.execute(delete(receipts).where(receipts.c.campaign == campaign, expired))
