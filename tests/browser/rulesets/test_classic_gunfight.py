"""Edition 5.5 on the pages."""

from playwright.sync_api import expect

from tests.support.api import Keeper
from tests.support.pages import starting


def test_a_gunfight_from_surprise_to_first_aid(screens, server):
    keeper = Keeper(server, "classic")
    ada = keeper.player("Ada", skills={"handgun": 50})
    basil = keeper.player("Basil", skills={"first_aid": 60})
    desk, adas, basils = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    adas.open("A weapon", adas.tab("Things"))
    adas.submit(".38 revolver")
    bring_on_two_wreckers(desk)
    expect(adas.page.locator(".turn")).to_be_visible()
    assert "SECRET" not in adas.page.content()

    # The first round: surprised, Ada acts at half DEX, after the gun that was waiting for her.
    desk.open("Surprise")
    desk.dialog.get_by_role("checkbox", name="Ada").check()
    desk.submit("Surprised")
    desk.open(starting("Stranger 1"), desk.fighter("Stranger 1"))
    desk.press("Ready: .38 revolver")
    expect(desk.button("Ready: .38 revolver")).to_have_attribute("aria-pressed", "true")
    desk.close()
    expect(desk.page.locator(".fighter .speed")).to_have_text(["10", "10", "10", "5"])
    expect(adas.page.locator(".turn summary")).to_contain_text("Now: Stranger 1")
    shoot_ada(desk, adas)

    desk.press("Next round")
    expect(desk.page.locator(".tracker h2")).to_have_text("Round 2 · sequence 1")
    desk.press("Pass", desk.fighter("Stranger 1"))
    ada_shoots_back(desk, adas)

    expect(basils.page.locator(".turn summary")).to_contain_text("Your turn")
    basils.open("Tend", basils.tab("Things"))
    basils.field("Patient").select_option(label="Ada")
    basils.unfold("Real dice")
    basils.fill({"D100": 40, "Healing": 2})
    basils.submit("Roll")
    expect(adas.track("Hit points")).to_have_text("8")
    expect(adas.page.locator(".wounds")).to_contain_text("Wound of 6 · 4 to heal · treated")
    desk.press("End the fight")
    expect(desk.page.locator(".tracker")).to_be_hidden()
    expect(adas.page.locator(".turn")).to_be_hidden()


def bring_on_two_wreckers(desk):
    desk.open("Creatures", desk.tab("Fight"))
    desk.open("New creature")
    desk.fill({"Name": "SECRET wrecker", "What the players call it": "Stranger", "DEX": 10, "Hit points": 11})
    desk.fill({"Its attacks, one to a line": "A nasty look"})
    desk.press("Save")
    expect(desk.refusal).to_contain_text("“A nasty look” is not an attack")
    desk.fill({"Its attacks, one to a line": ".38 revolver 40%"})
    desk.press("Save")
    desk.fill({"How many": 2})
    desk.submit("Into the fight")


def shoot_ada(desk, adas):
    desk.open("Attack", desk.fighter("Stranger 1"))
    desk.choose("Ada")
    desk.fill({"Metres": 20})
    expect(desk.dialog.locator(".brief-odds")).to_contain_text("from 40 · range ÷2")
    desk.fill({"Real dice": 15})
    desk.submit("Attack")
    desk.answer("Damage to Ada", dice={"1D10": 6})
    expect(adas.track("Hit points")).to_have_text("6")
    adas.answer("Shock", dice={"D100": 60})
    expect(adas.latest).to_contain_text("Shock: success")


def ada_shoots_back(desk, adas):
    expect(adas.page.locator(".turn summary")).to_contain_text("Your turn")
    adas.open("Attack")
    adas.choose("Stranger 2")
    adas.fill({"Metres": 3})
    expect(adas.dialog.locator(".figures")).to_contain_text("Chance99%Impale20%")
    adas.fill({"Real dice": 20})
    adas.submit("Attack")
    adas.answer("Damage to Stranger 2", dice={"1D10": 7, "Impale": 5})
    expect(desk.fighter("Stranger 2")).to_contain_text("-1/11")
    expect(adas.latest).to_contain_text("Dying")
    expect(adas.page.locator("#slot-weapons")).to_contain_text("5/6 loaded")


def test_in_french_a_wounded_arm_is_drawn_and_halves_a_roll(screens, server):
    keeper = Keeper(server, "classic", "fr", hit_locations=True)
    ada = keeper.player("Ada")
    desk, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(ada, locale="fr-FR")
    desk.open_sheet("Ada")
    desk.open("Corps")
    desk.fill({"Dégâts": 2})
    desk.field("Où").select_option(label="Bras droit")
    desk.press("Infliger")
    expect(phone.tab("Affaires").locator(".anatomy li.bad")).to_contain_text("Bras droit 1/3")
    phone.tab("Compétences")
    phone.press("Lancer", phone.pick("Coup de poing"))
    expect(phone.latest).to_contain_text("contre 25")
    expect(phone.latest).to_contain_text("bras blessé ÷2")


def test_a_second_parry_is_refused_and_the_keeper_overrules(screens, server):
    keeper = Keeper(server, "classic")
    ada, basil = keeper.player("Ada"), keeper.player("Basil")
    blow = {"attacker": basil.investigator, "target": ada.investigator, "force": True}
    keeper.do("attack", **blow, defence="parry", rolls={"check": 30, "defence": 10})
    keeper.do("next_round")
    keeper.do("attack", **blow, defence="parry", rolls={"check": 30, "defence": 10})
    third = keeper.player("Cy")
    keeper.do("attack", attacker=third.investigator, target=ada.investigator, ask=True, rolls={"check": 30})
    desk = screens.laptop(keeper)
    desk.answer("Cy attacks", "Parry: Fist (50)", {"D100": 10}, "More, or real dice")
    expect(desk.refusal).to_contain_text("Ada has already parried this round.")
    desk.press("Overrule")
    expect(desk.prompts).to_have_count(0)
    expect(desk.track("Hit points", desk.card("Ada"))).to_have_text("12")


def test_a_fall_a_resistance_roll_and_a_book(screens, server):
    keeper = Keeper(server, "classic")
    ada = keeper.player("Ada")
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.open("Hazards", desk.tab("Fight"))
    desk.dialog.get_by_role("checkbox", name="Ada").check()
    desk.fill({"Metres": 5})
    desk.submit("A fall")
    phone.answer("Roll Jump", dice={"D100": 25})
    expect(phone.latest).to_contain_text("Is unharmed")

    desk.open("Resistance roll", desk.tab("Ask a roll"))
    desk.fill({"Value": 13})
    desk.submit("Ask")
    phone.answer("Resistance roll", dice={"D100": 35})
    expect(desk.passage("Resistance roll: success")).to_contain_text("10 on 13")

    desk.menu("Library")
    desk.open("New tome")
    desk.fill({"Title": "Salt Psalter", "Sanity loss": 4, "Mythos": 6, "Weeks, or dice such as 2D6": 3})
    desk.press("Save")
    desk.open("To a reader")
    desk.fill({"Research, in weeks": -2})
    desk.submit("Start the study")
    desk.fill({"Weeks": 1}, desk.downtime())
    desk.press("Let it pass")
    expect(phone.track("Sanity")).to_have_text("56")
    expect(desk.card("Ada")).to_contain_text("Mythos 6")


def test_a_gun_is_readied_on_the_tracker_and_reloaded_from_the_turn(screens, server):
    keeper = Keeper(server, "classic")
    ada = keeper.player("Ada")
    keeper.do("add_weapon", investigator=ada.investigator, model="revolver")
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.open("Creatures", desk.tab("Fight"))
    desk.open("New creature")
    desk.fill({"Name": "Gangster", "DEX": 3})
    desk.button("Submachine gun").click()
    desk.page.keyboard.type("35")
    expect(desk.field("Its attacks, one to a line")).to_have_value("Submachine gun 35%")
    desk.press("Save")
    desk.submit("Into the fight")
    expect(desk.fighter("Gangster")).to_contain_text("Submachine gun · 20/20")

    desk.open("Surprise")
    desk.button("All / none", desk.dialog.get_by_role("group", name="Creatures")).click()
    desk.submit("Surprised")
    expect(desk.page.locator(".fighter", has_text="surprised")).to_have_count(1)
    desk.press(".38 revolver · 6/6")
    expect(desk.passage("Ready: .38 revolver")).to_be_visible()
    phone.open("Attack")
    phone.fill({"Real dice": 90})
    phone.submit("Attack")
    desk.press("Next round")
    phone.press("Reload", phone.page.locator(".turn"))
    expect(desk.fighter("Ada")).to_contain_text("6/6")


def test_tending_proposes_the_bleeding_and_a_healer_with_a_turn_left(screens, server):
    keeper = Keeper(server, "classic")
    ada, basil, cy = (keeper.player(name).investigator for name in ("Ada", "Basil", "Cy"))
    keeper.do("start_fight")
    keeper.do("end_turn", fighter=ada)
    keeper.do("set_condition", investigator=basil, condition="bleeding", present=True)
    desk = screens.laptop(keeper)
    desk.open("Tend", desk.tab("Fight"))
    expect(desk.field("Patient")).to_have_value(basil)
    expect(desk.field("Healer")).to_have_value(cy)


def test_a_bare_handed_parry_is_called_one(screens, server):
    keeper = Keeper(server, "classic")
    ada, basil = keeper.player("Ada").investigator, keeper.player("Basil").investigator
    keeper.do("attack", attacker=basil, target=ada, defence="parry", rolls={"check": 30, "defence": 10})
    expect(screens.laptop(keeper).passage("Parries the blow")).to_be_visible()
