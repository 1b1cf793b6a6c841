"""Scenes and their cues."""

from playwright.sync_api import expect

from tests.support.pages import starting


def test_a_scene_is_written_and_a_slip_in_a_cue_shows_at_once(screens, keeper, ada):
    desk = screens.laptop(keeper)
    expect(desk.page.get_by_role("tab", name="Scene")).to_be_hidden()
    desk.button("Case file").click()
    desk.link("New page")
    desk.fill({"Title": "The cellar", "Text": "It smells of low tide."}, desk.pane)
    desk.press("Save")
    desk.open("Cues")
    desk.choose("A horror")
    desk.fill({"Sanity loss": "one or two", "Name": "The eels"})
    desk.press("Add")
    expect(desk.refusal).to_contain_text("is not a Sanity loss")
    desk.fill({"Sanity loss": "2/2"})
    desk.press("Add")
    expect(desk.dialog.locator(".items")).to_contain_text("The eels 2/2")
    desk.close()
    desk.press("Play this scene")
    expect(desk.pane).to_contain_text("It smells of low tide.")
    desk.press(starting("Horror The eels"))
    assert [each["kind"] for each in ada.view()["waiting"]] == ["sanity_roll"]


def test_scenes_are_typed_one_after_another_and_put_in_order(screens, keeper):
    keeper.do("write_scene", title="The quay")
    desk = screens.laptop(keeper)
    desk.button("Case file").click()
    desk.link("Scenes")
    desk.field("A new scene").click()
    for number, title in enumerate(("The chapel", "The cellar"), 2):
        expect(desk.field("A new scene")).to_be_focused()
        desk.page.keyboard.type(f"{title}\n")
        expect(desk.pane).to_contain_text(f"{number}. {title}")
    desk.press("Sooner", desk.pane.get_by_role("listitem").last)
    expect(desk.pane).to_contain_text("2. The cellar")


def test_a_handout_is_written_without_leaving_its_scene(screens, keeper):
    keeper.do("write_handout", title="A letter", text="Come at once.")
    keeper.do("write_scene", title="The chapel")
    desk = screens.laptop(keeper)
    desk.read("chapel", "The chapel")
    desk.open("Cues")
    desk.choose("A handout")
    desk.open("New handout")
    desk.fill({"Title, as players see it": "The register", "Text": "Given back to the water."})
    desk.press("Save")
    desk.press("Add")
    expect(desk.dialog.locator(".items")).to_contain_text("The register")


def test_a_delusion_is_aimed_at_whoever_has_just_gone_mad(screens, keeper, ada, basil):
    scene = keeper.do("write_scene", title="The cellar")["id"]
    keeper.do("write_cue", scene=scene, act="plant_delusion", fields={"kind": "whisper", "text": "It smiles."})
    keeper.do("play_scene", scene=scene)
    desk = screens.laptop(keeper)
    expect(desk.field("To")).to_have_value(ada.investigator)
    keeper.do("sanity_check", investigator=basil.investigator, loss="6/6", rolls={"check": 10, "idea": 5, "bout": 4})
    expect(desk.field("To")).to_have_value(basil.investigator)
