"""Fights in the 7th edition and in Métal."""

from playwright.sync_api import expect

from tests.support.api import CHARACTERISTICS, Keeper
from tests.support.pages import starting

GHOUL = {
    "name": "Ghoul",
    "characteristics": {"STR": 50, "SIZ": 60, "DEX": 65},
    "hit_points": 13,
    "attacks": ["Claws 40% 1D8"],
    "loss": "1/1D6",
}


def test_four_investigators_against_two_creatures(screens, keeper):
    dexterities = {"Ada": 80, "Basil": 60, "Cleo": 40, "Dov": 30}
    party = [keeper.player(n, characteristics=CHARACTERISTICS | {"DEX": d}, luck=0) for n, d in dexterities.items()]
    keeper.do("add_species", **GHOUL)
    desk, (adas, basils, cleos, dovs) = screens.laptop(keeper), map(screens.phone, party)
    desk.open("Creatures", desk.tab("Fight"))
    desk.fill({"How many": 2})
    desk.submit("Into the fight")
    names = ["Ada", "Ghoul 1", "Ghoul 2", "Basil", "Cleo", "Dov"]
    expect(desk.page.locator(".fighter .name span")).to_have_text(names)

    desk.press("Horror", desk.fighter("Ghoul 1"))
    for phone in (adas, basils, cleos):
        phone.answer("Sanity roll", dice={"D100": 20})
    dov_goes_mad(desk, dovs)
    ada_strikes(desk, adas)
    a_ghoul_mauls_basil(desk, basils)

    # The wrong dice were read out: take the wound back, and give it again.
    desk.press("Undo", desk.passage("Loses 7 HP"))
    expect(basils.track("Hit points")).to_have_text("12")
    desk.answer("Damage to Basil", dice={"1D8": 6})
    basils.answer("Roll CON", dice={"D100": 61})
    expect(desk.fighter("Basil")).to_contain_text("Major woundUnconscious")

    desk.press("Next round")
    expect(desk.fighter("Dov")).to_contain_text("Bout: Paranoia (1 round left)")
    cleos.open("Tend", cleos.tab("Things"))
    cleos.field("Patient").select_option(label="Basil")
    cleos.press("Roll")
    expect(cleos.refusal).to_contain_text("It is not your turn.")
    desk.press("Next round")
    expect(desk.fighter("Dov")).not_to_contain_text("Bout")


def dov_goes_mad(desk, dovs):
    dovs.answer("Sanity roll", dice={"D100": 90})
    dovs.answer("How much Sanity is lost?", dice={"Total": 5})
    dovs.answer("INT roll", dice={"D100": 10})
    desk.answer("Bout of madness", "Accept", {"Bout (D10)": 4, "Rounds": 2}, "More, or real dice")
    expect(desk.fighter("Dov")).to_contain_text("Bout: Paranoia (2 rounds left)")


def ada_strikes(desk, adas):
    adas.open("Attack")
    adas.choose("Ghoul 2")
    expect(adas.dialog.locator(".brief-odds")).to_contain_text("Success25%")
    adas.fill({"Real dice": 5})
    adas.submit("Attack")
    desk.answer("Ada attacks", "Fight back (40)", {"D100": 70}, "More, or real dice")
    expect(desk.fighter("Ghoul 2")).to_contain_text("10/13")
    expect(adas.latest).to_contain_text("Is wounded")
    assert "10/13" not in adas.page.content()


def a_ghoul_mauls_basil(desk, basils):
    desk.open("Attack", desk.fighter("Ghoul 1"))
    desk.choose("Basil")
    desk.fill({"Real dice": 30})
    desk.submit("Attack")
    basils.answer("Ghoul 1 attacks", "Dodge (30)", {"D100": 80}, "More, or real dice")
    desk.answer("Damage to Basil", dice={"1D8": 7})
    expect(basils.track("Hit points")).to_have_text("5")


def test_a_creatures_attack_is_three_actions_from_choice_to_wound(screens, keeper, ada, basil):
    # Even a miss on 100 is answered in one go.
    ghoul = keeper.do("add_species", **GHOUL | {"attacks": ["Claws 999% 3"]})["id"]
    keeper.do("bring_creatures", species=ghoul, fight=True)
    keeper.do("set_surprise", fighters=[basil.investigator], surprise="total")
    desk = screens.laptop(keeper)
    desk.open("Attack", desk.fighter("Ghoul"))
    desk.choose("Basil")
    desk.submit("Roll it all")
    expect(desk.passage("Attacks Basil")).to_contain_text("Does not defend")
    fumbled = "The blow lands" not in desk.passage("Attacks Basil").inner_text()
    assert (basil.sheet()["hit_points"]["current"], keeper.view()["waiting"]) == (12 if fumbled else 9, [])


def test_the_clock_waits_for_the_dying_and_first_aid_holds_them(screens, keeper, ada, basil):
    desk = screens.laptop(keeper)
    panel = desk.tab("Fight")
    desk.fill({"Damage": 12}, panel)
    panel.get_by_role("checkbox", name="Ada").check()
    desk.press("Inflict")
    desk.pass_time("+10 min")
    expect(desk.refusal).to_contain_text("Ada is dying.")
    desk.open("Tend", desk.card("Ada"))
    desk.unfold("Real dice")
    desk.fill({"D100": 30})
    desk.submit("Roll for them")
    expect(desk.card("Ada")).to_contain_text("Stabilised")


def test_in_french_a_metal_blow_drains_effort_and_ticks_fatigue(screens, server):
    keeper = Keeper(server, "metal", "fr")
    odile = keeper.player("Odile", skills={"brawler": 6})
    desk, phone = screens.laptop(keeper, locale="fr-FR"), screens.phone(odile, locale="fr-FR")
    desk.open("Créatures", desk.tab("Combat"))
    desk.open("Nouvelle créature")
    desk.fill({"Nom": "Goule", "Menace": 3})
    desk.press("Enregistrer")
    desk.submit("Au combat")
    desk.open("Attaquer", desk.fighter("Goule"))
    desk.fill({"Vrais dés": "6 4 2"})
    desk.submit("Attaquer")
    phone.answer("Goule attaque", "Lancer", {"Faces": "5 2"}, "Vrais dés")
    # Three qualities and threat 3, against one quality: 5, which is 2 over a rupture of 3.
    expect(phone.track("Effort")).to_have_text("5")
    expect(phone.track("Fatigue")).to_have_text("2")
    expect(phone.button(starting("Attaquer"))).to_be_visible()
