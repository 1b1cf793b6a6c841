"""The rows that one command writes. Round trips are most of its time, so on Postgres they all go in one statement."""

import json
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from functools import cache

from sqlalchemy import (
    Executable,
    Insert,
    Select,
    Table,
    TableValuedAlias,
    Text,
    Update,
    bindparam,
    cast,
    delete,
    exists,
    func,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine
from sqlalchemy.types import JSON

from app.store.database import run_alone, writing
from app.store.models import shelves

Row = dict[str, object]
Rows = dict[Table, list[Row]]

# More than this in one go would keep the other tables waiting.
ROWS_AT_ONCE = 250

_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=datetime.isoformat).encode


class Writes:
    def __init__(self) -> None:
        self._rows: Rows = defaultdict(list)
        self._removed: Rows = defaultdict(list)

    def add(self, table: Table, row: Row) -> None:
        self._rows[table].append(row)

    def remove(self, table: Table, campaign: str, id: str) -> None:
        self._removed[table].append({"campaign": campaign, "id": id})

    async def send(self, connection: AsyncConnection) -> None:
        rows, removed, self._rows, self._removed = self._rows, self._removed, defaultdict(list), defaultdict(list)
        for table, some in rows.items():
            last = (len(some) - 1) // ROWS_AT_ONCE * ROWS_AT_ONCE
            for start in range(0, last, ROWS_AT_ONCE):
                await _send(connection, {table: some[start : start + ROWS_AT_ONCE]}, {})
            rows[table] = some[last:]
        await _send(connection, rows, removed)

    async def send_if(self, engine: AsyncEngine, guard: Update, values: Mapping[str, object]) -> bool:
        """As one transaction, and only if `guard` changes a row."""
        if engine.dialect.name == "postgresql":
            statement = _all_tables(tuple(self._rows), tuple(self._removed), guard)
            return bool(await run_alone(engine, statement, {**values, **_values(self._rows, self._removed)}))
        async with writing(engine) as connection:
            if allowed := (await connection.execute(guard, values)).first():
                await self.send(connection)
        return allowed is not None


async def _send(connection: AsyncConnection, rows: Rows, removed: Rows) -> None:
    if connection.dialect.name != "postgresql":
        for statement, tables in ((_insert, rows), (_delete, removed)):
            for table, some in tables.items():
                await connection.execute(statement(table), some)
    elif rows or removed:
        await connection.execute(_all_tables(tuple(rows), tuple(removed), None), _values(rows, removed))


def _values(rows: Rows, removed: Rows) -> dict[str, str]:
    return {
        f"{table.name}_{what}": _as_json(some)
        for what, tables in (("rows", rows), ("removed", removed))
        for table, some in tables.items()
    }


@cache
def _insert(table: Table) -> Executable:
    return _replacing(sqlite.insert(table))


@cache
def _delete(table: Table) -> Executable:
    return delete(table).where(table.c.campaign == bindparam("campaign"), table.c.id == bindparam("id"))


@cache
def _all_tables(written: tuple[Table, ...], removed_from: tuple[Table, ...], guard: Update | None) -> Select[bool]:
    allowed = true() if guard is None else exists(guard.cte("guard").select())
    parts = []
    for table in written:
        statement = postgresql.insert(table).from_select(table.c.keys(), select(_given(table, "rows")).where(allowed))
        parts.append(_replacing(statement).cte(f"new_{table.name}"))
    for table in removed_from:
        gone = _given(table, "removed")
        removal = delete(table).where(table.c.campaign == gone.c.campaign, table.c.id == gone.c.id, allowed)
        parts.append(removal.cte(f"old_{table.name}"))
    return select(allowed).add_cte(*parts)


def _given(table: Table, what: str) -> TableValuedAlias:
    given = cast(bindparam(f"{table.name}_{what}", type_=Text), JSON)
    return func.json_populate_recordset(literal_column(f"NULL::{table.name}"), given).table_valued(*table.c.keys())


def _replacing(statement: postgresql.Insert | sqlite.Insert) -> Insert:
    """A thing replaces its older self. Every other row is new."""
    if statement.table.name not in shelves:
        return statement
    fresh = {column: statement.excluded[column] for column in ("owner", "version", "data")}
    return statement.on_conflict_do_update(index_elements=["campaign", "id"], set_=fresh)
