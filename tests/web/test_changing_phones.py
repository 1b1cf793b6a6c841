"""Scanning again, replacing a phone, and coming back to a seat that holds notes."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.formats.lucid.helpers import export, keeper_of, send_campaign
from tests.support.api import Keeper
from tests.web.visits import HTMX, refused, seat_id


@pytest.fixture
def keeper(any_server):
    return Keeper(any_server)


def scan(browser, seat):
    opened = browser.post(browser.base_url.join(f"/open/{seat.campaign}"), data={"token": seat.token})
    browser.base_url = browser.base_url.join(opened.headers["location"])
    return browser


def tap(browser, player):
    return browser.post("commands", data={"type": "ask_to_rejoin", "investigator": player.investigator}, headers=HTMX)


def let_in(keeper, **fields):
    (knock,) = keeper.view()["knocks"]
    keeper.do("answer_knock", knock=knock["id"], admit=True, **fields)


@pytest.mark.parametrize("lent", [False, True])
def test_a_seated_phone_that_scans_again_goes_back_without_asking(keeper, ada, basil, lent):
    phone = scan(ada.browser(), keeper.invitation())
    if lent:
        keeper.do("lend_investigator", investigator=ada.investigator, seat=seat_id(basil))
    assert "Back to Ada" in phone.get("").text
    assert seat_id(ada) in tap(phone, ada).headers["HX-Redirect"]
    assert keeper.view()["knocks"] == []


def test_a_seated_phone_must_still_ask_for_another_seat(keeper, ada, basil):
    tap(scan(ada.browser(), keeper.invitation()), basil)
    assert [each["investigator"] for each in keeper.view()["knocks"]] == [basil.investigator]
    assert "Back to" not in keeper.invitation().browser().get("").text


def test_a_request_goes_once_its_phone_has_opened_the_link(keeper, ada):
    phone = keeper.invitation().browser()
    tap(phone, ada)
    scan(phone, ada)
    assert keeper.view()["knocks"] == []


def test_the_lost_phone_is_signed_out_as_the_new_one_is_let_in(keeper, ada, basil):
    lost, new, other, keepers_tab = ada.browser(), keeper.invitation().browser(), basil.browser(), keeper.browser()
    scan(keepers_tab, ada)
    tap(new, ada)
    with ada.live(lost) as live:
        let_in(keeper, sign_out=True)
        with pytest.raises(ConnectionClosed):
            live.next()
    answers = lost.get(""), new.get(lost.base_url), other.get(""), keepers_tab.get("")
    assert [each.status_code for each in answers] == [404, 200, 200, 200]


@pytest.mark.parametrize("answer", [{"admit": True}, {"admit": False, "sign_out": True}])
def test_otherwise_the_old_phone_keeps_its_seat(keeper, ada, answer):
    old = ada.browser()
    tap(keeper.invitation().browser(), ada)
    keeper.do("answer_knock", knock=keeper.view()["knocks"][0]["id"], **answer)
    assert old.get("").status_code == 200


def test_after_an_import_the_keeper_says_who_takes_a_seat_with_notes(any_server, keeper, ada, basil):
    ada.do("write_notes", text="Basil is a cultist")
    basil.do("write_notes", text="")
    copy = keeper_of(any_server, send_campaign(any_server, export(keeper)))
    door = Keeper.invitation(copy)
    refused(door.send("pick_investigator", investigator=ada.investigator), 409, "already_taken")
    door.do("pick_investigator", investigator=basil.investigator)

    phone = door.browser()
    assert "cultist" not in tap(phone, ada).text
    let_in(copy)
    assert "cultist" in phone.get(phone.base_url.join(tap(phone, ada).headers["HX-Redirect"])).text


def test_a_new_link_does_not_leave_a_seats_notes_to_whoever_comes_first(keeper, ada):
    ada.browser().post("commands", data={"type": "write_notes", "text": "Basil is a cultist"})
    keeper.do("reissue_link", seat=seat_id(ada))
    refused(keeper.invitation().send("pick_investigator", investigator=ada.investigator), 409, "already_taken")


def test_a_player_is_told_who_could_read_their_notes(ada):
    ada.do("write_notes", text="The tide")
    page = ada.browser().get("").text
    assert "in an export of the campaign" in page
    assert "eyes only" not in page
