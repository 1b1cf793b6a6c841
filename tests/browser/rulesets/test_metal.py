"""A scene under the Métal rules."""

from playwright.sync_api import expect

from tests.support.api import Keeper
from tests.support.pages import starting


def test_a_keeper_and_a_phone_play_a_metal_scene(screens):
    keeper, phone = screens.laptop().visit("/"), screens.phone()
    keeper.fill({"Name of the campaign": "Les Salines"})
    keeper.page.get_by_role("radio", name="Métal").check()
    keeper.go("Create the campaign")
    keeper.open("Invite")
    phone.follow(keeper.field("Invitation link").input_value())
    keeper.close()
    write_the_sheet(phone)
    roll_a_pool(keeper, phone)
    resist_a_horror(keeper, phone)

    keeper.pass_time("Night’s rest")
    expect(phone.track("Tension")).to_have_text("1")
    expect(keeper.track("Tension", keeper.card("Odile"))).to_have_text("1")


def write_the_sheet(phone):
    phone.open("Write a new investigator")
    phone.fill({"Name": "Odile", "Athlete": 6})
    phone.go("Add the investigator")
    expect(phone.page.locator("#skill-athlete")).to_contain_text("2D")
    phone.open("Edit my sheet")
    phone.fill({"New aspect": "Alpinist", "XP": 1})
    phone.submit("Save")


def roll_a_pool(keeper, phone):
    form = phone.page.locator("form.rolling")
    form.get_by_role("radio", name=starting("Athlete")).check()
    expect(form.locator(".figures")).to_contain_text("Dice2Threshold6Effort spent0Success72.2%")
    aspect = phone.page.get_by_role("checkbox", name="Alpinist +1")
    aspect.check()
    expect(form.locator(".figures")).to_contain_text("Dice3Threshold6Effort spent0Success95.4%")
    phone.fill({"Real dice": "2 1"}, form)
    phone.press("Roll", form)
    expect(phone.refusal).to_contain_text("This pool has 3 dice")
    expect(aspect).to_be_checked()

    phone.fill({"Real dice": "2 1 2"}, form)
    phone.press("Roll", form)
    expect(phone.latest).to_contain_text("Athlete: failure")
    phone.answer("Save the roll?", "1 facilité: success, 1 quality")
    expect(keeper.passage("1 facilité")).to_contain_text("Alpinist +1")
    expect(aspect).to_be_hidden()


def resist_a_horror(keeper, phone):
    keeper.fill({"Event, boxes or percentile loss": "A creature, in the distance"})
    keeper.press("Send")
    expect(phone.prompt("Horror roll").locator(".figures")).to_contain_text("Dice4")
    assert "creature" not in phone.page.content()
    phone.answer("Horror roll", dice={"Faces": "6 4 3 1"})
    expect(phone.track("Tension")).to_have_text("3")
    phone.unfold("Counters")
    expect(phone.page.get_by_role("img", name="3 boxes ticked")).to_be_visible()
    expect(keeper.journal).to_contain_text("at stake, less 2 for qualities")


def test_in_french_the_culte_des_goules_is_read_to_its_end(screens, server):
    keeper = Keeper(server, "metal", "fr")
    odile = keeper.player("Odile", skills={"mystic": 41})
    laptop, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(odile, locale="fr-FR")
    laptop.menu("Livres")
    laptop.open("Confier", laptop.dialog.get_by_role("listitem").filter(has_text="Culte des Goules"))
    laptop.submit("Commencer l’étude")
    panel = laptop.downtime()
    laptop.fill({"Semaines": 5}, panel)
    panel.get_by_label("Quand vient un jet").select_option(index=1)
    laptop.press("Laisser passer", panel)

    things = phone.tab("Affaires")
    for week in range(1, 6):
        expect(laptop.prompt("Culte des Goules")).to_contain_text(f"Mythe {12 - 2 * week}")
        laptop.press("Demander le jet")
        if week == 1:
            phone.prompt("Jet de lecture").get_by_role("combobox").select_option(label="Cannibalisme")
        phone.answer("Jet de lecture", "Lancer", {"Faces": "6 6 6"}, fold="Vrais dés")
        expect(phone.latest).to_contain_text("Cannibalisme +1 XP" if week == 1 else "Investigateur du Mythe +2 XP")
        if week < 5:
            laptop.press("Poursuivre")

    expect(laptop.prompt("Fin du répit")).to_contain_text("A lu jusqu’au bout")
    expect(things).to_contain_text("Signe de Voor")
    sheet = odile.sheet()
    assert (sheet["mythos"], sheet["tension"]["effective_xp"], len(sheet["aspects"])) == (10, 11, 5)


def test_the_demo_has_books_events_awards_and_opposed_rolls(screens):
    laptop = screens.laptop().visit("/")
    laptop.demo("Métal")
    laptop.tab("Horror")
    laptop.open("Edit the events")
    laptop.dialog.get_by_role("textbox").fill("7 The bell tolls")
    laptop.submit("Save")
    laptop.fill({"Event, boxes or percentile loss": "the bell tolls"})
    laptop.page.get_by_label("Can be resisted").uncheck()
    laptop.press("Send")
    expect(laptop.track("Tension", laptop.card("Inès Benali"))).to_have_text("7")

    panel = laptop.downtime()
    laptop.fill({"Skill, aspect or counter": "Sailor", "XP": 2}, panel)
    laptop.press("Give", panel)
    expect(laptop.journal).to_contain_text("Sailor +2 XP")

    laptop.open("Opposed roll", laptop.tab("Ask a roll"))
    laptop.fill({"Skill": "Mystic", "Dice": 3})
    laptop.submit("In secret")
    expect(laptop.journal).to_contain_text("Opposed roll:")

    laptop.menu("Library")
    laptop.open("Edit", laptop.dialog.get_by_role("listitem").filter(has_text="Cult of the Ghouls"))
    laptop.fill({"Days between rolls": 3})
    laptop.press("Save")
    expect(laptop.dialog).to_contain_text("hard · 3 days · Mythos 10")


def test_a_phone_full_of_aspects_keeps_the_roll_in_reach(screens, server):
    keeper = Keeper(server, "metal")
    odile = keeper.player("Odile", aspects={f"Learned in old things {n}": 1 for n in range(12)})
    laptop, phone = screens.laptop(keeper), screens.phone(odile)
    tray = phone.page.locator(".handful")
    phone.page.get_by_role("radio", name=starting("Sailor")).check()
    expect(tray.get_by_text("Sailor 1D")).to_be_in_viewport(ratio=1)
    for aspect in range(3):
        tray.get_by_role("checkbox").nth(aspect).check()
    phone.fill({"Real dice": "6 6 6 6"}, tray)
    phone.press("Roll", tray)
    expect(phone.latest).to_be_visible()

    laptop.field("Skill", laptop.tab("Ask a roll")).press_sequentially("myst")
    laptop.page.keyboard.press("Enter")
    prompt = phone.prompt("Roll Mystic")
    for part in (prompt.get_by_role("heading"), prompt.locator(".figures"), phone.button("Roll", prompt)):
        expect(part).to_be_in_viewport(ratio=1)
    expect(phone.latest).to_be_hidden()


def test_the_keeper_picks_what_a_reader_uses_and_learns(screens, server):
    keeper = Keeper(server, "metal")
    odile = keeper.player("Odile", skills={"mystic": 11}, aspects={"Latin": 6})
    keeper.do("start_study", investigator=odile.investigator, tome="ghouls")
    keeper.do("start_downtime", weeks=3, stop_to_ask=True)
    laptop = screens.laptop(keeper)
    for field, choice in (("Aspect to learn", "Cannibalism"), ("Or a spell", "Shrivelling")):
        card = laptop.prompt("Cult of the Ghouls")
        laptop.unfold("Weakness", card)
        expect(laptop.button("Go on")).to_be_in_viewport(ratio=1)
        card.get_by_label("Aspect used").select_option(label="Latin +2")
        card.get_by_label(field).select_option(label=choice)
        laptop.fill({"Faces": "6 6 6"}, card)
        laptop.press("Roll for them", card)
        expect(laptop.passage(choice)).to_contain_text("Latin +2")
        expect(card).to_be_hidden()
        laptop.press("Go on")
    laptop.menu("Library")
    expect(laptop.dialog.get_by_role("listitem").filter(has_text="Odile")).to_contain_text("Cult of the Ghouls")


def test_a_downtime_shows_its_gains_and_folds_its_nights(screens, server):
    keeper = Keeper(server, "metal")
    odile = keeper.player("Odile", skills={"mystic": 41})
    keeper.do("start_study", investigator=odile.investigator, tome="witch_cult")
    phone = screens.phone(odile)
    keeper.do("start_downtime", weeks=4)
    expect(phone.latest.get_by_text("Has read to its end").first).to_be_in_viewport()
    night = phone.latest.get_by_text("quiet nights").first
    expect(night).to_be_hidden()
    phone.unfold("Day by day", phone.latest)
    expect(night).to_be_visible()
