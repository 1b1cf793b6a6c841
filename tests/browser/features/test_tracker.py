"""Reading a crowded fight, and moving it on."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_mistakes import double_tap

LONG_NAME = "Crouching thing from the ossuary"


def ambush(keeper, count):
    species = keeper.do("add_species", name=LONG_NAME, hit_points=13, attacks=["Claws 40% 1D8"], loss="0/1")["id"]
    return keeper.do("bring_creatures", species=species, count=count, fight=True)["id"]


def test_the_tracker_shows_the_whole_of_each_name(screens, keeper, ada):
    ambush(keeper, 2)
    names = screens.laptop(keeper).page.locator(".fighter .name span")
    assert names.evaluate_all("all => all.map((each) => each.scrollWidth <= each.clientWidth)") == [True] * 3


@pytest.mark.parametrize("creatures", [8, 19])
def test_the_shared_screen_shows_every_fighter(screens, keeper, ada, creatures):
    desk = screens.laptop(keeper)
    desk.menu("Shared screen")
    desk.press("Make its link")
    television = screens.laptop().follow(desk.field("Shared screen").input_value())
    ambush(keeper, creatures)
    rows = television.page.locator(".turn li")
    expect(rows).to_have_count(creatures + 1)
    for row in (rows.first, rows.last):
        expect(row).to_be_in_viewport(ratio=0.95)


def test_every_quick_press_of_round_counts(screens, keeper, ada):
    desk, held = screens.laptop(keeper), []
    # No answer comes until all four have been pressed.
    desk.page.route("**/commands", lambda route: held.append(route) if not held else route.continue_())
    for _ in range(2):
        double_tap(desk, desk.page.locator("[data-key=N]"))
    while not held:
        desk.page.evaluate("0")
    held[0].continue_()
    expect(desk.page.locator(".clock")).to_contain_text("round 5")


@pytest.mark.parametrize("button", ["End the fight", "Next round", "+10 min"])
def test_moving_on_names_the_defence_that_waits(screens, keeper, ada, button):
    keeper.do("attack", attacker=ambush(keeper, 1), target=ada.investigator, ask=True)
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    expect(desk.fighter(LONG_NAME)).to_contain_text("attack under way")
    desk.pass_time(button) if button == "+10 min" else desk.press(button)
    expect(desk.refusal).to_contain_text(f"Still waiting for Ada ({LONG_NAME} attacks).")
    desk.press("Overrule")
    expect(desk.journal).to_contain_text("Tries to dodge")
    expect(phone.prompt("attacks")).to_have_count(0)
