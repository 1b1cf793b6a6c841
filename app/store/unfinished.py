"""Campaigns that are half imported or half deleted. Nobody can open one, and what a crash leaves is cleared away."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.store.database import writing
from app.store.journal import erase_lines
from app.store.models import UNFINISHED, campaigns

# A younger one may be another worker's import.
_ABANDONED_AFTER = timedelta(days=1)


async def abandon(connection: AsyncConnection, campaign: str) -> None:
    marked = update(campaigns).values(version=UNFINISHED, played_at=datetime.now(UTC) - _ABANDONED_AFTER)
    await connection.execute(marked.where(campaigns.c.id == campaign))


async def erase(engine: AsyncEngine, campaign: str) -> None:
    await erase_lines(engine, campaign)
    async with writing(engine) as connection:
        await connection.execute(delete(campaigns).where(campaigns.c.id == campaign))


async def erase_abandoned(engine: AsyncEngine) -> None:
    old = campaigns.c.played_at <= datetime.now(UTC) - _ABANDONED_AFTER
    async with engine.connect() as connection:
        ids = (await connection.scalars(select(campaigns.c.id).where(campaigns.c.version == UNFINISHED, old))).all()
    for id in ids:
        await erase(engine, id)
