"""Lying to one phone, from the keeper's laptop."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import starting

LIE = "The portrait has turned to face the wall."


@pytest.fixture
def mad(keeper, ada):
    keeper.do("set_insanity", investigator=ada.investigator, insanity="temporary", hours=5)
    return ada


def whisper(laptop, text, truth=None):
    panel = laptop.tab("Tell & show")
    laptop.fill({"A whisper: what only they perceive": text}, panel)
    panel.get_by_label("Ada").check()
    if truth:
        panel.get_by_label("It is a delusion").check()
        panel.get_by_label("What is really there").fill(truth)
    laptop.press("Send", panel)


def doubt_and_roll(phone, laptop, roll):
    phone.open("Is this real?")
    expect(phone.dialog).to_contain_text("you lose 1 Sanity")
    phone.dialog.get_by_role("textbox").fill("The portrait")
    phone.submit("Ask the keeper")
    expect(laptop.prompt("Is this real?")).to_contain_text(LIE)
    laptop.answer("Is this real?", "Let them roll")
    phone.answer("Reality check", dice={"D100": roll})


def start_a_handout(laptop):
    laptop.tab("Tell & show")
    laptop.link("A handout")
    laptop.link("New page")


def prepare(laptop, title, text=None, picture=None):
    start_a_handout(laptop)
    laptop.fill({"Title": title, "Text": text or ""}, laptop.pane)
    if picture:
        laptop.pane.get_by_label("Portrait or picture").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": picture}
        )
        expect(laptop.pane.get_by_role("img")).to_be_visible()
    laptop.press("Save")
    laptop.open(f"Show: {title}")


def test_forge_doubt_fail_pass_and_reveal(screens, keeper, mad, basil):
    laptop, phone, neighbour = screens.laptop(keeper), screens.phone(mad), screens.phone(basil)
    whisper(laptop, LIE, truth="It is a mirror.")
    expect(phone.prompts).to_contain_text(LIE)
    expect(laptop.passage(LIE).locator(".mark")).to_have_text("seen")
    phone.press("Noted")

    laptop.touch_or_click(laptop.track("Sanity", laptop.card("Ada")))
    laptop.fill({"Change": "-10"}, laptop.dialog)
    laptop.dialog.get_by_label("It is a delusion").check()
    laptop.submit("Adjust")
    expect(phone.track("Sanity")).to_have_text("50")
    expect(laptop.track("Sanity", laptop.card("Ada"))).to_have_text("60")
    expect(laptop.card("Ada")).to_contain_text("sees 50")

    doubt_and_roll(phone, laptop, 61)
    expect(phone.latest).to_contain_text("sinks deeper")
    expect(phone.track("Sanity")).to_have_text("49")
    laptop.answer("Bout of madness", "Accept")
    laptop.press("End", laptop.card("Ada"))

    doubt_and_roll(phone, laptop, 59)
    reveal = phone.prompt("It was not real")
    expect(reveal).to_contain_text("It is a mirror.")
    phone.press("Breathe", reveal)
    expect(phone.track("Sanity")).to_have_text("59")
    expect(phone.tab("Journal").locator(".line.false", has_text=LIE)).to_be_visible()

    whisper(laptop, "Again.", truth="No.")
    expect(laptop.refusal).to_contain_text("safe until their next loss")
    expect(neighbour.journal).to_contain_text("The bout is over")
    assert "portrait" not in neighbour.page.content()


def test_a_reality_check_that_passes_puts_away_the_result_of_one_that_failed(screens, keeper, mad):
    phone, who = screens.phone(mad), {"investigator": mad.investigator}
    keeper.do("plant_delusion", kind="spoken", text=LIE, truth="A mirror.", **who)
    keeper.do("reality_check", rolls={"check": 99}, **who)
    keeper.do("end_bout", **who)
    expect(phone.latest).to_be_visible()
    keeper.do("reality_check", rolls={"check": 1}, **who)
    phone.press("Breathe", phone.prompt("It was not real"))
    expect(phone.prompts).to_have_count(0)
    expect(phone.latest).to_be_hidden()


def test_the_letters_of_a_lie_fall_away_and_leave_the_truth(screens, keeper, mad):
    phone = screens.phone(mad, reduced_motion="no-preference")
    lie = keeper.do("plant_delusion", investigator=mad.investigator, kind="spoken", text=LIE, truth="A mirror.")
    keeper.do("lift_delusion", delusion=lie["id"], reveal=True)
    letters = phone.page.locator(".shards span")
    expect(letters).to_have_count(len(LIE) + 2)
    expect(letters.nth(1)).to_have_css("opacity", "0")
    expect(phone.page.get_by_text("A mirror.", exact=True)).to_have_css("opacity", "1")


def test_the_switch_goes_back_to_the_truth_after_each_lie(screens, keeper, mad):
    laptop = screens.laptop(keeper)
    whisper(laptop, LIE, truth="It is a mirror.")
    expect(laptop.field("A whisper: what only they perceive")).to_have_value("")
    whisper(laptop, "A true thing.")
    assert len(keeper.sheet(mad.investigator)["delusions"]) == 1


def test_an_idea_becomes_a_draft_that_one_click_springs(screens, keeper, mad):
    keeper.do("add_affliction", investigator=mad.investigator, kind="phobia", name="mirrors")
    laptop = screens.laptop(keeper)
    first = laptop.open("Delusion", laptop.card("Ada")).get_by_role("listitem").first
    expect(first).to_contain_text("Fear of mirrors")
    laptop.open("Use it", first)
    expect(laptop.field("The lie: what they perceive")).to_have_value(re.compile("In the glass"))
    laptop.submit("Keep as a draft")
    assert keeper.sheet(mad.investigator)["delusions"] == []
    laptop.press("Spring", laptop.card("Ada"))
    assert len(keeper.sheet(mad.investigator)["delusions"]) == 1


def test_through_their_eyes_is_live_and_touches_nothing(screens, keeper, mad):
    mad.do("write_notes", text="My own secret")
    laptop = screens.laptop(keeper)
    laptop.touch_or_click(laptop.button("Through their eyes", laptop.card("Ada")))
    eyes = laptop.page.frame_locator("#eyes iframe")
    expect(eyes.locator(".gauge.sanity b")).to_have_text("60")
    keeper.do("plant_delusion", investigator=mad.investigator, kind="number", track="sanity", by=-7)
    expect(eyes.locator(".gauge.sanity b")).to_have_text("53")
    keeper.do("whisper", investigator=mad.investigator, text="Cold air.")
    eyes.get_by_role("button", name="Noted").click()
    eyes.get_by_role("radio", name="Listen").check()
    eyes.locator(".handful").get_by_role("button", name="Roll").click()
    expect(eyes.locator("#notes")).to_have_value("")

    whisper(laptop, "Colder.")
    view = keeper.view()
    assert [line["mark"] for line in view["journal"] if line["kind"] == "whispered"] == ["unseen", "unseen"]
    assert "skill_rolled" not in [line["kind"] for line in view["journal"]]


def test_a_picture_is_prepared_shown_enlarged_and_kept(screens, keeper, ada):
    laptop, phone, file = screens.laptop(keeper), screens.phone(ada), BytesIO()
    Image.new("RGB", (900, 600), "teal").save(file, "PNG")
    prepare(laptop, "The chart", picture=file.getvalue())
    laptop.submit("Show")
    phone.touch_or_click(phone.prompt("The chart").get_by_role("img"))
    enlarged = phone.page.locator("#zoom img")
    phone.touch_or_click(enlarged)
    assert enlarged.evaluate("image => [image.naturalWidth, image.width > 2 * innerWidth]") == [900, True]
    phone.close()
    phone.press("Put it on my board")
    board = phone.tab("Case")
    phone.unfold("The chart", board)
    expect(board.get_by_role("img", name="The chart")).to_be_visible()


def test_a_file_that_is_no_picture_is_refused_and_the_form_is_kept(screens, keeper):
    laptop = screens.laptop(keeper)
    start_a_handout(laptop)
    laptop.fill({"Title": "The chart"})
    laptop.pane.get_by_label("Portrait or picture").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": b"Dear Sir"}
    )
    expect(laptop.refusal).to_contain_text("not a picture")
    expect(laptop.field("Title")).to_have_value("The chart")


def test_one_player_gets_their_own_version_of_the_letter(screens, keeper, mad, basil):
    laptop, phone, neighbour = screens.laptop(keeper), screens.phone(mad), screens.phone(basil)
    prepare(laptop, "The letter", "Trust the doctor.")
    laptop.close()
    prepare(laptop, "The other letter", "Do not trust the doctor.")
    laptop.dialog.get_by_role("checkbox", name="Basil").uncheck()
    laptop.dialog.get_by_label("It is a delusion").check()
    laptop.dialog.locator("[name=instead_of]").select_option(label="The letter")
    laptop.submit("Show")
    laptop.read("The letter", "The letter")
    laptop.open("Show: The letter")
    laptop.submit("Show")
    expect(phone.prompts).to_contain_text("Do not trust the doctor.")
    expect(neighbour.prompt("The letter")).to_contain_text("Trust the doctor.")


def test_a_player_passes_a_note_and_the_keeper_replies(screens, keeper, ada):
    laptop, phone = screens.laptop(keeper), screens.phone(ada)
    journal = phone.tab("Journal")
    phone.fill({"A private word to the keeper": "I pocket the ring."}, journal)
    phone.press("Send", journal)
    laptop.open("Reply", laptop.prompt("To the keeper"))
    laptop.fill({"What only they perceive": "It is warm."})
    laptop.submit("Send")
    expect(phone.prompts).to_contain_text("It is warm.")


def test_an_exposed_phobia_brings_a_penalty_die_with_its_reason_in_french(screens, keeper, mad):
    laptop, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(mad, locale="fr-FR")
    laptop.open_sheet("Ada")
    laptop.open("Ajouter", laptop.page.locator(".section-head", has_text="Phobies et manies"))
    laptop.fill({"Phobie": "Peur du noir"})
    laptop.press("Donner", laptop.dialog.locator("form").first)
    laptop.press("Y fait face")
    expect(phone.latest).to_contain_text("emprise")
    phone.press("Lancer", phone.pick("Écouter"))
    expect(phone.latest).to_contain_text(re.compile(r"1 dé malus\s+à cause de\s: Peur du noir"))


def test_a_version_written_while_showing_and_a_forged_note_are_played_back(screens, keeper, mad, basil):
    keeper.do("write_page", title="The letter", kind="handout", text="Trust the doctor.")
    laptop, phone, neighbour = screens.laptop(keeper), screens.phone(mad), screens.phone(basil)
    laptop.read("letter", "The letter")
    laptop.open("Show: The letter")
    laptop.unfold("Or one of them reads it otherwise")
    laptop.fill({"Their version": "Do not trust the doctor."})
    laptop.submit("Show both versions")
    for reader, text in ((phone, "Do not trust the doctor."), (neighbour, "Trust the doctor.")):
        reader.press("Put it on my board", reader.prompts.filter(has_text=text))

    neighbour.open("Pass a note", neighbour.tab("Journal"))
    neighbour.fill({"Text": "Shall we go?"})
    neighbour.submit("Send")
    phone.press("Noted", phone.prompt("A note from Basil").filter(has_text="Shall we go?"))
    laptop.open("Delusion", laptop.card("Ada"))
    laptop.open("Forge a note")
    laptop.fill({"Text": "I am the doctor."})
    laptop.submit("Send")
    phone.press("Noted", phone.prompt("A note from Basil").filter(has_text="I am the doctor."))
    assert "I am the doctor" not in neighbour.page.content()

    keeper.do("set_insanity", investigator=mad.investigator, insanity="none")
    laptop.menu("What really happened")
    laptop.press("On their phones", laptop.dialog.get_by_role("listitem").first)
    expect(neighbour.prompts.locator(".replay section")).to_contain_text(["Do not trust", "Trust the doctor."])
    laptop.press("On their phones", laptop.dialog.get_by_role("listitem").last)
    expect(neighbour.prompts.locator(".replay section")).to_contain_text(["I am the doctor.", "Basil never wrote it."])


def test_a_player_shoots_a_phantom_doubts_it_and_sees_the_replay(screens, keeper, mad, basil):
    keeper.do("add_weapon", investigator=mad.investigator, model="revolver")
    keeper.do("add_species", name="Hound", seen_as="A lean shape", hit_points="40", characteristics={"DEX": 5})
    laptop, phone, neighbour = screens.laptop(keeper), screens.phone(mad), screens.phone(basil)
    laptop.open("Creatures", laptop.tab("Fight"))
    laptop.dialog.get_by_role("checkbox", name="It is a delusion").check()
    laptop.fill({"What is really there (shown by the reveal)": "A coat on a hook."})
    laptop.submit("Into the fight")
    expect(laptop.fighter("A lean shape")).to_contain_text("seen only by Ada")

    phone.open("Attack")
    phone.choose(starting(".38 revolver"))
    phone.submit("Attack")
    laptop.press("Stand firm")
    expect(phone.latest).to_contain_text("Ada")
    neighbour.tab("Journal")
    expect(neighbour.journal).to_contain_text("Attacks the empty air")
    assert "lean shape" not in neighbour.page.content()

    phone.open("Is this real?")
    phone.submit("Ask the keeper")
    laptop.press("Let them roll")
    step = next(each for each in keeper.view()["waiting"] if each["kind"] == "reality_roll")
    keeper.do("answer", step=step["id"], rolls={"check": 5})
    expect(phone.prompts.filter(has_text="A lean shape")).to_contain_text("A coat on a hook.")
    expect(laptop.fighter("A lean shape")).to_have_count(0)

    laptop.menu("What really happened")
    laptop.press("On their phones")
    expect(neighbour.prompts.locator(".replay section")).to_contain_text(["A lean shape", "A coat on a hook."])


def test_a_false_blow_is_the_true_form_and_one_switch_which_waits_for_madness(screens, keeper, ada):
    laptop, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(ada, locale="fr-FR")
    panel = laptop.tab("Combat")
    switch = panel.get_by_role("checkbox", name="C’est un délire")
    expect(switch).to_be_hidden()
    keeper.do("set_insanity", investigator=ada.investigator, insanity="temporary")
    switch.check()
    laptop.fill({"Dégâts": 4}, panel)
    panel.get_by_role("checkbox", name="Ada").check()
    laptop.press("Infliger")
    expect(phone.latest.locator(".bad")).to_contain_text("Perd 4 PV")
    expect(laptop.journal).to_contain_text("Le coup est imaginaire")
    assert keeper.sheet(ada.investigator)["hit_points"]["current"] == 12

    switch.check()
    expect(laptop.button("Engager un combat")).to_be_hidden()
    switch.uncheck()
    laptop.press("Engager un combat")
    expect(laptop.fighter("Ada")).to_be_visible()
