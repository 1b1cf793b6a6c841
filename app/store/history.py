"""The undo stack."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine.actions import Action
from app.engine.undo.commands import REACH
from app.store.models import actions, journal, undone_rows
from app.store.writes import Writes


async def load_history(connection: AsyncConnection, campaign: str) -> list[Action]:
    latest = select(actions.c.data).where(actions.c.campaign == campaign).order_by(actions.c.version.desc())
    rows = (await connection.scalars(latest.limit(REACH))).all()
    return [Action.model_validate_json(data) for data in reversed(rows)]


def write_action(writes: Writes, campaign: str, version: int, action: Action) -> None:
    writes.add(actions, {"campaign": campaign, "version": version, "id": action.id, "data": action.model_dump_json()})


async def take_out(connection: AsyncConnection, campaign: str, ids: Collection[str]) -> None:
    """Undone actions and their journal lines are set aside, in place of those of the undo before."""
    undone = delete(actions).where(actions.c.campaign == campaign, actions.c.id.in_(ids)).returning(actions)
    erased = delete(journal).where(journal.c.campaign == campaign, journal.c.action.in_(ids)).returning(journal)
    data = {
        "actions": [row._asdict() for row in await connection.execute(undone)],
        "journal": [row._asdict() | {"at": row.at.isoformat()} for row in await connection.execute(erased)],
    }
    await connection.execute(delete(undone_rows).where(undone_rows.c.campaign == campaign))
    await connection.execute(insert(undone_rows), {"campaign": campaign, "data": data})


async def put_back(connection: AsyncConnection, campaign: str, writes: Writes) -> None:
    """Each row returns to its old place in the order."""
    kept = delete(undone_rows).where(undone_rows.c.campaign == campaign).returning(undone_rows.c.data)
    data = (await connection.scalars(kept)).one()
    for row in data["actions"]:
        writes.add(actions, row)
    for row in data["journal"]:
        writes.add(journal, row | {"at": datetime.fromisoformat(row["at"])})


async def trim_history(connection: AsyncConnection, campaign: str) -> None:
    latest = select(actions.c.version).where(actions.c.campaign == campaign).order_by(actions.c.version.desc())
    out_of_reach = latest.offset(REACH).limit(1).scalar_subquery()
    await connection.execute(delete(actions).where(actions.c.campaign == campaign, actions.c.version <= out_of_reach))
