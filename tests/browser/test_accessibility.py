"""axe-core finds nothing serious on any page or dialog, on a table where everything is going on."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.assets import TEMPLATES
from app.rulesets.registry import RULESETS
from tests.support.api import Keeper, Seat
from tests.support.case import VAULT, as_files, png

AXE = next((Path(__file__).parent / "vendor").glob("axe-core-*/axe.min.js")).read_text("utf-8")
SERIOUS = """async (within) => (await axe.run(within, { resultTypes: ["violations"] })).violations
  .filter((each) => ["serious", "critical"].includes(each.impact))
  .map((each) => `${each.id}: ${each.nodes.slice(0, 3).map((node) => node.html.slice(0, 110))}`)"""
OPEN = """async (address) => {
  await htmx.ajax("GET", address, { target: "#dialog-body" });
  for (const folded of document.querySelectorAll("dialog details:not([name])")) folded.open = true;
}"""
HORRORS = {"metal": {"type": "tension_check", "boxes": 3, "resist": True}}


def busy_table(server, ruleset):
    keeper = Keeper(server, ruleset, **{"hit_locations": True} if ruleset == "classic" else {})
    ada, basil, cy = (keeper.player(name) for name in ("Ada", "Basil", "Cy"))
    who = {"investigator": ada.investigator}
    keeper.do("stock_library")
    tome = keeper.view()["tomes"][0]["id"]
    keeper.do("start_study", **who, tome=tome, aim="study" if ruleset == "metal" else "skim")
    letter = keeper.do("write_handout", title="A letter", text="Come at once.")["id"]
    keeper.do("show_handout", handout=letter)
    scene = keeper.do("write_scene", title="The cellar", notes="Low tide.")["id"]
    keeper.do("write_cue", scene=scene, act="hand_tome", fields={"tome": tome})
    keeper.do("play_scene", scene=scene)
    keeper.do("plant_delusion", **who, kind="whisper", text="Behind you.", force=True)
    keeper.do("add_affliction", **who, kind="phobia")
    keeper.do("add_weapon", **who, model="revolver")
    keeper.do("write_clue", text="The key opens the crypt.")
    keeper.do("set_on_paper", investigator=basil.investigator)
    keeper.do("set_condition", investigator=cy.investigator, condition="dead")
    keeper.do("lay_to_rest", investigator=cy.investigator, epitaph="He held the door.")
    keeper.api.post(f"{keeper.path}/case-file", files=[("files", each) for each in as_files(VAULT)]).raise_for_status()
    pages = {each["title"]: each["id"] for each in keeper.api.get(f"{keeper.path}/pages").json()["pages"]}
    keeper.do("meet", person=pages["Mrs. Hester Quill"])
    keeper.do("reveal_clue", clue=pages["Wet boots"], **who)
    screen = Seat(server, keeper.campaign, keeper.do("open_screen")["token"])
    keeper.do("bring_creatures", species=keeper.do("add_species", name="Ghoul")["id"], fight=True)
    keeper.do("damage", **who, amount=2)
    keeper.do(**HORRORS.get(ruleset, {"type": "sanity_check", "loss": "1/1D6"}), ask=True)
    return keeper, ada, screen, pages


class Audit:
    def __init__(self):
        self.found = {}

    def look(self, screen, where, within="html"):
        if not screen.page.evaluate("'axe' in window"):
            screen.page.evaluate(AXE)
        self.found[where] = screen.page.evaluate(SERIOUS, within)

    def every_tab(self, screen, where):
        self.look(screen, where)
        for tab in screen.tabs()[1:]:
            tab.click()
            self.look(screen, f"{where}: {tab.inner_text()}", f"#{tab.get_attribute('aria-controls')}")

    def dialog(self, screen, address):
        screen.page.evaluate(OPEN, address)
        expect(screen.dialog.get_by_role("heading").first).to_be_visible()
        self.look(screen, address, "#dialog")
        screen.close()


@pytest.mark.parametrize(
    ("ruleset", "locale", "theme"),
    [("seventh", "en-GB", "dark"), ("classic", "fr-FR", "light"), ("metal", "fr-FR", "dark")],
)
def test_nothing_serious_on_any_page(screens, server, ruleset, locale, theme):
    keeper, ada, screen, pages = busy_table(server, ruleset)
    audit = Audit()

    def opened(device, seat):
        page = device(seat, locale=locale)
        page.page.context.add_cookies([{"name": "lucid_theme", "value": theme, "url": page.origin}])
        page.page.reload()
        return page.seated()

    desk, phone, door = opened(screens.laptop, keeper), opened(screens.phone, ada), keeper.invitation()
    audit.every_tab(desk, "dashboard")
    audit.look(phone, "a horror, on the whole screen")
    phone.fold_away()
    audit.every_tab(phone, "phone")
    audit.look(opened(screens.laptop, screen), "shared screen")
    audit.look(opened(screens.phone, door), "invitation")
    scene, person = (pages[title] for title in ("The Boathouse", "Mrs. Hester Quill"))
    read = keeper.api.get(f"{keeper.path}/pages/{scene}").json()
    asked = f"scene={scene}&person={person}&button={read['buttons'][0]['key']}&quote={read['quotes'][0]['key']}"
    picture = keeper.api.post(f"{keeper.path}/pictures", content=png()).json()["id"]
    asked += f"&map={keeper.do('put_on_screen', what=picture, as_map=True)['id']}"
    places = ["contents", "contents?kind=clue", "contents?kind=scene", "search?words=the", f"write?page={person}"]
    for place in (*places, f"read?page={person}", f"read?page={scene}"):
        with desk.page.expect_response("**/case/**"):
            desk.page.evaluate("(place) => (location.hash = place)", place)
        audit.look(desk, place, "#case")
    sides = {"quarries": [ada.investigator], "new_pursuer": "A dog, Move 20", "lines": "Gate: 5 HP\nCrowd"}
    asked += f"&chase={keeper.do('start_chase', **sides, force=True)['id']}&after=2"
    expect(phone.page.locator(".strip")).to_be_attached()
    audit.look(desk, "a chase")
    audit.look(phone, "a chase, on a phone")
    for name, dialog in RULESETS[ruleset].dialogs.items():
        own = any((TEMPLATES / "rulesets" / e / dialog.template).is_file() for e in RULESETS[ruleset].templates)
        # What every ruleset shares is looked at once in each theme. The eyes are a frame around the phone.
        if own or (ruleset != "metal" and name != "eyes"):
            about, device = person if name == "give_page" else scene, desk if "keeper" in dialog.roles else phone
            audit.dialog(device, f"dialogs/{name}?investigator={ada.investigator}&page={about}&{asked}")
    for address in ("journal", "imports", "scenario", "copying"):
        audit.dialog(desk, address)
    dashboard = desk.page.url
    for address in (f"?investigator={ada.investigator}", "chronicle", f"print?investigator={ada.investigator}"):
        desk.page.goto(dashboard + address)
        audit.look(desk, address)
    audit.look(desk.visit("/"), "home")
    audit.look(desk.visit("/nothing"), "not found")
    assert {where: faults for where, faults in audit.found.items() if faults} == {}


def test_rolls_and_requests_arrive_in_live_regions(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    keeper.do("skill_check", skill="Listen", ask=True)
    expect(phone.page.locator("[aria-live=assertive]", has_text="Roll Listen")).to_be_visible()
    expect(desk.page.locator("[aria-live]", has_text="Roll Listen")).to_be_visible()
    phone.answer("Roll Listen", dice={"D100": 40})
    for screen in (phone, desk):
        expect(screen.page.locator("[aria-live]", has_text="Listen: success")).to_be_visible()
