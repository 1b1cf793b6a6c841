"""Six eras, as data."""

import pytest

from app.engine.setup import Setup
from app.features.campaigns.settings import EditCampaign
from app.features.creation.occupations import Occupations
from app.features.fights.weapons import Armoury
from app.features.money.purses import purse_of
from app.rulesets.seventh.eras import ERAS
from app.web.languages import say
from app.words import LANGUAGES, said
from tests.features.fights.helpers import arm, attack, foe, hurt, rounds, weapon
from tests.support.game import Game, refused


def skills(game, who):
    return {said(each.name, "en"): each.current for each in game.sheet(who).skill_numbers()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("era", ERAS)
def test_an_era_has_a_dozen_occupations_that_chance_can_fill(era, language):
    game = Game(era=era)
    game.keeper("edit_campaign", language=language)
    rules = game.table.rules
    trades = Occupations.of(game.table).entries(rules)
    assert len(trades) == 12
    for key, trade in trades.items():
        keys = {said(each, language) for each in (*trade.skills, *trade.specialisations)}
        assert len([*filter(rules.skills.is_offered, keys)]) == 8, key
        assert trade.weapon in (None, *Armoury.of(game.table).entries(rules))
        sheet = game.sheet(game.keeper("random_investigator", calling=key).made.id)
        assert all(map(rules.skills.is_offered, sheet.skills))
        assert purse_of(game.table, sheet.id).spending
    assert all(rules.skills.is_offered(each.skill) for each in Armoury.of(game.table).entries(rules).values())


@pytest.mark.parametrize(
    ("era", "has", "lacks"),
    [
        ("twenties", {"Drive Auto": 20}, "Computer Use"),
        ("modern", {"Computer Use": 5, "Electronics": 1}, "Religion"),
        ("gaslight", {"Drive Carriage": 20, "Electrical Repair": 1, "Reassure": 10}, "Psychoanalysis"),
        ("west", {"Drive Wagon": 20, "Ride": 15, "Electrical Repair": 0}, "Drive Auto"),
        ("regency", {"Dancing": 10, "Etiquette": 14, "Religion": 10}, "Electrical Repair"),
        ("dark_ages", {"Status": 0, "Insight": 5, "Religion": 20, "Swim": 25, "Library Use": 5}, "Credit Rating"),
    ],
)
def test_its_skills(era, has, lacks):
    game = Game(era=era)
    listed = skills(game, game.add())
    assert (has.items() <= listed.items(), lacks in listed) == (True, False)


@pytest.mark.parametrize(
    ("era", "asked", "rolled"),
    [
        ("gaslight", "Psychoanalysis", "Alienism"),
        ("dark_ages", "Psychologie", "Insight"),
        ("west", "drive_auto", "Drive Wagon"),
    ],
)
def test_a_skill_that_it_lacks_has_a_stand_in(era, asked, rolled):
    game = Game(era=era)
    assert f"{rolled}: " in game.journal(of=game.keeper("skill_check", investigator=game.add(), skill=asked))


def test_a_change_of_era_deletes_nothing_and_says_so_first():
    game = Game()
    ada = game.add(skills={"Drive Auto": 60, "Informatique": 45})
    game.keeper("edit_sheet", investigator=ada, ticks={"Psychoanalysis": True})
    told = say(EditCampaign(options={"era": "gaslight"}).foresee(game.table)[0].why, "en")
    assert all(words in told for words in ("1892", "New on the sheets: Alienism", "Another base value for: Electrical"))
    game.keeper("edit_campaign", options={"era": "gaslight"})
    assert {"Drive Auto": 60, "Psychoanalysis": 1}.items() <= skills(game, ada).items()
    assert "Drive Auto: " in game.journal(of=game.keeper("skill_check", investigator=ada, skill="Drive Auto"))
    assert "Era: Gaslight" in game.journal()

    game.keeper("advance_time", hours=1)
    game.keeper("edit_campaign", options={"era": "modern"})
    assert (game.clock.now.year, "Computer Use" in skills(game, ada)) == (1892, False)
    assert "against 45" in game.journal(of=game.keeper("skill_check", investigator=ada, skill="Computer Use"))
    assert game.table.the(Setup).options.era == "modern"


@pytest.mark.parametrize(
    ("era", "rating", "means"),
    [
        ("twenties", 41, (8200, "$10", "$2050")),
        ("modern", 99, (100_000_000, "$100,000", "$100,000,000")),
        ("gaslight", 20, (20_000, "£2 10s", "£400")),
        ("regency", 0, (5, "1s", "")),
        ("dark_ages", 50, (0, "8 den.", "25,000 den.")),
    ],
)
def test_money_follows_from_credit_rating(era, rating, means):
    game = Game(era=era)
    ada = game.add(skills={"Status" if era == "dark_ages" else "Credit Rating": rating})
    game.keeper("edit_purse", investigator=ada, from_rating=True)
    purse = purse_of(game.table, ada)
    assert (purse.cents, purse.spending, purse.assets) == means


def test_only_the_spending_level_goes_on_following_it_until_another_is_written():
    game = Game()
    ada = game.add(skills={"Credit Rating": 41})
    game.keeper("edit_purse", investigator=ada, from_rating=True)
    game.keeper("adjust", investigator=ada, track="Credit Rating", by=10)
    assert (purse_of(game.table, ada).cents, purse_of(game.table, ada).spending) == (8200, "$50")
    game.keeper("edit_purse", investigator=ada, spending="Lavish")
    game.keeper("adjust", investigator=ada, track="Credit Rating", by=-10)
    assert purse_of(game.table, ada).spending == "Lavish"


def test_a_musket_takes_three_rounds_to_load():
    game = Game(era="regency")
    ada, ghoul = game.add(), foe(game)
    musket, loaded = arm(game, ada, "musket"), []
    attack(game, ada, ghoul, {"check": 90}, defence="none")
    for _round in range(3):
        rounds(game)
        game.keeper("reload", weapon=musket)
        loaded.append(weapon(game, musket).loaded)
    assert loaded == [0, 0, 1]


@pytest.mark.parametrize(("era", "damage"), [("twenties", 8), ("dark_ages", 11)])
def test_a_bow_loads_itself_adds_half_the_bonus_and_impales_in_the_dark_ages(era, damage):
    game = Game(era=era)
    ada, ghoul = game.add(STR=70, skills={"firearms:arcs": 60}), foe(game)
    bow = arm(game, ada, "Bow")
    attack(game, ada, ghoul, {"check": 12, "impale": 3}, defence="none")
    assert (60 - game.sheet(ghoul).hit_points, weapon(game, bow).loaded) == (damage, 1)


def test_a_stun_gun_takes_rounds():
    game = Game(era="modern")
    ada, ghoul = game.add(), foe(game)
    arm(game, ada, "stun_gun")
    attack(game, ada, ghoul, {"check": 15, "rounds": 2}, defence="none")
    for _round in range(2):
        with refused("unable"):
            attack(game, ghoul, ada)
        rounds(game)
    attack(game, ghoul, ada)


def test_armour_dice_are_rolled_for_each_hit():
    game = Game(era="dark_ages")
    ada = game.add()
    game.keeper("wear_armour", investigator=ada, armour="1d8")
    assert [hurt(game, ada, 4, armour=stopped).hit_points for stopped in (1, 8)] == [8, 8]
