"""What a host's key and a keeper's deletion look like to people."""

from playwright.sync_api import expect

from tests.browser.features.test_exports import download
from tests.support.pages import Screens
from tools.server import Server


def test_a_keeper_keeps_a_copy_and_deletes_the_campaign_under_a_players_eyes(screens, keeper, ada):
    laptop, phone = screens.laptop(keeper), screens.phone(ada)
    laptop.open("Settings")
    laptop.unfold("Delete the campaign")
    assert download(laptop, "Keep a copy first").suggested_filename == "Gull-Point.lucid.json"

    laptop.fill({"Type “Gull Point” to confirm": "Gull"})
    laptop.touch_or_click(laptop.button("Delete for good"))
    expect(laptop.refusal).to_contain_text("To delete this campaign")
    laptop.fill({"Type “Gull Point” to confirm": "Gull Point"})
    laptop.touch_or_click(laptop.button("Delete for good"))
    expect(laptop.page.get_by_role("heading", name="Open a new case")).to_be_visible()
    expect(phone.page.get_by_text("There is no such campaign here")).to_be_visible()


def test_the_home_page_asks_once_for_the_creation_key(chromium, tmp_path):
    with Server({"LUCID_DATA_DIR": str(tmp_path), "LUCID_CREATION_KEY": "the stars are right"}) as server:
        screens = Screens(chromium, server)
        laptop = screens.laptop().visit("/")
        laptop.fill({"Creation key": "the stars are right"})
        laptop.touch_or_click(laptop.button("Unlock"))
        laptop.fill({"Name of the campaign": "Gull Point"})
        laptop.go("Create the campaign")
        expect(laptop.page.get_by_role("heading", name="Gull Point")).to_be_visible()
        screens.close()
    assert screens.errors == []
