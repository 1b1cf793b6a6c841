"""A crowded table still fits a laptop, and a phone never scrolls sideways."""

import pytest
from playwright.sync_api import expect

from app.rulesets.registry import RULESETS
from tests.support.api import Keeper
from tests.support.rulesets import ONE_PER_FAMILY

NAMES = [
    "Professor Bartholomew Featherstonehaugh-Cholmondeley",
    "Marie-Célestine de La Rochefoucauld-Doudeauville",
    "Doctor Wolfeschlegelsteinhausenbergerdorff",
    "Lady Philippa Montgomery-Wriothesley the Younger",
    "Brother Konstantinos Papadimitrakopoulos",
    "Captain Oluwatobiloba Adebayo-Throckmorton",
]
# The page itself, and whatever scrolls within it, but for the strip of a player's own investigators.
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("body *:not(input, textarea, .mine)")]
  .filter((each) => each === document.documentElement || /auto|scroll/.test(getComputedStyle(each).overflowX))
  .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
  .map((each) => `${each.tagName}.${each.className}: ${each.scrollWidth} in ${each.clientWidth}`)"""


@pytest.fixture(params=ONE_PER_FAMILY)
def crowd(request, server):
    keeper = Keeper(server, request.param)
    keeper.do("edit_campaign", name="The Strange and Lamentable Affair of the Lighthouse at Gull Point")
    players = [keeper.player(name, occupation="Curator of Comparative Antiquities") for name in NAMES]
    who = {"investigator": players[2].investigator}
    keeper.do("add_affliction", **who, kind="phobia")
    keeper.do("add_belonging", **who, name="Unaussprechlichen" * 4)
    keeper.do("write_backstory", **who, heading="places", text="Llanfairpwllgwyngyll" * 4)
    source = "The thing that came up the lighthouse stairs, one wet step at a time"
    if request.param == "seventh":
        rolls = {"check": 90, "loss": 6, "idea": 5, "bout": 4}
        keeper.do("sanity_check", investigators=[each.investigator for each in players[:2]], loss="1/1D6", rolls=rolls)
        keeper.do("sanity_check", loss="1/1D6", source=source, ask=True)
    else:
        keeper.do("tension_check", boxes=3, resist=True, source=source, ask=True)
    return keeper, players[2]


def test_a_phone_never_scrolls_sideways(screens, crowd):
    keeper, player = crowd
    phone = screens.phone(player)
    found = {"a horror": phone.page.evaluate(SIDEWAYS)}
    phone.fold_away()
    for tab in phone.tabs():
        tab.tap()
        expect(tab).to_be_in_viewport(ratio=0.99)
        found[tab.inner_text()] = phone.page.evaluate(SIDEWAYS)
    for tab, opener in (("Skills", "Edit my sheet"), ("Mind", "Add"), ("Journal", "The whole journal")):
        phone.open(opener, phone.tab(tab))
        found[opener] = phone.page.evaluate(SIDEWAYS)
        phone.close()
    found["home"] = phone.visit("/").page.evaluate(SIDEWAYS)

    door = screens.phone(keeper.invitation())
    found["invitation"] = door.page.evaluate(SIDEWAYS)
    door.open("Write a new investigator")
    found["new investigator"] = door.page.evaluate(SIDEWAYS)
    assert {where: wide for where, wide in found.items() if wide} == {}


def test_the_dashboard_holds_six_investigators_on_one_screen(screens, crowd):
    desk = screens.laptop(crowd[0])

    def fits():
        assert desk.page.evaluate(SIDEWAYS) == []
        assert desk.page.evaluate("document.documentElement.scrollHeight") <= 768

    for name in NAMES:
        expect(desk.card(name).get_by_role("heading")).to_be_in_viewport(ratio=0.99)
    for tab in desk.tabs():
        tab.click()
        fits()
    desk.open_sheet(NAMES[2])
    fits()


def test_a_fight_three_delusions_and_a_horror_for_six_need_no_scrolling(screens, keeper):
    party = [keeper.player(name).investigator for name in NAMES]
    rolls = {"check": 90, "loss": 6, "idea": 5, "bout": 4}
    keeper.do("sanity_check", investigators=party[2:5:2], loss="1/1D6", rolls=rolls)
    for who in (party[2], party[4], party[4]):
        keeper.do("plant_delusion", investigator=who, kind="spoken", text="The sexton has your mother's eyes. " * 3)
    ghoul = keeper.do("add_species", name="Ghoul", hit_points="13", attacks="Claws 50% 1D4")["id"]
    keeper.do("bring_creatures", species=ghoul, fight=True)
    keeper.do("skill_check", skill="Listen", ask=True, force=True)
    keeper.do("sanity_check", loss="0/1D6", source="Ghoul", ask=True)
    desk = screens.laptop(keeper)
    desk.tab("Fight")
    expect(desk.page.locator(".card .delusion")).to_have_count(3)
    for name in NAMES:
        expect(desk.card(name)).to_be_in_viewport(ratio=0.99)
    assert desk.page.locator("#slot-queue").evaluate("(queue) => queue.scrollHeight - queue.clientHeight") == 0
    assert desk.page.evaluate(SIDEWAYS) == []


def test_a_repeated_question_leaves_room_for_the_name(screens, crowd):
    names = screens.laptop(crowd[0], locale="fr-FR").page.locator(".repeated h3 b")
    expect(names.first).to_be_visible()
    assert min(each.bounding_box()["width"] for each in names.all()) > 100


def test_creatures_of_one_kind_can_be_told_apart_where_damage_is_dealt(screens, keeper):
    for name in NAMES[:3]:
        keeper.player(name)
    keeper.do("bring_creatures", species=keeper.do("add_species", name="Man in a sodden cap")["id"], count=3)
    names = screens.laptop(keeper).tab("Fight").locator(".chip span", has_text="sodden")
    assert names.evaluate_all("(all) => all.map((each) => each.scrollWidth - each.clientWidth)") == [0, 0, 0]


def test_a_long_result_and_a_question_leave_a_phones_tabs_on_the_screen(screens, keeper, ada):
    phone = screens.phone(ada)
    phone.roll("Listen", 60)
    expect(phone.prompts).to_have_count(1)
    keeper.do("sanity_check", loss="1/1D6", is_mythos=True, rolls={"check": 90, "loss": 6, "idea": 5, "bout": 4})
    expect(phone.latest).to_contain_text("Bout of madness")
    expect(phone.page.locator(".player-tabs")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_french_label_spills_out_of_its_button_on_a_phone(screens, server, ruleset):
    phone = screens.phone(Keeper(server, ruleset, "fr").player(), locale="fr-FR")
    spilling = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"
    for tab in phone.tabs():
        tab.tap()
        buttons = phone.page.get_by_role("tabpanel").get_by_role("button")
        expect(buttons.first).to_be_visible()
        assert phone.page.get_by_role("button").evaluate_all(spilling) == []
