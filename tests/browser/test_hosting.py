"""What a host's key and a keeper's deletion look like to people."""

import re
import sys

from playwright.sync_api import expect

from tests.browser.features.test_exports import download
from tests.support.api import Keeper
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


def test_a_keeper_goes_home_when_the_socket_tells_of_the_deletion_first_and_after_another_request(screens, keeper):
    laptop, held = screens.laptop(keeper), []
    laptop.open("Settings")
    laptop.unfold("Delete the campaign")
    laptop.fill({"Type “Gull Point” to confirm": "Gull Point"})
    laptop.page.route("**/delete", lambda route: held.append(route))
    laptop.touch_or_click(laptop.button("Delete for good"))
    laptop.page.evaluate("htmx.ajax('GET', 'dialogs/invitation', {swap: 'none'})")
    assert held
    keeper.api.delete(keeper.path).raise_for_status()
    expect(laptop.page.get_by_role("heading", name="Open a new case")).to_be_visible()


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


def test_the_keeper_picks_another_address_for_the_invitation_and_it_is_remembered(chromium, tmp_path):
    # The application believes that it is on two networks, and listens on neither.
    two_networks = (
        "import os, uvicorn, app.web.addresses as a; a.lan_addresses = lambda: ['192.168.56.1', '192.168.1.20'];"
        "uvicorn.run('app.web.server:create_worker', port=int(os.environ['LUCID_PORT']))"
    )
    with Server({"LUCID_DATA_DIR": str(tmp_path), "LUCID_LAN": "true"}, [sys.executable, "-c", two_networks]) as server:
        screens, keeper = Screens(chromium, server), Keeper(server)
        laptop = screens.laptop().follow(f"http://localhost:{server.port}/open/{keeper.campaign}#{keeper.token}")
        laptop.open("Invite")
        expect(laptop.field("Invitation link")).to_have_value(re.compile(r"^http://192\.168\.56\.1:"))
        laptop.unfold("A phone cannot open it")
        laptop.open("Use 192.168.1.20")
        expect(laptop.button("Use 192.168.56.1")).to_be_visible()
        laptop.close()
        laptop.open("Invite")
        expect(laptop.field("Invitation link")).to_have_value(re.compile(r"^http://192\.168\.1\.20:"))
        screens.close()
    assert screens.errors == []
