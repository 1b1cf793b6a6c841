"""From the library to a spell that is cast, and the weeks between."""

from playwright.sync_api import expect


def write_the_book(laptop):
    laptop.menu("Library")
    laptop.open("New spell")
    laptop.fill({"Name": "Still the Bell", "MP": 14, "Sanity": 2, "Your own notes": "It hears."})
    laptop.press("Save")
    laptop.open("New tome")
    laptop.fill({"Title": "The Bell Book", "Sanity loss": "banana", "Weeks of full study": 2, "Mythos rating": 20})
    laptop.fill({"Mythos, initial reading": 2, "Mythos, full study": 5})
    laptop.dialog.get_by_label("Its cover").fill("Green with age.")
    laptop.dialog.get_by_label("Its contents").fill("It rings below.")
    laptop.dialog.get_by_label("Its spells").fill("Still the Bell")
    laptop.press("Save")
    expect(laptop.refusal).to_contain_text("Sanity loss — “banana” is not dice")
    laptop.fill({"Sanity loss": "1D3"})
    laptop.press("Save")


def downtime(laptop, weeks, when_due):
    panel = laptop.downtime()
    laptop.fill({"Weeks": weeks}, panel)
    panel.get_by_label("When a roll falls due").select_option(label=when_due)
    laptop.press("Let it pass", panel)
    expect(laptop.field("Weeks", panel)).not_to_have_value(str(weeks))
    expect(panel.get_by_label("When a roll falls due").locator(":checked")).to_have_text(when_due)


def test_a_book_goes_from_the_library_to_a_spell_learned_and_cast(screens, keeper, ada, basil):
    laptop, phone, neighbour = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    write_the_book(laptop)
    laptop.open("To a reader")
    laptop.submit("Just hand it over")

    things = phone.tab("Things")
    expect(things).to_contain_text("Green with age.")
    assert "rings below" not in phone.page.content()
    assert "Still the Bell" not in phone.page.content()
    phone.press("initial reading")
    phone.press("full study")
    request = laptop.prompts.filter(has_text="initial reading ·")
    expect(request).to_contain_text("Cthulhu Mythos +2 · 1D3 Sanity")
    laptop.press("Grant", request)
    laptop.press("Grant, for afterwards")
    laptop.pass_time("+1 h")
    for place in (things, laptop.card("Ada")):
        expect(place.get_by_role("img", name="12% done")).to_be_visible()
        expect(place).to_contain_text("done on Sat 17 Oct 1925, 04:00")

    downtime(laptop, 3, "make it for them")
    digest = laptop.prompt("The downtime is over")
    expect(digest).to_contain_text("17 Oct — Ada: Finishes: The Bell Book · Cthulhu Mythos +2")
    expect(digest).to_contain_text("31 Oct — Ada: Finishes: The Bell Book · Cthulhu Mythos +5")
    laptop.press("Noted", digest)

    phone.press("Learn")
    laptop.press("Grant")
    downtime(laptop, 13, "stop and ask")
    laptop.press("Ask the roll")
    phone.answer("Roll INT", dice={"D100": 35})
    laptop.press("End it here")

    spell = things.get_by_role("listitem").filter(has_text="14 MP")
    phone.unfold("Real dice", spell)
    phone.fill({"D100": 30}, spell)
    phone.press("Cast: a hard POW roll", spell)
    expect(phone.latest).to_contain_text("Pays 12 MP, 2 HP")
    expect(phone.track("Hit points")).to_have_text("10")
    expect(laptop.journal).to_contain_text("It hears.")
    expect(neighbour.journal).to_contain_text("Casts a spell")
    assert "It hears." not in phone.page.content()
    assert "Bell" not in neighbour.page.content()
    laptop.pass_time("+1 h")
    expect(phone.track("Magic points")).to_have_text("1")


def test_a_study_that_the_rules_forbid_is_refused_and_can_be_overruled(screens, keeper, ada):
    keeper.do("add_tome", title="The Bell Book", weeks=2)
    laptop = screens.laptop(keeper)
    laptop.menu("Library")
    laptop.open("To a reader")
    laptop.dialog.get_by_label("Aim").select_option(label="full study")
    laptop.press("Start the study")
    expect(laptop.refusal).to_contain_text("an initial reading comes first")
    laptop.press("Overrule")
    expect(laptop.card("Ada")).to_contain_text("full study")


def test_a_reminder_stops_the_clock_and_says_so(screens, keeper, ada):
    laptop, phone = screens.laptop(keeper), screens.phone(ada)
    laptop.page.keyboard.press("t")
    laptop.fill({"What happens": "The ritual"}, laptop.dialog)
    laptop.dialog.get_by_label("When", exact=True).fill("1925-10-19T00:00")
    laptop.press("Add")
    expect(laptop.dialog.get_by_role("listitem")).to_contain_text("The ritual")
    laptop.close()
    downtime(laptop, 1, "make it for them")
    expect(laptop.prompt("Time stops for a reminder")).to_contain_text("The ritual")
    expect(phone.tab("Journal")).to_contain_text("Mon 19 Oct 1925, 00:00")
    laptop.press("Go on")
    expect(phone.tab("Journal")).to_contain_text("Fri 23 Oct 1925, 20:00")
    assert "ritual" not in phone.page.content()


def test_the_development_phase_is_led_on_the_phone_in_french(screens, keeper, ada):
    ada.do("skill_check", investigator=ada.investigator, skill="listen", rolls={"check": 10})
    laptop, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(ada, locale="fr-FR")
    panel = laptop.downtime()
    laptop.press("Phase de développement", panel)
    phone.answer("Écouter", "Lancer", {"D100": 51, "D10": 7}, fold="Vrais dés")
    expect(phone.latest).to_contain_text("Écouter 50 → 57")
    phone.answer("Chance", "Lancer", {"D100": 50}, fold="Vrais dés")
    expect(phone.prompts).to_have_count(0)
    laptop.fill({"Gain de SAN": 3}, panel)
    laptop.press("Donner", panel)
    expect(phone.track("Santé mentale")).to_have_text("63")


def test_care_and_self_help_start_from_the_sheet(screens, keeper, ada):
    who = {"investigator": ada.investigator}
    keeper.do("set_insanity", insanity="indefinite", **who)
    keeper.do("write_backstory", heading="people", text="Her brother", key_connection=True, **who)
    laptop, phone = screens.laptop(keeper), screens.phone(ada)
    laptop.open_sheet("Ada")
    laptop.open("Recovery")
    laptop.press("Begin", laptop.dialog.locator("form").first)
    expect(laptop.page.locator("#slot-signs")).to_contain_text("Private care next roll in 30 days")
    laptop.open("Recovery")
    laptop.submit("Ask the roll")
    phone.answer("Sanity roll", dice={"D100": 5})
    expect(phone.latest).to_contain_text("The insanity passes")
    expect(laptop.page.locator("#slot-signs")).not_to_contain_text("Private care")
