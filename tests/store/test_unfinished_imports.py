from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from app.formats.lucid.campaign_file import read_campaign
from app.settings import Settings
from app.store import archives
from app.store.database import connect
from app.store.hosts import list_campaigns
from app.store.models import campaigns
from app.store.schema import migrate
from tests.store.helpers import in_a_loop
from tools.server import ROOT


class Crash(BaseException):
    """Nothing tidies up after it."""


def test_an_import_cut_short_is_not_listed_and_is_cleared_away_a_day_later(tmp_path, monkeypatch):
    def crash(*_arguments):
        raise Crash

    async def scenario():
        await migrate(engine)
        with monkeypatch.context() as patch:
            patch.setattr(archives, "write_chart", crash)
            with pytest.raises(Crash):
                await archives.save_archive(engine, archive)
        first = await archives.save_archive(engine, archive)
        assert [each.id for each in await list_campaigns(engine)] == [first]

        async with engine.begin() as connection:
            aged = await connection.execute(update(campaigns).values(played_at=datetime.now(UTC) - timedelta(days=2)))
        assert aged.rowcount == 2
        second = await archives.save_archive(engine, archive)
        async with engine.connect() as connection:
            assert set(await connection.scalars(select(campaigns.c.id))) == {first, second}
        await engine.dispose()

    engine = connect(Settings(data_dir=tmp_path, database_url=None))
    archive = read_campaign((ROOT / "tests/formats/lucid/samples/campaign-1.json").read_bytes())
    in_a_loop(scenario())
