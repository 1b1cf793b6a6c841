"""What a phone shows first, what it tells the keeper, and what it keeps when the network goes."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper
from tests.support.pages import starting
from tests.support.rulesets import EDITIONS

LONG = "My dear friend, the tide has not gone out since Tuesday.\n" * 30 + "Burn this."
# Has the page ping the server, as it does when the network is back, and waits until it has dealt with the answer.
SETTLED = """() => new Promise((go) => {
  const drawn = () => requestAnimationFrame(() => requestAnimationFrame(go));
  document.addEventListener("lucid:heard", drawn, { once: true });
  dispatchEvent(new Event("online"));
})"""


def send_letter(keeper, player, title="A letter"):
    letter = keeper.do("write_handout", title=title, style="letter", text=LONG)["id"]
    keeper.do("show_handout", investigator=player.investigator, handout=letter)


def reports_of(phone):
    """The ids that it tells the keeper it has shown, as they are sent."""
    sent = []
    phone.page.on(
        "request", lambda request: "mark_seen" in (request.post_data or "") and sent.append(request.post_data)
    )
    return sent


@pytest.mark.parametrize("ruleset", EDITIONS)
def test_a_roll_and_a_whisper_come_before_an_open_letter(screens, server, ruleset):
    keeper = Keeper(server, ruleset)
    ada = keeper.player()
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    send_letter(keeper, ada)
    send_letter(keeper, ada, "Another letter")
    expect(phone.page.locator(".dock").get_by_role("heading", name="Another letter")).to_be_in_viewport(ratio=1)
    keeper.do("whisper", investigator=ada.investigator, text="Behind you.")
    whisper = phone.page.locator(".whisper blockquote")
    expect(whisper).to_be_in_viewport(ratio=1)
    phone.page.locator(".dock").evaluate("(dock) => dock.scrollTo(0, dock.scrollHeight)")
    keeper.do("sanity_check", loss="1/1D6", ask=True)
    expect(phone.button("Roll", phone.prompt("Sanity roll"))).to_be_in_viewport(ratio=1)
    expect(whisper).to_be_in_viewport(ratio=1)
    expect(desk.prompt("Sanity roll").locator(".seen")).to_be_visible()


def test_what_is_below_the_screen_is_seen_only_once_scrolled_to(screens, keeper, ada):
    send_letter(keeper, ada)
    send_letter(keeper, ada, "Another letter")
    keeper.do("whisper", investigator=ada.investigator, text="Behind you.")
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    expect(desk.passage("Behind you.").locator(".mark")).to_have_text("seen")
    mark = desk.passage("Another letter").locator(".mark")
    expect(mark).to_have_text("not seen yet")
    phone.prompt("Another letter").scroll_into_view_if_needed()
    expect(mark).to_have_text("seen")


def test_what_is_behind_a_dialog_is_seen_only_once_it_closes(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    reports = reports_of(phone)
    phone.open("Edit my sheet")
    keeper.do("whisper", investigator=ada.investigator, text="Behind you.")
    expect(phone.page.locator(".whisper")).to_be_attached()
    phone.page.evaluate(SETTLED)
    assert reports == []
    phone.close()
    expect(desk.passage("Behind you.").locator(".mark")).to_have_text("seen")


def test_a_button_covers_none_of_a_long_text(screens, keeper, ada):
    phone = screens.phone(ada)
    send_letter(keeper, ada)
    button, text = phone.button("Put it on my board"), phone.page.locator(".delivered > div")
    expect(button).to_be_in_viewport(ratio=1)
    box = text.bounding_box()
    assert box["y"] + box["height"] <= button.bounding_box()["y"]


def test_an_undo_pops_up_no_older_result(screens, keeper, ada):
    for skill in ("Listen", "Climb"):
        keeper.do("skill_check", investigator=ada.investigator, skill=skill, rolls={"check": 5})
    phone = screens.phone(ada)
    keeper.do("sanity_check", loss="2/2")
    expect(phone.latest).to_be_visible()
    for laid_bare in ("Climb", "Listen"):
        keeper.do("undo")
        expect(phone.latest).to_contain_text(laid_bare)
        expect(phone.latest).to_be_hidden()
    keeper.do("sanity_check", loss="3/3")
    expect(phone.latest.get_by_text("Loses 3 Sanity")).to_be_visible()


def test_nor_does_undoing_weeks_that_filled_the_whole_journal(screens, server):
    keeper = Keeper(server, "metal")
    odile = keeper.player("Odile", skills={"mystic": 41})
    for tome in ("witch_cult", "ghouls"):
        keeper.do("start_study", investigator=odile.investigator, tome=tome)
    keeper.do("roll_dice", investigator=odile.investigator, dice="7D6")
    keeper.do("start_downtime", weeks=52)
    phone = screens.phone(odile)
    keeper.do("undo")
    expect(phone.latest).to_contain_text("7D6")
    expect(phone.latest).to_be_hidden()


def type_offline(phone, text):
    phone.tab("Things")
    phone.page.route("**/commands", lambda route: route.abort())
    phone.field("Private notes").fill(text)
    phone.field("Private notes").blur()
    expect(phone.page.get_by_text("Not saved yet")).to_be_visible()


@pytest.mark.parametrize("reloads", [False, True])
def test_notes_typed_offline_are_saved_on_reconnecting(screens, keeper, ada, reloads):
    ada.do("write_notes", text="The tide")
    phone = screens.phone(ada)
    type_offline(phone, "The moon")
    if reloads:
        phone.page.reload()
        phone.seated().tab("Things")
    phone.page.unroute("**/commands")
    phone.page.evaluate(SETTLED)
    expect(phone.page.get_by_text("Not saved yet")).to_be_hidden()
    assert (phone.field("Private notes").input_value(), ada.view()["notes"]) == ("The moon", "The moon")
    assert phone.page.evaluate("localStorage.length") == 0


def test_notes_written_elsewhere_meanwhile_are_kept_too(screens, keeper, ada):
    phone = screens.phone(ada)
    type_offline(phone, "The moon")
    ada.do("write_notes", text="The tide")
    expect(phone.field("Private notes")).to_have_value("The tide\n\nThe moon")
    phone.page.unroute("**/commands")
    phone.page.evaluate(SETTLED)
    expect(phone.page.get_by_text("Not saved yet")).to_be_hidden()
    assert ada.view()["notes"] == "The tide\n\nThe moon"


@pytest.mark.parametrize("signs_out", [False, True])
def test_a_keeper_link_signs_out_the_other_browser_only_if_asked(screens, keeper, signs_out):
    desk, other = screens.laptop(keeper), keeper.browser()
    desk.open("Settings")
    desk.open("Seats and links")
    desk.dialog.get_by_label("Also sign out").set_checked(signs_out)
    desk.press("Make a keeper link")
    expect(desk.field("Keeper link")).to_be_visible()
    assert other.get("").status_code == (404 if signs_out else 200)


def test_the_keeper_signs_out_a_lost_phone(screens, keeper, ada):
    lost, desk, new = screens.phone(ada), screens.laptop(keeper), screens.phone(keeper.invitation())
    new.press(starting("Ada"))
    desk.page.get_by_label("Sign out the old phone").check()
    desk.press("Let them in")
    expect(new.track("Sanity")).to_have_text("60")
    expect(lost.page.get_by_text("no longer opens it")).to_be_visible()


def test_a_doubt_says_who_is_waiting_for_whom(screens, keeper, ada):
    phone = screens.phone(ada)
    phone.open("Is this real?")
    phone.submit("Ask the keeper")
    expect(phone.button("Awaiting keeper…")).to_be_in_viewport(ratio=0.99)
