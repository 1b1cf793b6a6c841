import json

import pytest

from tests.formats.imports.files import VALUES, actor, attacks, item, one, points, preview, refusal, said, skills

POINTS = {"personal": 10, "occupation": "20", "experience": None, "archetype": 5}


@pytest.mark.parametrize("layout", ["data", "system"])
def test_an_older_character_adds_its_points_to_the_base(layout):
    law = item("skill", "Law", layout, base="70", value=None, adjustments=POINTS)
    ada = one(actor(law, layout=layout, adjustments={"personal": ["", "30"]}))
    assert (ada.kind, ada.characteristics, skills(ada)) == ("investigator", VALUES, {"Law": 105})


@pytest.mark.parametrize("type", ["npc", "creature"])
def test_an_older_npc_has_a_value_and_its_base_is_ignored(type):
    stored, unset = item("skill", "Law", base=5, value="45"), item("skill", "Swim", base=20, value=-1)
    assert skills(one(actor(stored, unset, type=type))) == {"Law": 45, "Swim": 20}


@pytest.mark.parametrize("type", ["character", "npc"])
@pytest.mark.parametrize("value", [{}, {"value": -1}])
def test_version_8_counts_the_base_once(type, value):
    law = item("skill", "Law", base=5, adjustments={"base": 5, "personal": 10}, **value)
    swim = item("skill", "Swim", base=20, adjustments={"personal": 45}, **value)
    assert skills(one(actor(law, swim, type=type))) == {"Law": 15, "Swim": 45}


@pytest.mark.parametrize(("base", "value"), [("@EDU", 70), ("@DEX/2", 37), ("1/2*@DEX", 37), ("1/2 @DEX", 37)])
def test_a_base_can_be_a_formula(base, value):
    assert one(actor(item("skill", "Dodge", base=base, value=None, adjustments={}))).dodge == value


def test_a_formula_that_cannot_be_worked_out_is_named():
    ada = one(actor(item("skill", "Law", base="@LCK", value=None)))
    assert (ada.skills, "“@LCK”" in said(*ada.left_out)) == ((), True)


def test_names_of_every_year_and_in_french():
    key = {"CoC7": {"cocidFlag": {"id": "i.skill.cthulhu-mythos"}}}
    ticked = item("skill", "Brawl", specialization="Fighting", base=25)
    ticked["system"]["flags"] = {"developement": True, "occupation": True}
    ada = one(
        actor(
            ticked,
            item("skill", "Firearms (Handgun)", skillName="Handgun", specialization="Firearms", base=20),
            item("skill", "Combat rapproché (Esquive)", specialization="Combat rapproché", base=37),
            item("skill", "Mitos", flags=key, base=7),
            item("skill", "Any", specialization="Science", base=1),
            item("skill", "Langues (Langues)", specialization="Langues", base=1, value=None, adjustments=POINTS),
        )
    )
    assert skills(ada) == {"Fighting (Brawl)": 25, "Firearms (Handgun)": 20, "Esquive": 37, "Mitos": 7, "Langues": 36}
    brawl = ada.skills[0]
    assert (brawl.group, brawl.specialisation, brawl.ticked, brawl.occupational) == ("Fighting", "Brawl", True, True)
    assert (ada.dodge, ada.mythos, ada.skills[3].key) == (37, 7, "cthulhu-mythos")


def test_a_maximum_is_kept_when_stored_and_derived_when_not():
    attribs = {"hp": {"value": 20, "max": 23, "auto": True}, "mp": {"value": 4, "max": None, "auto": True}}
    ada = one(actor(attribs=attribs | {"san": {"value": None, "max": 99}}))
    assert (points(ada.hit_points), points(ada.magic_points), ada.sanity) == ((20, 23), (4, 13), None)


@pytest.mark.parametrize(("stored", "bonus"), [(0, "0"), ("-2", "-2"), ("+3D6", "+3D6"), ("", None), (None, None)])
def test_a_damage_bonus_as_it_is_stored(stored, bonus):
    assert one(actor(attribs={"db": {"value": stored}})).damage_bonus == bonus


@pytest.mark.parametrize(
    ("stored", "move"), [(8, (8, "")), (8.0, (8, "")), ("auto", (None, "")), ("5 / 16", (5, "5 / 16"))]
)
def test_a_move_as_it_is_stored(stored, move):
    ada = one(actor(attribs={"mov": {"value": stored}}))
    assert (ada.move, ada.move_note) == move


@pytest.mark.parametrize(("sides", "loss"), [(("1", "1d6"), "1/1D6"), (("", "1D4"), "0/1D4"), (("", None), None)])
def test_a_creature(sides, loss):
    beast = actor(
        type="creature",
        characteristics={"str": {"value": None, "formula": "(3d6+3)*5"}, "pow": {"value": 50}, "app": {"formula": ""}},
        special={"sanLoss": dict(zip(("checkPassed", "checkFailled"), sides, strict=True))},
        biography={"personalDescription": {"value": "<p>All elbows</p>"}},
    )
    beast = one(beast)
    assert [beast.characteristics[key] for key in ("STR", "POW", "APP")] == ["(3D6+3)×5", 50, None]
    assert (beast.kind, beast.loss, beast.backstory[0].text) == ("creature", loss, "All elbows")


def test_weapons_find_their_skill_and_flag_their_bonus():
    def weapon(name, link, *damages, **properties):
        ranges = {band: {"damage": each} for band, each in zip(("normal", "long", "extreme"), damages, strict=False)}
        return item("weapon", name, skill={"main": link}, range=ranges, properties=properties)

    ada = one(
        actor(
            item("skill", "Fighting (Brawl)", id="b", base=40),
            weapon("Oar", {"id": "b"}, "1d6", addb=True),
            weapon("Spear", {"id": "stale", "name": "Brawl"}, "1D8", ahdb=True, impl=True),
            weapon("Shotgun", {}, "4D6", "2D6", "1D6"),
        )
    )
    assert attacks(ada) == [("Oar", 40, "1D6", "full"), ("Spear", 40, "1D8", "half"), ("Shotgun", None, "4D6", "none")]
    assert (ada.weapons[1].impales, ada.weapons[2].farther_damage) == (True, ("2D6", "1D6"))


def test_the_other_items_and_the_biography():
    html = "<p>Tides &amp; @UUID[Item.x]{time}</p><script>alert(1)</script><p>Again</p>"
    file = actor(
        item("occupation", "Pilot"),
        item("status", "Fog"),
        item("spell", "Still the Tide"),
        item("item", "Candle", quantity=3),
        item("talent", "Hardy"),
        infos={"occupation": ""},
        biography=[{"title": "Idéologie et croyances", "value": html}, {"title": "Debts", "value": "Many"}],
        status={"dying": {"value": True}},
    )
    file["items"][1]["system"] = {"type": {"phobia": True}}
    ada = one(file | {"img": "worlds/x/ada.png"})
    assert (ada.occupation, ada.phobias, ada.spells, ada.portrait) == ("Pilot", ("Fog",), ("Still the Tide",), None)
    assert ada.possessions[0].name == "Candle ×3"
    written = [(each.heading, each.text) for each in ada.backstory]
    assert written == [("beliefs", "Tides & time\nAgain"), ("description", "Debts\nMany")]
    assert (ada.talents, "conditions" in said(*ada.left_out)) == (("Hardy",), True)


SPELL = item("spell", "Still the Tide")
GAINS = {"cthulhuMythos": {"initial": 2, "final": 5}, "others": {}}
LATER = {"sanityLoss": "1d6", "gains": GAINS, "mythosRating": 21}


@pytest.mark.parametrize(
    "fields",
    [
        {"sanLoss": "1D6", "gain": {"cthulhuMythos": {"CMI": "2", "CMF": "5"}}, "mythosRating": "21"}
        | {"weeksStudyTime": 3, "spells": [SPELL]},
        LATER | {"study": {"necessary": 3, "units": "CoC7.weeks"}, "spells": [SPELL]},
        LATER | {"study": {"necessary": 20, "units": "CoC7.days"}, "spells": {}, "itemDocuments": [SPELL]},
    ],
)
def test_a_book_of_any_year(fields):
    (tome,) = preview(item("book", "Tide Tables", **fields)).tomes
    assert (tome.loss, tome.mythos_initial, tome.mythos_full, tome.rating, tome.weeks) == ("1D6", 2, 5, 21, 3)
    assert tome.spells == ("Still the Tide",)


def test_a_book_that_was_never_filled_in_says_so():
    book = item("book", "Tide Tables", sanityLoss=0, mythosRating="", spells={})
    book["system"]["type"] = {"mythos": True}
    assert "never have been filled in" in said(*preview(book).tomes[0].guessed)


@pytest.mark.parametrize("write", [json.dumps, lambda records: "\n".join(map(json.dumps, records))])
def test_a_pack(write):
    records = [
        actor(name="#[CF_tempEntity]"),
        actor(name="Draft") | {"_id": "a"},
        actor(name="Gone") | {"_id": "b"},
        actor(name="Ada") | {"_id": "a"},
        {"_id": "b", "$$deleted": True},
        actor(name="Van", type="vehicle"),
        item("book", "Tide Tables", mythosRating=3),
    ]
    pack = preview(write(records))
    assert ([each.name for each in pack.characters], [each.title for each in pack.tomes]) == (["Ada"], ["Tide Tables"])
    assert said(*pack.warnings) == "1 entry is neither a character nor a book, and was left out: Van"


@pytest.mark.parametrize("file", [actor(type="container"), {"name": "Elf", "type": "character", "system": {"hp": 3}}])
def test_what_is_not_a_person_or_is_from_another_game_is_refused(file):
    assert refusal(file).code == "not_recognised"


def test_points_from_an_experience_package_count():
    points = {"base": 25, "occupation": 20, "experiencePackage": 30}
    assert skills(one(actor(item("skill", "Listen", adjustments=points)))) == {"Listen": 75}


def test_a_books_spells_may_be_strings_of_json():
    stored = [json.dumps(item("spell", "Still the Tide")), json.dumps(item("skill", "Latin")), '{"name": "cut']
    (book,) = preview(item("book", "Tides", mythosRating=3, itemDocuments=stored)).tomes
    assert (book.spells, len(book.left_out)) == (("Still the Tide",), 2)


@pytest.mark.parametrize(
    ("rating", "money"),
    [
        (0, ("$0.50", "$0.50", "")),
        (9, ("$9", "$2", "$90")),
        (10, ("$20", "$10", "$500")),
        (60, ("$300", "$50", "$30,000")),
        (98, ("$1,960", "$250", "$196,000")),
        (99, ("$50,000", "$5,000", "$5,000,000")),
    ],
)
def test_money_follows_credit_rating(rating, money):
    skill = item("skill", "Credit Rating", adjustments={"base": 0, "personal": rating})
    ada = one(actor(skill, flags={"manualCredit": False}, monetary={"cash": "$7"}))
    assert (ada.money.cash, ada.money.spending, ada.money.assets) == money
    assert f"Credit Rating {rating}" in said(*ada.guessed)


@pytest.mark.parametrize(("spent", "cash"), [("12.50", "£27.50"), ("a fortune", "£40"), ("41", "£40")])
def test_money_kept_by_hand_is_less_what_was_spent(spent, cash):
    stored = {"cash": "£40", "spent": spent, "assets": "£900", "assetsDetails": "<p>A boat</p>"}
    ada = one(actor(flags={"manualCredit": True}, monetary=stored))
    assert (ada.money.cash, ada.money.assets) == (cash, "£900 · A boat")
    assert spent in said(*ada.guessed, *ada.left_out)


def test_the_sanity_that_a_horror_has_cost_is_read():
    events = [{"type": "Deep One", "totalLoss": 5}, {"type": "Corpses", "totalLoss": 0, "immunity": True}]
    ada = one(actor(sanityLossEvents=events))
    assert (ada.used_to, "immunity to “Corpses”" in said(*ada.left_out)) == ({"Deep One": 5}, True)


def test_a_creature_may_be_vast_and_have_dice_for_armour():
    beast = one(actor(type="creature", values={"SIZ": 1180, "POW": 90}, attribs={"armor": {"value": "2D6"}}))
    assert (beast.characteristics["SIZ"], beast.armour_dice) == (1180, "2D6")
