"""Looking behind the API, and coming at a seat through another server."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import exc

from app.settings import Settings
from app.store.database import connect
from app.store.models import metadata
from app.store.schema import migrate
from tests.support.api import Seat

# On SQLite no news passes between servers, which is why it is refused several workers.
# A server that goes round the lock which `lucid serve` takes on a SQLite folder.
_WORKER = "import os, uvicorn; uvicorn.run('app.web.server:create_worker', port=int(os.environ['LUCID_PORT']))"
BARE_WORKER = [sys.executable, "-c", _WORKER]

on_postgres = pytest.mark.parametrize("new_database", ["postgres"], indirect=True)


def in_a_loop(coroutine):
    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


class Crash(BaseException):
    """Nothing tidies up after it."""


def crash(*_arguments):
    raise Crash


def time_out(*_arguments):
    raise exc.TimeoutError


def with_engine(chosen, scenario):
    """Awaits it with an engine for that database, once migrated."""

    async def run():
        engine = connect(Settings(data_dir=chosen["LUCID_DATA_DIR"], database_url=chosen.get("LUCID_DATABASE_URL")))
        try:
            await migrate(engine)
            return await scenario(engine)
        finally:
            await engine.dispose()

    return in_a_loop(run())


def on_database(chosen, function):
    """Calls it with a connection to that database."""

    async def scenario(engine):
        async with engine.connect() as connection:
            return await connection.run_sync(function)

    return with_engine(chosen, scenario)


def every_row(chosen):
    def read(connection):
        return {name: sorted(map(repr, connection.execute(table.select()))) for name, table in metadata.tables.items()}

    return on_database(chosen, read)


def through(server, seat):
    return Seat(server, seat.campaign, seat.token, seat.investigator)


def wait_for(live, text):
    """Fails by the socket's timeout if it never comes."""
    while not any(text in html for _swap, _target, html in live.next()):
        pass


def sanity(seat, investigator=None):
    return seat.sheet(investigator)["sanity"]["current"]
