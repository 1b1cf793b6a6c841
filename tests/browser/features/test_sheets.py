"""Keeping a sheet, from the phone and from the dashboard."""

from playwright.sync_api import expect

from tests.support.pages import starting


def test_a_player_edits_their_sheet(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    phone.open("Edit my sheet")
    phone.fill({"Occupation": "Archivist", "Listen": 65, "Another skill or specialisation": "Cartography", "Value": 45})
    phone.submit("Save")
    expect(phone.skill("Listen 65")).to_be_attached()
    expect(phone.skill("Cartography 45")).to_be_attached()
    expect(desk.card("Ada")).to_contain_text("Archivist")


def test_saving_a_sheet_keeps_what_somebody_else_changed_meanwhile(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.open_sheet("Ada")
    desk.open("Edit")
    ada.do("edit_sheet", investigator=ada.investigator, skills={"Listen": 77})
    desk.fill({"Climb": 44})
    desk.submit("Save")
    expect(desk.skill("Climb 44")).to_be_attached()
    expect(desk.skill("Listen 77")).to_be_attached()


def test_the_keeper_adjusts_a_track_from_its_bar_with_no_consequences(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.open(starting("SAN"), desk.card("Ada"))
    desk.fill({"Change": -20})
    desk.submit("Adjust")
    expect(phone.track("Sanity")).to_have_text("40")
    assert (ada.sheet()["insanity"], keeper.view()["waiting"]) == ("none", [])


def test_the_keeper_gives_an_item_and_the_player_drops_it(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.open_sheet("Ada")
    desk.fill({"Item": "Storm lantern"})
    desk.press("Give")
    expect(desk.field("Item")).to_have_value("")
    item = phone.tab("Things").get_by_role("listitem").filter(has_text="Storm lantern")
    phone.page.once("dialog", lambda confirmation: confirmation.accept())
    phone.press("Drop", item)
    expect(item).to_have_count(0)
    expect(desk.journal).to_contain_text("No longer has: Storm lantern")


def test_notes_are_saved_as_they_are_typed(screens, ada):
    phone = screens.phone(ada)
    phone.tab("Things")
    with phone.page.expect_response("**/commands"):
        phone.fill({"Private notes": "\nThe tide turns at three."})
    phone.page.reload()
    phone.tab("Things")
    expect(phone.field("Private notes")).to_have_value("\nThe tide turns at three.")


def test_a_player_with_two_investigators_is_asked_for_both_and_can_switch(screens, keeper, ada):
    phone = screens.phone(ada)
    cora = keeper.player("Cora", seat=ada.view()["seat"]["id"])
    keeper.do("sanity_check", investigators=[cora.investigator], loss="2/2", ask=True)
    phone.answer("Cora Sanity roll")
    phone.page.get_by_role("link", name="Cora").tap()
    expect(phone.track("Sanity")).to_have_text("58")


def test_revoking_a_link_shuts_the_open_page(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    assert ada.token not in phone.page.url
    desk.open("Invite")
    # The invitation's dialog has a Revoke too, until this one replaces it.
    expect(desk.open("Seats and links")).to_contain_text("Keeper link")
    desk.page.once("dialog", lambda confirmation: confirmation.accept())
    desk.press("Revoke")
    expect(desk.dialog).to_contain_text("Revoked")
    expect(phone.page.get_by_text("Ask the keeper for a new one")).to_be_visible()
