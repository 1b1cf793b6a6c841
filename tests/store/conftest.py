import pytest

from tests.store.helpers import BARE_WORKER
from tools.server import Server


@pytest.fixture(scope="session")
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def pair(database):
    """Two servers on one database."""
    with Server(database) as first, Server(database, BARE_WORKER) as second:
        yield first, second
