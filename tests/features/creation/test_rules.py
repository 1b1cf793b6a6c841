"""Making an investigator by the rules, with given dice."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.backstory.backstory import Entry
from app.features.belongings.belongings import Belonging
from app.rulesets.classic.sheets.skills import SKILLS as CLASSIC_SKILLS
from app.rulesets.percentile.creation.trades import trades_of
from app.rulesets.registry import RULESETS
from app.rulesets.seventh.eras import skills_of
from app.words import LANGUAGES, said
from tests.support.game import USUAL, USUAL_CLASSIC, Game, refused

OCCUPATIONS = TRADES = trades_of("seventh")
# No EDU check succeeds.
DULL = {"luck": 40, "second_luck": 65, **{f"education_{n}": 1 for n in range(1, 5)}}


def create(ruleset="seventh", rolls=None, **fields):
    game = Game(ruleset)
    usual = {
        "seventh": {"characteristics": USUAL, "rolls": DULL | (rolls or {})},
        "classic": {"characteristics": USUAL_CLASSIC},
        "metal": {},
    }[ruleset]
    made = game.keeper("create_investigator", **{"name": "Ada", "age": 30, "calling": "doctor"} | usual | fields).made
    return game.sheet(made.id)


def test_the_young_are_slighter_less_schooled_and_luckier():
    sheet = create(age=19, worn={"STR": 2, "SIZ": 3})
    assert sheet.characteristics == USUAL | {"STR": 48, "SIZ": 57, "EDU": 75}
    assert (sheet.luck, create(age=20).luck) == (65, 40)


@pytest.mark.parametrize(
    ("age", "checks", "wear", "looks"),
    [(20, 1, 0, 0), (39, 1, 0, 0), (40, 2, 5, 5), (59, 3, 10, 10), (60, 4, 20, 15), (70, 4, 40, 20), (89, 4, 80, 25)],
)
def test_each_decade_teaches_and_takes(age, checks, wear, looks):
    dice = {f"education_{n}": 100 for n in range(1, 5)} | {f"education_gain_{n}": 2 for n in range(1, 5)}
    values = create(age=age, rolls=dice).characteristics
    assert values["EDU"] == 80 + 2 * checks
    assert values["STR"] + values["CON"] + values["DEX"] == 150 - wear
    assert values["APP"] == 50 - looks


def test_an_education_check_must_beat_the_education_so_far_and_stops_at_99():
    gains = {f"education_gain_{n}": 10 for n in range(1, 5)}
    assert (
        create(age=50, rolls=gains | {"education_1": 80, "education_2": 81, "education_3": 90}).number("EDU").current
        == 90
    )
    assert create(age=50, rolls=gains | {"education_1": 81, "education_2": 91}).number("EDU").current == 99


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"age": 14}, "invalid"),
        ({"age": 90}, "invalid"),
        ({"name": " "}, "invalid"),
        ({"calling": None}, "invalid"),
        ({"calling": None, "occupation": "Diver"}, "invalid"),
        ({"age": 45, "worn": {"STR": 4}}, "invalid"),
        ({"age": 45, "worn": {"POW": 5}}, "invalid"),
        ({"age": 85, "worn": {"STR": 50, "CON": 30}}, "invalid"),
        ({"age": 85, "characteristics": USUAL | {"STR": 15, "CON": 15, "DEX": 50}}, "too_frail"),
        ({"characteristics": USUAL | {"SIZ": 35}}, "impossible_roll"),
        ({"characteristics": USUAL | {"STR": 90}, "method": "placed"}, "invalid"),
        ({"rolls": {"luck": 42}}, "impossible_roll"),
        ({"skills": {"Listen": 19}}, "invalid"),
        ({"skills": {"Listen": 100}}, "invalid"),
        ({"skills": {"Mythe de Cthulhu": 5}}, "not_a_skill"),
        ({"skills": {"Luck": 80}}, "not_a_skill"),
    ],
)
def test_what_breaks_the_rules_is_refused(fields, code):
    with refused(code):
        create(**fields)


def test_interests_buy_any_skill_and_the_occupation_only_its_own():
    # EDU 80 and INT 70: 320 and 140.
    assert create(skills={"Swim": 90, "Climb": 90}).skill("swim") == 90
    with refused("overspent"):
        create(skills={"Swim": 90, "Climb": 91})
    trade = {"Medicine": 91, "Language (Latin)": 91, "Science (Biology)": 91, "Persuade": 99, "Crédit": 99}
    assert create(skills=trade | {"Listen": 22}).skill("language:Latin") == 91
    with refused("overspent"):
        create(skills=trade | {"Listen": 23})


def test_an_occupation_of_ones_own_has_its_skills_and_its_formula():
    own = {"calling": None, "occupation": "Diver", "occupation_skills": ["swim", "Science"], "forte": "CON"}
    # 2 × 80 + 2 × 50, and 140 for interests.
    skills = {"Swim": 99, "Science (Tides)": 99, "Science (Eels)": 99, "Credit Rating": 99}
    assert create(**own, skills=skills | {"Ride": 31}).occupation == "Diver"
    with refused("overspent"):
        create(**own, skills=skills | {"Ride": 32})


def test_the_older_edition_has_its_own_points_and_no_toll_of_age():
    # EDU 14 and INT 14: 280 and 140.
    skills = {"Medicine": 95, "Biology": 91, "Pharmacy": 91, "Persuade": 25, "Swim": 95}
    assert create("classic", age=80, skills=skills | {"Jump": 95}).characteristics == USUAL_CLASSIC
    with refused("overspent"):
        create("classic", skills=skills | {"Jump": 96})


def test_a_metal_investigator_has_scores_aspects_and_flaws_but_no_mythos():
    sheet = create("metal", skills={"doctor": 21}, aspects={"Cool head": 6}, new_aspect="Limp", new_is_flaw=True)
    assert sheet.xp("doctor") == 21
    assert [(each.name, each.xp, each.flaw) for each in sheet.aspects] == [("Cool head", 6, False), ("Limp", 1, True)]
    with refused("not_a_skill"):
        create("metal", skills={"mythos": 3})


@pytest.mark.parametrize(("trades", "known"), [(TRADES, skills_of("twenties")), (trades_of("classic"), CLASSIC_SKILLS)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_occupation_has_eight_skills_of_its_edition(trades, known, language):
    assert trades.keys() == OCCUPATIONS.keys()
    for trade in trades.values():
        keys = [said(key, language) for key in (*trade.skills, *trade.specialisations)]
        assert len(set(filter(known.is_known, keys))) == 8


@given(st.sampled_from(list(RULESETS)), st.integers(0, 10**6))
def test_a_random_investigator_is_whole_and_is_undone_at_once(ruleset, seed):
    game = Game(ruleset, seed)
    before = game.state()
    sheet = game.sheet(game.keeper("random_investigator").made.id)
    assert (len(sheet.name.split()), sheet.unable()) == (2, None)
    assert sheet.occupation in [each.name.english for each in OCCUPATIONS.values()]
    assert (len(game.table.owned(Entry, sheet.id)), len(game.table.owned(Belonging, sheet.id))) == (6, 2)
    game.keeper("undo")
    assert game.state() == before


@given(st.sampled_from(list(OCCUPATIONS)), st.integers(0, 10**6))
def test_chance_spends_every_point_and_no_more(calling, seed):
    seventh, classic = (Game(ruleset, seed) for ruleset in ("seventh", "classic"))
    for game, points in (
        (seventh, lambda v: 2 * (v["EDU"] + v[TRADES[calling].forte] + v["INT"])),
        (classic, lambda v: 20 * v["EDU"] + 10 * v["INT"]),
    ):
        sheet = game.sheet(game.keeper("random_investigator", calling=calling).made.id)
        values = sheet.characteristics
        assert sum(value - sheet.rules.skills.base(key, values) for key, value in sheet.skills.items()) == points(
            values
        )
        assert max(sheet.skills.values()) <= 99
