"""A scenario from its folder to the players' boards."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper
from tests.support.case import VAULT, as_files, png
from tests.support.pages import Screen, starting


@pytest.fixture
def folder(tmp_path):
    for path, data in as_files(VAULT | {"Saltmarsh/Rules.pdf": "%PDF"}):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    return tmp_path / "Saltmarsh"


def drop(screen, path):
    """As the desktop would: a script cannot make a drag that holds a folder."""
    box, browser = screen.pane.bounding_box(), screen.page.context.new_cdp_session(screen.page)
    drag = {
        "x": box["x"] + 99,
        "y": box["y"] + 400,
        "data": {"items": [], "files": [str(path)], "dragOperationsMask": 1},
    }
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, **drag})


def bring(keeper):
    keeper.api.post(f"{keeper.path}/case-file", files=[("files", each) for each in as_files(VAULT)]).raise_for_status()


def card(phone, text):
    return phone.page.locator(".board-card", has_text=text)


def test_from_a_dropped_folder_to_a_clue_found_by_a_roll_and_shared(screens, keeper, ada, basil, folder):
    desk, hers, his = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    expect(hers.page.get_by_role("tab", name="Case")).to_be_hidden()
    desk.button("Case file").click()
    expect(desk.pane).to_contain_text("Your scenario lives here")
    drop(desk, folder)
    expect(desk.dialog).to_contain_text("Rules.pdf: The case file takes Markdown, text and pictures.")
    expect(desk.field("Mrs. Hester Quill")).to_have_value("person")
    desk.button("Import").click()
    expect(desk.pane.get_by_role("heading", level=2)).to_have_text("The Boathouse")
    desk.press("Play this scene")

    desk.press("Show the players")
    expect(his.prompts).to_contain_text("It smells of tar.")
    for phone in (hers, his):
        phone.press("Noted")
    expect(desk.open("Listen roll")).to_contain_text("full of sand")
    desk.submit("Ask")
    expect(desk.button("Listen roll ✓")).to_be_visible()
    hers.answer("Roll Listen", dice={"D100": 20})
    his.answer("Roll Listen", dice={"D100": 90})
    expect(hers.prompts).to_contain_text("full of sand")
    hers.press("Put it on my board")
    assert "sand" not in his.page.content()

    hers.tab("Case")
    hers.press("Share")
    his.tab("Case")
    expect(card(his, "full of sand")).to_contain_text("shared by Ada")
    his.open("My note")
    his.fill({"A note that only you see": "The widow's?"})
    his.submit("Save")
    expect(card(his, "full of sand")).to_contain_text("The widow's?")
    his.fill({"Search the board": "eels"})
    expect(card(his, "full of sand")).to_be_hidden()
    expect(desk.pane.locator(".clues")).to_contain_text("Ada · shared")
    assert "Hester" not in hers.page.content()


def test_a_preview_is_corrected_in_bulk_and_the_whole_import_is_one_undo(screens, keeper, tmp_path):
    for name in ("One", "Two", "Three"):
        (tmp_path / f"{name}.md").write_text(name)
    desk = screens.laptop(keeper)
    desk.button("Case file").click()
    desk.open("Import a scenario")
    desk.dialog.get_by_label("Or files").set_input_files(sorted(tmp_path.iterdir()))
    desk.field("All of: In no folder").select_option("Place")
    desk.field("Two").select_option("Leave it out")
    desk.button("Import").click()
    expect(desk.pane).to_contain_text("2 pages came in.")
    assert [(e["title"], e["kind"]) for e in keeper.api.get(f"{keeper.path}/pages").json()["pages"]] == [
        ("One", "place"),
        ("Three", "place"),
    ]
    desk.press("Undo", desk.pane)
    expect(desk.pane).to_contain_text("Your scenario lives here")


def test_a_person_is_met_and_opposed(screens, keeper, ada):
    bring(keeper)
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.read("marigold", "Mrs. Hester Quill")
    desk.open("Meet: Mrs. Hester Quill")
    desk.submit("Meet")
    expect(phone.prompts.get_by_role("img", name="The widow")).to_have_js_property("naturalWidth", 8)
    phone.press("Put it on my board")
    widow = desk.page.locator(".person-card")
    desk.press("Listen 40", widow)
    expect(desk.journal).to_contain_text("Mrs. Hester Quill · Listen")
    desk.open("vs · Opposed roll against Persuade 60", widow)
    desk.submit("Ada")
    phone.answer("Roll Psychology", dice={"D100": 1})
    expect(desk.journal).to_contain_text("Psychology: critical success")
    desk.press("Into the fight", widow)
    expect(desk.fighter("The widow")).to_be_visible()


def test_back_retraces_pages_past_dialogs_and_a_pin_stays(screens, keeper, ada):
    bring(keeper)
    desk = screens.laptop(keeper)
    title = desk.pane.get_by_role("heading", level=2)
    desk.read("boathouse", "The Boathouse")
    desk.press("Pin")
    desk.open("1/1D6")
    desk.close()
    desk.link("The widow")
    expect(title).to_have_text("Mrs. Hester Quill")
    expect(desk.pane.get_by_role("navigation", name="Pinned pages")).to_have_text("The Boathouse")
    desk.page.go_back()
    expect(title).to_have_text("The Boathouse")
    desk.open_sheet("Ada")
    expect(title).to_have_text("The Boathouse")
    assert [each["current"] for each in keeper.view()["scenes"]] == [False]


def test_search_leads_to_a_skill_and_to_a_command(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.page.keyboard.type("/spot hid\n")
    expect(desk.field("Skill or characteristic")).to_have_value("Spot Hidden")
    desk.page.keyboard.press("Control+k")
    desk.page.keyboard.type("shared scr\n")
    expect(desk.dialog.get_by_role("heading", name="Shared screen")).to_be_visible()


def test_writing_outlasts_an_update_a_lost_connection_and_a_closed_tab(screens, keeper, ada, tmp_path):
    keeper.do("write_page", title="The quay", text="Ask at [[The inn]].")
    desk = screens.laptop(keeper)
    desk.read("quay", "The quay")
    desk.link("The inn")
    desk.fill({"Text": "A **Hard Listen** roll."}, desk.pane)
    (tmp_path / "map.png").write_bytes(png())
    desk.pane.get_by_label("Insert a picture").set_input_files(tmp_path / "map.png")
    expect(desk.field("Text")).to_have_value(typed := re.compile(r"roll\.!\[\[\w+\.webp\]\]"))
    keeper.do("roll_dice", dice="1D6")
    expect(desk.journal).to_contain_text("Rolls 1D6")
    desk.button("Preview").click()
    expect(desk.button("Hard Listen roll")).to_be_disabled()

    desk.page.route("**/commands", lambda route: route.abort())
    desk.button("Save").click()
    expect(desk.refusal).to_contain_text("did not answer")
    address, context = desk.page.url.partition("#")[0], desk.page.context
    desk.page.close()
    desk = Screen(context.new_page(), desk.origin, touch=False).follow(address)
    expect(desk.pane).to_contain_text("Not saved yet:")
    desk.link("The inn")
    expect(desk.field("Text")).to_have_value(typed)
    desk.press("Save")
    expect(desk.pane.get_by_role("img", name="The inn")).to_have_js_property("naturalWidth", 8)
    expect(desk.pane.locator(".backlinks")).to_have_text("The quay")
    expect(desk.pane.get_by_text("Not saved yet:")).to_be_hidden()


def test_a_page_changed_or_thrown_away_elsewhere_loses_nobody_their_words(screens, keeper):
    id = keeper.do("write_page", title="The quay", text="Fog.")["id"]
    desk = screens.laptop(keeper)
    desk.read("quay", "The quay")
    desk.link("Edit")
    desk.fill({"Text": "Rain."}, desk.pane)
    keeper.do("write_page", page=id, title="The quay", text="Snow.")
    desk.press("Save")
    expect(desk.refusal).to_contain_text("changed while you were writing")
    keeper.do("remove_page", page=id)
    desk.page.reload()
    expect(desk.field("Text")).to_have_value("Rain.")
    desk.press("Save")
    expect(desk.pane.locator(".prose")).to_have_text("Rain.")


def test_in_a_split_party_a_button_goes_to_the_group_that_the_keeper_has_turned_to(screens, keeper, ada, basil):
    bring(keeper)
    keeper.do("split_party", groups=[[basil.investigator]])
    desk = screens.laptop(keeper)
    desk.read("boathouse", "The Boathouse")
    desk.page.locator(f"[data-choose='{basil.investigator}']").click()
    desk.open("Show the players")
    desk.submit("Show the players")
    desk.open("1/1D6")
    desk.submit("Ask")
    assert [("of tar" in str(each.view()), len(each.view()["waiting"])) for each in (ada, basil)] == [
        (False, 0),
        (True, 1),
    ]


def test_it_is_downloaded_and_copied_to_another_campaign(screens, server, keeper):
    bring(keeper)
    keeper.do("add_species", name="Eel")
    desk, other = screens.laptop(keeper), Keeper(server)
    desk.button("Case file").click()
    with desk.page.expect_download() as download:
        desk.pane.get_by_role("link", name="Download", exact=True).click()
    assert "Saltmarsh/Clues/Wet boots.md" in ZipFile(download.value.path()).namelist()

    desk.follow(f"{desk.origin}/open/{other.campaign}#{other.token}")
    desk.button("Case file").click()
    desk.open("From another campaign")
    for summary in ("Pages", "Saltmarsh", "NPCs", "Creatures"):
        desk.unfold(summary)
    for name in ("Mrs. Hester Quill", "Eel"):
        desk.dialog.get_by_label(name).check()
    desk.button("Copy").click()
    expect(desk.pane.get_by_role("img", name="Mrs. Hester Quill").first).to_have_js_property("naturalWidth", 8)
    assert [each["title"] for each in other.api.get(f"{other.path}/search?words=eel").json()["results"]] == ["Eel"]


def test_the_demo_is_played_to_its_end(screens):
    desk = screens.laptop().visit("/")
    desk.demo("7th edition")
    desk.open("Invite")
    phone = screens.phone().follow(desk.field("Invitation link").input_value())
    desk.close()
    phone.go(starting("Ada Thorne"))

    def to_ada(button, send):
        desk.open(button, desk.pane.locator(".prose"))
        boxes = desk.dialog.locator(".who").get_by_role("checkbox")
        for box in boxes.all():
            box.set_checked(box.evaluate("(box) => box.parentElement.textContent.includes('Ada')"))
        desk.submit(send)

    def finds(button, skill, words):
        to_ada(button, "Ask")
        phone.answer(f"Roll {skill}", dice={"D100": 1})
        phone.press("Put it on my board", phone.prompts.filter(has_text=words))

    def next_scene(title):
        desk.press("Next scene", desk.tab("Scene"))
        expect(desk.pane.get_by_role("heading", level=2)).to_have_text(title)

    to_ada("Show: The lighthouse keeper’s telegram", "Show")
    phone.press("Put it on my board", phone.prompts.filter(has_text="ONE MORE OF THEM EVERY NIGHT"))
    desk.press(starting("Whisper Out on the reef,"))
    phone.press("Noted", phone.prompts.filter(has_text="singing your name"))
    finds("Listen roll", "Listen", "eleven voices")

    next_scene("The Three Herons")
    to_ada("Meet: Edith Penhale", "Meet")
    finds("Spot Hidden roll", "Spot Hidden", "stiff with salt")
    next_scene("The harbour office")
    finds("Library Use", "Library Use", "three times her worth")

    next_scene("The lamp room")
    finds("Hard Listen roll", "Listen", "getting slower")
    desk.press(starting("Book De Aquis Inferioribus"))
    phone.press("initial reading", phone.tab("Things"))
    desk.press("Grant")
    desk.pass_time("Night’s rest")
    desk.answer("Finishes", "Resolve", {"Loss": 2}, "Language roll")
    expect(phone.track("Sanity")).to_have_text("58")

    next_scene("The tide cellar")
    to_ada("1/1D6 Sanity", "Ask")
    phone.answer("Sanity roll", dice={"D100": 20})
    to_ada("Reveal: What Orrin remembers", "Reveal")
    phone.press("Put it on my board", phone.prompts.filter(has_text="cocoa"))

    next_scene("The hour before dawn")
    desk.press(starting("Delusion They are only villagers,"))
    phone.press("Noted", phone.prompts.filter(has_text="holding out his hand"))
    phone.open("Is this real?")
    phone.submit("Ask the keeper")
    desk.answer("Is this real?", "Let them roll")
    phone.answer("Reality check", dice={"D100": 10})
    expect(phone.prompt("It was not real")).to_contain_text("under the sea for seven years")
    desk.link("the drowned")
    to_ada("Bring on: The drowned", "Into the fight")
    expect(desk.fighter("Dripping figure")).to_be_visible()

    desk.link("Contents")
    desk.link("Clues")
    expect(desk.pane).to_contain_text("Found: 5 of 8")
    assert not any(word in phone.page.content() for word in ("Edith", "wrong man", "chloral"))


def test_with_a_board_every_tab_still_fits_a_small_phone_in_french(screens, keeper, ada):
    keeper.do("write_clue", text="La clé ouvre la crypte.")
    phone = screens.phone(ada, locale="fr-FR")
    expect(phone.page.get_by_role("tab", name="Enquête")).to_be_visible()
    expect(phone.page.locator(".doubt")).to_be_in_viewport(ratio=0.99)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_file_that_is_gone_from_the_disk_is_named_and_the_rest_still_comes(screens, keeper, tmp_path, folder):
    (gone := tmp_path / "Gone.md").write_text("Soon gone.")
    desk = screens.laptop(keeper)
    desk.button("Case file").click()
    desk.open("Import a scenario")
    desk.dialog.get_by_label("Or files").set_input_files(gone)
    expect(desk.field("Gone")).to_have_value("note")
    gone.unlink()
    desk.dialog.get_by_label("Drop a folder here").set_input_files(folder)
    expect(desk.dialog.locator("#scenario-gone")).to_contain_text("Gone.md")
    expect(desk.field("Mrs. Hester Quill")).to_have_value("person")
    desk.button("Import").click()
    expect(desk.pane).to_contain_text("4 pages came in.")


def test_a_scenario_with_no_markup_is_split_and_played(screens, keeper, ada, tmp_path):
    (tmp_path / "Scenes.md").write_text(
        "## Scene 1: Pier\nGive Handout 1. A Hard Listen or Spot Hidden roll.\n\n**Clue:** It rings.\n\n## Inn\nDry."
    )
    (tmp_path / "Handout 1.md").write_text("Come soon.\n\nSecret: a lie.\n\n*Keeper's note: forged.*")
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.button("Case file").click()
    desk.open("Import a scenario")
    desk.dialog.get_by_label("Or files").set_input_files(sorted(tmp_path.iterdir()))
    expect(desk.dialog.get_by_label("Split at its headings: Scenes.md")).to_be_checked()
    desk.button("Import").click()
    expect(desk.pane.get_by_role("heading", level=2)).to_have_text("Scene 1: Pier")
    expect(desk.open("Show: Handout 1").locator(".suspect")).to_contain_text("Secret: a lie.")
    expect(desk.dialog).to_contain_text("1 keeper’s note is held back")
    desk.submit("Show")
    phone.press("Put it on my board", phone.prompts.filter(has_text="Come soon."))
    assert "forged" not in phone.page.content()
    expect(desk.open("Reveal")).to_contain_text("It rings")
    desk.submit("Reveal")
    phone.press("Put it on my board", phone.prompts.filter(has_text="It rings"))
    desk.open("Listen")
    expect(desk.field("Difficulty")).to_have_value("hard")
    desk.field("Difficulty").select_option("extreme")
    desk.submit("Ask")
    expect(phone.prompts).to_contain_text(re.compile("extreme", re.IGNORECASE))
