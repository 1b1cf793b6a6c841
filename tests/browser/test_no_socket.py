"""A browser whose WebSocket never connects."""

from playwright.sync_api import expect

from app.features.board.views import CARDS_SHOWN


def test_a_phone_plays_by_asking(screens, keeper, ada):
    phone, desk = screens.phone(), screens.laptop(keeper)
    phone.page.context.add_init_script(
        "window.WebSocket = class { static CONNECTING = 0; static OPEN = 1; readyState = 0; close() {} }"
    )
    phone.follow(f"{phone.origin}/open/{ada.campaign}#{ada.token}")
    expect(desk.card("Ada")).to_contain_text("here")
    keeper.do("sanity_check", loss="2/2", ask=True)
    phone.answer("Sanity")
    expect(phone.track("Sanity")).to_have_text("58")
    expect(phone.page.locator("#offline")).to_be_hidden()

    for number in range(CARDS_SHOWN + 1):
        keeper.do("write_clue", text=f"Clue {number}.")
    phone.tab("Case")
    phone.open(f"All {CARDS_SHOWN + 1} cards")
    expect(phone.dialog.get_by_text("Clue 0.")).to_be_visible()

    keeper.do("revoke_link", seat=ada.view()["seat"]["id"])
    expect(phone.page.get_by_text("Ask the keeper for a new one")).to_be_visible()
