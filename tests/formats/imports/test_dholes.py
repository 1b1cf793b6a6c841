import base64

import pytest

from tests.formats.imports.files import PNG, VALUES, attacks, investigator, one, points, preview, said, skills


def with_skills(*entries):
    return one(investigator(Skills={"Skill": list(entries)}))


def test_numbers_are_strings_and_may_be_padded():
    numbers = {"Sanity": "04", "SanityMax": "90", "SanityStart": "65", "HitPts": "09", "HitPtsMax": "11"}
    numbers |= {"MagicPts": "0", "MagicPtsMax": "13", "Luck": "35", "LuckMax": "60", "Build": "-1"}
    ada = one(investigator(numbers=numbers, person={"Age": "41"}))
    assert (ada.kind, ada.ruleset, ada.characteristics) == ("investigator", "seventh", VALUES)
    assert [points(each) for each in (ada.sanity, ada.hit_points, ada.magic_points)] == [(4, 90), (9, 11), (0, 13)]
    assert (ada.luck, ada.age, ada.build, ada.left_out) == (35, 41, -1, ())


@pytest.mark.parametrize("empty", [None, "", "-", "None"])
def test_empty_has_four_forms(empty):
    parts = dict.fromkeys(("Skills", "Weapons", "Possessions", "Talents", "Assets", "Backstory"), empty)
    ada = one(investigator(numbers={"DamageBonus": empty}, person={"Occupation": empty, "Portrait": empty}, **parts))
    assert (ada.occupation, ada.damage_bonus, ada.portrait, ada.skills, ada.left_out) == ("", "0", None, (), ())


def test_a_list_of_one_is_a_bare_object():
    gun = {"name": "Pistol", "skillname": "Handgun", "regular": "40", "hard": None, "damage": "1d10+2"}
    gun |= {"attacks": "1 (3)", "ammo": "7", "malf": "00", "range": "15 yards"}
    ada = one(
        investigator(
            Skills={"Skill": {"name": "Law", "value": "25", "None": "true"}},
            Weapons={"weapon": gun},
            Possessions={"item": {"description": "Lamp"}},
        )
    )
    (pistol,) = ada.weapons
    assert (skills(ada), attacks(ada)) == ({"Law": 25}, [("Pistol", 40, "1D10+2", "none")])
    assert (pistol.skill, pistol.shots, pistol.ammunition, pistol.malfunction) == ("Handgun", "1 (3)", 7, 100)
    assert [each.name for each in ada.possessions] == ["Lamp"]


def test_an_unnamed_slot_is_kept_only_if_it_holds_points():
    ada = with_skills(
        {"name": "Survival", "subskill": "None", "value": "15"},
        {"name": "Art/Craft", "subskill": "None", "value": "5", "occupation": "true"},
        {"name": "Science", "subskill": "None", "value": "1"},
        {"name": "Science", "subskill": "None", "value": "1"},
    )
    assert skills(ada) == {"Survival": 15}
    assert "Survival has points" in said(*ada.guessed)


def test_specialised_and_custom_skills():
    ada = with_skills(
        {"name": "Science", "subskill": "Botany", "value": "41", "occupation": "true"},
        {"name": "Language (Own)", "subskill": "Welsh", "value": "70"},
        {"name": "Misc", "subskill": "Knots", "value": "30"},
        {"name": "Cthulhu Mythos", "value": "06"},
    )
    assert [(each.name, each.group, each.specialisation, each.occupational) for each in ada.skills[:3]] == [
        ("Science (Botany)", "Science", "Botany", True),
        ("Language (Own): Welsh", "Language (Own)", "Welsh", False),
        ("Knots", "", "", False),
    ]
    assert ada.mythos == 6


def test_backstory_and_money():
    story = {"injurues": "A bad knee\r\nA burn", "ideology": "Tides keep time", "phobias": "Fog", "tomes": None}
    ada = one(investigator(Backstory=story, Cash={"cash": "$20.00", "spending": "$10.00"}))
    written = {each.heading: each.text for each in ada.backstory}
    assert written == {"beliefs": "Tides keep time", "scars": "A bad knee\nA burn", "afflictions": "Fog"}
    assert (ada.money.cash, ada.money.spending) == ("$20.00", "$10.00")


@pytest.mark.parametrize("picture", [PNG, base64.b64encode(b"\xff\xd8\xff\xe0 a photo").decode()])
@pytest.mark.parametrize("prefix", ["", "data:image/gif;base64,"])
def test_a_portrait_is_known_by_its_bytes(picture, prefix):
    assert one(investigator(person={"Portrait": prefix + picture})).portrait == picture


def test_what_cannot_be_used_is_named():
    ada = one(investigator(numbers={"STR": "lots", "CON": "1200"}, person={"Portrait": "bm9wZQ=="}, Talents={"a": 1}))
    assert (ada.characteristics["STR"], ada.characteristics["CON"], ada.portrait) == (None, None, None)
    assert all(word in said(*ada.left_out) for word in ("“lots”", "“1200”", "portrait", "talents"))


def test_long_texts_are_cut_with_a_warning():
    (ada,) = preview(investigator(name="A" * 500, Backstory={"traits": "b" * 5000})).characters
    assert (len(ada.name), len(ada.backstory[0].text)) == (120, 2000)
    assert said(*ada.left_out).count("was cut to") == 2
