"""A hero who comes from a file, or from another campaign."""

import json

import pytest

from app.formats.lucid.traveller import packed
from app.rulesets.seventh.pulp.heroics import heroics_of
from tests.features.fights.helpers import hurt
from tests.formats.lucid.helpers import moved
from tests.rulesets.seventh.pulp.helpers import hero, pulp
from tests.support.api import Keeper


@pytest.mark.parametrize(("there", "hit_points"), [({}, (22, 25)), ({"pulp": False}, (9, 12))])
def test_they_travel_with_their_wounds_and_talents(there, hit_points):
    game = pulp()
    ada = hurt(game, hero(game, "Ada", "hardy"), 3)
    table, arrived = moved(game, packed(game.table, ada), **there)
    assert (arrived.hit_points, arrived.most_hit_points) == hit_points
    assert [each.effect for each in heroics_of(table, arrived.id).talents] == ["hardy"]


@pytest.mark.parametrize(("is_pulp", "most", "talents"), [(True, 25, ["Keen Vision", "Hardy"]), (False, 12, [])])
def test_an_imported_sheet_keeps_the_names_of_its_talents(server, is_pulp, most, talents):
    values = dict.fromkeys(("str", "dex", "app", "int", "pow", "edu", "con"), 60) | {"siz": 65}
    actor = {
        "name": "Ada",
        "type": "character",
        "system": {
            "characteristics": {key: {"value": n} for key, n in values.items()},
            "attribs": {"hp": {"value": 12, "max": 12}},
        },
        "items": [
            {"type": "talent", "name": "Keen Vision"},
            {"type": "talent", "name": "Hardy"},
            {"type": "archetype", "name": "Seeker"},
        ],
    }
    keeper = Keeper(server, pulp=is_pulp)
    answer = keeper.api.post(f"{keeper.path}/imports", files=[("files", ("ada.json", json.dumps(actor)))])
    (sheet,) = keeper.view()["investigators"]
    assert (sheet["hit_points"]["max"], [each["name"] for each in sheet["talents"]]) == (most, talents)
    assert ("left out: Seeker, Keen Vision, Hardy" in answer.text) != is_pulp
