import pytest

from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.sheets.skills import SKILLS
from tests.support.game import Game, refused
from tests.support.party import Party


def tick(game, who, track, by, **fields):
    game.keeper("adjust", investigator=who, track=track, by=by, **fields)
    return game.sheet(who)


def test_scores_follow_from_experience():
    assert [MetalOptions().score(xp) for xp in (0, 1, 5, 6, 10, 11, 20, 21, 40, 41, 999)] == [
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
        4,
        5,
        5,
    ]


def test_a_new_sheet_has_one_xp_in_all_but_the_mythos_and_21_in_each_counter(game):
    sheet = game.sheet(game.add())
    assert sorted(map(sheet.xp, SKILLS)) == [sheet.xp("mythos")] + [1] * 26 == [0] + [1] * 26
    assert (sheet.tension.xp, sheet.fatigue.xp, sheet.weakness.xp, sheet.effort) == (21, 21, 21, 10)


@pytest.mark.parametrize("counter", ["tension", "fatigue", "weakness"])
@pytest.mark.parametrize(("boxes", "threshold"), [(0, 6), (1, 9), (13, 9), (14, 12), (22, 12), (23, 15)])
def test_boxes_raise_the_threshold_by_bands(game, counter, boxes, threshold):
    assert tick(game, game.add(**{f"{counter}_xp": 8}), counter, boxes).threshold == threshold


def test_the_worst_counter_sets_the_threshold_of_a_roll(game, ada):
    for counter, boxes in (("tension", 15), ("fatigue", 16), ("weakness", 15)):
        tick(game, ada, counter, boxes)
    for faces, verdict in (([5, 5, 1], "failure"), ([5, 5, 2], "success")):
        assert verdict in game.journal(of=game.keeper("pool_check", skill="sailor", rolls={"pool": faces}))


@pytest.mark.parametrize(
    ("wait", "left"),
    [({"days": 3}, 7), ({"rest": True}, 5), ({"hours": 47, "rest": True}, 5), ({"days": 2, "rest": True}, 3)],
)
def test_each_quiet_night_clears_two_tension_and_fatigue_but_no_weakness(game, ada, wait, left):
    for counter in ("tension", "fatigue", "weakness"):
        tick(game, ada, counter, 7)
    game.keeper("advance_time", **wait)
    sheet = game.sheet(ada)
    assert (sheet.tension.boxes, sheet.fatigue.boxes, sheet.weakness.boxes) == (left, left, 7)


def test_a_night_clears_what_the_options_say_and_stops_at_nothing():
    game = Game("metal", nightly_tension=5, nightly_fatigue=0)
    tick(game, who := game.add(), "tension", 3)
    tick(game, who, "fatigue", 3)
    game.keeper("advance_time", rest=True)
    assert (game.sheet(who).tension.boxes, game.sheet(who).fatigue.boxes) == (0, 3)


def test_the_mythos_eats_tension_and_the_sheet_keeps_the_base(game, ada):
    assert tick(game, ada, "tension", 15).insanity == "none"
    sheet = tick(game, ada, "mythos", 1)
    assert (sheet.tension.xp, sheet.effective_xp("tension"), sheet.effective_xp("fatigue")) == (21, 20, 21)
    assert (sheet.threshold, sheet.insanity) == (12, "temporary")


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("edit_sheet", {"skills": {"mythos": 21}}),
        ("edit_sheet", {"tension_xp": 0}),
        ("adjust", {"track": "mythos", "by": 21}),
    ],
)
def test_the_keeper_is_warned_before_anyone_is_lost(game, ada, command, fields):
    with refused("would_be_lost"):
        game.keeper(command, investigator=ada, **fields)
    game.keeper(command, investigator=ada, force=True, **fields)
    assert game.sheet(ada).insanity == "permanent"


def test_the_lost_leave_play(game, ada):
    other = game.add("Ben", mythos=20)
    tick(game, ada, "mythos", 21, force=True)
    with refused("unable"):
        game.keeper("tension_check", investigator=ada, boxes=2)
    game.keeper("tension_check", boxes=2)
    assert [game.sheet(who).tension.boxes for who in (ada, other)] == [0, 2]


def test_a_player_cannot_edit_their_way_back_from_the_other_side(game, ada):
    tick(game, ada, "mythos", 21, force=True)
    with refused("forbidden"):
        game.player(ada, "edit_sheet", investigator=ada, skills={"mythos": 0})
    with refused("forbidden"):
        game.player(ada, "edit_sheet", investigator=ada, tension_xp=40)


def test_a_player_edits_skills_and_aspects(game, ada):
    game.player(ada, "edit_sheet", investigator=ada, skills={"Médecin": 9}, aspects={"calm": 0}, new_aspect="Wry")
    sheet = game.sheet(ada)
    assert (sheet.xp("doctor"), sheet.aspect("Calm"), sheet.aspect("Wry").xp) == (9, None, 1)


@pytest.mark.parametrize(
    ("faces", "fields", "ticked"),
    [
        ([6, 6, 6, 6], {"resist": False}, 3),
        ([2, 4, 3, 3], {}, 1),
        ([2, 1, 1, 1], {}, 3),
        ([6, 6, 6, 6], {}, 0),
        ([6, 6, 6, 6], {"minimum": 2}, 2),
        ([6, 6, 6, 6], {"minimum": 9}, 3),
        ([1, 1, 1, 1, 1, 2], {"using": ["Diver"]}, 2),
    ],
)
def test_each_quality_of_a_horror_roll_cancels_a_box_down_to_the_minimum(game, ada, faces, fields, ticked):
    game.keeper("tension_check", boxes=3, rolls={"pool": faces}, **{"resist": True} | fields)
    assert game.sheet(ada).tension.boxes == ticked


@pytest.mark.parametrize(("choice", "ticked"), [("accept", 4), ("ease", 3)])
def test_a_horror_waits_for_the_facilites_and_rolls_the_effective_score(game, choice, ticked):
    who = game.add(mythos=11)
    game.keeper("tension_check", boxes=4, resist=True, ask=True)
    game.answer(who, rolls={"pool": [2, 2]})
    assert game.sheet(who).tension.boxes == 0
    game.answer(who, choice)
    assert game.sheet(who).tension.boxes == ticked


def test_one_is_shaken_past_the_first_band_until_a_night_brings_one_back(game, ada):
    states = []
    for command, fields in (("tension_check", {"boxes": 15}), ("tension_check", {"boxes": 1})):
        game.keeper(command, **fields)
        states.append(game.sheet(ada).insanity)
    game.keeper("advance_time", rest=True)
    assert [*states, game.sheet(ada).insanity] == ["none", "temporary", "none"]
    assert game.journal(ada).index("Shaken") < game.journal(ada).index("No longer shaken")


def test_one_is_shaken_for_as_long_as_the_keeper_says(game, ada):
    game.keeper("set_shaken", investigator=ada)
    game.keeper("advance_time", days=9, rest=True)
    assert game.sheet(ada).insanity == "temporary"
    game.keeper("set_shaken", investigator=ada, shaken=False)
    assert game.sheet(ada).insanity == "none"


def test_a_phobia_serves_as_a_flaw(game, ada):
    game.keeper("set_shaken", investigator=ada)
    game.keeper("add_affliction", investigator=ada, kind="phobia", name="Wet rope")
    outcome = game.keeper("pool_check", skill="sailor", using=["Wet rope"])
    assert len(outcome.lines[0].fact.pool.faces) < 3


@pytest.mark.parametrize(("secret", "told"), [(False, "Ada | Ticks 4 Tension boxes"), (True, "Ada | Tension +4")])
def test_a_player_learns_only_their_own_boxes(game, ada, secret, told):
    other = game.add("Ben")
    outcome = game.keeper("tension_check", investigator=ada, boxes=4, source="Drowned choir", secret=secret)
    assert game.journal(ada, outcome).startswith(told)
    assert "Drowned choir" not in repr(game.screen(ada))
    assert game.journal(other, outcome) == ""


def test_a_downtime_gives_back_the_effort_spent_before_it(game, ada):
    game.keeper("pool_check", investigator=ada, skill="sailor", using=["Diver", "Calm"], rolls={"pool": [6] * 6})
    assert game.sheet(ada).effort == 7
    game.keeper("start_downtime", days=1)
    assert game.sheet(ada).effort == 10


def test_someone_lost_is_told_that_the_mythos_did_it(game, ada):
    game.keeper("award_xp", investigator=ada, to="mythos", xp=21, force=True)
    assert "the Mythos has eaten" in game.journal(ada)
    assert "first band" not in game.journal(ada)


@pytest.mark.parametrize(("ticked", "drawn"), [(0, 24), (26, 26)])
def test_a_counter_draws_as_many_boxes_as_its_gauge_says(ticked, drawn):
    game = Party("metal")
    if ticked:
        game.keeper("adjust", investigator=game.ada, track="tension", by=ticked)
    counters = game.slots(game.ada)["counters"]
    assert counters.partition("</svg>")[0].count("<rect") == drawn
    assert "With no box ticked, a roll must reach 6." in counters
