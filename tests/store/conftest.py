import sys

import pytest

from tools.server import Server


@pytest.fixture(scope="session")
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def pair(database):
    """Two servers on one database. On SQLite, the second goes round the lock that `lucid serve` takes."""
    worker = "import os, uvicorn; uvicorn.run('app.web.server:create_worker', port=int(os.environ['LUCID_PORT']))"
    with Server(database) as first, Server(database, [sys.executable, "-c", worker]) as second:
        yield first, second
