"""A chase from the dashboard, the phones and the shared screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper, Seat
from tests.support.game import USUAL
from tests.support.pages import starting


def spot(screen, number):
    return screen.page.locator(f'.strip [data-location="{number}"]')


def with_dice(phone, dice, choice):
    moves = phone.page.locator(".moves")
    if not phone.field("D100", moves).is_visible():
        phone.unfold("More, or real dice", moves)
    phone.fill({"D100": dice}, moves)
    phone.press(starting(choice), moves)


def test_a_foot_chase_ends_in_a_fight(screens, keeper):
    ada = keeper.player("Ada", characteristics=USUAL | {"DEX": 70}, skills={"Jump": 40})
    ghoul = {"characteristics": USUAL | {"DEX": 30, "CON": 200}, "attacks": ["Claws 50% 1D6"], "move": 10}
    keeper.do("add_species", name="Ghoul", **ghoul)
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    shared = screens.laptop(Seat(keeper.server, keeper.campaign, keeper.do("open_screen")["token"]))

    desk.tab("Fight")
    desk.open("A chase")
    desk.dialog.get_by_role("group", name="Who flees").get_by_role("checkbox", name="Ada").check()
    desk.dialog.get_by_role("group", name="Who follows").get_by_role("checkbox", name="Ghoul").check()
    desk.unfold("The ground, and more")
    desk.fill({"Obstacles, one to a line": "A ditch: Jmup\nA gate: Locksmith, 1 HP"})
    desk.press("Start the chase", desk.dialog)
    expect(desk.refusal).to_contain_text("Line 1")
    desk.fill({"Obstacles, one to a line": "A ditch: Jump\nA gate: Locksmith, 1 HP"})
    desk.submit("Start the chase")
    expect(desk.page.get_by_text("Waiting for the speed rolls.")).to_be_visible()
    phone.answer("Roll CON", dice={"D100": 40})

    for screen in (desk, phone, shared):
        expect(spot(screen, 2)).to_contain_text("Ada")
        expect(screen.page.locator(".strip")).to_contain_text("A ditch")
    expect(desk.card("Ada")).to_contain_text("Move 8")
    assert "A gate" not in phone.page.content() + shared.page.content()
    expect(phone.button(starting("Get past"))).to_contain_text("40%")
    expect(phone.button("End my turn")).to_be_in_viewport(ratio=1)
    with_dice(phone, 45, "Get past")
    phone.answer("A second chance at Jump?", "5 Luck: success")
    expect(spot(shared, 3)).to_contain_text("Ada")

    desk.press("Run")
    expect(spot(phone, 1)).to_contain_text("Ghoul")
    box, goal = desk.button("Ghoul", spot(desk, 1)).bounding_box(), spot(desk, 3).bounding_box()
    desk.page.mouse.move(box["x"] + 20, box["y"] + 15)
    desk.page.mouse.down()
    desk.page.mouse.move(goal["x"] + goal["width"] / 2, goal["y"] + 20, steps=5)
    desk.page.mouse.up()
    expect(spot(phone, 3)).to_contain_text("Ghoul")
    expect(desk.dialog).to_be_hidden()

    desk.press("Next round")
    phone.press(starting("Smash"))
    for screen in (desk, phone, shared):
        expect(screen.page.locator(".strip")).not_to_contain_text("A gate")
    desk.open("Attack", desk.page.locator(".moves"))
    desk.submit("Attack")
    phone.answer("Ghoul attacks", starting("Dodge"), {"D100": 1})
    desk.press("To a fight")
    expect(phone.page.locator(".strip")).to_have_count(0)
    desk.press("Next round")
    expect(phone.button("Attack")).to_be_visible()
    expect(desk.button("The party flees")).to_be_visible()
    desk.press("The party flees")
    expect(phone.prompt("Roll CON")).to_be_visible()


def test_a_car_chase_ends_in_a_crash_in_french(screens, server):
    keeper = Keeper(server, era="modern")
    ada = keeper.player("Ada", characteristics=USUAL | {"DEX": 95}, skills={"Drive Auto": 60})
    ben = keeper.player("Ben", characteristics=USUAL | {"DEX": 5})
    desk, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(ada, locale="fr-FR")
    desk.tab("Combat")
    desk.open("Une poursuite")
    flees, follows = (desk.dialog.get_by_role("group", name=name) for name in ("Qui fuit", "Qui poursuit"))
    desk.touch_or_click(desk.button("Le groupe", flees))
    desk.field("Comment", flees).select_option(label="Voiture familiale")
    desk.fill({"Quelqu’un de nouveau": "Un motard"}, follows)
    desk.field("Comment", follows).select_option(label="Grosse moto")
    desk.submit("Lancer la poursuite")
    phone.answer("Conduite", "Lancer", {"D100": 50}, "Vrais dés")
    expect(spot(phone, 2)).to_contain_text("Carrure 5/5")

    desk.open("Un obstacle après l’étape 4")
    desk.fill({"Nom": "Un virage", "Dégâts": "accident total"})
    desk.submit("Enregistrer")
    phone.unfold("vrais dés", phone.page.locator(".moves"))
    phone.fill({"D100": 100}, phone.page.locator(".moves"))
    phone.press(re.compile(r"^Pleins gaz\s:\s5"))
    expect(spot(desk, 5)).to_contain_text("hors d’usage")
    expect(desk.journal).to_contain_text("une épave")
    phone.answer("Chance", "Lancer", {"D100": 99}, "Vrais dés")
    expect(desk.prompt("Reste dans l’épave")).to_be_visible()
    desk.press("Meurt")
    assert "dead" in keeper.sheet(ada.investigator)["conditions"]
    assert ben.view()["waiting"][0]["kind"] == "survive_a_wreck"


@pytest.mark.parametrize("ruleset", ["classic", "metal"])
def test_the_strip_is_moved_by_hand(screens, server, ruleset):
    keeper = Keeper(server, ruleset)
    ada = keeper.player("Ada")
    page = keeper.do("write_page", title="The docks", text="## The chase\n\n- Crates: a hard climb")["id"]
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.page.evaluate("(id) => (location.hash = `read?page=${id}`)", page)
    desk.open("Start the chase")
    desk.dialog.get_by_role("group", name="Who flees").get_by_role("checkbox", name="Ada").check()
    desk.fill({"Someone new": "A docker"}, desk.dialog.get_by_role("group", name="Who follows"))
    desk.submit("Start the chase")
    expect(desk.page.locator(".strip")).to_contain_text("a hard climb")
    expect(phone.page.locator(".gap.hazard")).to_have_text("Crates")
    desk.button("A docker", spot(desk, 0)).press("ArrowRight")
    expect(spot(phone, 1)).to_contain_text("A docker")
    desk.press("To a fight")
    expect(desk.fighter("A docker")).to_be_visible()


def test_the_keeper_says_who_drives(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    desk.page.evaluate("htmx.ajax('GET', 'dialogs/chase', '#dialog-body')")
    fleeing = desk.dialog.get_by_role("group", name="Who flees")
    desk.button("The party", fleeing).click()
    expect(desk.field("Who drives", fleeing)).to_have_count(0)
    desk.field("How", fleeing).select_option("family_car")
    desk.field("Who drives", fleeing).select_option(label="Basil")
    desk.fill({"Someone new": "A hound, Move 30"}, desk.dialog.get_by_role("group", name="Who follows"))
    desk.submit("Roll for them")
    expect(desk.page.locator(".token.driven .runner")).to_contain_text(["Basil", "Ada"])
