"""Choices that the rules leave open are on a page, and not only in the API."""

import pytest

from tests.support.api import Keeper
from tests.web.visits import HTMX


@pytest.mark.parametrize(("ruleset", "credit"), [("seventh", False), ("classic", True)])
def test_the_sheets_form_ticks_any_skill_that_can_be(any_server, ruleset, credit):
    keeper = Keeper(any_server, ruleset)
    who, desk = keeper.player().investigator, keeper.browser()
    form = desk.get("dialogs/edit_sheet", params={"investigator": who}, headers=HTMX).text
    offered = form.partition('name="new_tick"')[2].partition("</select>")[0]
    assert [f'"{key}"' in offered for key in ("listen", "mythos", "credit_rating")] == [True, False, credit]
    for skill in ("", "listen"):
        desk.post("commands", data={"type": "edit_sheet", "investigator": who, "new_tick": skill}).raise_for_status()
    assert [each["key"] for each in keeper.sheet(who)["skills"] if each["ticked"]] == ["listen"]


@pytest.mark.parametrize(("ruleset", "label"), [("seventh", "Impact"), ("classic", "Bonus aux dommages")])
def test_a_weapons_form_has_the_editions_word_for_the_damage_bonus(any_server, ruleset, label):
    keeper = Keeper(any_server, ruleset)
    who = keeper.player().investigator
    club = keeper.do("add_weapon", investigator=who, model="club")["id"]
    form = keeper.browser("fr").get("dialogs/weapon", params={"investigator": who, "weapon": club}, headers=HTMX)
    assert f"<span>{label}</span>" in form.text


def test_the_keeper_and_the_reader_can_each_turn_an_aspect_down(any_server):
    keeper = Keeper(any_server, "metal")
    ada = keeper.player()
    keeper.do("start_study", investigator=ada.investigator, tome="prodigies")
    keeper.do("advance_time", days=1)
    assert 'name="no_aspect"' in keeper.browser().get("").text
    keeper.do("resolve_study", investigator=ada.investigator, ask=True)
    assert '<option value="no_aspect">' in ada.browser().get("").text
