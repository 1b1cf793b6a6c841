import asyncio
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from app.web.gate import bodies
from app.web.gate.rates import NEW_CAMPAIGNS, PLAYERS_COMMANDS, Meter, TooMany
from app.web.gate.refusals import Unread
from app.web.languages import say
from app.web.live.hub import MOST_PAGES_PER_SEAT
from app.web.live.socket import SEAT_FULL, SERVER_FULL, TRY_LATER
from tests.formats.lucid.helpers import png
from tests.hosting.helpers import coming_from
from tests.store.helpers import in_a_loop
from tests.support.api import Keeper, client
from tests.web.visits import refused


def until_refused(send, most):
    """How many were taken, and the refusal, if one came."""
    for taken in range(most):
        if (response := send()).status_code == 429:
            return taken, response
    return most, None


def test_a_rate_is_earned_back_evenly():
    meter = Meter()
    for _each in range(NEW_CAMPAIGNS.most):
        meter.spend(NEW_CAMPAIGNS, "Ada", now=0)
    with pytest.raises(TooMany) as error:
        meter.spend(NEW_CAMPAIGNS, "Ada", now=15)
    assert error.value.retry_after == 45
    meter.spend(NEW_CAMPAIGNS, "Ada", now=60)
    with pytest.raises(TooMany):
        meter.spend(NEW_CAMPAIGNS, "Ada", now=60)


def test_a_flooding_player_is_refused_but_not_the_keeper_nor_the_others_nor_this_computer(any_server):
    keeper, afar = Keeper(any_server), coming_from("192.0.2.1")
    ada, basil = keeper.player("Ada"), keeper.player("Basil")
    taken, refusal = until_refused(lambda: ada.send("mark_nothing", afar), 10 * PLAYERS_COMMANDS.most)
    assert taken >= PLAYERS_COMMANDS.most
    assert "too fast" in refused(refusal, 429, "too_many")
    assert refusal.headers["retry-after"] == "1"

    assert until_refused(lambda: ada.send("write_notes", text="Direct"), 30)[1] is None
    assert basil.send("write_notes", afar, text="Calm").status_code == 200
    assert until_refused(lambda: keeper.send("mark_nothing", afar), taken + 100)[1] is None


def test_an_upload_counts_once_and_odds_count_apart(any_server):
    phone, afar = Keeper(any_server).player().browser(), coming_from("192.0.2.1")
    for _each in range(PLAYERS_COMMANDS.most // 2 + 50):
        assert phone.post("portraits", content=png(), headers=afar).status_code == 200
    assert until_refused(lambda: phone.post("commands", headers=afar), 10 * PLAYERS_COMMANDS.most)[1]
    assert until_refused(lambda: phone.post("odds", headers=afar), 30)[1] is None


def test_new_campaigns_are_counted_by_address_and_an_ipv6_household_is_one(any_server):
    def make(address):
        return api.post("/api/v1/campaigns", json={"name": "Again", "ruleset": "seventh"}, headers=coming_from(address))

    api = client(any_server)
    taken, refusal = until_refused(lambda: make("2001:db8::1"), 2 * NEW_CAMPAIGNS.most)
    assert taken >= NEW_CAMPAIGNS.most
    assert "campaigns" in refused(refusal, 429, "too_many")
    assert [make(each).status_code for each in ("2001:db8::2", "2001:db8:1::1")] == [429, 201]


def test_a_seat_with_too_many_pages_is_told_so_and_the_others_are_not(any_server):
    keeper = Keeper(any_server)
    guest = keeper.invitation()
    phone = guest.browser()
    with ExitStack() as pages:
        for _page in range(MOST_PAGES_PER_SEAT):
            pages.enter_context(guest.live(phone))
        with pytest.raises(ConnectionClosed, match=f"{TRY_LATER}.*This seat has too many pages"):
            pages.enter_context(guest.live(phone))
        assert pages.enter_context(keeper.live()).first


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_a_sockets_refusal_fits_in_its_closing_frame(locale):
    assert max(len(say(reason, locale).encode()) for reason in (SEAT_FULL, SERVER_FULL)) <= 123


def an_import(shared, declared, arrived, finished=False):
    async def receive():
        return {"type": "http.request", "body": bytes(arrived), "more_body": not finished}

    scope = {"path": "/case-file", "headers": [(b"content-length", str(declared).encode())]}
    return bodies.Body(scope, receive, shared)


def test_files_take_turns_and_one_too_many_is_refused_before_it_is_read(monkeypatch):
    async def scenario():
        shared = bodies.Uploads()
        first, second = (an_import(shared, 40, 40, finished=True) for _each in range(2))
        await first.receive()
        waiting = asyncio.create_task(second.receive())
        await asyncio.sleep(0)
        assert (waiting.done(), shared.in_hand.total()) == (False, 80)
        with pytest.raises(TooMany):
            await an_import(shared, 40, 1).receive()
        with pytest.raises(Unread, match="413"):
            await an_import(shared, 200_000_001, 1).receive()

        first.close()
        await waiting
        second.close()
        assert shared.in_hand.total() == 0

    monkeypatch.setattr(bodies, "MOST_IN_HAND", 100)
    in_a_loop(scenario())
