"""The act bar stays as the keeper left it while they look at a sheet."""

import pytest
from playwright.sync_api import expect

from app.rulesets.registry import RULESETS
from tests.support.api import Keeper


def tick(desk, name):
    return desk.page.get_by_role("tabpanel").get_by_role("checkbox", name=name, exact=True)


def back_to_the_party(desk):
    with desk.page.expect_navigation():
        desk.page.keyboard.press("p")
    desk.seated()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_who_is_ticked_for_a_horror_outlasts_opening_a_sheet(screens, server, ruleset):
    keeper = Keeper(server, ruleset)
    ada, _basil, cy = (keeper.player(name) for name in ("Ada", "Basil", "Cy"))
    desk = screens.laptop(keeper)
    tick(desk, "Basil").uncheck(force=True)
    desk.open_sheet("Ada")
    expect(tick(desk, "Basil")).not_to_be_checked()
    back_to_the_party(desk)
    expect(tick(desk, "Basil")).not_to_be_checked()
    expect(tick(desk, "Ada")).to_be_checked()
    keeper.do("set_condition", investigator=cy.investigator, condition="dead")
    expect(tick(desk, "Cy")).not_to_be_checked()
    desk.open_sheet("Ada")
    assert desk.page.locator("#panel-horror .who :checked").evaluate_all("(all) => all.map((each) => each.value)") == [
        ada.investigator
    ]


def test_so_do_the_tab_and_what_was_typed_until_it_is_sent(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    desk.fill({"A whisper: what only they perceive": "Behind you."}, desk.tab("Tell & show"))
    tick(desk, "Basil").check(force=True)
    desk.open_sheet("Ada")
    desk.press("Send")
    expect(desk.field("A whisper: what only they perceive")).to_have_value("")
    assert [len(each.view()["notices"]) for each in (ada, basil)] == [0, 1]
    back_to_the_party(desk)
    expect(desk.field("A whisper: what only they perceive")).to_have_value("")


def test_so_does_the_group_that_the_keeper_has_turned_to(screens, keeper, ada, basil):
    keeper.do("split_party", groups=[[ada.investigator], [basil.investigator]])
    desk = screens.laptop(keeper)
    turn = desk.button("Turn to them", desk.page.locator(".group", has_text="Group 2"))
    turn.click()
    desk.open_sheet("Basil")
    expect(tick(desk, "Ada")).not_to_be_checked()
    back_to_the_party(desk)
    expect(turn).to_have_attribute("aria-pressed", "true")
    expect(tick(desk, "Ada")).not_to_be_checked()
    keeper.do("split_party")
    expect(tick(desk, "Ada")).to_be_checked()
