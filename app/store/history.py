"""The undo stack. An undo hides its actions' journal lines, so it takes no longer when they are many."""

import asyncio
from collections.abc import Collection

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.engine.actions import Action
from app.engine.undo.commands import REACH
from app.store.database import writing
from app.store.journal import erase_lines
from app.store.models import actions, hidden_actions
from app.store.writes import Writes

_COLUMNS = "campaign", "id", "version", "data"


async def load_history(connection: AsyncConnection, campaign: str) -> list[Action]:
    latest = select(actions.c.data).where(actions.c.campaign == campaign).order_by(actions.c.version.desc())
    rows = (await connection.scalars(latest.limit(REACH))).all()
    return await asyncio.to_thread(lambda: [Action.model_validate_json(data) for data in reversed(rows)])


def write_action(writes: Writes, campaign: str, version: int, action: Action) -> None:
    writes.add(actions, {"campaign": campaign, "version": version, "id": action.id, "data": action.model_dump_json()})


async def take_out(connection: AsyncConnection, campaign: str, ids: Collection[str]) -> None:
    """Those of the undo before can no longer be redone."""
    await connection.execute(update(hidden_actions).where(hidden_actions.c.campaign == campaign).values(data=None))
    undone = actions.c.campaign == campaign, actions.c.id.in_(ids)
    await connection.execute(insert(hidden_actions).from_select(_COLUMNS, select(*actions.c[_COLUMNS]).where(*undone)))
    await connection.execute(delete(actions).where(*undone))


async def put_back(connection: AsyncConnection, campaign: str) -> None:
    """Each action of the latest undo returns to its old place in the order."""
    redone = hidden_actions.c.campaign == campaign, hidden_actions.c.data.is_not(None)
    await connection.execute(insert(actions).from_select(_COLUMNS, select(*hidden_actions.c[_COLUMNS]).where(*redone)))
    await connection.execute(delete(hidden_actions).where(*redone))


async def trim_history(connection: AsyncConnection, campaign: str) -> None:
    latest = select(actions.c.version).where(actions.c.campaign == campaign).order_by(actions.c.version.desc())
    out_of_reach = latest.offset(REACH).limit(1).scalar_subquery()
    await connection.execute(delete(actions).where(actions.c.campaign == campaign, actions.c.version <= out_of_reach))


async def erase_hidden(engine: AsyncEngine, campaign: str, version: int) -> None:
    """What can never be shown again. An action from `version` on may still be being written."""
    hidden = hidden_actions.c
    lost = select(hidden.id).where(hidden.campaign == campaign, hidden.data.is_(None), hidden.version < version)
    async with engine.connect() as connection:
        ids = (await connection.scalars(lost)).all()
    if ids:
        await erase_lines(engine, campaign, ids)
        async with writing(engine) as connection:
            await connection.execute(delete(hidden_actions).where(hidden.campaign == campaign, hidden.id.in_(ids)))
