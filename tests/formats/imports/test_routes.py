"""Several files at once, through the API."""

import json

import pytest

from tests.formats.imports.files import ENGLISH, FRENCH, PNG, actor, investigator
from tests.support.api import Keeper, client
from tests.web.visits import HTMX, refused

DHOLES = json.dumps(investigator())


def send(seat, *texts, preview=False, **corrections):
    files = [("files", (f"{n}.txt", text)) for n, text in enumerate(texts, 1)]
    return seat.api.post(f"{seat.path}/imports", params={"preview": preview}, files=files, data=corrections)


def entries(response):
    return [entry for file in response.raise_for_status().json()["files"] for entry in file["entries"]]


def names(seat):
    return [each["name"] for each in seat.view()["investigators"]]


@pytest.fixture
def keeper(any_server):
    return Keeper(any_server)


def test_a_preview_saves_nothing_and_says_what_saving_does(keeper):
    before = keeper.view()
    previewed = entries(send(keeper, DHOLES, ENGLISH, preview=True))
    assert keeper.view() == before
    assert [each["becomes"] for each in previewed] == ["investigator", "species"]
    assert [each | {"id": None, "token": None} for each in entries(send(keeper, DHOLES, ENGLISH))] == previewed


def test_a_bad_file_spoils_no_other_and_one_undo_takes_back_the_rest(keeper):
    done = send(keeper, DHOLES, DHOLES[:90], FRENCH, **{"3-1.kind": "investigator"}).json()
    assert [file["problem"] and file["problem"]["code"] for file in done["files"]] == [None, "cut_short", None]
    assert names(keeper) == ["Hélène Marsh", "Hélène Lenoir"]
    keeper.do("undo", action=done["action"])
    assert names(keeper) == []


def test_an_import_that_stands_in_the_way_of_an_undo_is_named(keeper):
    earlier = keeper.do("add_spell", name="Still the Tide")["action"]
    send(keeper, ENGLISH, **{"1-1.kind": "investigator"})
    assert "An import (Odile Marsh)" in refused(keeper.send("undo", action=earlier), 409, "undo_conflict")


def test_corrections_are_applied_before_anything_is_derived(keeper):
    changes = {"name": "Odile", "kind": "investigator", "characteristics.POW": "40", "skills.1": "77", "sanity": "33"}
    send(keeper, ENGLISH, DHOLES, **{f"1-1.{name}": value for name, value in changes.items()}, **{"2-1.skip": "true"})
    (sheet,) = keeper.view()["investigators"]
    assert (sheet["name"], sheet["sanity"]["current"], sheet["magic_points"]["max"]) == ("Odile", 33, 8)


@pytest.mark.parametrize(
    ("field", "value"),
    [("1-1.characteristics.STR", "much"), ("1-1.age", "-1"), ("1-1.colour", "red"), ("1-1.skills.1", "1000")],
)
def test_a_bad_correction_is_named_and_changes_nothing(keeper, field, value):
    assert refused(send(keeper, DHOLES, **{field: value}), 422, "invalid").startswith(field)
    assert names(keeper) == []


def test_an_import_with_nothing_in_it_is_refused_with_the_cause(any_server, keeper):
    refused(send(keeper), 422, "empty")
    refused(send(keeper, "Dear diary"), 422, "not_recognised")
    refused(send(keeper, *[ENGLISH] * 51), 422, "too_large")
    refused(send(keeper, DHOLES, **{"2-1.name": "Nobody"}), 422, "invalid")
    refused(send(keeper, keeper.api.get(f"{keeper.path}/export").content), 422, "wrong_format")
    refused(client(any_server).post(f"{keeper.path}/imports", files={"files": DHOLES}), 404, "not_found")


def test_a_damaged_portrait_is_reported_and_the_sheet_still_comes(keeper):
    (entry,) = entries(send(keeper, json.dumps(investigator(person={"Portrait": PNG}))))
    assert "The portrait is not a picture that Lucid can read." in entry["left_out"]
    assert keeper.sheet(entry["id"])["portrait"] is None


def test_a_player_imports_people_to_their_own_seat_and_nothing_else(keeper):
    ada = keeper.player()
    refused(send(ada, json.dumps([investigator()] * 11)), 422, "too_large")
    odile, beast = entries(send(ada, ENGLISH, FRENCH, **{"2-1.kind": "creature"}))
    assert (odile["token"], beast["problem"]["code"]) == (ada.token, "forbidden")
    assert ada.view()["seat"]["investigators"] == [ada.investigator, odile["id"]]


def test_a_visitor_is_seated_with_what_they_bring(keeper):
    door = keeper.invitation().browser("fr")
    assert "Importer 1 entrée" in door.post("imports?preview=true", files={"files": DHOLES}, headers=HTMX).text
    seated = door.post("imports", files={"files": DHOLES}, headers=HTMX).headers["HX-Redirect"]
    assert "Hélène Marsh" in door.get(str(door.base_url.join(seated))).text


def test_lucids_own_file_is_recognised_in_any_encoding_but_not_for_other_rules(any_server, keeper):
    ada = keeper.player()
    file = keeper.api.get(f"{keeper.path}/investigators/{ada.investigator}/export").text.encode("utf-16")
    send(keeper, file, **{"1-1.name": "Her twin"}).raise_for_status()
    assert names(keeper) == ["Ada", "Her twin"]
    refused(send(Keeper(any_server, "metal"), file), 422, "other_ruleset")


def test_an_imported_investigator_is_still_used_to_what_they_have_seen(keeper):
    (entry,) = entries(send(keeper, json.dumps(actor(sanityLossEvents=[{"type": "Deep One", "totalLoss": 5}]))))
    keeper.do("sanity_check", investigator=entry["id"], loss="0/1D6", source="deep one", rolls={"check": 99, "loss": 4})
    assert keeper.view()["investigators"][0]["sanity"]["current"] == 65 - 1
