"""What a scenario's words become. A wrong button is worse than a missing one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.prose.reading import orders_in
from app.features.run_sheet.cues import Cue
from app.rulesets.registry import RULESETS
from tests.support.party import Party

TABLES = {ruleset: Party(ruleset).table for ruleset in RULESETS}


def read(text, ruleset="seventh"):
    spans = orders_in(TABLES[ruleset].rules, text)
    return [" ".join(map(str, (each.meaning.act, *each.meaning.fields.values()))) for each in spans]


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("It takes a Hard Spot Hidden roll.", ["Spot Hidden hard"]),
        ("Spot Hidden (Hard) finds it.", ["Spot Hidden hard"]),
        ("Spot Hidden at Hard finds it.", ["Spot Hidden hard"]),
        ("A Listen roll (Extreme) hears it.", ["Listen extreme"]),
        ("A Climb roll at hard difficulty.", ["Climb hard"]),
        ("On a successful Persuade roll, she talks.", ["Persuade regular"]),
        ("With a successful listen roll, they hear.", ["listen regular"]),
        ("Ask for a spot hidden roll.", ["spot hidden regular"]),
        ("An Occult or Library Use roll.", ["Occult regular", "Library Use regular"]),
        ("A Hard Charm, Fast Talk or Persuade roll.", ["Charm hard", "Fast Talk hard", "Persuade hard"]),
        ("A Listen or a Hard Spot Hidden roll.", ["Listen regular", "Spot Hidden hard"]),
        ("A Listen/Spot Hidden check.", ["Listen regular", "Spot Hidden regular"]),
        ("A STR roll opens it.", ["STR regular"]),
        ("Make a Luck roll, then an Idea roll.", ["luck regular", "INT regular"]),
        ("A POW×3 roll resists.", ["POW hard"]),
        ("A Science (Biology) roll names it.", ["Science (Biology) regular"]),
        ("Have them roll Psychology.", ["Psychology regular"]),
        ("Call for Listen rolls.", ["Listen regular"]),
        ("A Spot\nHidden roll.", ["Spot Hidden regular"]),
        ("Il faut un jet d'Écouter difficile.", ["Écouter hard"]),
        ("Un jet d’Écouter (extrême) suffit.", ["Écouter extreme"]),
        ("Un test majeur de Trouver Objet Caché.", ["Trouver Objet Caché hard"]),
        ("Un jet de Baratin ou de Persuasion difficile.", ["Baratin hard", "Persuasion hard"]),
        ("Un jet de Bibliothèque difficile à obtenir.", ["Bibliothèque regular"]),
        ("Un jet de POU.", ["POW regular"]),
    ],
)
def test_rolls(text, rolls):
    assert read(text) == [f"skill_check {each}" for each in rolls]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("The face costs 0/1D8.", "sanity_check 0/1D8"),
        ("(SAN 1/1d6)", "sanity_check 1/1D6"),
        ("Perte de SAN\u00a0: 1/1D4", "sanity_check 1/1D4"),
        ("Sanity roll (1D3 / 1D10+1).", "sanity_check 1D3/1D10+1"),
        ("It costs 0/1 Sanity.", "sanity_check 0/1"),
        ("Each loses 1D4 Sanity points.", "sanity_check 1D4/1D4"),
        ("The fall does 1D6 damage.", "damage 1D6"),
        ("They take 2 points of damage.", "damage 2"),
        ("Dégâts : 2D6+1", "damage 2D6+1"),
        ("They lose 1D3 hit points.", "damage 1D3"),
        ("There is a reward of 1D4 Sanity.", "award_sanity 1D4"),
        ("Chacun regagne 1D6 points de SAN.", "award_sanity 1D6"),
        ("They sleep for 2D6 hours.", "roll_dice 2D6"),
        ("The salve heals 1D3 hit points.", "roll_dice 1D3"),
        ("Its hide absorbs 1D6 damage.", "roll_dice 1D6"),
        ("Roll 3D6×5.", "roll_dice 3D6×5"),
    ],
)
def test_amounts(text, order):
    assert read(text) == [order]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    "text",
    [
        "It sank on 12/10/1925, or 1/12.",
        "He drank 1/2 a bottle, at odds of 50/50.",
        "Listen 50% (25/10)",
        "Spot Hidden 60% (Hard 30%, Extreme 12%)",
        "Shotgun 4D6/2D6/1D6, sawn off 4D6/1D6",
        "Claws 1D6+DB, damage bonus +1D4",
        "SAN 45/99, Sanity 50/50",
        "They listen at the door, then climb and roll away.",
        "They hide rolls of film. History rolls on.",
        "He failed his history test, and a credit check.",
        "A drum roll, then a sausage roll for the con test.",
        "No Spot Hidden roll is needed, and it opens without a STR roll.",
        "À un jet de pierre, sans jet d’Écouter.",
        "The armour stops 2 points of damage. It has 12 hit points.",
        "Room D4, part 2d, the 3D picture, AD12, £1/6d.",
        "Average Rolls STR 45 CON 65",
        "It bleeds for 1D6/round.",
        "Ils effacent 3 cases de Tension.",
    ],
)
def test_what_only_looks_like_one(ruleset, text):
    assert read(text, ruleset) == []


@pytest.mark.parametrize(
    ("text", "classic", "metal"),
    [
        ("A Hard Spot Hidden roll", ["skill_check Spot Hidden -20"], ["pool_check detective -1"]),
        ("A POW×3 roll", ["skill_check POW 3"], []),
        ("An Idea roll", ["skill_check idea 0"], []),
        ("Un jet de Détective", [], ["pool_check detective 0"]),
        ("Intimidate or Persuade roll", ["skill_check Persuade 0"], ["pool_check orator 0"] * 2),
        ("3 cases de Tension", [], ["tension_check 3 True"]),
        ("1/1D6", ["sanity_check 1/1D6"], ["tension_check 1/1D6 True"]),
        ("1D6 damage", ["damage 1D6"], ["roll_dice 1D6"]),
    ],
)
def test_each_ruleset_has_its_own_reading(text, classic, metal):
    assert (read(text, "classic"), read(text, "metal")) == (classic, metal)


WORDS = ["a", "Hard", "Listen", "STR", "roll", "or", "jet de", "(Extreme)", "1D6", "0", "99D100", "/", "SAN", "lose"]
WORDS += ["gain", "damage", "3", "cases de Tension", "×5", "+", "Mythos", "Art", ".", "d20", "0D6"]


@pytest.mark.parametrize("ruleset", RULESETS)
@given(words=st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12), gap=st.sampled_from([" ", ""]))
def test_whatever_is_found_is_a_whole_command_and_lies_within_the_text(ruleset, words, gap):
    table, text, done = TABLES[ruleset], gap.join(words), 0
    for start, end, (act, fields) in orders_in(table.rules, text):
        assert done <= start < (done := end) <= len(text)
        assert Cue(scene="", act=act, fields=fields).command(table, ["ada"]).type == act
