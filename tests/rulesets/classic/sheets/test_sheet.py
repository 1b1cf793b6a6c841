import pytest

from app.web.languages import say

BASES = {
    0: "Cthulhu Mythos",
    1: "Anthropology, Archaeology, Astronomy, Biology, Chemistry, Disguise, Geology, Locksmith, Martial Arts, "
    "Operate Heavy Machine, Other Language, Pharmacy, Physics, Pilot, Psychoanalysis",
    5: "Art, Bargain, Craft, Fast Talk, Law, Medicine, Occult, Psychology, Ride",
    10: "Accounting, Electrical Repair, Head Butt, Hide, Natural History, Navigate, Photography, Sneak, Track",
    15: "Conceal, Credit Rating, Machine Gun, Persuade, Submachine Gun",
    20: "Drive Auto, Handgun, History, Mechanical Repair",
    25: "Grapple, Jump, Kick, Library Use, Listen, Rifle, Spot Hidden, Swim, Throw",
    30: "First Aid, Shotgun",
    40: "Climb",
    50: "Fist",
}


def test_characteristics_have_their_dice(game):
    sheet = game.sheet(game.keeper("add_investigator", name="Ada", roll_missing=True).made.id)
    dice = dict.fromkeys(["STR", "CON", "POW", "DEX", "APP"], "3D6") | {"SIZ": "2D6+6", "INT": "2D6+6", "EDU": "3D6+3"}
    assert {key: str(each) for key, each in sheet.rules.dice.items()} == dice
    assert all(sheet.rules.dice[key].can_give(value) for key, value in sheet.characteristics.items())


def test_what_follows_from_the_characteristics(game):
    sheet = game.sheet(game.add(CON=11, SIZ=14, POW=13, INT=16, EDU=17, DEX=9, mythos=7))
    wanted = {"sanity": 65, "Luck": 65, "Idea": 80, "Know": 85, "hit_points": 13, "magic_points": 13}
    wanted |= {"Dodge": 18, "Own Language": 85}
    assert {name: sheet.number(name).current for name in wanted} == wanted
    assert sheet.most_sanity == 92
    assert "Skill points 340 + 160" in say(sheet.rules.derived(sheet), "en")


@pytest.mark.parametrize("base", BASES)
def test_skills_start_at_their_base(game, base):
    sheet = game.sheet(game.add())
    assert {sheet.number(name).current for name in BASES[base].split(", ")} == {base}


@pytest.mark.parametrize(
    ("least", "most", "bonus"),
    [
        *((2, 12, "-1D6"), (13, 16, "-1D4"), (17, 24, "0"), (25, 32, "1D4")),
        *((33, 40, "1D6"), (41, 56, "2D6"), (57, 72, "3D6"), (73, 88, "4D6")),
    ],
)
def test_the_damage_bonus(game, least, most, bonus):
    found = {str(game.sheet(game.add(STR=total - 1, SIZ=1)).damage_bonus) for total in (least, most)}
    assert {each.replace("−", "-") for each in found} == {bonus}
