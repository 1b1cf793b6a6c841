"""A feature is its own folders, a migration and one line. What it does not declare visible is the keeper's alone."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.api import Seat
from tests.support.copies import copy_lucid
from tests.web.visits import html_of
from tools.server import Server

pytestmark = pytest.mark.slow

MIGRATION = """
from alembic import op
from app.store.models import shelves

revision, down_revision = "plots", "{last}"

def upgrade():
    shelves["plots"].create(op.get_bind())
"""
PLOTS = {"Ada is the cultist", "The well is a door"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = copy_lucid(tmp_path_factory.mktemp("lucid"))
    for folder in ("app", "templates"):
        (root / folder / "features/careless").mkdir()
    shutil.copy(Path(__file__).with_name("careless.py"), root / "app/features/careless/feature.py")
    (root / "templates/features/careless/plots.html").write_text('<p id="{{ id }}">{{ view | join(" ") }}</p>')
    last = max((root / "migrations/versions").glob("*.py")).name[:4]
    (root / "migrations/versions/plots.py").write_text(MIGRATION.format(last=last))
    registry = root / "app/features/registry.py"
    registry.write_text(registry.read_text().replace('"demo",', '"demo", "careless",'))
    with Server({"LUCID_DATA_DIR": str(root / "data")}, cwd=root) as running:
        yield running


def all_sent(seat, live, ada):
    browser, sheet = seat.browser(), f"investigator={ada.investigator}"
    return {
        "frames": html_of([live.first, *live.frames()]),
        "page": browser.get("").text,
        "sheet": browser.get(f"?{sheet}").text,
        "dialog": browser.get(f"dialogs/plots?{sheet}").text,
        "api": json.dumps(seat.view()),
    }


def test_a_kind_of_thing_that_declares_no_visibility_reaches_only_the_keeper(server, keeper, ada):
    seats = {"keeper": keeper, "player": ada, "invitation": keeper.invitation()}
    seats["screen"] = Seat(server, keeper.campaign, keeper.do("open_screen")["token"])
    with ExitStack() as stack:
        sockets = {role: stack.enter_context(seat.live()) for role, seat in seats.items()}
        keeper.do("add_plot", about=ada.investigator, text="Ada is the cultist")
        keeper.do("add_plot", text="The well is a door")
        sent = {role: all_sent(seat, sockets[role], ada) for role, seat in seats.items()}

    for role, answers in sent.items():
        for where, text in answers.items():
            assert "plots" in text, f"the feature is missing from the {role}'s {where}"
            assert {plot for plot in PLOTS if plot in text} == (PLOTS if role == "keeper" else set()), (role, where)


def test_it_is_in_the_keepers_exports_and_in_no_players(keeper, ada):
    keeper.do("add_plot", about=ada.investigator, text="Ada is the cultist")
    sheet = f"{keeper.path}/investigators/{ada.investigator}/export"
    for address in (sheet, f"{keeper.path}/export"):
        assert "Ada is the cultist" in keeper.api.get(address).text
    assert "cultist" not in ada.api.get(sheet).raise_for_status().text
