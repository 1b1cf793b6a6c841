"""Eras, Pulp, house rules and the campaign's lists, from the dashboard and the phone."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper
from tests.support.pages import starting


def test_a_modern_pulp_hero_halves_a_loss_and_cheats_death(screens, keeper):
    desk = screens.laptop(keeper)
    desk.open("Settings")
    expect(desk.dialog.get_by_text("Pulp rules")).to_be_hidden()
    desk.field("Era").select_option(label="The present day")
    desk.dialog.get_by_role("checkbox", name="Pulp: tougher heroes").check()
    expect(desk.dialog.get_by_text("Pulp rules")).to_be_visible()
    expect(desk.dialog).to_contain_text("The date becomes Fri 16 Oct 2015")
    desk.submit("Save")

    phone = screens.phone(keeper.invitation())
    phone.open("Write a new investigator")
    phone.touch_or_click(phone.button(starting("Step by step")))

    def on(title):
        phone.touch_or_click(phone.button("Continue"))
        expect(phone.dialog.get_by_role("heading", name=title)).to_be_visible()

    expect(phone.dialog.get_by_role("heading", name="Who are they?")).to_be_visible()
    phone.fill({"Name": "Kira Vance", "Age": 58})
    phone.dialog.get_by_role("radio", name="Security analyst").check()
    on("What makes them a hero?")
    archetype = phone.dialog.get_by_role("combobox", name=starting("Archetype"))
    expect(archetype).not_to_have_value("")
    archetype.select_option(label="An archetype of my own")
    phone.fill({"Name of the archetype": "Egghead"})
    phone.field("Talent 1").select_option("sharp_ears")
    on("Characteristics")
    phone.fill({"CON": 60, "SIZ": 65, "POW": 60, "INT": 85, "Luck": 60})
    on("The archetype’s skills")
    phone.fill({"Computer Use 5 +": 60})
    expect(phone.dialog.get_by_role("status", name="Archetype points left")).to_have_text("40")
    on("Skills")
    on("Their story")
    phone.go("Add the investigator")
    expect(phone.track("Hit points")).to_have_text("25")
    expect(phone.skill("Computer Use 65")).to_be_attached()
    phone.roll("Listen", 3)
    expect(phone.latest).to_contain_text("Sharp ears +1")

    kira = keeper.view()["investigators"][0]["id"]
    keeper.do("sanity_check", loss="1/1D10", ask=True, rolls={"check": 80, "loss": 8})
    phone.answer("You are about to lose 8 Sanity", "16 Luck: lose 4")
    expect(phone.track("Sanity")).to_have_text("56")

    form = desk.tab("Fight")
    desk.fill({"Damage": 25}, form)
    form.get_by_role("checkbox", name="Kira Vance").check()
    desk.press("Inflict")
    phone.answer("Death has come for you", "All your Luck (44): cheat death", {"Healing": 5})
    expect(desk.journal).to_contain_text("Cheats death")
    assert (keeper.sheet(kira)["luck"], keeper.sheet(kira)["hit_points"]["current"]) == (0, 5)
    phone.page.goto(f"{phone.page.url.split('?')[0]}print?investigator={kira}")
    expect(phone.page.locator("body")).to_contain_text("Egghead")


def test_a_push_is_asked_for_and_allowed_in_french(screens, server):
    keeper = Keeper(server, pushes="approved")
    desk, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(ada := keeper.player("Ada"), locale="fr-FR")
    ada.do("skill_check", investigator=ada.investigator, skill="Listen", rolls={"check": 80})
    phone.fill({"Pour redoubler, dites ce que vous faites": "L’oreille contre la porte"})
    phone.press("Demander à redoubler")
    expect(desk.prompts).to_contain_text("L’oreille contre la porte")
    desk.fill({"Ce que coûtera un échec": "Elle s’ouvre"})
    desk.press("Accorder")
    expect(phone.prompts).to_contain_text("Elle s’ouvre")
    phone.press("Redoubler")
    expect(phone.latest).to_contain_text("redoublé")


@pytest.mark.parametrize("ruleset", ["seventh", "metal"])
def test_a_list_is_written_corrected_and_copied(screens, server, ruleset):
    keeper, other = Keeper(server, ruleset), Keeper(server, ruleset)
    desk, phone = screens.laptop(keeper), screens.phone(keeper.player("Ada"))
    desk.open("Settings")
    desk.touch_or_click(desk.button("The campaign’s lists"))
    desk.touch_or_click(desk.button(starting("Skills")))
    desk.fill({"Your own, one to a line": "Dreaming; 15\nSea Legs; often"})
    desk.press("Save")
    expect(desk.refusal).to_contain_text("Line 2, “Sea Legs; often”")
    expect(desk.field("Your own, one to a line")).to_have_value("Dreaming; 15\nSea Legs; often")
    desk.fill({"Your own, one to a line": "Dreaming; 15"})
    desk.press("Save")
    expect(phone.skill("Dreaming")).to_be_attached()
    expect(desk.page.locator("#skills option[value=Dreaming]")).to_be_attached()

    desk.follow(f"{desk.origin}/open/{other.campaign}#{other.token}").open("Settings")
    desk.touch_or_click(desk.button("The campaign’s lists"))
    desk.touch_or_click(desk.button("From another campaign"))
    desk.submit("Copy")
    assert [each["lines"] for each in other.view()["lists"] if each["lines"]] == ["Dreaming; 15"]
