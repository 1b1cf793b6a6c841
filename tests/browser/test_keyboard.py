"""The keeper's one-letter shortcuts."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper


def test_a_horror_is_sent_without_the_mouse(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.page.keyboard.type("h1/1D6\n")
    expect(desk.prompt("Ada · Sanity roll")).to_contain_text("1/1D6")


@pytest.mark.parametrize(
    ("key", "label"), [("r", "Skill or characteristic"), ("l", "The lie: what they perceive"), ("t", "Minutes")]
)
def test_a_letter_leads_to_its_first_field_and_is_not_typed_there(screens, keeper, key, label):
    desk = screens.laptop(keeper)
    desk.page.keyboard.press(key)
    expect(desk.field(label)).to_be_focused()
    expect(desk.field(label)).to_have_value("")


def test_letters_typed_in_a_field_are_no_shortcuts_until_escape(screens, keeper, ada):
    keeper.do("start_fight")
    desk = screens.laptop(keeper)
    desk.page.keyboard.type("hnorth")
    expect(desk.field("Sanity loss")).to_have_value("north")
    desk.page.keyboard.press("Escape")
    desk.page.keyboard.press("n")
    expect(desk.journal.get_by_text("End of round")).to_have_text(["End of round 1"])


def test_p_leads_from_a_sheet_back_to_the_party(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.open_sheet("Ada")
    desk.page.keyboard.press("p")
    expect(desk.card("Ada")).to_be_visible()


def test_arrows_move_between_tabs(screens, keeper):
    page = screens.laptop(keeper).page
    page.get_by_role("tab", name="Horror").press("ArrowRight")
    expect(page.get_by_role("tab", selected=True)).to_be_focused()
    expect(page.get_by_role("tabpanel", name="Horror")).to_be_hidden()


def test_enter_in_the_skill_search_rolls_nothing(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.open_sheet("Ada")
    desk.field("Find a skill").press("Enter")
    desk.pass_time("+10 min")
    assert [line["kind"] for line in keeper.view()["journal"]][-2:] == ["joined", "time_passed"]


def test_a_question_is_one_tab_away_and_gives_the_focus_back(screens, keeper, ada):
    player = screens.laptop(ada)
    player.page.keyboard.press("Tab")
    player.field("Find a skill").focus()
    keeper.do("sanity_check", loss="0/0", ask=True)
    expect(player.page.locator("#slot-prompts")).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.prompts).to_have_count(0)
    expect(player.field("Find a skill")).to_be_focused()


def test_a_turn_and_the_question_that_its_attack_raises_are_each_one_tab_away(screens, server):
    keeper = Keeper(server, "classic")
    ada = keeper.player()
    player = screens.laptop(ada)
    keys = player.page.keyboard
    keys.press("Tab")
    rat = keeper.do("add_species", name="Rat", characteristics={"DEX": "5"}, attacks="Bite 20% 1D2")["id"]
    keeper.do("add_weapon", investigator=ada.investigator, model="revolver")
    keeper.do("bring_creatures", species=rat, fight=True)
    expect(player.page.locator(".turn summary")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    player.fill({"Real dice": 15}, player.dialog)
    keys.press("Enter")
    expect(player.prompt("Damage to Rat")).to_be_visible()
    expect(player.page.locator("#slot-prompts")).to_be_focused()


def test_a_question_leaves_the_focus_with_what_is_being_typed(screens, keeper, ada):
    player = screens.laptop(ada)
    player.page.keyboard.press("Tab")
    player.field("Find a skill").fill("lis")
    keeper.do("sanity_check", loss="0/0", ask=True)
    expect(player.prompt("Sanity roll")).to_be_visible()
    expect(player.field("Find a skill")).to_be_focused()
