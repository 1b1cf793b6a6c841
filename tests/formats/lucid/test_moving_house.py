"""Whole campaigns, over HTTP."""

import json
from pathlib import Path

import pytest

from app.engine.setup import Setup
from app.formats.lucid import envelope
from app.formats.lucid.campaign_file import read_campaign
from tests.formats.lucid.helpers import bring, evening, export, keeper_of, send_campaign, write_campaign
from tests.support.api import Keeper, Seat
from tests.web.visits import refused, seat_id

SAMPLES = Path(__file__).parent / "samples"


def without_links(view):
    return view | {"id": None, "seats": [each | {"token": None} for each in view["seats"]]}


def seat_in(keeper, investigator):
    seat = next(each for each in keeper.view()["seats"] if investigator in each["investigators"])
    return Seat(keeper.server, keeper.campaign, seat["token"], investigator)


def test_a_campaign_goes_from_sqlite_to_either_database_and_back_whole(any_server, server):
    keeper, ada, _ben = evening(any_server)
    file = export(keeper)
    there = keeper_of(server, send_campaign(server, file))
    back = keeper_of(any_server, send_campaign(any_server, export(there)))
    assert export(there) == export(back) == file
    picture = f"pictures/{ada.sheet()['handouts'][0]['picture']['id']}"
    for copy in (there, back):
        assert without_links(copy.view()) == without_links(keeper.view())
        player = seat_in(copy, ada.investigator)
        assert without_links(player.view()) == without_links(ada.view())
        assert player.browser().get(picture).content == ada.browser().get(picture).content
        assert player.browser().get("chronicle.md").text == ada.browser().get("chronicle.md").text


def test_play_goes_on_where_it_stopped(server):
    keeper, ada, ben = evening(server)
    copy = keeper_of(server, send_campaign(server, export(keeper)))
    refused(copy.send("undo"), 404, "not_found")
    player = seat_in(copy, ben.investigator)
    player.do("answer", step=player.view()["waiting"][0]["id"], rolls={"check": 99})
    copy.do("advance_time", hours=3)
    assert (copy.sheet(ada.investigator)["insanity"], player.sheet()["sanity"]["current"]) == ("none", 59)
    assert copy.view()["journal"][-1]["kind"] in ("time_passed", "delusion_faded")
    assert (ada.sheet()["insanity"], ben.sheet()["sanity"]["current"]) == ("temporary", 60)


def test_no_link_travels_and_a_revoked_one_stays_revoked(any_server):
    keeper, ada, ben = evening(any_server)
    ada.browser()
    keeper.do("revoke_link", seat=seat_id(ben))
    file = export(keeper)
    assert [word for word in (keeper.token, ada.token, "token", "holding") if word.encode() in file] == []
    copy = keeper_of(any_server, send_campaign(any_server, file))
    assert [bool(each["token"]) for each in copy.view()["seats"]] == [False, True, True, False]
    for old in (keeper, ada):
        refused(old.api.get(copy.path), 404, "not_found")


def test_only_the_keeper_exports_or_duplicates(any_server):
    keeper = Keeper(any_server)
    for seat, status in ((keeper.player(), 403), (keeper.invitation(), 403), (Keeper(any_server), 404)):
        answers = seat.api.get(f"{keeper.path}/export"), seat.api.post(f"{keeper.path}/duplicate")
        assert [each.status_code for each in answers] == [status, status]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_the_way_it_was_saved_makes_no_difference(encoding):
    file = (SAMPLES / "campaign-1.json").read_bytes()
    saved = f"\n{file.decode()}".replace("\n", "\r\n").encode(encoding)
    assert write_campaign(read_campaign(saved)) == write_campaign(read_campaign(file))


def test_a_file_of_the_first_version_opens_for_ever(any_server):
    """Never write these samples again: add an upgrade instead."""
    keeper = keeper_of(any_server, send_campaign(any_server, (SAMPLES / "campaign-1.json").read_bytes()))
    bring(keeper, (SAMPLES / "investigator-1.json").read_bytes())
    sheets = [(e["name"], e["sanity"]["current"], len(e["delusions"])) for e in keeper.view()["investigators"]]
    assert sheets == [("Céleste <b>d'Arcy</b>", 55, 2), ("Ben", 60, 0), ("Céleste <b>d'Arcy</b>", 55, 2)]


def test_an_older_file_goes_through_each_later_upgrade_in_turn(monkeypatch):
    def adding(word):
        def upgrade(document):
            next(each for each in document["things"] if each["tag"] == "setup")["name"] += word
            return document

        return upgrade

    monkeypatch.setattr(envelope, "UPGRADES", [*envelope.UPGRADES, adding(" II"), adding(" III")])
    upgraded = write_campaign(read_campaign((SAMPLES / "campaign-1.json").read_bytes()))
    assert json.loads(upgraded)["version"] == 1 + len(envelope.UPGRADES)
    assert read_campaign(upgraded).table.the(Setup).name == "Gull Point II III"


@pytest.mark.parametrize(
    ("name", "plain", "full"),
    [('../"L\'Été"; x=1\\', "L-Ete-x-1", "L-%C3%89t%C3%A9-x-1"), ("夜", "lucid", "%E5%A4%9C"), ("…", "lucid", "lucid")],
)
def test_a_name_is_only_words_in_a_header(any_server, name, plain, full):
    keeper = Keeper(any_server)
    keeper.do("edit_campaign", name=name)
    header = keeper.api.get(f"{keeper.path}/export").headers["content-disposition"]
    assert header == f"attachment; filename=\"{plain}.lucid.json\"; filename*=UTF-8''{full}.lucid.json"


@pytest.mark.parametrize("journal", [False, True])
def test_a_duplicate_is_for_another_group(server, journal):
    keeper, ada, ben = evening(server)
    keeper.do("seat_investigator", investigator=ben.investigator, seat=seat_id(ada))
    ada.browser()
    copy = keeper_of(server, keeper.api.post(f"{keeper.path}/duplicate", json={"name": "Tuesday", "journal": journal}))
    view, old = copy.view(), keeper.view()
    assert (view["name"], view["notes"], view["investigators"]) == ("Tuesday", old["notes"], old["investigators"])
    assert view["journal"] == (old["journal"] if journal else [])
    token = Keeper.invitation(copy).do("pick_investigator", investigator=ada.investigator)["token"]
    newcomer = Seat(server, copy.campaign, token).view()
    assert (newcomer["seat"]["investigators"], newcomer["notes"]) == ([ada.investigator], "")
    assert bool(newcomer["notices"]) == journal
    refused(ada.api.get(copy.path), 404, "not_found")
