import re

import pytest

from tests.hosting.helpers import coming_from
from tests.support.api import Seat, client
from tests.web.visits import HTMX, refused
from tools.server import Server

KEY = "the stars are right"
WANTED = {"name": "Gull Point", "ruleset": "seventh"}


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Server({"LUCID_DATA_DIR": str(tmp_path_factory.mktemp("data")), "LUCID_CREATION_KEY": KEY}) as running:
        yield running


@pytest.fixture
def keeper(locked):
    made = client(locked).post("/api/v1/campaigns", json=WANTED, headers={"Authorization": f"Bearer {KEY}"}).json()
    return Seat(locked, made["id"], made["token"])


def test_every_api_route_with_no_campaign_id_needs_the_key(locked):
    api = client(locked)
    paths = [path for path in api.get("/openapi.json").json()["paths"] if re.fullmatch("/api/[^{]*", path)]
    assert {"/api/v1/campaigns/import", "/api/v1/imports/preview", "/api/v1/rules/loss"} < set(paths)
    for path in paths:
        refused(api.post(path, json={}), 403, "key_needed")
        refused(api.post(path, json={}, headers={"Creation-Key": "fhtagn"}), 403, "key_needed")
        assert api.post(path, json={}, headers={"Creation-Key": KEY}).status_code in (200, 422)


def test_a_keeper_plays_without_the_key_but_cannot_duplicate(keeper):
    keeper.do("next_round")
    refused(keeper.api.post(f"{keeper.path}/duplicate"), 403, "key_needed")
    assert keeper.api.post(f"{keeper.path}/duplicate", headers={"Creation-Key": KEY}).status_code == 201


def test_of_a_campaigns_own_routes_only_duplicating_needs_the_key(keeper):
    paths = keeper.api.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if "{id}" in path for method in paths[path] if method != "delete"]
    names = {"id": keeper.campaign, "picture": "none", "investigator": "none", "page": "none"}
    needing = [path for method, path in routes if keeper.api.request(method, path.format(**names)).status_code == 403]
    assert needing == ["/api/v1/campaigns/{id}/duplicate"]


def test_a_browser_gives_the_key_once_on_the_home_page(locked, keeper):
    def attempts():
        forms = [(f"{locked.url}/campaigns", WANTED), (f"{locked.url}/demo", WANTED), ("duplicate", {})]
        answers = [browser.post(address, data=fields) for address, fields in forms]
        return {each.status_code for each in [*answers, browser.post(f"{locked.url}/campaigns/import", content=file)]}

    browser, file = keeper.browser(), keeper.api.get(f"{keeper.path}/export").content
    home = browser.get(locked.url).text
    assert ("Creation key" in home, "Gull Point</b>" in home, "Create the campaign" in home) == (True, True, False)
    assert "not this Lucid" in browser.post(f"{locked.url}/creation-key", data={"key": "fhtagn"}, headers=HTMX).text
    assert attempts() == {403}

    browser.post(f"{locked.url}/creation-key", data={"key": KEY})
    assert "Create the campaign" in browser.get(locked.url).text
    assert attempts() == {303}


def test_after_twenty_wrong_keys_even_the_right_one_has_to_wait(locked):
    def status(key, address):
        return api.post(
            "/api/v1/campaigns", json=WANTED, headers={"Creation-Key": key, **coming_from(address)}
        ).status_code

    api = client(locked)
    assert [status("fhtagn", "192.0.2.1") for _try in range(20)] == [403] * 20
    assert (status(KEY, "192.0.2.1"), status(KEY, "192.0.2.2")) == (429, 201)
