"""What the tests run on: both databases, a real server, and a real browser."""

import asyncio
import gc
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest
from hypothesis import settings

from tools.postgres import Cluster, find_postgres
from tools.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")

_NEVER_FAST = {"browser", "faults", "hosting", "install", "releases", "store"}
_SLOW_FIXTURES = {"any_server", "new_database"}


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="How many times a server is killed in the middle of play.")
    parser.addoption("--fast", action="store_true", help="Only the tests that need no server, database or browser.")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("--fast") and collection_path.name in _NEVER_FAST) or None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--fast"):
        slow = {item for item in items if _SLOW_FIXTURES.intersection(item.fixturenames) or "slow" in item.keywords}
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def pytest_collection_finish():
    # All that has been imported lives to the end, and collecting garbage would walk it again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def missing(what):
    """In CI nothing may be left out."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def postgres():
    with Cluster(find_postgres() or missing("Postgres")) as cluster:
        yield cluster.url


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes an empty database, and returns the settings that point at it."""

    async def create(url, name):
        connection = await asyncpg.connect(url + "postgres")
        await connection.execute(f"CREATE DATABASE {name}")
        await connection.close()

    def make():
        chosen = {"LUCID_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
        if request.param == "postgres":
            url, name = request.getfixturevalue("postgres"), f"test_{secrets.token_hex(6)}"
            # In a thread, since Playwright keeps an event loop running in this one.
            with ThreadPoolExecutor() as pool:
                pool.submit(asyncio.run, create(url, name)).result()
            chosen["LUCID_DATABASE_URL"] = url + name
        return chosen

    return make


@pytest.fixture(scope="session")
def server(new_database):
    with Server(new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def any_server(tmp_path_factory):
    """For tests to which the database makes no difference."""
    with Server({"LUCID_DATA_DIR": str(tmp_path_factory.mktemp("data"))}) as running:
        yield running
