"""Split parties, missing players, and what the party holds in common."""

import re

from playwright.sync_api import expect

from tests.support.pages import starting


def drag(desk, name, target):
    mouse = desk.page.mouse
    desk.card(name).locator(".presence").hover()
    mouse.down()
    mouse.move(600, 600, steps=3)
    # The first move only starts the hovering.
    for _ in range(2):
        target.hover()
    mouse.up()


def test_a_card_dragged_apart_is_out_of_the_others_sight(screens, keeper, ada, basil):
    desk, basils = screens.laptop(keeper), screens.phone(basil)
    drag(desk, "Ada", desk.page.get_by_text("Off on their own"))
    expect(basils.tab("Journal")).to_contain_text("Ada elsewhere")
    desk.touch_or_click(desk.button("Turn to them", desk.page.locator(".group", has_text="Group 2")))
    desk.fill({"Sanity loss": "3/3"})
    desk.press("Send")
    desk.answer("Sanity roll")
    expect(desk.track("Sanity", desk.card("Ada"))).to_have_text("57")
    drag(desk, "Ada", desk.card("Basil"))
    expect(basils.journal).to_contain_text("Is now with Ada")
    expect(basils.journal).not_to_contain_text("Sanity")


def test_one_player_is_away_one_on_paper_and_one_lent(screens, keeper, ada, basil):
    cy, dee = keeper.player("Cy"), keeper.player("Dee")
    desk, adas = screens.laptop(keeper), screens.phone(ada)
    desk.menu("Who is where")
    for name, switch in (("Basil", "Away tonight"), ("Cy", "On paper")):
        row = desk.dialog.locator("li", has=desk.page.get_by_role("heading", name=name))
        desk.press(switch, row)
        expect(desk.button(switch, row)).to_have_attribute("aria-pressed", "true")
    row = desk.dialog.locator("li", has=desk.page.get_by_role("heading", name="Dee"))
    desk.unfold("Lend for the evening", row)
    desk.press("Lend", row)
    expect(adas.page.get_by_role("link", name="Dee")).to_be_visible()
    desk.close()

    keeper.do("whisper", investigator=cy.investigator, text="Behind you.")
    desk.press("Passed", desk.prompt("Pass a note").filter(has_text="Behind you."))
    keeper.do("sanity_check", loss="1/1D4", ask=True)
    assert {each["investigator"] for each in keeper.view()["waiting"]} == {e.investigator for e in (ada, cy, dee)}
    for label, dice in (("D100", 90), ("Total", 3)):
        asked = desk.prompt("ask aloud")
        desk.fill({label: dice}, asked)
        desk.press("Roll", asked)
    expect(desk.track("Sanity", desk.card("Cy"))).to_have_text("57")


def test_a_new_phone_is_let_back_in_by_the_keeper(screens, keeper, ada):
    screens.phone(ada)
    desk, phone = screens.laptop(keeper), screens.phone(keeper.invitation())
    phone.press(starting("Ada"))
    desk.press("Decline")
    expect(phone.page.get_by_role("status").filter(has_text="has not let this phone in")).to_be_visible()
    phone.press(starting("Ada"))
    desk.press("Let them in", desk.prompts.filter(has_text=phone.page.locator(".code").inner_text()))
    expect(phone.track("Sanity")).to_have_text("60")


def test_the_dead_leave_their_things_and_their_player_takes_another(screens, keeper, ada, basil):
    keeper.do("add_belonging", investigator=ada.investigator, name="Brass key")
    desk, adas, basils = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    keeper.player("Spare")
    keeper.do("damage", investigator=ada.investigator, amount=30)
    desk.open("To the memorial")
    desk.fill({"A few last words, which every player will read": "She held the door."})
    desk.field("Their clues, handouts, books, belongings and cash go to").select_option(label="Basil")
    desk.submit("Lay to rest")
    expect(desk.card("Ada")).to_have_count(0)
    expect(basils.tab("Things")).to_contain_text("Brass key")
    expect(basils.open("Memorial", basils.tab("Journal"))).to_contain_text("She held the door.")
    adas.go("Spare")
    expect(adas.page.get_by_role("heading", level=1)).to_have_text("Spare")


def test_money_an_item_and_a_clue_change_hands(screens, keeper, ada, basil):
    keeper.do("add_belonging", investigator=ada.investigator, name="Brass key")
    adas, basils = screens.phone(ada), screens.phone(basil, locale="fr-FR")
    adas.open("Money", adas.tab("Things"))
    adas.fill({"Cash": "20.5", "Spending level": "$10"})
    adas.submit("Save")
    adas.open("Give to…")
    adas.fill({"Cash": 30})
    adas.press("Give")
    expect(adas.refusal).to_contain_text("Ada has only $20.50.")
    adas.fill({"Cash": "8,25"})
    adas.field("Item").select_option(label="Brass key")
    adas.submit("Give")
    adas.open("A note for everyone", adas.tab("Journal"))
    adas.fill({"A note for everyone": "The key opens the crypt."})
    adas.submit("Add the note")
    things = basils.tab("Affaires")
    for text in ("8,25 $", "Brass key"):
        expect(things).to_contain_text(text)
    expect(basils.tab("Enquête")).to_contain_text("The key opens the crypt.")


def test_the_next_evening_opens_with_a_recap_and_a_television_follows(screens, keeper, ada, basil):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.menu("Shared screen")
    desk.press("Make its link")
    television = screens.laptop().follow(desk.field("Shared screen").input_value())
    desk.close()
    for turn_of_the_evening in ("Start evening 1", "End evening 1", "Start evening 2"):
        desk.open("The table")
        desk.submit(turn_of_the_evening)
        keeper.do("sanity_check", loss="2/2", secret=True)
    expect(phone.prompt("Where we left off")).to_contain_text("Sanity 60 → 56")
    expect(desk.prompt("Where we left off")).to_contain_text("Basil: Sanity 60 → 56")

    keeper.do("write_handout", title="A letter", text="Come at once.")
    desk.read("letter", "A letter")
    desk.open("On the stage")
    desk.submit("Hold it up")
    ada.do("skill_check", investigator=ada.investigator, skill="Listen", rolls={"check": 20})
    expect(television.journal).to_contain_text("Listen: success")
    expect(television.page.locator("#slot-stage")).to_contain_text("Come at once.")
    expect(television.page.locator("body")).not_to_contain_text("Sanity")


def test_the_ticks_follow_a_group_until_the_reunion(screens, keeper, ada, basil):
    keeper.do("split_party", groups=[[ada.investigator], [basil.investigator]])
    desk = screens.laptop(keeper)
    ticked = desk.page.get_by_role("tabpanel", name="Horror").locator(".chip:has(:checked)")
    desk.button("Turn to them").last.click()
    cy = keeper.player("Cy")
    expect(desk.card("Cy")).to_be_visible()
    expect(ticked).to_have_text(["Basil"])
    keeper.do("join_group", investigator=cy.investigator, beside=basil.investigator)
    expect(ticked).to_have_text(["Basil", "Cy"])
    expect(desk.button("Turn to them").last).to_have_attribute("aria-pressed", "true")
    desk.press("Reunite")
    expect(ticked).to_have_text(["Ada", "Basil", "Cy"])


def test_who_is_where_shows_the_groups_and_keeps_the_focus(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    desk.open("Who is where")
    row = desk.dialog.locator("li", has=desk.page.get_by_role("heading", name="Basil"))
    desk.press("Goes off alone", row)
    expect(desk.button("Group 2", row)).to_have_attribute("aria-pressed", "true")
    expect(desk.button("Group 1", row)).to_be_focused()
    desk.press("Group 1", row)
    expect(desk.page.locator(".group")).to_have_count(0)


def test_a_dialog_closed_while_it_reloads_stays_closed(screens, keeper, ada):
    desk, held = screens.laptop(keeper), []
    desk.open("Who is where")
    desk.page.route("**/dialogs/attendance", lambda route: held.append(route))
    with desk.page.expect_request("**/dialogs/attendance"):
        desk.press("On paper")
    desk.close()
    desk.page.evaluate("""() => document.addEventListener("htmx:after:swap", ({ detail }) => {
      if (detail.ctx.target.id === "dialog-body") document.body.dataset.swapped = true;
    })""")
    held[0].continue_()
    expect(desk.page.locator("body")).to_have_attribute("data-swapped", "true")
    expect(desk.dialog).to_be_hidden()


def test_giving_cash_gives_nothing_else(screens, keeper, ada, basil):
    keeper.do("add_belonging", investigator=ada.investigator, name="Torch")
    keeper.do("edit_purse", investigator=ada.investigator, cash=10)
    phone = screens.phone(ada)
    phone.open(re.compile("^Give"), phone.tab("Things"))
    phone.press("Give")
    expect(phone.refusal).to_contain_text("Choose an item, or type a sum.")
    phone.fill({"Cash": 4})
    phone.submit("Give")
    assert (basil.sheet()["purse"]["cash"], basil.sheet()["belongings"]) == ("4.00", [])


def test_someone_who_is_away_is_lent_and_given_back_from_their_card(screens, keeper, ada, basil):
    keeper.do("set_away", investigator=basil.investigator)
    desk, adas = screens.laptop(keeper), screens.phone(ada)
    desk.menu("Who is where")
    row = desk.dialog.locator("li", has=desk.page.get_by_role("heading", name="Basil"))
    desk.unfold("Lend for the evening", row)
    desk.press("Lend", row)
    expect(desk.button("Away tonight", row)).to_have_attribute("aria-pressed", "false")
    desk.close()
    expect(desk.card("Basil")).to_contain_text("Lent to the player of Ada")
    expect(adas.page.get_by_role("link", name="Basil")).to_be_visible()
    desk.press("End", desk.card("Basil"))
    expect(adas.page.get_by_role("link", name="Basil")).to_have_count(0)


def test_a_loan_shows_on_both_phones_until_it_ends(screens, keeper, ada, basil):
    adas, basils = screens.phone(ada), screens.phone(basil)
    keeper.do("lend_investigator", investigator=basil.investigator, seat=ada.view()["seat"]["id"])
    expect(basils.page.get_by_text("Basil is lent to the player of Ada for the evening.")).to_be_visible()
    expect(basils.page.get_by_text("but no investigator")).to_be_hidden()
    expect(adas.page.get_by_text("Basil is lent to you for the evening.")).to_be_visible()
    keeper.do("lend_investigator", investigator=basil.investigator)
    expect(basils.page.get_by_role("heading", level=1)).to_have_text("Basil")
    expect(adas.page.get_by_text("is lent")).to_have_count(0)
