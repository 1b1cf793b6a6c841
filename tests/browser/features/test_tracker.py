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
    keeper.do("start_fight")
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


def test_with_the_delusion_box_ticked_the_sight_of_a_creature_is_for_one_player(screens, keeper, ada, basil):
    keeper.do("set_insanity", investigator=ada.investigator, insanity="temporary", hours=3)
    keeper.do("add_species", name="Hound", loss="1/1D4")
    desk = screens.laptop(keeper)
    desk.menu("Creatures")
    expect(desk.button("Show to the party")).to_be_visible()
    desk.dialog.get_by_role("checkbox", name="It is a delusion").check()
    expect(desk.button("Show to the party")).to_have_count(0)
    desk.submit("The sight of it")
    expect(desk.journal).to_contain_text("Delusion: horror")
    assert len(keeper.view()["waiting"]) == 1
    desk.menu("Creatures")
    desk.submit("Show to the party")
    assert len(keeper.view()["waiting"]) == 3


@pytest.mark.parametrize("button", ["Into the fight", "Onto the scene", "The sight of it"])
def test_the_bestiary_opened_for_a_phantom_makes_nothing_real(screens, keeper, ada, basil, button):
    keeper.do("set_insanity", investigator=basil.investigator, insanity="temporary", hours=3)
    keeper.do("add_species", name="Hound", loss="1/1D4")
    desk, before = screens.laptop(keeper), ada.view()["journal"]
    desk.page.evaluate("to => htmx.ajax('GET', to, '#dialog-body')", f"dialogs/bestiary?phantom={basil.investigator}")
    expect(desk.dialog.get_by_role("heading", name="A phantom for Basil")).to_be_visible()
    expect(desk.dialog.get_by_role("listitem").get_by_role("button")).to_have_count(3)
    desk.submit(button)
    expect(desk.journal).to_contain_text("Delusion:")
    assert (ada.view()["journal"], ada.view()["fight"], ada.view()["waiting"]) == (before, None, [])
