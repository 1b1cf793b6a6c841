"""Whatever is corrected in a preview is what is saved."""

import json

import pytest

from tests.formats.imports.files import ENGLISH, ROWS, actor, item
from tests.formats.imports.test_routes import entries, names, send
from tests.support.api import Keeper
from tests.web.visits import HTMX, refused

ROLLED = {key: {"value": 50, "formula": "3D6*5"} for key in ("str", "con", "siz", "dex", "pow")}
CRAWLER = json.dumps(
    actor(
        item("skill", "Fighting", id="f", value=65),
        item("weapon", "Claws", skill={"main": {"id": "f"}}, range={"normal": {"damage": "1D6"}}),
        type="creature",
        name="Crawler",
        characteristics=ROLLED,
        attribs={"hp": {"value": 10, "max": 10}},
    )
)


@pytest.fixture
def keeper(any_server):
    return Keeper(any_server)


def keyed(corrections):
    return {f"1-1.{name}": value for name, value in corrections.items()}


def brought(keeper, text, corrections=None):
    (entry,) = entries(send(keeper, text, **keyed(corrections or {})))
    keeper.do("bring_creatures", species=entry["id"])
    return entry, keeper.view()["creatures"][-1]


def played(keeper, text, corrections=None):
    (entry,) = entries(send(keeper, text, **keyed({"kind": "investigator", **(corrections or {})})))
    sheet = keeper.view()["investigators"][-1]
    return entry, sheet, {each["name"]: each["value"] for each in sheet["skills"]}


def stored(keeper, kind):
    things = keeper.api.get(f"{keeper.path}/export").json()["things"]
    return [each for each in things if each["tag"].endswith(kind)]


def by_page(keeper, text, corrections, headers=None, **query):
    files, headers = [("files", ("a.txt", text))], HTMX | (headers or {})
    return keeper.browser().post("imports", params=query, files=files, data=keyed(corrections), headers=headers)


def test_a_creatures_skill_and_hit_points_are_corrected_though_it_is_rolled(keeper):
    entry, creature = brought(keeper, CRAWLER, {"skills.1": 80, "hit_points": 20})
    assert {"Claws 80% 1D6", "HP 20", "CON 3D6×5"} <= set(entry["figures"])
    assert creature["tracks"]["hit_points"]["max"] == 20


def test_attacks_are_corrected_and_added(keeper):
    bite = {"weapons.2.name": "Bite", "weapons.2.chance": 30, "weapons.2.damage": "1d4 + half db"}
    corrections = {"weapons.1.name": "Talons", "weapons.1.chance": 70, "weapons.1.damage": "2D6+DB", **bite}
    entry, _creature = brought(keeper, CRAWLER, corrections | {"armour": 3, "attacks_per_round": 2})
    assert {"Talons 70% 2D6+DB", "Bite 30% 1D4+1/2 DB", "armour 3", "2 attacks a round"} <= set(entry["figures"])


def test_an_attack_with_a_chance_of_its_own_does_not_follow_the_skill(keeper):
    text = f"Hound\n{ROWS}Fighting 50%, damage 1D6\nBite 50%, damage 1D4\nTail 20%, damage 1D3"
    entry, _creature = brought(keeper, text, {"skills.1": 80})
    assert {"Fighting 80% 1D6", "Bite 80% 1D4", "Tail 20% 1D3"} <= set(entry["figures"])


def test_an_investigators_points_are_corrected(keeper):
    corrections = {"luck": 71, "magic_points": 4, "hit_points": 14, "hit_points_left": 9, "sanity": 40, "armour": 2}
    entry, sheet, _skills = played(keeper, ENGLISH, corrections)
    assert (sheet["luck"], sheet["magic_points"]["current"], sheet["sanity"]["current"]) == (71, 4, 40)
    assert (sheet["hit_points"], sheet["armour"]) == ({"current": 9, "max": 14}, 2)
    assert "armour 2" in entry["figures"]


def test_a_weapon_and_its_skill_are_corrected_together(keeper):
    text = f"Tom Reed\n{ROWS}.38 revolver 35%, damage 1D10\nSkills: Hand Gun 35%, Listen 40%"
    for correction in ({"weapons.1.chance": 60}, {"skills.1": 60}):
        entry, _sheet, skills = played(keeper, text, correction)
        assert (skills["Firearms (Handgun)"], entry["left_out"][1:]) == (60, [])


def test_missed_skills_are_added(keeper):
    _entry, _sheet, skills = played(keeper, ENGLISH, {"more_skills": "Science (Botany) 41%, Spot Hidden: 66"})
    assert (skills["Science (Botany)"], skills["Spot Hidden"]) == (41, 66)


def test_what_agreed_with_the_characteristics_follows_them(keeper):
    entry, sheet, skills = played(keeper, ENGLISH, {"characteristics.SIZ": 90, "characteristics.DEX": 90})
    assert (sheet["hit_points"]["max"], skills["Dodge"]) == (15, 45)
    assert not [each for each in entry["guessed"] if "follows from" in each]


def test_a_disagreement_is_told_until_it_is_corrected(keeper):
    shifted = ENGLISH.replace("CON 60", "CON 6")
    warning = "Hit points: 11 was read, but 6 follows from CON and SIZ."
    assert warning in entries(send(keeper, shifted, preview=True))[0]["guessed"]
    entry, sheet, _skills = played(keeper, shifted, {"characteristics.CON": 60})
    assert (warning in entry["guessed"], sheet["hit_points"]["max"]) == (False, 11)


def test_corrected_hit_points_outlast_a_conversion(keeper):
    older = "Tom Reed\nSTR 10 CON 12 SIZ 12 DEX 10 INT 10 APP 10 POW 10 EDU 10 HP 12"
    assert played(keeper, older, {"hit_points": 13})[1]["hit_points"]["max"] == 13


def test_a_field_that_is_emptied_on_the_page_is_left_out(keeper):
    text = f"Hound\n{ROWS}Bite 50%, damage 1D4\nSanity loss: 0/1D4\nSkills: Track 80%"
    by_page(keeper, text, {"weapons.1.name": "", "loss": " ", "skills.1": "", "name": ""}).raise_for_status()
    (hound,) = stored(keeper, "species")
    assert (hound["name"], hound["attacks"], hound["loss"], "Skills" in hound["notes"][:80]) == ("Hound", [], "", False)


def test_a_programs_blank_changes_nothing(keeper):
    assert "Claws 65% 1D6" in brought(keeper, CRAWLER, {"weapons.1.name": "", "skills.1": ""})[0]["figures"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("weapons.1.damage", "plenty"),
        ("weapons.1.chance", "1000"),
        ("weapons.1.colour", "red"),
        ("armour", "thick"),
        ("more_skills", "Listen"),
        ("hit_points_left", "99"),
        ("skills.77", "5"),
        ("characteristics.STR", "10000"),
    ],
)
def test_a_bad_correction_is_named(keeper, field, value):
    response = send(keeper, ENGLISH, **keyed({field: value}))
    assert (response.status_code, response.json()["field"], keeper.view()["bestiary"]) == (422, f"1-1.{field}", [])


@pytest.mark.parametrize(("ruleset", "skill"), [("seventh", "Firearms (Handgun)"), ("classic", "Handgun")])
def test_a_weapon_joins_the_skill_of_its_name(any_server, ruleset, skill):
    text = (
        "Tom Reed\nSTR 10 CON 12 SIZ 12 DEX 10 INT 10 APP 10 POW 10 EDU 10\n"
        "Weapons: Throw 55%, damage 1D4; .32 automatic, damage 1D8\nSkills: Hand Gun 61%, Listen 40%"
    )
    keeper = Keeper(any_server, ruleset)
    _entry, sheet, skills = played(keeper, text)
    assert (skills["Throw"], skills[skill]) == (55, 61)
    assert 55 not in [value for name, value in skills.items() if name != "Throw"]
    page = by_page(keeper, text, {"kind": "investigator"}, preview=True).text
    assert ".32 automatic · 61%" in page
    assert sheet["name"] == "Tom Reed"
    assert any(" 61% 1D8" in each for each in brought(keeper, text)[0]["figures"])


def test_armour_in_dice_is_rolled_for_each_creature(keeper):
    entry, creature = brought(keeper, f"Crab\n{ROWS}Armour: 2D6 points of shell")
    keeper.do("bring_creatures", species=creature["species"], count=20)
    rolled = {each["armour"] for each in stored(keeper, "creature")}
    assert ("armour 2D6" in entry["figures"], len(rolled) > 1, rolled <= set(range(2, 13))) == (True, True, True)
    assert "Armour 2D6 was given its average, 7." in played(keeper, f"Knight\n{ROWS}Armour: 2D6")[0]["guessed"]


def test_a_great_old_one_keeps_its_size(keeper):
    text = "Sleeper\nSTR 700 CON 550 SIZ 1,050 DEX 105 INT 210 POW 210 HP 160\nDB: +21D6\nSanity loss: 1D10/1D100"
    entry, creature = brought(keeper, text)
    assert "SIZ 1050" in entry["figures"]
    assert ("damage bonus +21D6" in creature["figures"], entry["left_out"]) == (True, [])


def test_the_page_asks_for_a_missing_name(keeper):
    assert 'data-field="1-1.name"' in by_page(keeper, ROWS, {}).text
    assert keeper.view()["bestiary"] == []
    by_page(keeper, ROWS, {"name": "Porter"}).raise_for_status()
    assert [each["name"] for each in keeper.view()["bestiary"]] == ["Porter"]


def test_an_import_sent_twice_counts_once(keeper):
    def sent(**corrections):
        data, headers = {"1-1.kind": "investigator", **corrections}, {"Idempotency-Key": "once"}
        return keeper.api.post(f"{keeper.path}/imports", files=[("files", ("a", ENGLISH))], data=data, headers=headers)

    assert sent().raise_for_status().json() == sent().json()
    refused(sent(**{"1-1.name": "Another"}), 409, "key_reused")
    assert names(keeper) == ["Odile Marsh"]


def test_a_page_is_told_that_its_first_try_arrived(keeper):
    by_page(keeper, ENGLISH, {}, {"Idempotency-Key": "once"}).raise_for_status()
    assert "did arrive" in by_page(keeper, ENGLISH, {"age": 50}, {"Idempotency-Key": "once"}).text
    assert len(keeper.view()["bestiary"]) == 1
