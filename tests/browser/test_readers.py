"""What the pages offer a reader and their keeper, and what they say beforehand."""

from playwright.sync_api import expect

from tests.support.api import Keeper


def test_a_phobia_and_the_keepers_aspect_are_ticked_before_the_roll(screens, server):
    keeper = Keeper(server, "metal")
    odile = keeper.player("Odile", skills={"sailor": 11}, aspects={"Calm": 1, "Diver": 6})
    who = {"investigator": odile.investigator}
    fear = keeper.do("add_affliction", kind="phobia", name="Fear of eels", **who)["id"]
    keeper.do("set_shaken", **who)
    keeper.do("expose", affliction=fear, exposed=True)
    phone = screens.phone(odile)
    phone.fold_away()
    phone.pick("Sailor")
    expect(phone.page.locator(".handful")).to_contain_text("Fear of eels −1, while in its grip")
    phone.touch_or_click(phone.button("Close", phone.page.locator(".handful")))

    keeper.do("pool_check", skill="sailor", using=["Diver"], risks=1, ask=True, **who)
    prompt = phone.prompt("Roll Sailor")
    for name in ("Diver +2", "Fear of eels −1 (flaw)"):
        expect(prompt.get_by_role("checkbox", name=name)).to_be_checked()
    expect(prompt.locator(".figures")).to_contain_text("Dice3")
    keeper.do("expose", affliction=fear, exposed=False)
    expect(prompt.get_by_role("checkbox", name="Fear of eels")).not_to_be_checked()
    prompt.get_by_role("checkbox", name="Calm +1").check()
    expect(prompt.locator(".figures")).to_contain_text("Dice5")
    phone.press("Roll", prompt)
    expect(phone.latest).to_contain_text("Diver +2")


def test_in_french_a_due_roll_is_skipped_and_a_finished_book_put_down(screens, server):
    keeper = Keeper(server, "metal", "fr")
    odile = keeper.player("Odile", skills={"mystic": 41})
    who = {"investigator": odile.investigator}
    keeper.do("start_study", tome="prodigies", **who)
    keeper.do("start_study", tome="ghouls", when="next", **who)
    keeper.do("advance_time", days=5)
    laptop, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(odile, locale="fr-FR")
    laptop.press("Renoncer à 1 jet")
    for _ in range(2):
        keeper.do("resolve_study", rolls={"pool": [6] * 5}, **who)
    laptop.unfold("Faiblesse", laptop.prompt("Prodiges"))
    laptop.press("Renoncer à 2 jets")
    things = phone.tab("Affaires")
    expect(things.locator(".study", has_text="Prodiges")).to_contain_text("lu jusqu’au bout")
    expect(things.locator(".study", has_text="Goules")).to_contain_text("prochain jet")

    keeper.do("hand_tome", tome="ghouls", held=False, **who)
    expect(things.locator(".study", has_text="Goules")).to_contain_text("jusqu’au retour du livre")
    expect(phone.button("Reprendre")).to_have_count(0)
    laptop.open_sheet("Odile")
    laptop.press("Rendre et reprendre")
    expect(things.locator(".study", has_text="Goules")).to_contain_text("prochain jet")


def test_a_corpse_is_found_among_the_events(screens, server):
    keeper = Keeper(server, "metal", "fr")
    keeper.player("Odile")
    laptop = screens.laptop(keeper, locale="fr-FR")
    expect(laptop.page.locator("#events-region option", has_text="cadavre")).to_have_count(3)
    laptop.page.locator("form.act [name=event]").fill("cadavre")
    laptop.press("Envoyer")
    expect(laptop.refusal).to_contain_text("Un corps encore chaud +1")


def test_a_due_study_cannot_be_thrown_away_from_waiting(screens, keeper, ada):
    who = {"investigator": ada.investigator, "tome": keeper.do("add_tome", title="The Bell Book", weeks=2)["id"]}
    keeper.do("hand_tome", **who)
    laptop, phone = screens.laptop(keeper), screens.phone(ada)
    phone.tab("Things")
    expect(phone.button("full study")).to_have_count(0)
    phone.press("initial reading")
    phone.press("full study")
    expect(laptop.prompts.filter(has_text="full study")).to_contain_text("an initial reading comes first")
    laptop.press("Grant")
    keeper.do("advance_time", hours=8)
    expect(laptop.prompt("Finishes").get_by_role("button")).to_have_text(["Resolve"])
