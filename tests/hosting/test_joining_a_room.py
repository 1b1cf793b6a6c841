"""A page that opens on a worker which has not yet heard of the latest change."""

import pytest

from tests.store.helpers import BARE_WORKER, through
from tests.support.api import CHARACTERISTICS, Keeper
from tests.web.visits import html_of, seat_id
from tools.server import Server


@pytest.fixture(scope="module")
def workers(tmp_path_factory):
    """On SQLite no news passes between them, so the first stays behind for as long as a test needs."""
    database = {"LUCID_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
    with Server(database) as behind, Server(database, BARE_WORKER) as ahead:
        yield behind, ahead


def test_a_browser_seated_by_another_worker_is_not_turned_away(workers):
    behind, ahead = workers
    ada = Keeper(behind).player()
    with ada.live():
        phone = through(ahead, ada).browser()
        phone.base_url = behind.url + phone.base_url.path
        with ada.live(phone) as page:
            assert "Ada" in html_of([page.first])


def test_a_sheet_made_on_another_worker_opens_and_the_older_pages_catch_up(workers):
    behind, ahead = workers
    keeper = Keeper(behind)
    ada = keeper.player()
    phone, seat = ada.browser(), seat_id(ada)
    with ada.live(phone) as older:
        cora = through(ahead, keeper).do("add_investigator", name="Cora", seat=seat, characteristics=CHARACTERISTICS)
        ada.investigator = cora["id"]
        with ada.live(phone) as page:
            assert "<h1>Cora</h1>" in html_of([page.first])
        assert "Cora" in html_of([older.next()])
