"""The stage, and the dread on a phone."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.api import Seat


def two_rooms():
    """Green on the left, and red on the right."""
    plan, file = Image.new("RGB", (800, 400), "#00ff00"), BytesIO()
    plan.paste("#ff0000", (400, 0, 800, 400))
    plan.save(file, "PNG")
    return {"name": "cellar.png", "mimeType": "image/png", "buffer": file.getvalue()}


def brightest(response):
    """Of the red, and of the green."""
    return [high for _low, high in Image.open(BytesIO(response.body())).convert("RGB").getextrema()[:2]]


def test_only_the_revealed_part_of_a_map_reaches_a_phone(screens, keeper, ada):
    desk, phone, fetched = screens.laptop(keeper), screens.phone(ada, locale="fr-FR"), []
    phone.page.on("response", lambda response: "/pictures/" in response.url and fetched.append(response))
    desk.open("A picture or a map", desk.tab("Tell & show"))
    desk.page.get_by_label("A new picture").set_input_files(two_rooms())
    desk.dialog.get_by_role("checkbox", name="It is a map").check()
    with phone.page.expect_response("**/pictures/*"):
        desk.press("Hold it up")
    box = desk.page.locator("#map-sheet image").bounding_box()
    with phone.page.expect_response("**/pictures/*"):
        desk.page.mouse.move(box["x"] + 5, box["y"] + 5)
        desk.page.mouse.down()
        desk.page.mouse.move(box["x"] + box["width"] * 0.45, box["y"] + box["height"] - 5)
        desk.page.mouse.up()
    (red, green), (later_red, later_green) = map(brightest, fetched)
    assert max(red, green, later_red) < 60 < 240 < later_green
    whole = keeper.view()["maps"][0]["picture"]
    assert phone.page.evaluate("async (id) => (await fetch(`pictures/${id}`)).status", whole) == 404

    expect(desk.page.locator("#map-sheet polygon[fill]")).to_have_count(1)
    desk.choose("Ada")
    desk.page.locator("#map-sheet").focus()
    for key in (*["ArrowLeft"] * 4, *["ArrowUp"] * 4, "Enter"):
        desk.page.keyboard.press(key)
    shown = phone.page.get_by_role("img", name="Un plan · Ada")
    expect(shown.locator(".marker")).to_be_in_viewport(ratio=1)
    assert shown.evaluate("(map) => map.viewBox.baseVal.height") == 400
    phone.tab("Affaires")
    expect(shown).to_be_hidden()


def test_a_map_comes_through_an_export_as_it_was(keeper, ada):
    picture = keeper.api.post(f"{keeper.path}/pictures", content=two_rooms()["buffer"]).json()["id"]
    plan = keeper.do("put_on_screen", what=picture, as_map=True)["id"]
    keeper.do("reveal_area", map=plan, points=[[0, 0], [450, 1000]])
    file = keeper.api.get(f"{keeper.path}/export").content
    made = keeper.api.post("/api/v1/campaigns/import", content=file).raise_for_status().json()
    served = [
        seat.api.get(f"{seat.path}/pictures/{seat.view()['stage']['pictures'][0]}").raise_for_status().content
        for seat in (keeper, Seat(keeper.server, made["id"], made["token"]))
    ]
    assert served[0] == served[1]


def test_a_sanity_roll_takes_the_screen_then_the_loss_drains_and_the_bout_is_a_scene(screens, keeper, ada):
    phone = screens.phone(ada, reduced_motion="no-preference")
    mad = {"idea": 1, "bout": 4, "rounds": 3, "duration": 2}
    keeper.do("sanity_check", investigator=ada.investigator, loss="0/6", ask=True)
    whole = phone.page.locator("[data-whole]")
    expect(whole).to_contain_text("Sanity")
    assert whole.bounding_box()["height"] > 700
    phone.answer("Sanity roll", dice={"D100": 99})
    expect(phone.page.locator(".drain b")).to_have_text("54")
    keeper.do("roll_for_all", rolls=mad)
    phone.touch_or_click(phone.button("Play it"))
    expect(whole).to_have_count(0)
    expect(phone.tab("Mind")).to_contain_text("What to play")
