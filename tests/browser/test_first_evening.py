"""What a first-time keeper meets: few controls, and the demo's phone beside the dashboard."""

import pytest
from playwright.sync_api import expect

LIE, TRUTH = "Tom is on the stairs.", "It is an oilskin."


def test_the_demo_goes_from_a_horror_to_a_lie_and_its_reveal_in_one_window(screens):
    desk = screens.laptop().visit("/")
    desk.go("Play the demo: 7th edition")
    phone = desk.page.frame_locator("#eyes iframe")
    expect(phone.get_by_role("heading", name="Ada Thorne")).to_be_visible()
    expect(desk.pane).to_be_in_viewport()
    expect(desk.tab("Delusion")).to_contain_text("nobody is yet")

    panel = desk.tab("Horror")
    desk.fill({"Sanity loss": "12/12"}, panel)
    for name in ("Basil", "Céleste", "Dmitri"):
        panel.get_by_role("checkbox", name=name).uncheck()
    desk.press("Send", panel)
    phone.locator("summary", has_text="Real dice").click()
    phone.get_by_role("textbox", name="D100").fill("50")
    phone.locator(".prompt").get_by_role("button", name="Roll", exact=True).click()
    desk.press("Accept")
    desk.pass_time("+10 min")

    panel = desk.tab("Delusion")
    desk.fill({"The lie: what they perceive": LIE, "What is really there": TRUTH}, panel)
    desk.press("To their phone", panel)
    expect(phone.locator(".prompt", has_text=LIE)).to_be_visible()
    desk.press("Reveal", desk.card("Ada Thorne"))
    expect(phone.get_by_text(TRUTH, exact=True)).to_be_visible()


def test_a_lie_to_the_sane_is_overruled_and_can_be_checked_from_their_card(screens, keeper, ada):
    desk = screens.laptop(keeper)
    panel = desk.tab("Delusion")
    desk.fill({"The lie: what they perceive": LIE}, panel)
    panel.get_by_role("checkbox", name="Ada").check()
    desk.press("I say it aloud", panel)
    desk.press("Overrule")
    desk.press("Reality check", desk.card("Ada"))
    assert [each["kind"] for each in keeper.sheet(ada.investigator)["delusions"]] == ["spoken"]
    assert len(ada.view()["waiting"]) == 1


def test_only_an_investigator_with_no_player_can_be_played_from_the_dashboard(screens, keeper, ada, basil):
    screens.phone(ada)
    desk = screens.laptop(keeper)
    eyes = desk.page.locator("#eyes")
    for name, buttons in (("Basil", 1), ("Ada", 0)):
        desk.touch_or_click(desk.button("Through their eyes", desk.card(name)))
        expect(eyes.get_by_role("heading")).to_contain_text(name)
        expect(desk.button("Play", eyes)).to_have_count(buttons)
    assert ada.token not in keeper.browser().get(f"dialogs/eyes?investigator={ada.investigator}&play=true").text


def test_the_round_button_shows_only_while_rounds_count(screens, keeper, ada):
    desk = screens.laptop(keeper)
    expect(desk.button("Round")).to_be_hidden()
    rolls = {"check": 90, "idea": 5, "duration": 3, "bout": 1, "rounds": 7}
    keeper.do("sanity_check", loss="5/5", rolls=rolls)
    expect(desk.button("Round")).to_be_visible()
    desk.pass_time("+10 min")
    expect(desk.button("Round")).to_be_hidden()


def test_ending_an_evening_offers_to_replay_its_lies(screens, keeper, ada):
    keeper.do("start_evening")
    keeper.do("plant_delusion", investigator=ada.investigator, kind="whisper", text=LIE, force=True)
    desk = screens.laptop(keeper)
    desk.open("The table")
    desk.press("End evening 1")
    expect(desk.open("Replay the lies")).to_contain_text(LIE)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_the_tabs_take_one_line_beside_the_case_file(screens, locale):
    desk = screens.laptop(locale=locale).visit("/")
    desk.page.locator("[hx-post='/demo'] [value=seventh]").click()
    desk.seated()
    expect(desk.pane).to_be_visible()
    assert len({tab.bounding_box()["y"] for tab in desk.tabs()}) == 1
