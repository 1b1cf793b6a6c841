"""Connecting to Postgres or SQLite."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, nullcontext
from functools import lru_cache
from typing import Any, cast
from weakref import WeakKeyDictionary

import asyncpg
from sqlalchemy import URL, ClauseElement, Dialect, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.util import greenlet_spawn

from app.settings import Settings
from app.store.failures import Unreachable
from app.store.postgres_address import connection_arguments

# A machine that vanishes in the middle of a command would otherwise keep its campaign locked for hours.
_SESSION = {"idle_in_transaction_session_timeout": "60s"}
_LONGEST_STATEMENT = 120
_SQLITE_WRITERS: WeakKeyDictionary[AsyncEngine, asyncio.Lock] = WeakKeyDictionary()


def connect(settings: Settings) -> AsyncEngine:
    """Parameters are hidden from errors, which are logged, since they hold links and secrets."""
    if url := settings.database_url:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=lambda: _reach_postgres(url),
            pool_size=10,
            max_overflow=5,
            hide_parameters=True,
        )
        event.listen(engine.sync_engine, "checkout", _replace_if_closed)
        event.listen(engine.sync_engine, "handle_error", _name_network_errors)
        return engine
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    file = URL.create("sqlite+aiosqlite", database=str(settings.sqlite_file))
    engine = create_async_engine(file, connect_args={"timeout": 30}, hide_parameters=True)
    event.listen(engine.sync_engine, "connect", _set_up_sqlite)
    _SQLITE_WRITERS[engine] = asyncio.Lock()
    return engine


@asynccontextmanager
async def writing(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """One transaction. SQLite has one lock for every campaign and no queue for it, so its writers queue here."""
    async with _SQLITE_WRITERS.get(engine) or nullcontext(), engine.begin() as connection:
        yield connection


async def run_alone(engine: AsyncEngine, statement: ClauseElement, values: Mapping[str, object]) -> Any:
    """One statement on Postgres, as its own transaction. Going round SQLAlchemy saves a tenth of a command."""
    compiled = _compiled(statement, engine.dialect)
    given = compiled.construct_params(dict(values))
    connection = await engine.raw_connection()
    try:
        driver = cast("asyncpg.Connection", connection.driver_connection)
        return await driver.fetchval(compiled.string, *(given[name] for name in compiled.positiontup or ()))
    except OSError as error:
        await greenlet_spawn(connection.invalidate)
        raise Unreachable(str(error)) from error
    finally:
        await greenlet_spawn(connection.close)


@lru_cache(maxsize=1024)
def _compiled(statement: ClauseElement, dialect: Dialect) -> SQLCompiler:
    return cast("SQLCompiler", statement.compile(dialect=dialect))


async def _reach_postgres(url: str) -> Any:
    try:
        return await asyncpg.connect(
            **connection_arguments(url), command_timeout=_LONGEST_STATEMENT, server_settings=_SESSION
        )
    except OSError as error:
        raise Unreachable(str(error)) from error


def _name_network_errors(context: ExceptionContext) -> Unreachable | None:
    if not isinstance(context.original_exception, OSError):
        return None
    context.is_disconnect = True
    return Unreachable(str(context.original_exception))


def _replace_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    """So that no command fails after Postgres has restarted. Unlike a ping, it costs no round trip."""
    if connection.driver_connection.is_closed():
        raise DisconnectionError


def _set_up_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
