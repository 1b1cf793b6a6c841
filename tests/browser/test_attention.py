"""Getting a glance from someone who is looking elsewhere, and the dice that reward it."""

import re

from playwright.sync_api import expect

COUNT_NOTES = """() => {
  window.notes = 0;
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => {};
}"""


def test_the_title_and_the_icon_count_what_waits_for_a_player_and_for_the_keeper(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    calm = phone.page.title()
    keeper.do("whisper", investigator=ada.investigator, text="Cold.")
    keeper.do("skill_check", investigator=ada.investigator, skill="Listen", ask=True)
    expect(phone.page).to_have_title(f"(2) {calm}")
    expect(phone.page.locator("link[rel=icon]")).to_have_attribute("href", re.compile(r"icon-waiting\.svg"))
    expect(desk.prompts).to_have_count(1)
    assert not desk.page.title().startswith("(")

    ada.do("message_keeper", investigator=ada.investigator, text="I listen at the door.")
    expect(desk.page).to_have_title(re.compile(r"^\(1\) "))
    keeper.do("undo")
    phone.press("Noted")
    expect(phone.page).to_have_title(calm)
    expect(phone.page.locator("link[rel=icon]")).to_have_attribute("href", re.compile(r"icon\.svg"))


def test_a_whisper_can_stir_every_phone_and_only_those_who_asked_hear_a_sound(screens, keeper, ada, basil):
    desk, adas, basils = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    basils.tab("Journal")
    basils.unfold("Sound and screen")
    basils.page.get_by_role("checkbox", name="A quiet sound").check()
    for phone in (adas, basils):
        phone.page.evaluate(COUNT_NOTES)
    panel = desk.tab("Tell & show")
    desk.fill({"A whisper: what only they perceive": "It is warm."}, panel)
    desk.unfold("Decoys", panel)
    for name in ("Ada", "Buzz the other phones too"):
        panel.get_by_role("checkbox", name=name).check()
    desk.press("Send", panel)
    expect(adas.prompts).to_have_text([re.compile("It is warm")])
    expect(basils.prompts).to_have_text([re.compile("Nothing, this time")])
    expect(basils.page).to_have_title(re.compile(r"^\(1\) "))
    assert [each.page.evaluate("notes") for each in (adas, basils)] == [0, 2]


def test_the_dice_show_what_was_rolled_unless_they_are_switched_off(screens, keeper, ada):
    phone = screens.phone(ada)
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.page.evaluate("""() => {
      window.thrown = [];
      const seen = (tray) => [...tray.querySelectorAll("text")].map((each) => Number(each.textContent));
      new MutationObserver(() => thrown.push(...[...document.querySelectorAll(".tray")].map(seen)))
        .observe(document.body, { childList: true });
    }""")
    ada.do("skill_check", investigator=ada.investigator, skill="Listen", bonus=1)
    total = int(phone.latest.locator(".die").inner_text())
    phone.page.wait_for_timeout(100)
    ((tens, units, aside),) = phone.page.evaluate("thrown")
    assert (tens + units or 100) == total <= (aside + units or 100)

    phone.tab("Journal")
    phone.unfold("Sound and screen")
    phone.page.get_by_role("checkbox", name="Effects: dice, dread and fraying").uncheck()
    ada.do("skill_check", investigator=ada.investigator, skill="Climb")
    expect(phone.latest).to_contain_text("Climb")
    assert len(phone.page.evaluate("thrown")) == 1


def test_on_a_keepers_tablet_or_phone_what_waits_is_in_sight_however_far_they_scroll(screens, keeper, ada):
    for name in "BCDEFG":
        keeper.player(name)
    desk = screens.laptop(keeper)
    ada.do("message_keeper", investigator=ada.investigator, text="I listen at the door.")
    for width, height in ((810, 1080), (360, 740)):
        desk.page.set_viewport_size({"width": width, "height": height})
        for top in (0, 9999):
            desk.page.evaluate("(top) => scrollTo(0, top)", top)
            expect(desk.prompts).to_be_in_viewport(ratio=1)
        assert desk.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_player_on_a_laptop_has_the_journal_beside_every_tab(screens, keeper, ada):
    player = screens.laptop(ada)
    player.tab("Things")
    expect(player.journal).to_be_in_viewport()
    player.page.set_viewport_size({"width": 700, "height": 768})
    expect(player.journal).to_be_hidden()
    expect(player.tab("Journal")).to_contain_text("Joins the investigation")


def test_no_field_on_a_phone_is_small_enough_for_an_iphone_to_zoom(screens, ada):
    sizes = "[...document.querySelectorAll('input, select, textarea')].map((e) => getComputedStyle(e).fontSize)"
    assert min(float(size.removesuffix("px")) for size in screens.phone(ada).page.evaluate(sizes)) >= 16
