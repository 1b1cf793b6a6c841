"""The rows that one command writes. Round trips are most of its time, so on Postgres they all go in one statement."""

import json
from collections import defaultdict
from datetime import datetime
from functools import cache

from sqlalchemy import (
    Executable,
    Insert,
    Table,
    TableValuedAlias,
    Text,
    bindparam,
    cast,
    delete,
    func,
    literal_column,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.types import JSON

from app.store.models import shelves

Row = dict[str, object]

_AT_ONCE = 500


class Writes:
    def __init__(self) -> None:
        self._rows: dict[Table, list[Row]] = defaultdict(list)
        self._removed: dict[Table, list[Row]] = defaultdict(list)

    def add(self, table: Table, row: Row) -> None:
        self._rows[table].append(row)

    def remove(self, shelf: Table, campaign: str, id: str) -> None:
        self._removed[shelf].append({"campaign": campaign, "id": id})

    async def send(self, connection: AsyncConnection) -> None:
        rows, removed, self._rows, self._removed = self._rows, self._removed, defaultdict(list), defaultdict(list)
        for table, some in rows.items():
            # A few at a time, since other tables are playing meanwhile.
            last = (len(some) - 1) // _AT_ONCE * _AT_ONCE
            for start in range(0, last, _AT_ONCE):
                await self._send(connection, {table: some[start : start + _AT_ONCE]}, {})
            rows[table] = some[last:]
        await self._send(connection, rows, removed)

    @staticmethod
    async def _send(connection: AsyncConnection, rows: dict[Table, list[Row]], removed: dict[Table, list[Row]]) -> None:
        if connection.dialect.name != "postgresql":
            for statement, tables in ((_insert, rows), (_delete, removed)):
                for table, some in tables.items():
                    await connection.execute(statement(table), some)
        elif rows or removed:
            values = {
                f"{table.name}_{what}": json.dumps(some, ensure_ascii=False, default=datetime.isoformat)
                for what, tables in (("rows", rows), ("removed", removed))
                for table, some in tables.items()
            }
            await connection.execute(_all_tables(tuple(rows), tuple(removed)), values)


@cache
def _insert(table: Table) -> Executable:
    return _replacing(sqlite.insert(table))


@cache
def _delete(shelf: Table) -> Executable:
    return delete(shelf).where(shelf.c.campaign == bindparam("campaign"), shelf.c.id == bindparam("id"))


@cache
def _all_tables(written: tuple[Table, ...], removed_from: tuple[Table, ...]) -> Executable:
    parts = []
    for table in written:
        statement = postgresql.insert(table).from_select(table.c.keys(), select(_given(table, "rows")))
        parts.append(_replacing(statement).cte(f"new_{table.name}"))
    for shelf in removed_from:
        gone = _given(shelf, "removed")
        removal = delete(shelf).where(shelf.c.campaign == gone.c.campaign, shelf.c.id == gone.c.id)
        parts.append(removal.cte(f"old_{shelf.name}"))
    return select(1).add_cte(*parts)


def _given(table: Table, what: str) -> TableValuedAlias:
    given = cast(bindparam(f"{table.name}_{what}", type_=Text), JSON)
    return func.json_populate_recordset(literal_column(f"NULL::{table.name}"), given).table_valued(*table.c.keys())


def _replacing(statement: postgresql.Insert | sqlite.Insert) -> Insert:
    """A thing replaces its older self. Every other row is new."""
    if statement.table.name not in shelves:
        return statement
    fresh = {column: statement.excluded[column] for column in ("owner", "version", "data")}
    return statement.on_conflict_do_update(index_elements=["campaign", "id"], set_=fresh)
