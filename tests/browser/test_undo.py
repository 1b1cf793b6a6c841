"""Taking things back, from the keeper's journal."""

from playwright.sync_api import expect

from tests.support.api import CHARACTERISTICS


def test_a_wrong_horror_is_undone_alone_and_redone(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    expect(desk.button("Redo")).to_have_count(0)
    keeper.do("sanity_check", loss="3/3", source="The drowned man")
    ada.do("add_belonging", investigator=ada.investigator, name="Hip flask")
    desk.press("Undo", desk.passage("The drowned man"))
    expect(phone.track("Sanity")).to_have_text("60")
    expect(phone.journal).to_contain_text("Hip flask")
    expect(desk.page.locator(".recent")).not_to_contain_text("The drowned man")
    desk.press("Redo: A Sanity check (Ada)")
    expect(phone.track("Sanity")).to_have_text("57")
    expect(desk.passage("The drowned man")).to_be_visible()
    expect(desk.page.locator("#slot-redo button")).to_have_count(0)


def test_the_keeper_is_asked_before_a_players_sheet_is_undone(screens, keeper):
    keeper.invitation().do("add_investigator", name="Cy", characteristics=CHARACTERISTICS)
    desk = screens.laptop(keeper, locale="fr-FR")
    desk.press("Annuler", desk.passage("Cy"))
    expect(desk.refusal).to_contain_text("ce qu’un joueur a écrit")
    expect(desk.card("Cy")).to_be_visible()
    desk.press("Annuler quand même")
    expect(desk.card("Cy")).to_be_hidden()
    desk.press(desk.page.locator("#slot-redo button").get_attribute("aria-label"))
    expect(desk.card("Cy")).to_be_visible()
