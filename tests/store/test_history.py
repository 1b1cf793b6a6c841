from sqlalchemy import func, select

from app.store.models import actions
from tests.store.helpers import every_row, on_database, sanity, through
from tests.support.api import Keeper


def test_undo_reaches_back_200_actions_and_no_further(pair, database):
    keeper = Keeper(pair[0])
    ada, basil = keeper.player("Ada"), keeper.player("Basil")

    def roll(times):
        for _time in range(times):
            keeper.do("roll_dice", dice="1D6", secret=True)

    # Enough for the stack to be trimmed on the way.
    roll(60)
    too_old, oldest = (
        keeper.do("adjust", investigator=each.investigator, track="sanity", by=-5)["action"] for each in (ada, basil)
    )
    roll(199)

    refused = keeper.send("undo", action=too_old)
    assert refused.status_code == 404
    assert "200 actions" in refused.json()["detail"]
    keeper.do("undo", action=oldest)
    assert (sanity(ada), sanity(basil)) == (55, 60)

    kept = select(func.count()).where(actions.c.campaign == keeper.campaign)
    assert on_database(database, lambda connection: connection.scalar(kept)) < 250


def test_redo_restores_the_journal_the_chart_and_the_undo_stack_on_another_worker(pair, database):
    keeper = Keeper(pair[0])
    ada = keeper.player("Céleste")
    horror = keeper.do("sanity_check", loss="3/3", source="L’œil")["action"]
    keeper.do("roll_dice", dice="1D6")
    rows = {name: every_row(database)[name] for name in ("journal", "actions")}

    keeper.do("undo", action=horror)
    assert sanity(ada) == 60
    assert b"latest_undo" not in keeper.api.get(f"{keeper.path}/export").content
    through(pair[1], keeper).do("redo")
    assert sanity(ada) == 57
    assert {name: every_row(database)[name] for name in rows} == rows
    keeper.do("undo", action=horror)
    assert sanity(ada) == 60
