import pytest

from app.rulesets.seventh.rolls.calculations import GradeCheck
from tests.support.game import Game, refused


def roll(game, who, check, skill="listen", **fields):
    return game.player(who, "skill_check", investigator=who, skill=skill, rolls={"check": check}, **fields)


def tens_dice(outcome):
    """Positive for bonus dice, negative for penalty dice."""
    fact = outcome.lines[0].fact
    assert len(fact.roll.faces) == 2 + abs(fact.bonus)
    return fact.bonus


def thrown(game, who, skill="listen", **fields):
    return tens_dice(game.keeper("skill_check", investigator=who, skill=skill, **fields))


def expose(game, who, kind, name="Gulls"):
    affliction = game.keeper("add_affliction", investigator=who, kind=kind, name=name).made.id
    game.keeper("expose", affliction=affliction)
    return affliction


@pytest.mark.parametrize(
    ("value", "difficulty", "total", "level", "success"),
    [
        (0, "extreme", 1, "critical", True),
        (63, "regular", 2, "extreme", True),
        (63, "regular", 12, "extreme", True),
        (63, "regular", 13, "hard", True),
        (63, "regular", 31, "hard", True),
        (63, "regular", 32, "regular", True),
        (63, "regular", 63, "regular", True),
        (63, "regular", 64, "failure", False),
        (63, "hard", 31, "hard", True),
        (63, "hard", 32, "regular", False),
        (63, "extreme", 12, "extreme", True),
        (63, "extreme", 13, "hard", False),
        (50, "regular", 99, "failure", False),
        (49, "regular", 95, "failure", False),
        (49, "regular", 96, "fumble", False),
        (99, "hard", 96, "fumble", False),
        (100, "hard", 96, "regular", False),
        (150, "regular", 100, "fumble", False),
    ],
)
def test_a_roll_is_graded_against_the_value_and_the_number_needed(value, difficulty, total, level, success):
    graded = GradeCheck(value=value, difficulty=difficulty, tens=[total % 100 // 10 * 10], units=total % 10).work_out()
    assert (graded.roll, graded.level, graded.success) == (total, level, success)


@pytest.mark.parametrize(("bonus", "left"), [(0, 0), (1, 1), (5, 2), (-1, -1), (-3, -2)])
def test_at_most_two_extra_dice_remain(game, ada, bonus, left):
    assert thrown(game, ada, bonus=bonus) == left


@pytest.mark.parametrize("total", [0, 101, [4, 2]])
def test_a_d100_cannot_show_just_anything(game, ada, total):
    with refused("impossible_roll"):
        roll(game, ada, total)


def test_a_failure_may_be_pushed_once_and_then_takes_no_luck(game, ada):
    roll(game, ada, 70)
    pushed = game.answer(ada, "push", rolls={"check": 61})
    assert "pushed" in game.journal(ada, pushed)
    assert game.asked() == []


def test_a_pushed_success_ticks(game, ada):
    roll(game, ada, 70)
    game.answer(ada, "push", rolls={"check": 60})
    assert game.sheet(ada).ticks == ("listen",)


@pytest.mark.parametrize(("skill", "total"), [("listen", 60), ("listen", 100), ("swim", 96), ("luck", 51)])
def test_a_success_a_fumble_and_a_luck_roll_get_no_second_chance(game, ada, skill, total):
    roll(game, ada, total, skill)
    assert game.asked() == []


@pytest.mark.parametrize("skill", ["brawl", "dodge", "handgun", "rifle", "Fighting (Axe)"])
def test_a_combat_roll_takes_luck_but_no_push(game, ada, skill):
    roll(game, ada, 30, skill)
    assert "luck_regular" in game.choices(ada)
    with refused("unknown_choice"):
        game.answer(ada, "push")


@pytest.mark.parametrize(("difficulty", "left"), [("regular", 48), ("hard", 18), ("extreme", 0)])
def test_luck_lowers_a_roll_one_for_one_and_earns_no_tick(game, ada, difficulty, left):
    roll(game, ada, 62, difficulty=difficulty)
    spent = game.answer(ada, f"luck_{difficulty}")
    assert (game.sheet(ada).luck, game.sheet(ada).ticks) == (left, ())
    assert "success" in game.journal(ada, spent)


def test_luck_that_would_not_be_enough_is_not_offered(game, ada):
    roll(game, ada, 63, difficulty="extreme")
    assert game.choices(ada) == ["accept", "push"]


def test_spending_luck_can_be_turned_off():
    game = Game(spend_luck=False)
    roll(game, who := game.add(), 21)
    assert game.choices(who) == ["accept", "push"]


@pytest.mark.parametrize(
    ("skill", "total", "fields", "ticked"),
    [
        ("listen", 60, {}, True),
        ("listen", 61, {}, False),
        ("listen", 31, {"difficulty": "hard"}, False),
        ("listen", 5, {"bonus": 1}, False),
        ("listen", 5, {"bonus": -1}, True),
        ("Science (Botany)", 1, {}, True),
        *((skill, 1, {}, False) for skill in ("mythos", "credit_rating", "luck", "STR")),
    ],
)
def test_only_a_skills_unaided_success_ticks(game, ada, skill, total, fields, ticked):
    roll(game, ada, total, skill, **fields)
    assert bool(game.sheet(ada).ticks) == ticked


@pytest.mark.parametrize(("skill", "code"), [("sanity", "not_a_skill"), ("Juggling", "not_found")])
def test_only_what_is_on_the_sheet_is_rolled(game, ada, skill, code):
    with refused(code):
        roll(game, ada, 10, skill)


@pytest.mark.parametrize("kind", ["phobia", "mania"])
def test_an_affliction_hinders_only_while_insane_and_exposed(game, ada, kind):
    affliction = expose(game, ada, kind)
    assert thrown(game, ada) == 0
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    assert [thrown(game, ada), thrown(game, ada, bonus=1)] == [-1, 0]
    game.keeper("expose", affliction=affliction, exposed=False)
    assert thrown(game, ada) == 0


@pytest.mark.parametrize(("kind", "dice"), [("phobia", 0), ("mania", -1)])
def test_a_phobia_spares_fighting_and_fleeing_and_a_mania_does_not(game, ada, kind, dice):
    expose(game, ada, kind)
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    assert [thrown(game, ada, "brawl"), thrown(game, ada, "climb", fleeing=True)] == [dice, dice]


def test_no_affliction_hinders_a_sanity_roll(game, ada):
    expose(game, ada, "phobia")
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    lines = game.keeper("sanity_check", loss="0/0").lines
    assert {len(line.fact.roll.faces) for line in lines if line.fact.tag == "percentile.sanity_rolled"} == {2}


@pytest.mark.parametrize(("kind", "dice"), [("phobia", -1), ("mania", -1), ("paranoia", 0)])
def test_a_bout_of_phobia_or_mania_hinders_every_action(game, ada, kind, dice):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    game.keeper("start_bout", investigator=ada, kind=kind)
    assert [thrown(game, ada), thrown(game, ada, "brawl")] == [dice, dice]
    game.keeper("end_bout", investigator=ada)
    assert thrown(game, ada) == 0


@pytest.mark.parametrize("kind", ["phobia", "mania"])
def test_no_affliction_hinders_luck_a_reality_check_or_a_wounds_con_roll(game, ada, kind):
    expose(game, ada, kind)
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    assert thrown(game, ada, "luck") == 0
    for outcome in (game.keeper("reality_check", investigator=ada), game.keeper("damage", investigator=ada, amount=6)):
        rolls = [line.fact.roll for line in outcome.lines if line.fact.tag.endswith(("sanity_rolled", "skill_rolled"))]
        assert {len(roll.faces) for roll in rolls} == {2}
