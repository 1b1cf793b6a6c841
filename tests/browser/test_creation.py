"""New investigators, as people bring them: step by step, by chance, and onto paper."""

import re

import pytest
from playwright.sync_api import expect

from app.rulesets.registry import RULESETS
from tests.browser.test_layout import SIDEWAYS
from tests.features.creation.test_pages import png
from tests.support.api import Keeper
from tests.support.pages import Screen

TOO_SMALL = """() => [...document.querySelectorAll("dialog :is(button, select, .field input, .option)")]
  .filter((each) => each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def work(phone, button, title):
    """Presses a button of a stage, and waits for the next one to be shown."""
    form = phone.dialog.locator("[data-stage], .ways").element_handle()
    phone.touch_or_click(phone.button(button))
    form.wait_for_element_state("hidden")
    expect(phone.dialog.get_by_role("heading", name=title, exact=True)).to_be_visible()
    assert phone.page.evaluate(SIDEWAYS) == phone.page.evaluate(TOO_SMALL) == []


def begin(screens, keeper):
    phone = screens.phone(keeper.invitation())
    phone.open("Write a new investigator")
    work(phone, re.compile("^Step by step"), "Who are they?")
    return phone


def test_an_investigator_is_made_on_a_phone(screens, keeper):
    phone = begin(screens, keeper)
    phone.fill({"Name": "Nell Vane", "Age": 9})
    phone.dialog.get_by_role("radio", name="One of my own").check()
    phone.fill({"Name of the occupation": "Diver"})
    phone.dialog.get_by_role("checkbox", name="Swim").check()
    phone.touch_or_click(phone.button("Continue"))
    expect(phone.refusal).to_contain_text("from 15 to 89")
    phone.fill({"Age": 42})
    work(phone, "Continue", "Characteristics")
    work(phone, "Place a standard set", "Characteristics")
    phone.field("STR").select_option("70")
    expect(phone.field("INT")).to_have_value("40")
    work(phone, "Continue", "Age and Luck")
    phone.unfold("Real dice")
    phone.fill({"STR 70": 5, "Luck": 55, "Check 1": 81, "Gain 1": 5, "Check 2": 3})
    work(phone, "Continue", "Skills")
    occupation, interests = (phone.dialog.get_by_label(f"{pool} points left") for pool in ("Occupation", "Interest"))
    phone.button("Raise Swim").tap()
    phone.fill({"Listen": 50})
    expect(occupation).to_have_text("335")
    expect(interests).to_have_text("50")
    work(phone, "Go back", "Age and Luck")
    work(phone, "Continue", "Skills")
    expect(phone.field("Swim")).to_have_value("25")
    work(phone, "Continue", "Their story")
    phone.page.get_by_label("Portrait").set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": png()})
    expect(phone.dialog.get_by_role("img", name="Portrait")).to_be_visible()
    phone.fill({"Where do they feel safe?": "Under water."})
    phone.go("Add the investigator")
    expect(phone.page.get_by_role("img", name="Portrait of Nell Vane")).to_be_visible()
    expect(phone.track("Luck")).to_have_text("55")
    (sheet,) = keeper.view()["investigators"]
    assert (sheet["occupation"], sheet["characteristics"]["STR"], sheet["characteristics"]["EDU"]) == ("Diver", 65, 85)
    assert [each["text"] for each in sheet["backstory"]] == ["Under water."]

    phone.open("Edit my sheet")
    phone.dialog.get_by_label("No portrait").check()
    phone.submit("Save")
    expect(phone.page.get_by_role("img", name="Portrait of Nell Vane")).to_have_count(0)


def test_a_metal_investigator_is_made_with_a_running_total(screens, server):
    keeper = Keeper(server, "metal")
    phone = begin(screens, keeper)
    work(phone, "Suggest", "Who are they?")
    work(phone, "Continue", "Skills")
    phone.dialog.get_by_role("combobox", name="Sailor").select_option("11")
    expect(phone.dialog.get_by_label("XP in all")).to_have_text("36")
    work(phone, "Continue", "Aspects")
    phone.fill({"New aspect": "Sea legs"})
    phone.field("Score").select_option("6")
    work(phone, "Add", "Aspects")
    expect(phone.dialog.get_by_label("XP in all")).to_have_text("42")
    work(phone, "Continue", "Their story")
    phone.go("Add the investigator")
    expect(screens.laptop(keeper).page.get_by_role("article")).to_contain_text("42 XP in all")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_one_tap_gives_an_investigator_whose_sheet_prints_on_one_page(screens, server, ruleset):
    phone = screens.phone(Keeper(server, ruleset, "fr").invitation(), locale="fr")
    phone.go("En tirer un au hasard")
    phone.page.get_by_role("link", name="Imprimer").click()
    expect(phone.page.get_by_role("heading", name="Compétences")).to_be_visible()
    assert phone.page.evaluate(SIDEWAYS) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == 1


def test_a_draft_outlives_its_dialog_and_a_reload(screens, keeper):
    phone = begin(screens, keeper)
    phone.fill({"Name": "Nell Vane", "Age": 30})
    phone.dialog.get_by_role("radio", name="Reporter").check()
    for title in ("Characteristics", "Age and Luck", "Skills"):
        work(phone, "Continue", title)
    phone.button("Raise Listen").tap()
    unspent = phone.dialog.get_by_text("Points still to spend").inner_text()
    phone.close()
    phone.page.reload()
    phone.open("Write a new investigator")
    work(phone, "Carry on where I left off", "Skills")
    expect(phone.field("Listen")).to_have_value("25")
    expect(phone.dialog.get_by_text(unspent)).to_be_visible()
    work(phone, "Continue", "Their story")
    phone.go("Add the investigator")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Nell Vane")
    assert phone.page.evaluate("localStorage.length") == 0


def test_a_draft_and_its_portrait_outlive_the_tab(screens, keeper):
    phone = begin(screens, keeper)
    work(phone, "Suggest", "Who are they?")
    for title in ("Characteristics", "Age and Luck", "Skills", "Their story"):
        work(phone, "Continue", title)
    phone.page.get_by_label("Portrait").set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": png()})
    expect(phone.dialog.get_by_role("img", name="Portrait")).to_be_visible()
    again = Screen(phone.page.context.new_page(), phone.origin, touch=True)
    address = phone.page.url
    phone.page.close()
    again.follow(address).open("Write a new investigator")
    work(again, "Carry on where I left off", "Their story")
    again.go("Add the investigator")
    expect(again.page.get_by_role("img", name=re.compile("^Portrait of"))).to_be_visible()


def test_back_goes_through_the_steps_then_closes_the_dialog_then_leaves(screens, keeper):
    phone = screens.phone().visit("/")
    phone.follow(f"{phone.origin}/open/{keeper.campaign}#{keeper.invitation().token}")
    address = phone.page.url
    phone.open("Write a new investigator")
    work(phone, re.compile("^Step by step"), "Who are they?")
    phone.fill({"Name": "Nell Vane", "Age": 30})
    phone.dialog.get_by_role("radio", name="Reporter").check()
    for title in ("Characteristics", "Age and Luck"):
        work(phone, "Continue", title)
    for title in ("Characteristics", "Who are they?"):
        phone.page.evaluate("history.back()")
        expect(phone.dialog.get_by_role("heading", name=title, exact=True)).to_be_visible()
        phone.page.wait_for_function("() => history.state === 'dialog'")
    expect(phone.field("Name")).to_have_value("Nell Vane")
    phone.page.evaluate("history.back()")
    expect(phone.dialog).to_be_hidden()
    assert phone.page.url == address

    # However many dialogs were opened and closed, one press leaves.
    for _each in range(2):
        phone.open("Write a new investigator")
        phone.close()
    phone.page.evaluate("history.back()")
    expect(phone.page).not_to_have_url(address)


def test_a_printed_half_and_fifth_are_kept_apart(screens, keeper):
    phone = screens.phone(keeper.player(skills={"Climb": 35}))
    phone.page.get_by_role("link", name="Print").click()
    expect(phone.page.get_by_role("listitem").filter(has_text="Climb")).to_have_text("Climb 35 17/7")
