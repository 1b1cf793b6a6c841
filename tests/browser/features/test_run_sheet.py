"""Preparing an evening, and playing it from the run sheet."""

from playwright.sync_api import expect

from tests.support.pages import starting


def test_the_demo_scenario_is_played_from_its_run_sheet(screens):
    desk = screens.laptop().visit("/")
    desk.go("Play the demo: 7th edition")
    desk.open("Invite")
    phone = screens.phone().follow(desk.field("Invitation link").input_value())
    desk.close()
    phone.go(starting("Ada Thorne"))

    desk.press(starting("Handout The lighthouse keeper’s telegram"))
    expect(phone.prompts).to_contain_text("ONE MORE OF THEM EVERY NIGHT")
    phone.press("Put it with my things")
    desk.press(starting("Whisper Out on the reef,"))
    expect(phone.prompts).to_contain_text("singing your name")
    phone.press("Noted")
    expect(desk.page.locator(".cue.fired")).to_have_count(2)
    assert "Orrin tends the light" not in phone.page.content()

    desk.press("Next scene")
    desk.press(starting("Book De Aquis Inferioribus"))
    phone.press("initial reading", phone.tab("Things"))
    desk.press("Grant")
    desk.press("Night’s rest")
    desk.answer("Finishes", "Resolve", {"Loss": 2}, "Language roll")
    expect(phone.track("Sanity")).to_have_text("58")

    desk.press("Next scene")
    desk.press(starting("Horror Reef singer"))
    phone.answer("Sanity roll", dice={"D100": 20})
    desk.press(starting("Delusion It is only Orrin,"))
    phone.press("Noted", phone.prompts.filter(has_text="begging you"))
    phone.open("Is this real?")
    phone.submit("Ask the keeper")
    desk.answer("Is this real?", "Let them roll")
    phone.answer("Reality check", dice={"D100": 10})
    expect(phone.prompt("It was not real")).to_contain_text("has no face")

    desk.press("Next scene")
    desk.press(starting("Creature Reef singer"))
    expect(desk.fighter("Dripping figure")).to_be_visible()
    desk.press("Put it away")
    expect(desk.page.get_by_role("tab", name="Horror")).to_have_attribute("aria-selected", "true")


def test_a_scene_is_written_and_a_slip_in_a_cue_shows_at_once(screens, keeper, ada):
    desk = screens.laptop(keeper)
    expect(desk.page.get_by_role("tab", name="Scene")).to_be_hidden()
    desk.menu("Run sheet")
    desk.fill({"A new scene": "The cellar"})
    desk.press("Add")
    desk.open("Edit")
    desk.fill({"Your notes": "It smells of low tide."})
    with desk.page.expect_response("**/commands"):
        desk.choose("A horror")
    desk.fill({"Sanity loss": "one or two", "Name": "The eels"})
    desk.press("Add")
    expect(desk.refusal).to_contain_text("is not a Sanity loss")
    desk.fill({"Sanity loss": "2/2"})
    desk.press("Add")
    expect(desk.dialog.locator(".items")).to_contain_text("The eels 2/2")
    desk.open("Back to the run sheet")
    desk.submit("Play")
    expect(desk.page.locator(".scene")).to_contain_text("It smells of low tide.")
    desk.press(starting("Horror The eels"))
    assert [each["kind"] for each in ada.view()["waiting"]] == ["sanity_roll"]


def test_scenes_are_typed_one_after_another(screens, keeper):
    desk = screens.laptop(keeper)
    desk.open("Run sheet")
    for number, title in enumerate(("The chapel", "The cellar"), 1):
        expect(desk.field("A new scene")).to_be_focused()
        desk.page.keyboard.type(f"{title}\n")
        expect(desk.dialog).to_contain_text(f"{number}. {title}")


def test_a_handout_is_written_without_leaving_its_scene(screens, keeper):
    keeper.do("write_handout", title="A letter", text="Come at once.")
    keeper.do("write_scene", title="The chapel")
    desk = screens.laptop(keeper)
    desk.open("Run sheet")
    desk.open("Edit")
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
