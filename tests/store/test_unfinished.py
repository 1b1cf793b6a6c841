from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from app.formats.lucid.campaign_file import read_campaign
from app.refusal import NotFound
from app.store import archives, unfinished
from app.store.campaigns import Store
from app.store.hosts import list_campaigns
from app.store.models import campaigns
from app.store.pubsub import PubSub
from tests.store.helpers import Crash, crash, time_out, with_engine
from tools.server import ROOT

ARCHIVE = read_campaign((ROOT / "tests/formats/lucid/samples/campaign-1.json").read_bytes())


async def left_after_clearing_up(engine):
    await unfinished.erase_abandoned(engine)
    async with engine.connect() as connection:
        return set(await connection.scalars(select(campaigns.c.id)))


def test_an_import_cut_short_is_not_listed_and_is_cleared_away_a_day_later(new_database, monkeypatch):
    async def scenario(engine):
        whole = await archives.save_archive(engine, ARCHIVE)
        monkeypatch.setattr(archives, "write_chart", crash)
        with pytest.raises(Crash):
            await archives.save_archive(engine, ARCHIVE)
        assert [each.id for each in await list_campaigns(engine)] == [whole]
        assert len(await left_after_clearing_up(engine)) == 2

        async with engine.begin() as connection:
            await connection.execute(update(campaigns).values(played_at=datetime.now(UTC) - timedelta(days=2)))
        assert await left_after_clearing_up(engine) == {whole}

    with_engine(new_database(), scenario)


def test_a_deletion_cut_short_leaves_nothing_to_open_or_export_and_is_finished_later(
    new_database, monkeypatch, tmp_path
):
    async def scenario(engine):
        store, told = Store(engine, PubSub(None)), []
        store.on_delete = told.append
        kept, doomed = [await store.read(await archives.save_archive(engine, ARCHIVE)) for _ in range(2)]
        with monkeypatch.context() as patch:
            patch.setattr(unfinished, "erase_lines", time_out)
            await store.delete(doomed.id)
        assert told == [doomed.id]
        with pytest.raises(NotFound):
            await store.read(doomed.id)
        with pytest.raises(NotFound):
            await store.change(doomed.id).__aenter__()
        with pytest.raises(NotFound):
            await archives.load_archive(engine, doomed, {}, tmp_path, with_journal=True)
        assert await left_after_clearing_up(engine) == {kept.id}

    with_engine(new_database(), scenario)
