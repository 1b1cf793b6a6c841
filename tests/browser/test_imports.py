"""Bringing files and pastes in."""

import json

from playwright.sync_api import expect

from tests.browser.test_layout import SIDEWAYS
from tests.formats.imports.files import ENGLISH, FRENCH, ROWS, investigator

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
LOSE_NEXT_ANSWER = """() => {
  const real = window.fetch;
  window.fetch = async (...request) => {
    window.fetch = real;
    await real(...request);
    throw new TypeError("lost");
  };
}"""


def test_from_a_dropped_file_to_a_roll(screens, keeper):
    laptop = screens.laptop(keeper)
    laptop.open("Import")
    laptop.page.evaluate(DROP, {"odile.txt": ENGLISH, "half.json": json.dumps(investigator())[:90]})
    odile = laptop.dialog.get_by_role("article")
    expect(odile).to_contain_text("Goes in the bestiary")
    expect(laptop.dialog).to_contain_text("cut short")
    laptop.unfold("Correct it")
    laptop.field("It is").select_option(label="an investigator")
    expect(odile).to_contain_text("Joins the party")
    laptop.field("Spot Hidden").fill("lots")
    laptop.field("Spot Hidden").press("Enter")
    expect(laptop.refusal).to_contain_text("Spot Hidden — This must be a whole number")
    laptop.fill({"Spot Hidden": 65})
    laptop.button("Import 1 entry").click()
    expect(laptop.dialog).to_be_hidden()
    laptop.open_sheet("Odile Marsh")
    laptop.roll("Spot Hidden", 60)
    expect(laptop.passage("Spot Hidden")).to_contain_text("success", ignore_case=True)


def test_a_visitor_pastes_their_investigator(screens, keeper):
    phone = screens.phone(keeper.invitation())
    phone.open("Import my sheet")
    phone.fill({"Or paste": ENGLISH})
    phone.button("Read it").tap()
    expect(phone.dialog).to_contain_text("Only the keeper can give books and spells")
    assert phone.page.evaluate(SIDEWAYS) == []
    phone.go("Import 1 entry")
    expect(phone.track("Sanity")).to_have_text("58")


def pasted(screen, text):
    screen.open("Import")
    screen.fill({"Or paste": text})
    screen.button("Read it").click()
    expect(screen.dialog.get_by_role("article").first).to_be_visible()
    return screen.dialog.get_by_role("article")


def test_the_source_stands_beside_the_result(screens, keeper):
    laptop = screens.laptop(keeper)
    odile = pasted(laptop, ENGLISH.replace("CON 60", "CON 6") + "Bribe: 250 dollars")
    source, result = odile.locator(".source ol"), odile.locator(".result")
    expect(source.locator("del")).to_have_text(["250"])
    expect(source.locator("mark").first).to_contain_text("Odile Marsh")
    assert source.bounding_box()["x"] > result.bounding_box()["x"] + result.bounding_box()["width"]
    expect(odile.locator(".doubts")).to_contain_text("Hit points: 11 was read, but 6 follows from CON and SIZ.")
    laptop.unfold("Correct it")
    laptop.field("CON").fill("60")
    laptop.field("CON").press("Enter")
    expect(odile.locator(".doubts")).to_have_count(0)


def test_the_fields_that_follow_a_correction_show_it(screens, keeper):
    laptop = screens.laptop(keeper)
    odile = pasted(laptop, ENGLISH)
    laptop.unfold("Correct it")
    laptop.fill({"SIZ": 90, "Brawl": 80})
    laptop.field("Brawl").press("Enter")
    expect(laptop.field("Hit points")).to_have_value("15")
    expect(laptop.field("%", odile.get_by_role("group", name="Brawl"))).to_have_value("80")
    expect(odile).to_contain_text("Brawl 80% 1D3+DB")


def test_a_paste_that_waits_is_read_before_anything_is_saved(screens, keeper):
    laptop = screens.laptop(keeper)
    entries = pasted(laptop, ENGLISH)
    laptop.fill({"Or paste": FRENCH})
    laptop.button("Import 1 entry").click()
    expect(entries).to_have_count(2)
    assert keeper.view()["bestiary"] == []
    laptop.touch_or_click(laptop.button("Import 2 entries"))
    expect(laptop.dialog).to_be_hidden()
    assert len(keeper.view()["bestiary"]) == 2


def test_an_import_whose_answer_is_lost_counts_once(screens, keeper):
    laptop = screens.laptop(keeper)
    pasted(laptop, ENGLISH)
    laptop.page.evaluate(LOSE_NEXT_ANSWER)
    laptop.button("Import 1 entry").click()
    expect(laptop.refusal).to_be_visible()
    laptop.touch_or_click(laptop.button("Import 1 entry"))
    expect(laptop.dialog).to_be_hidden()
    assert len(keeper.view()["bestiary"]) == 1


def test_a_french_phone_is_asked_for_the_missing_name(screens, keeper):
    phone = screens.phone(keeper.invitation(), locale="fr-FR")
    phone.open("Importer ma fiche")
    phone.fill({"Ou collez": ROWS + "Couteau 40 %, dégâts 1D4+BD\nDette : 250 francs"})
    phone.button("Lire").tap()
    phone.touch_or_click(phone.button("Importer 1 entrée"))
    expect(phone.refusal).to_contain_text("Le fichier n’en donne pas")
    expect(phone.field("Nom")).to_be_focused()
    phone.fill({"Nom": "Marthe"})
    phone.unfold("Corriger")
    phone.field("Points de vie").scroll_into_view_if_needed()
    assert phone.page.evaluate(SIDEWAYS) == []
    phone.go("Importer 1 entrée")
    assert [each["name"] for each in keeper.view()["investigators"]] == ["Marthe"]
