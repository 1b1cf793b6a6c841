"""Files leave and arrive, and the chronicle is read, as people would do it."""

from playwright.sync_api import expect

from tests.browser.test_layout import SIDEWAYS
from tests.formats.lucid.helpers import evening
from tests.support.api import Keeper


def download(screen, link):
    with screen.page.expect_download() as started:
        screen.page.get_by_role("link", name=link).click()
    return started.value


def choose(screen, label, path):
    with screen.page.expect_navigation():
        screen.page.get_by_label(label).set_input_files(path)
    screen.seated()


def test_a_campaign_is_exported_and_opened_in_another_browser(screens, keeper, ada):
    laptop = screens.laptop(keeper)
    laptop.open("Settings")
    laptop.unfold("Export or duplicate")
    file = download(laptop, "Export the campaign")
    assert file.suggested_filename == "Gull-Point.lucid.json"

    other = screens.laptop().visit("/")
    half = {"name": "half.json", "mimeType": "application/json", "buffer": file.path().read_bytes()[:300]}
    other.page.get_by_label("Its file").set_input_files(half)
    expect(other.refusal).to_contain_text("cut short")
    choose(other, "Its file", file.path())
    expect(other.card("Ada")).to_be_visible()
    assert keeper.campaign not in other.page.url


def test_a_campaign_is_duplicated(screens, keeper, ada):
    laptop = screens.laptop(keeper)
    laptop.open("Settings")
    laptop.unfold("Export or duplicate")
    laptop.go("Duplicate")
    expect(laptop.card("Ada")).to_be_visible()
    expect(laptop.passage("Joins")).to_have_count(0)
    expect(laptop.visit("/").page.locator(".held b")).to_have_text(["Gull Point (copy)", "Gull Point"])


def test_a_player_takes_their_investigator_to_another_table_and_rolls(screens, server, ada):
    def open_the_dialog(phone):
        phone.tab("Journal")
        phone.open("The whole journal")
        phone.open("Import or export")
        return phone

    leaving = open_the_dialog(screens.phone(ada))
    leaving.unfold("Export an investigator")
    file = download(leaving, "Export Ada")
    phone = open_the_dialog(screens.phone(Keeper(server).player("Basil")))
    phone.page.get_by_label("Drop files here").set_input_files(file.path())
    phone.go("Import 1 entry")
    phone.roll("Listen", 45)
    expect(phone.latest).to_contain_text("Ada")
    expect(phone.latest).to_contain_text("success", ignore_case=True)


def test_the_chronicle_is_read_searched_and_downloaded(screens, server):
    keeper, ada, _ben = evening(server)
    laptop = screens.laptop(keeper)
    laptop.open("Earlier")
    laptop.page.get_by_role("link", name="The chronicle").click()
    page = laptop.page
    expect(page.get_by_role("img", name="Sanity: 60 at first and 55 at present")).to_be_visible()
    expect(page.locator(".game-day")).to_have_text(["Friday 16 October 1925", "Monday 19 October 1925"])
    laptop.fill({"Words to find": "whisper"})
    laptop.field("About").select_option(label="Ben")
    laptop.button("Look it up").click()
    expect(page.locator(".passage q")).to_have_text(["SECRET whisper"])
    expect(page.get_by_role("figure")).to_have_count(1)
    assert "> SECRET whisper" in download(laptop, "Download as Markdown").path().read_text("utf-8")

    phone = screens.phone(ada)
    phone.page.goto(f"{phone.page.url}chronicle")
    expect(phone.page.get_by_role("img", name="Sanity: 60 at first and 64 at present")).to_be_visible()
    assert phone.page.evaluate(SIDEWAYS) == []
