"""An evening at the table, with a keeper and two phones, and nothing but the pages."""

from playwright.sync_api import expect

from tests.support.api import CHARACTERISTICS
from tests.support.pages import starting


def test_a_keeper_and_two_phones_play_an_evening(screens):
    keeper, ada, basil = screens.laptop(), screens.phone(), screens.phone()
    gather(keeper, ada, basil)
    search_the_house(keeper, ada, basil)
    meet_the_horror(keeper, ada, basil)
    suffer_the_bout(keeper, ada, basil)
    let_the_night_pass(keeper, ada)
    take_it_all_back(keeper, ada, basil)


def write_investigator(screen, name):
    screen.fill({"Name": name, "Luck": 50, **CHARACTERISTICS})


def gather(keeper, ada, basil):
    keeper.visit("/").fill({"Name of the campaign": "The Salt House"})
    keeper.go("Create the campaign")
    for name in ("Ada", "Cora"):
        keeper.open("Add an investigator")
        write_investigator(keeper, name)
        keeper.submit("Add the investigator")
        expect(keeper.card(name)).to_contain_text("no player")

    expect(keeper.open("Invite").get_by_role("img", name="QR code of the invitation")).to_be_visible()
    link = keeper.field("Invitation link").input_value()
    keeper.close()

    ada.follow(link).go(starting("Ada"))
    basil.follow(link).open("Write a new investigator")
    write_investigator(basil, "Basil")
    basil.go("Add the investigator")
    for name, phone in (("Ada", ada), ("Basil", basil)):
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
        expect(keeper.card(name).get_by_text("here", exact=True)).to_be_visible()

    ada.tab("Mind")
    ada.open("Add")
    ada.fill({"Text": "My brother Tom"})
    ada.submit("Save")
    ada.tab("Skills")


def search_the_house(keeper, ada, basil):
    ada.roll("Listen", dice=80)
    expect(ada.latest).to_contain_text("Listen: failure")
    ada.answer("A second chance at Listen?", "Push", {"D100": 15})
    expect(ada.latest).to_contain_text("Listen: success")
    expect(keeper.passage("pushed")).to_contain_text("Listen: success")

    basil.roll("Spot Hidden", dice=32)
    basil.answer("A second chance at Spot Hidden?", "7 Luck: success")
    expect(basil.track("Luck")).to_have_text("43")
    expect(keeper.journal).to_contain_text("rolled 32, spent 7 Luck")


def meet_the_horror(keeper, ada, basil):
    keeper.fill({"Sanity loss": "1/1D6"})
    keeper.page.get_by_role("checkbox", name="Cora").uncheck()
    keeper.unfold("Odds")
    expect(keeper.page.get_by_role("rowheader")).to_have_text(["Ada", "Basil"])
    # Fails 39 times in 100 and loses 5 or 6 a third of those, or fumbles; then understands 7 times in 10.
    expect(keeper.page.get_by_role("row", name="Ada")).to_contain_text("9.8")
    keeper.press("Send")
    expect(keeper.prompt("Sanity roll")).to_have_count(2)

    ada.answer("Sanity roll", dice={"D100": 85})
    ada.answer("How much Sanity is lost?", dice={"Total": 5})
    expect(ada.track("Sanity")).to_have_text("55")
    expect(keeper.prompt("Ada · Involuntary action")).to_be_visible()

    expect(basil.prompt("Sanity roll")).to_be_visible()
    keeper.answer("Basil · Sanity roll", dice={"D100": 20})
    expect(basil.prompts).to_have_count(0)
    expect(basil.track("Sanity")).to_have_text("59")

    ada.answer("INT roll", dice={"D100": 41})
    expect(keeper.card("Ada")).to_contain_text("Temporary insanity")
    expect(keeper.journal).to_contain_text("lost 5 at once, which is 5 or more")


def suffer_the_bout(keeper, ada, basil):
    keeper.answer("Ada · Bout of madness", "Accept", {"Bout (D10)": 7, "Rounds": 2}, fold="More")
    expect(keeper.card("Ada")).to_contain_text("2 rounds left")
    expect(ada.page.get_by_role("banner")).to_contain_text("Bout of madness: Flight")
    others = basil.tab("Journal").get_by_role("list", name="The others")
    expect(others).to_contain_text("Bout of madness: Flight")

    keeper.press("Round")
    expect(keeper.card("Ada")).to_contain_text("1 round left")
    keeper.press("Round")
    expect(keeper.card("Ada")).not_to_contain_text("Bout")
    expect(others).not_to_contain_text("Bout")

    keeper.open("Change the backstory").get_by_role("radio", name="My brother Tom").check()
    keeper.fill({"What it becomes": "The thing that wears Tom"})
    keeper.submit("Change the backstory")
    mind = ada.tab("Mind")
    expect(mind.get_by_role("deletion")).to_have_text("My brother Tom")
    expect(mind.get_by_role("insertion")).to_have_text("The thing that wears Tom")


def let_the_night_pass(keeper, ada):
    expect(ada.page.get_by_role("banner")).to_contain_text("Temporary insanity")
    keeper.page.get_by_title("Game time").click()
    keeper.fill({"Hours": 10}, keeper.dialog)
    keeper.field("Hours").press("Enter")
    expect(keeper.journal).to_contain_text("its time is over")
    expect(ada.page.get_by_role("banner")).not_to_contain_text("insanity")


def take_it_all_back(keeper, ada, basil):
    keeper.press("Undo", keeper.passage("Horror: 1/1D6"))
    expect(keeper.refusal).to_contain_text("Time passing")
    expect(ada.track("Sanity")).to_have_text("55")
    keeper.press("Undo them together")
    for phone in (ada, basil):
        expect(phone.track("Sanity")).to_have_text("60")
        expect(phone.journal).not_to_contain_text("Sanity")
    expect(ada.tab("Mind")).not_to_contain_text("The thing that wears Tom")
    expect(keeper.refusal).to_be_hidden()
    expect(basil.track("Luck")).to_have_text("43")


def test_the_demo_is_playable_in_one_click(screens):
    keeper = screens.laptop().demo("7th edition")
    expect(keeper.page.locator(".card")).to_have_count(4)
    keeper.tab("Horror")
    keeper.fill({"Sanity loss": "1/1"})
    keeper.press("Send")
    keeper.press("Roll for all (4)")
    expect(keeper.journal.get_by_text("Loses 1 Sanity")).to_have_count(4)
    expect(keeper.visit("/").page.get_by_role("link", name="The House on Gull Point")).to_be_visible()


def test_a_horror_reaches_only_those_who_saw_it_and_is_one_click_to_repeat(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    desk.fill({"Sanity loss": "1/1"})
    desk.page.get_by_role("checkbox", name="Basil").uncheck()
    desk.press("Send")
    assert [len(each.view()["waiting"]) for each in (ada, basil)] == [1, 0]
    desk.press(starting("1/1"))
    assert [len(each.view()["waiting"]) for each in (ada, basil)] == [2, 0]
