"""Each dialog opens for those it is meant for, and for nobody else."""

import pytest

from tests.support.api import Keeper
from tests.support.case import png
from tests.web.visits import DIALOGS, HTMX

# Written out, so that a dialog cannot be opened to players by accident.
OPEN_TO = {
    "invitation": {"add_investigator"},
    "player": {
        "add_investigator",
        "edit_sheet",
        "backstory",
        "doubt",
        "attack",
        "weapon",
        "tend",
        "memorial",
        "give",
        "purse",
        "share",
        "jot",
        "whole_board",
        "note",
        "rules",
        "talents",
        "pep_talk",
    },
}
PULP = {"talents", "pep_talk", "foe"}
ABSENT = {
    "seventh": {"events", "hazards", "resistance"},
    "classic": {"events", "opposed", *PULP},
    "metal": {"treatment", "tend", "hazards", "resistance", *PULP},
}


@pytest.mark.parametrize("ruleset", ABSENT)
@pytest.mark.parametrize("role", ["keeper", *OPEN_TO])
def test_every_dialog_renders_or_is_refused(server, ruleset, role):
    keeper = Keeper(server, ruleset)
    ada = keeper.player()
    browser = {"keeper": keeper, "player": ada, "invitation": keeper.invitation()}[role].browser()
    person = keeper.do("write_page", title="Hester", kind="person", text="> Fog\n\n1D6")["id"]
    page = keeper.api.get(f"{keeper.path}/pages/{person}").json()
    asked = {"investigator": ada.investigator, "scene": keeper.do("write_scene", title="The pier")["id"]}
    asked |= {"page": person, "person": person, "button": page["buttons"][0]["key"], "quote": page["quotes"][0]["key"]}
    picture = keeper.api.post(f"{keeper.path}/pictures", content=png()).json()["id"]
    asked["map"] = keeper.do("put_on_screen", what=picture, as_map=True)["id"]
    sides = {"quarries": [ada.investigator], "new_pursuer": "A dog, Move 20", "lines": "Gate"}
    asked |= {"chase": keeper.do("start_chase", **sides)["id"], "after": 2}
    for name in DIALOGS:
        response = browser.get(f"dialogs/{name}", params=asked, headers=HTMX)
        expected = (
            404
            if name in ABSENT[ruleset]
            else 200
            if name in OPEN_TO.get(role, set(DIALOGS) - {"jot", "whole_board"})
            else 403
        )
        assert response.status_code == expected, name
        assert ("<h2" if expected == 200 else 'class="refusal"') in response.text, name


@pytest.mark.parametrize(
    "name",
    [
        "edit_sheet",
        "backstory",
        "doubt",
        "attack",
        "weapon",
        "give",
        "purse",
        "share",
        "jot",
        "whole_board",
        "note",
        "talents",
        "pep_talk",
    ],
)
def test_a_player_opens_no_dialog_on_anothers_sheet(ada, basil, name):
    assert ada.browser().get(f"dialogs/{name}", params={"investigator": basil.investigator}).status_code == 403


@pytest.mark.parametrize("address", ["dialogs/nothing", "dialogs/adjust", "dialogs/adjust?investigator=gone"])
def test_a_dialog_about_nothing_is_not_found(keeper, address):
    assert keeper.browser().get(address).status_code == 404


def odds(seat, **fields):
    """In brief, so that nothing to tell is an empty answer."""
    return seat.browser().post("odds?brief=true", data=fields).raise_for_status().text.strip()


def test_only_the_keeper_is_told_the_odds_of_a_horror(keeper, ada):
    horror = {"type": "sanity_check", "loss": "5/5", "investigator": ada.investigator}
    assert "70" in keeper.browser().post("odds", data=horror).text
    assert odds(keeper, **horror)
    assert not odds(ada, **horror)
    assert ada.browser().post("odds", data=horror).text == ada.browser().post("odds").text
    assert ada.sheet()["sanity"]["current"] == 60

    keeper.do(**horror, ask=True)
    assert not odds(ada, type="answer", step=ada.view()["waiting"][0]["id"])


def test_a_player_is_told_the_odds_of_their_own_rolls_only(server):
    keeper = Keeper(server, "metal")
    ada, basil = keeper.player(skills={"athlete": 6}), keeper.player("Basil")
    roll = {"type": "pool_check", "skill": "athlete"}
    assert "72.2" in odds(ada, **roll, investigator=ada.investigator)
    assert not odds(basil, **roll, investigator=ada.investigator)
    assert not odds(basil, **roll)
    assert not odds(keeper.invitation(), **roll, investigator=ada.investigator)


def test_the_odds_of_a_horror_roll_tell_nothing_of_the_horror(server):
    keeper = Keeper(server, "metal")
    ada, basil = keeper.player(), keeper.player("Basil")
    for horror in ({"boxes": 1}, {"boxes": 12, "minimum": 3, "source": "The bell"}):
        keeper.do("tension_check", investigator=ada.investigator, resist=True, ask=True, **horror)
    slight, dire = (each["id"] for each in ada.view()["waiting"])
    assert odds(ada, type="answer", step=slight) == odds(ada, type="answer", step=dire) != ""
    assert not odds(basil, type="answer", step=dire)
