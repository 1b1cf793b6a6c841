"""The stages over HTTP, portraits and printouts."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.api import Keeper, client
from tests.web.visits import HTMX, refused

WHO = {"name": "Ada <b>", "age": "45", "calling": "doctor"}


def png(size=(1200, 1500)):
    data = BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return data.getvalue()


def upload(seat, address="portraits"):
    return seat.api.post(f"{seat.path}/{address}", content=png()).raise_for_status().json()


def picture(seat, id):
    return seat.api.get(f"{seat.path}/pictures/{id}")


@pytest.fixture
def keeper(any_server):
    return Keeper(any_server)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("ruleset", "stages"), [("seventh", 5), ("classic", 4), ("metal", 4)])
def test_every_stage_is_shown_and_stores_nothing(any_server, ruleset, stages, language):
    keeper = Keeper(any_server, ruleset, language)
    door, before = keeper.invitation().browser(language), keeper.view()
    for stage in range(stages):
        for then in ("", "&then=suggest"):
            answer = door.post(f"creation?stage={stage}{then}", data=WHO, headers=HTMX)
            assert answer.status_code == 200
            assert f'data-stage="{stage}"' in answer.text
            assert "Ada <b>" not in answer.text
    assert keeper.view() == before


def test_a_mistake_stops_the_way_forward_and_survives_the_way_back(keeper):
    browser, typed = keeper.browser("fr"), WHO | {"characteristics.STR": "fort"}
    forward = browser.post("creation?stage=2", data=typed, headers=HTMX)
    assert (forward.status_code, 'data-field="characteristics.STR"' in forward.text) == (422, True)
    assert "nombre entier" in forward.text
    for stage in (0, 1):
        assert 'value="fort"' in browser.post(f"creation?stage={stage}", data=typed, headers=HTMX).text


def test_a_portrait_is_seen_by_every_seat_and_by_nobody_else(any_server, keeper):
    ada, basil = keeper.player("Ada"), keeper.player("Basil")
    sent = upload(ada)
    assert (sent["width"], sent["height"]) == (480, 600)
    ada.do("edit_sheet", investigator=ada.investigator, portrait=sent["id"])
    assert f"pictures/{sent['id']}" in ada.browser().get("").text
    assert f"pictures/{sent['id']}" in keeper.browser().get("").text
    assert [picture(seat, sent["id"]).status_code for seat in (keeper, ada, basil)] == [200] * 3
    assert picture(Keeper(any_server), sent["id"]).status_code == 404
    assert client(any_server).get(f"{keeper.path}/pictures/{sent['id']}").status_code == 404
    refused(basil.send("edit_sheet", investigator=ada.investigator, portrait=""), 403, "forbidden")
    keeper.do("edit_sheet", investigator=ada.investigator, portrait="")
    assert ada.sheet()["portrait"] is None


def test_a_secret_picture_cannot_be_made_a_portrait_nor_pushed_out_by_them(keeper):
    ada, secret = keeper.player(), upload(keeper, "pictures")["id"]
    refused(ada.send("edit_sheet", investigator=ada.investigator, portrait=secret), 404, "not_found")
    refused(ada.send("create_investigator", name="B", age=30, calling="doctor", portrait=secret), 404, "not_found")
    refused(ada.api.post(f"{ada.path}/portraits", content=b"no picture"), 422, "not_a_picture")
    worn = upload(ada)["id"]
    ada.do("edit_sheet", investigator=ada.investigator, portrait=worn)
    for _each in range(32):
        ada.api.post(f"{ada.path}/portraits", content=png((4, 4))).raise_for_status()
    assert [picture(*each).status_code for each in ((keeper, secret), (ada, secret), (ada, worn))] == [200, 404, 200]


def test_a_portrait_travels_in_every_export(any_server, keeper):
    ada = keeper.player(portrait=upload(keeper)["id"])
    original = picture(ada, ada.sheet()["portrait"]).content
    for seat in (keeper, ada):
        file, there = seat.api.get(f"{seat.path}/investigators/{ada.investigator}/export").content, Keeper(any_server)
        there.api.post(f"{there.path}/imports", files={"files": file}).raise_for_status()
        assert picture(there, there.view()["investigators"][0]["portrait"]).content == original
    whole = keeper.api.get(f"{keeper.path}/export").content
    made = client(any_server).post("/api/v1/campaigns/import", content=whole).json()
    address = f"/api/v1/campaigns/{made['id']}/pictures/{ada.sheet()['portrait']}"
    assert client(any_server).get(address, headers={"Authorization": f"Bearer {made['token']}"}).content == original


def test_a_printout_holds_what_its_player_perceives(keeper):
    ada, basil = keeper.player("Ada", skills={"Listen": 61}), keeper.player("Basil")
    keeper.do("set_insanity", investigator=ada.investigator, insanity="indefinite")
    keeper.do("plant_delusion", investigator=ada.investigator, kind="number", track="listen", by=22, truth="SECRET")
    address = f"print?investigator={ada.investigator}"
    for seat in (ada, keeper):
        page = seat.browser().get(address).text
        assert ("<b>83</b>" in page, "<b>61</b>" in page, "SECRET" in page) == (True, False, False)
    assert "<b>61</b>" in keeper.browser().get(f"{address}&truth=true").text
    assert ada.browser().get(f"{address}&truth=true").status_code == 403
    assert [seat.browser().get(address).status_code for seat in (basil, keeper.invitation())] == [403, 403]
