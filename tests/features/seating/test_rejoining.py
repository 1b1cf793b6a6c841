"""A new phone asks, and the keeper lets it in."""

import pytest

from app.engine.seats import seat_for, seats_held
from app.features.seating.knocks import MOST_KNOCKS
from tests.support.api import Keeper
from tests.support.game import refused
from tests.web.visits import HTMX


def knock(game, who, browser="new phone"):
    return game.visitor(browser, "ask_to_rejoin", investigator=who).made.id


@pytest.mark.parametrize("admit", [True, False])
def test_only_the_keepers_yes_opens_the_seat(game, admit):
    asked = knock(game, game.ada)
    assert seats_held(game.table, "new phone") == []
    with refused("forbidden"):
        game.player(game.ada, "answer_knock", knock=asked, admit=True)
    game.keeper("answer_knock", knock=asked, admit=admit)
    assert seats_held(game.table, "new phone") == [game.seat(game.ada)] * admit
    assert game.view()["knocks"] == []


def test_no_player_hears_a_knock(game):
    before = game.everything(game.ada)
    knock(game, game.ada)
    assert game.everything(game.ada) == before


def test_a_browser_has_one_knock_and_the_queue_has_a_limit(game):
    knock(game, game.ada)
    knock(game, game.ben)
    assert [each["investigator"] for each in game.view()["knocks"]] == [game.ben]
    for number in range(MOST_KNOCKS + 3):
        knock(game, game.cy, f"phone {number}")
    assert len(game.view()["knocks"]) == MOST_KNOCKS


def test_a_knock_goes_with_its_investigator(game):
    knock(game, game.ada)
    game.keeper("remove_investigator", investigator=game.ada)
    assert game.view()["knocks"] == []


def test_the_player_of_someone_lent_gets_their_own_seat_back(game):
    home = game.seat(game.ben).id
    game.keeper("lend_investigator", investigator=game.ben, seat=game.seat(game.ada).id)
    game.keeper("answer_knock", knock=knock(game, game.ben), admit=True)
    assert [each.id for each in seats_held(game.table, "new phone")] == [home]


def test_a_revoked_seat_stays_closed(game):
    asked = knock(game, game.ada)
    game.keeper("revoke_link", seat=game.seat(game.ada).id)
    with refused("revoked"):
        game.keeper("answer_knock", knock=asked, admit=True)


def test_the_invitation_tells_nothing_of_how_they_fare(game):
    invitation = seat_for(game.table, "invitation")
    before = game.slots(invitation), game.view(invitation)
    game.kill(game.ada)
    game.keeper("write_clue", text="A trapdoor")
    assert (game.slots(invitation), game.view(invitation)) == before
    game.keeper("lay_to_rest", investigator=game.ada, epitaph="Eaten by eels")
    assert "eels" not in str(game.view(invitation))


@pytest.fixture
def knocking(any_server):
    keeper = Keeper(any_server)
    ada, phone = keeper.player("Ada"), keeper.invitation().browser()
    ada.browser()
    waiting = phone.post("commands", data={"type": "ask_to_rejoin", "investigator": ada.investigator}, headers=HTMX)
    return keeper, ada, phone, waiting


def test_a_new_phone_shows_the_keepers_code_and_is_then_led_to_its_seat(knocking):
    keeper, ada, phone, waiting = knocking
    (asked,) = keeper.view()["knocks"]
    assert asked["code"] in waiting.text
    keeper.do("answer_knock", knock=asked["id"], admit=True)
    led = phone.get("knock", params={"investigator": ada.investigator}, headers=HTMX)
    assert "Ada" in phone.get(phone.base_url.join(led.headers["HX-Redirect"])).raise_for_status().text


def test_a_knock_is_left_out_of_an_export(knocking):
    keeper = knocking[0]
    assert keeper.view()["knocks"][0]["id"] not in keeper.api.get(f"{keeper.path}/export").raise_for_status().text
