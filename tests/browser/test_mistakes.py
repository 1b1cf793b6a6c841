"""A slip of the hand gets a clear word, and loses nothing."""

from playwright.sync_api import expect


def rolls(seat, kind="dice_rolled"):
    return sum(line["kind"] == kind for line in seat.view()["journal"])


def test_a_bad_loss_keeps_all_that_was_typed(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    desk.fill({"Sanity loss": "1-1D6", "Its name": "The drowned man"})
    desk.page.get_by_role("checkbox", name="Basil").uncheck()
    desk.press("Send")
    expect(desk.refusal).to_contain_text("“1-1D6” is not a Sanity loss")
    expect(desk.field("Sanity loss")).to_have_value("1-1D6")
    desk.fill({"Sanity loss": "1/1D6"})
    desk.press("Send")
    expect(desk.refusal).to_be_hidden()
    expect(desk.prompts).to_have_count(1)
    expect(desk.prompt("Ada")).to_contain_text("The drowned man")


def test_a_bad_number_in_a_dialog_is_named_unfolded_and_kept(screens, keeper):
    phone = screens.phone(keeper.invitation())
    phone.open("Write a new investigator")
    phone.unfold("Skills")
    phone.fill({"Name": "Cora", "Listen": "6O"})
    phone.unfold("Skills")
    phone.press("Add the investigator")
    expect(phone.refusal).to_contain_text("Listen — This must be a whole number.")
    expect(phone.refusal).to_be_in_viewport()
    expect(phone.field("Listen")).to_be_focused()
    expect(phone.field("Listen")).to_have_value("6O")
    expect(phone.field("Name")).to_have_value("Cora")


def test_an_impossible_die_leaves_the_question_open(screens, keeper, ada):
    keeper.do("sanity_check", loss="1/1", ask=True)
    phone = screens.phone(ada)
    phone.answer("Sanity roll", dice={"D100": 140})
    expect(phone.refusal).to_contain_text("cannot give 140")
    phone.fill({"D100": 14})
    phone.press("Roll", phone.prompt("Sanity roll"))
    expect(phone.track("Sanity")).to_have_text("59")


def test_the_keeper_overrules_a_refusal(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.open_sheet("Ada")
    desk.open("State")
    desk.press("Start a bout of madness")
    expect(desk.refusal).to_contain_text("Ada is not insane")
    desk.submit("Overrule")
    expect(desk.prompt("Ada · Bout of madness")).to_be_visible()


def test_a_refusal_does_not_follow_the_keeper_to_another_tab(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.press("Let it pass", desk.downtime())
    expect(desk.refusal).to_be_visible()
    desk.tab("Fight")
    expect(desk.refusal).to_be_hidden()


def test_a_dead_link_says_what_to_do(screens, keeper):
    phone = screens.phone().visit(f"/open/{keeper.campaign}#stale")
    expect(phone.page.get_by_text("Ask the keeper for a new one")).to_be_visible()


def double_tap(screen, button, between=lambda: None):
    """The two taps are stamped 100 ms apart, however slow this computer is."""
    button.scroll_into_view_if_needed()
    box, now = button.bounding_box(), screen.page.evaluate("Date.now() / 1000")
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
    device = screen.page.context.new_cdp_session(screen.page)

    def tap(at):
        for kind in ("mousePressed", "mouseReleased"):
            device.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **spot})

    tap(now)
    between()
    tap(now + 0.1)


def test_a_double_tap_counts_once(screens, ada):
    phone = screens.phone(ada)
    form = phone.pick("STR")
    # The tray goes once the first tap has been answered, so the second lands on whatever lay under it.
    double_tap(phone, phone.button("Roll", form), lambda: expect(form.locator(".handful")).to_be_hidden())
    expect(form.locator(".handful")).to_be_hidden()
    phone.fill({"Any dice": "1D6"})
    phone.press("Roll")
    assert rolls(ada, "skill_rolled") == 1


def test_a_double_tap_does_not_answer_the_question_that_comes_next(screens, keeper, ada):
    keeper.do("sanity_check", loss="5/5", ask=True)
    phone = screens.phone(ada)
    roll = phone.button("Roll", phone.prompt("Sanity roll"))
    double_tap(phone, roll, lambda: expect(phone.prompt("INT roll")).to_be_visible())
    phone.answer("INT roll", dice={"D100": 99})
    assert [line["roll"] for line in ada.view()["journal"] if line["kind"] == "idea_rolled"] == [99]


def test_a_command_whose_answer_was_lost_counts_once_when_sent_again(screens, keeper, ada):
    phone = screens.phone(ada)

    def lose_the_answer(route):
        request = route.request
        headers = {name: request.headers[name] for name in ("content-type", "idempotency-key")}
        ada.browser().post("commands", content=request.post_data, headers=headers).raise_for_status()
        route.abort()

    phone.page.route("**/commands", lose_the_answer, times=1)
    phone.fill({"Any dice": "1D6"})
    phone.touch_or_click(phone.button("Roll"))
    expect(phone.refusal).to_contain_text("it will not count twice")
    phone.press("Roll")
    expect(phone.refusal).to_be_hidden()
    assert rolls(ada) == 1


def test_an_unclear_skill_is_settled_with_one_click(screens, keeper):
    ada = keeper.player("Ada", skills={"Psychology": 55, "Dowsing": 40})
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    panel = desk.tab("Ask a roll")
    expect(panel.locator("datalist option[value=Dowsing]")).to_have_count(1)
    desk.fill({"Skill or characteristic": "psych"}, panel)
    desk.press("Ask", panel)
    desk.press("Psychology", desk.refusal)
    expect(phone.prompt("Roll Psychology")).to_contain_text("55")
    expect(desk.refusal).to_be_hidden()
