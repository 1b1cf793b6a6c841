"""What the host can do without a seat: list the campaigns, and give a keeper a new link."""

from dataclasses import dataclass
from datetime import UTC, datetime
from random import SystemRandom

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncEngine

from app.engine.perform import perform
from app.engine.seats import Sender, seat_for
from app.engine.setup import Setup
from app.features.seating.seating import ReissueLink
from app.store.campaigns import Store
from app.store.models import UNFINISHED, campaigns, shelves


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    ruleset: str
    played_at: datetime
    name: str


async def list_campaigns(engine: AsyncEngine) -> list[Listed]:
    """The last played first."""
    setups = shelves[Setup.shelf]
    wanted = (
        select(campaigns.c.id, campaigns.c.ruleset, campaigns.c.played_at, setups.c.data)
        .join(setups)
        .where(campaigns.c.version != UNFINISHED)
        .order_by(campaigns.c.played_at.desc())
    )
    async with engine.connect() as connection:
        rows = await connection.execute(wanted)
    # SQLite forgets the time zone.
    return [Listed(id, ruleset, played.replace(tzinfo=UTC), setup["name"]) for id, ruleset, played, setup in rows]


async def new_keeper_token(store: Store, campaign: str) -> str:
    """The old one is stored only as a hash, so it cannot be shown again."""
    async with store.change(campaign) as transaction:
        table = transaction.campaign.table
        keeper = seat_for(table, "keeper")
        outcome = perform(table, Sender(keeper), ReissueLink(seat=keeper.id), SystemRandom())
        await transaction.save(outcome)
    assert outcome.made.token
    return outcome.made.token
