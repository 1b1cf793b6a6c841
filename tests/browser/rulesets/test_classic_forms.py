"""Edition 5.5's forms show the figures that the rules use, and take real dice."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Keeper


@pytest.fixture
def keeper(server):
    return Keeper(server, "classic", hit_locations=True)


def test_tending_gives_true_chances_and_proposes_someone_who_has_one(screens, keeper):
    ada, basil, cy = (keeper.player(name, skills={"first_aid": 60}) for name in ("Ada", "Basil", "Cy"))
    for who, amount, face in ((ada, 4, 11), (basil, 3, 16), (cy, 1, 18)):
        keeper.do("damage", investigator=who.investigator, amount=amount, rolls={"location": face})
    desk, phone = screens.laptop(keeper), screens.phone(cy)
    desk.open("Tend", desk.tab("Fight"))
    expect(desk.field("Healer")).to_have_value(cy.investigator)
    expect(desk.field("Healer")).to_contain_text("Cy · First Aid 30%")
    desk.field("Healer").select_option(label="Basil · First Aid 0% · Medicine 5%")
    desk.press("Roll for them")
    expect(desk.refusal).to_contain_text("Basil has no chance at First Aid.")
    expect(phone.page.locator("#skill-first_aid b")).to_have_text("30")


def test_damage_lands_by_the_die_unless_a_part_is_chosen(screens, keeper):
    ada = keeper.player("Ada")
    desk = screens.laptop(keeper)
    desk.open_sheet("Ada")
    desk.open("Body")
    expect(desk.field("Where")).to_have_value("")
    desk.fill({"Damage": 1, "Real dice": 5})
    desk.press("Inflict")
    assert ada.sheet()["locations"]["left_leg"]["current"] == 3


def test_a_burst_and_a_fall_with_real_dice(screens, keeper):
    ada, basil = keeper.player("Ada", skills={"submachine_gun": 60}), keeper.player("Basil")
    keeper.do("add_weapon", investigator=ada.investigator, model="submachine_gun")
    keeper.do("start_fight")
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    phone.open("Attack")
    phone.fill({"Bullets": 9, "Real dice": 50, "Bullets that hit": 1})
    phone.submit("Attack")
    phone.answer("Damage to Basil", dice={"1D10+2": 3, "Location (D20)": 2})
    expect(phone.prompts).to_have_count(0)
    assert basil.sheet()["locations"]["right_leg"]["current"] == 1

    desk.open("Hazards", desk.tab("Fight"))
    desk.dialog.get_by_role("checkbox", name="Ada").check()
    desk.unfold("Real dice")
    desk.fill({"Metres": 9, "Jump": 5, "Damage": 2})
    desk.submit("A fall")
    expect(phone.track("Hit points")).to_have_text("10")
