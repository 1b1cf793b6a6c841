"""Loading and saving a campaign's things."""

import asyncio
from collections.abc import Iterable

from sqlalchemy import bindparam, case, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine.models.tagged import to_json
from app.engine.play import Change
from app.engine.things import Thing
from app.store.interning import Loader
from app.store.models import shelves
from app.store.writes import Writes

# Every id, to show what was removed, but the data only of what has changed.
_LOAD = union_all(
    *(
        select(shelf.c.id, case((shelf.c.version > bindparam("since"), shelf.c.data))).where(
            shelf.c.campaign == bindparam("campaign")
        )
        for shelf in shelves.values()
    )
)


async def load_things(connection: AsyncConnection, campaign: str, known: Iterable[Thing], since: int) -> list[Thing]:
    by_id, loader = {thing.id: thing for thing in known}, Loader()
    rows = await connection.execute(_LOAD, {"campaign": campaign, "since": since})
    return await asyncio.to_thread(lambda: [by_id[id] if data is None else loader.model(data) for id, data in rows])


def write_things(writes: Writes, campaign: str, version: int, changes: Iterable[Change]) -> None:
    for change in changes:
        if thing := change.after:
            row = {"campaign": campaign, "id": thing.id, "owner": thing.owner, "version": version}
            writes.add(shelves[thing.shelf], {**row, "data": to_json(thing)})
        elif change.before:
            writes.remove(shelves[change.before.shelf], campaign, change.before.id)
