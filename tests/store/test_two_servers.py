from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.store.helpers import on_postgres, sanity, through, wait_for
from tests.support.api import Keeper


def test_each_server_sees_what_the_other_adds_changes_and_removes(pair):
    here = Keeper(pair[0])
    there = through(pair[1], here)
    assert there.view()["investigators"] == []

    ada = here.player().investigator
    assert sanity(there, ada) == 60
    there.do("adjust", investigator=ada, track="sanity", by=-7)
    assert sanity(here, ada) == 53
    here.do("undo")
    assert sanity(there, ada) == 60
    assert there.view() == here.view()
    there.do("remove_investigator", investigator=ada)
    assert here.view()["investigators"] == []


def test_fifty_commands_sent_at_once_to_two_servers_add_up_exactly(pair):
    def knock(seat):
        together.wait()
        seat.do("adjust", investigator=ada.investigator, track="sanity", by=-1)

    keeper = Keeper(pair[0])
    ada = keeper.player()
    together = Barrier(50)
    with ThreadPoolExecutor(50) as pool:
        list(pool.map(knock, [through(server, keeper) for server in pair * 25]))
    assert [sanity(through(server, ada)) for server in pair] == [10, 10]
    assert [line["kind"] for line in ada.view()["journal"]].count("adjusted") == 50


def test_one_command_sent_to_both_servers_at_once_counts_once(pair):
    keeper = Keeper(pair[0])
    ada = keeper.player()

    def tap(seat):
        key = {"Idempotency-Key": "tap"}
        return seat.send("adjust", headers=key, investigator=ada.investigator, track="sanity", by=-1).json()["action"]

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(tap, [keeper, through(pair[1], keeper)] * 4))) == 1
    assert sanity(ada) == 59


@on_postgres
def test_a_page_on_one_server_is_sent_what_happens_on_the_other(pair):
    keeper = Keeper(pair[0])
    ada = keeper.player()
    with through(pair[1], ada).live() as live:
        # Twice, since a page that has just connected catches up without being told.
        for name in ("Adelaide", "Adeline"):
            keeper.do("edit_sheet", investigator=ada.investigator, name=name)
            wait_for(live, name)


@on_postgres
def test_the_keeper_sees_a_player_come_and_go_on_the_other_server(pair):
    keeper = Keeper(pair[0])
    ada = through(pair[1], keeper.player())
    phone = ada.browser()
    with keeper.live() as dashboard:
        assert ">offline<" in str(dashboard.first)
        with ada.live(phone):
            wait_for(dashboard, ">here<")
        wait_for(dashboard, ">offline<")


@on_postgres
def test_a_keeper_who_comes_late_sees_who_is_on_the_other_server(pair):
    keeper = Keeper(pair[0])
    with through(pair[1], keeper.player()).live(), keeper.live() as dashboard:
        if ">here<" not in str(dashboard.first):
            wait_for(dashboard, ">here<")


def test_a_page_keeps_up_when_commands_are_worked_out_from_a_stale_copy(pair):
    keeper = Keeper(pair[0])
    ada = keeper.player()
    with ada.live() as live:
        for name in ("Adelaide", "Adeline", "Adela"):
            through(pair[1], keeper).do("adjust", investigator=ada.investigator, track="sanity", by=-10)
            keeper.do("edit_sheet", investigator=ada.investigator, name=name)
            wait_for(live, name)
        keeper.do("adjust", investigator=ada.investigator, track="sanity", by=-1)
        wait_for(live, "<b>29</b>")
    assert sanity(ada) == 29
