"""What each release stored still opens, whole. A folder here is made by `record.py`, and never changes."""

import gzip
import json
from collections import Counter
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from alembic import command
from sqlalchemy import MetaData, create_engine, text

from app.settings import Settings
from app.store.database import connect
from app.store.schema import configuration
from tests.formats.lucid.helpers import arrived, bring, export, keeper_of, send_campaign
from tests.store.helpers import in_a_loop
from tests.support.api import Keeper, Seat
from tools.server import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/keepers.json"))
CAMPAIGNS = [path for release in RELEASES for path in sorted(release.glob("*.campaign.json.gz"))]
ZIPS = [path for release in RELEASES for path in sorted(release.glob("*.campaign.zip"))]
INVESTIGATORS = [path for release in RELEASES for path in sorted(release.glob("*.investigator.json.gz"))]


def unpacked(path):
    return gzip.decompress(path.read_bytes())


def named(path):
    return f"{path.parent.name}/{path.name}"


def assert_holds(new, old):
    """Every value of the old is in the new, which may have gained fields."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_holds(new[key], value)
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


def assert_whole_and_playable(keeper, written):
    now, then = json.loads(export(keeper)), json.loads(written)
    for part in ("things", "journal", "chart", "pictures"):
        assert_holds(now[part], then[part])
    view = keeper.view()
    tokens = [each["token"] for each in view["seats"] if each["role"] == "player"]
    # A revoked seat has none.
    players = [Seat(keeper.server, keeper.campaign, token) for token in tokens if token]
    assert players
    for seat in (keeper, *players):
        for language in ("en", "fr"):
            assert seat.browser(language).get("").status_code == 200
    keeper.do("advance_time", days=40, force=True)
    keeper.do("undo")
    assert keeper.view()["investigators"] == view["investigators"]


def restore(release, chosen):
    """Postgres gets the same rows, in the tables of that release's revision."""
    file = Path(chosen["LUCID_DATA_DIR"]) / "lucid.sqlite3"
    file.write_bytes(unpacked(release / "lucid.sqlite3.gz"))

    def copy(postgres):
        engine, tables = create_engine(f"sqlite:///{file}"), MetaData()
        with engine.connect() as sqlite:
            command.upgrade(configuration(postgres), sqlite.scalar(text("SELECT version_num FROM alembic_version")))
            tables.reflect(postgres)
            for table in tables.sorted_tables:
                if table.name != "alembic_version" and (rows := sqlite.execute(table.select()).mappings().all()):
                    postgres.execute(table.insert(), list(map(dict, rows)))
        engine.dispose()

    async def into_postgres(url):
        engine = connect(Settings(data_dir=file.parent, database_url=url))
        async with engine.begin() as connection:
            await connection.run_sync(copy)
        await engine.dispose()

    if url := chosen.get("LUCID_DATABASE_URL"):
        in_a_loop(into_postgres(url))


def test_there_is_something_to_open():
    assert all((RELEASES, CAMPAIGNS, ZIPS, INVESTIGATORS))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_released_database_opens(release, new_database):
    chosen = new_database()
    restore(release, chosen)
    with Server(chosen) as server:
        for name, link in json.loads((release / "keepers.json").read_text()).items():
            assert_whole_and_playable(Seat(server, **link), unpacked(release / f"{name}.campaign.json.gz"))


@pytest.mark.parametrize("path", CAMPAIGNS, ids=named)
def test_a_released_campaign_file_opens(any_server, path):
    assert_whole_and_playable(keeper_of(any_server, send_campaign(any_server, unpacked(path))), unpacked(path))


@pytest.mark.parametrize("path", ZIPS, ids=named)
def test_a_released_zip_opens(any_server, path):
    keeper = keeper_of(any_server, send_campaign(any_server, path.read_bytes()))
    with ZipFile(path) as then, ZipFile(BytesIO(keeper.browser().get("export").content)) as now:
        assert now.namelist() == then.namelist()
        written, *pictures = sorted(then.namelist())
        assert [now.read(each) for each in pictures] == [then.read(each) for each in pictures]
        for part in ("things", "journal", "chart"):
            assert_holds(*(json.loads(file.read(written))[part] for file in (now, then)))


@pytest.mark.parametrize("path", INVESTIGATORS, ids=named)
def test_a_released_investigator_file_opens(any_server, path):
    written = json.loads(unpacked(path))
    keeper = Keeper(any_server, written["ruleset"])
    back = json.loads(export(keeper, arrived(bring(keeper, unpacked(path)))["id"]))
    assert back["things"][0]["skills"] == written["things"][0]["skills"]
    # A book that the library has already may come with more spells.
    assert Counter(each["tag"] for each in back["things"]) >= Counter(each["tag"] for each in written["things"])
