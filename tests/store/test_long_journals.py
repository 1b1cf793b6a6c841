"""A command with many journal lines writes them ahead, hidden, and an undo hides them again."""

import pytest
from sqlalchemy import func, select

from app.engine.journal import KEEPER
from app.engine.perform import perform, read_command
from app.engine.seats import Sender, seat_for
from app.store import saving
from app.store.campaigns import Store
from app.store.models import hidden_actions, journal
from app.store.pubsub import PubSub
from app.store.writes import ROWS_AT_ONCE, Writes
from app.web.chance import CHANCE
from tests.formats.lucid.helpers import export, keeper_of, send_campaign
from tests.store.helpers import Crash, crash, on_database, through, with_engine
from tests.support.api import Keeper

YEARS = {"type": "advance_time", "days": 365 * 20}


def in_therapy(server):
    keeper = Keeper(server)
    for name in ("Ada", "Basil"):
        keeper.do("set_treatment", investigator=keeper.player(name).investigator, kind="therapy", skill=90)
    return keeper


def rows(database, table, keeper):
    counting = select(func.count()).where(table.c.campaign == keeper.campaign)
    return on_database(database, lambda connection: connection.scalar(counting))


def play_until_tidied(keeper):
    for number in range(60):
        keeper.do("write_notes", text=str(number))


def test_twenty_years_are_saved_undone_and_redone_whole(pair, database):
    keeper = in_therapy(pair[0])
    before, few = export(keeper), rows(database, journal, keeper)
    keeper.do(**YEARS)
    after = export(keeper)
    assert rows(database, journal, keeper) > few + 2 * ROWS_AT_ONCE
    assert through(pair[1], keeper).view() == keeper.view()
    keeper.do("undo")
    assert export(keeper) == before
    keeper.do("redo")
    assert export(keeper) == after


def test_twenty_years_sent_twice_are_written_once(pair, database):
    keeper = in_therapy(pair[0])
    first = keeper.send("advance_time", {"Idempotency-Key": "once"}, days=YEARS["days"]).json()
    written = rows(database, journal, keeper)
    assert keeper.send("advance_time", {"Idempotency-Key": "once"}, days=YEARS["days"]).json() == first
    assert rows(database, journal, keeper) == written


def test_lines_that_can_no_longer_be_redone_are_erased(pair, database):
    keeper = in_therapy(pair[0])
    few = rows(database, journal, keeper)
    keeper.do(**YEARS)
    keeper.do("undo")
    keeper.do("write_notes", text="Never mind.")
    keeper.do("undo", action=keeper.do("roll_dice", dice="1D6", secret=True)["action"])
    play_until_tidied(keeper)
    # The last undo can still be redone.
    assert (rows(database, journal, keeper), rows(database, hidden_actions, keeper)) == (few + 1, 1)
    keeper.do("redo")
    assert rows(database, hidden_actions, keeper) == 0


def test_a_crash_halfway_through_the_lines_shows_none_and_leaves_none_in_the_way(pair, database, monkeypatch):
    async def scenario(engine):
        store = Store(engine, PubSub(None))
        known = await store.read(keeper.campaign)
        seat = seat_for(known.table, KEEPER)
        outcome = perform(known.table, Sender(seat), read_command(known.table, seat, YEARS), CHANCE)
        with pytest.raises(Crash):
            await store.save_unlocked(known, outcome, Writes())

    keeper = in_therapy(pair[0])
    before, few = export(keeper), rows(database, journal, keeper)
    monkeypatch.setattr(saving, "write_things", crash)
    with_engine(database, scenario)
    assert rows(database, journal, keeper) > few + ROWS_AT_ONCE
    assert export(keeper) == before
    keeper.do("roll_dice", dice="1D6", secret=True)
    play_until_tidied(keeper)
    assert (rows(database, journal, keeper), rows(database, hidden_actions, keeper)) == (few + 1, 0)


def test_an_imported_journal_comes_first_and_offers_no_undo(pair):
    copy = keeper_of(pair[0], send_campaign(pair[0], export(in_therapy(pair[0]))))
    copy.do("roll_dice", dice="1D6")
    page = through(pair[1], copy).browser().get("").text
    passages = page.split('class="passage"')[1:]
    assert len(passages) > 1
    assert ['value="undo"' in each.partition("</li>")[0] for each in passages] == [True] + [False] * (len(passages) - 1)
