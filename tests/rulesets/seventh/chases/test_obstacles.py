"""Hazards, barriers, and where they come from."""

from fractions import Fraction

import pytest

from app.rulesets.seventh.chases.ground import TERRAINS
from app.rulesets.seventh.chases.rolls import own_key
from app.rulesets.seventh.eras import ERAS
from app.web.languages import say
from tests.features.chases.helpers import (
    chase,
    faces,
    ground,
    move,
    next_dice,
    obstacles,
    offered,
    on_foot,
    put,
    runner,
    standing,
    start,
)
from tests.features.fights.helpers import acting, delude, foe, lost, rounds
from tests.support.game import Game, refused


@pytest.fixture
def game():
    return Game()


def hazard(game, after=0, **fields):
    game.keeper("add_obstacle", after=after, kind="hazard", **fields)


def door(game, after=0, **fields):
    game.keeper("add_obstacle", after=after, kind="barrier", name="Door", skill="Locksmith", **fields)


def test_a_failed_hazard_is_crossed_for_damage_and_a_debt(game):
    hunter, _prey = on_foot(game, 8, 7, skills={"jump": 40})
    put(game, hunter, 3)
    hazard(game, 3, skill="jump")
    move(game, hunter, {"check": 55, "damage": 2, "delay": 3})
    assert (standing(game, hunter), lost(game, hunter)) == ((4, 0, 2), 2)
    rounds(game)
    assert standing(game, hunter) == (4, 0, 0)
    rounds(game)
    assert standing(game, hunter) == (4, 2, 0)


def test_two_actions_of_care_buy_two_bonus_dice(game):
    hunter, _prey = on_foot(game, skills={"climb": 50})
    hazard(game, skill="Climb", difficulty="hard")
    next_dice(game, 7, 2, 9, 4)
    move(game, hunter, care=2)
    assert (standing(game, hunter), lost(game, hunter)) == ((1, 0, 0), 0)
    assert "Climb: hard success | 24" in game.journal()


def test_care_that_leaves_no_action_keeps_for_the_next_round_and_only_for_that_obstacle(game):
    _hunter, prey = on_foot(game)
    hazard(game, 2), hazard(game, 3)
    move(game, prey, care=1)
    assert (standing(game, prey), runner(game, prey).care) == ((2, 0, 0), 1)
    rounds(game)
    assert "1 bonus die | taking care +1" in game.journal(of=move(game, prey, {"check": 5}))
    assert runner(game, prey).care == 0


@pytest.mark.parametrize(("difficulty", "most"), [("regular", 3), ("hard", 6), ("extreme", 10)])
def test_harm_goes_by_difficulty(game, difficulty, most):
    hunter, _prey = on_foot(game)
    hazard(game, difficulty=difficulty)
    with refused("impossible_roll"):
        move(game, hunter, {"check": 90, "damage": most + 1})
    move(game, hunter, {"check": 90, "damage": most, "con": 1})
    assert lost(game, hunter) == most


def test_a_door_is_broken_in_two_blows_and_walked_through(game):
    hunter, prey = on_foot(game)
    put(game, hunter, 2)
    door(game, 2, hit_points=5)
    move(game, hunter, {"damage": 2}, smash=True)
    assert obstacles(game)[2].hit_points == 3
    move(game, hunter, {"damage": 3}, smash=True)
    # At once, and on everyone's screen.
    assert (ground(game), ground(game, prey), standing(game, hunter)) == ({}, {}, (2, 1, 0))
    move(game, hunter)
    assert standing(game, hunter) == (3, 0, 0)


def test_the_player_chooses_between_getting_past_and_breaking_and_rolls_it(game):
    hunter, prey = on_foot(game, skills={"locksmith": 40})
    door(game, hit_points=3)
    assert offered(game, hunter) == {
        "Get past": Fraction(2, 5),
        "Carefully: 2 actions": 1 - Fraction(3, 5) ** 2,
        "Carefully: 3 actions": 1 - Fraction(3, 5) ** 3,
        "Smash (1D3)": Fraction(1, 3),
        "End my turn": None,
    }
    assert not offered(game, prey)
    game.player(hunter, "chase_move", runner=hunter, rolls={"check": 99})
    assert (standing(game, hunter), lost(game, hunter)) == ((0, 2, 0), 0)
    game.player(hunter, "chase_move", runner=hunter, rolls={"check": 40})
    assert standing(game, hunter) == (1, 1, 0)
    assert 0 in obstacles(game)
    assert "locksmith" in game.sheet(hunter).ticks


def test_debris_is_offered_to_the_keeper(game):
    hunter, _prey = on_foot(game)
    door(game, hit_points=1)
    game.player(hunter, "chase_move", runner=hunter, smash=True)
    game.keeper("answer", step=game.waiting(hunter, "keeper")[0].id, choice="debris")
    assert (ground(game), obstacles(game)[0].kind) == ({0: "Debris"}, "hazard")


def test_a_barrier_with_a_harm_costs_what_a_hazard_does(game):
    hunter, _prey = on_foot(game)
    door(game, harm="1D6")
    move(game, hunter, {"check": 90, "damage": 4, "delay": 1})
    assert (standing(game, hunter), lost(game, hunter)) == ((0, 1, 0), 4)
    with refused("no_way"):
        move(game, hunter, smash=True)


def test_luck_is_offered_before_a_failure_costs_anything_and_holds_the_turn(game):
    _hunter, prey = on_foot(game)
    hazard(game, 2)
    game.keeper("end_turn", fighter=_hunter)
    game.player(prey, "chase_move", runner=prey, rolls={"check": 58})
    assert (game.choices(prey), acting(game), standing(game, prey)) == (["accept", "luck"], "Prey", (2, 0, 0))
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)
    game.answer(prey, "luck")
    assert (standing(game, prey), lost(game, prey), game.sheet(prey).luck) == ((3, 0, 0), 0, 42)


def test_being_dragged_away_withdraws_the_offer(game):
    hunter, _prey = on_foot(game)
    hazard(game)
    game.player(hunter, "chase_move", runner=hunter, rolls={"check": 75})
    put(game, hunter, 5)
    assert not game.waiting()


def test_the_best_skill_is_the_one_that_they_believe_in_and_the_true_one_decides(game):
    hunter, _prey = on_foot(game, skills={"climb": 30, "jump": 50})
    hazard(game, skill="Climb or Jump")
    delude(game, hunter, "climb", 40)
    assert offered(game, hunter)["Get past"] == Fraction(7, 10)
    move(game, hunter, {"check": 60})
    assert "Climb: success" in game.journal(hunter)
    assert lost(game, hunter)


@pytest.mark.parametrize(("knack", "value"), [("made", 40), ("usual", 20), ("unfit", 8)])
def test_a_creature_with_no_such_skill_rolls_a_share_of_its_dex(game, knack, value):
    ghoul = foe(game, move=9, skills=["Jump 75%"])
    start(game, [ghoul], [game.add()])
    hazard(game, skill="swim"), hazard(game, 1, skill="jump")
    assert f"against {value}" in game.journal(of=move(game, ghoul, {"check": 2}, knack=knack))
    assert "against 75" in game.journal(of=move(game, ghoul, {"check": 2}))


def test_only_the_keeper_bends_a_move(game):
    hunter, _prey = on_foot(game)
    door(game)
    for bent in ({"skill": "STR"}, {"over": True}, {"bonus": 1}):
        with refused("forbidden"):
            game.player(hunter, "chase_move", runner=hunter, **bent)
    move(game, hunter, over=True)
    move(game, hunter, {"check": 60}, back=True, skill="STR")
    assert standing(game, hunter) == (0, 1, 0)


def test_an_ally_lends_an_action_as_a_bonus_die(game):
    ada, ben = game.add(DEX=55), game.add("Ben")
    start(game, [foe(game, move=7)], [ada, ben])
    with refused("no_need"):
        game.player(ada, "assist", runner=ada, ally=ben)
    hazard(game, 2)
    game.player(ada, "assist", runner=ada, ally=ben)
    assert offered(game, ben)["Get past"] == Fraction(3, 4)


def test_overtaking_loses_and_doubles_nobody(game):
    hunter, _prey = on_foot(game)
    move(game, hunter), move(game, hunter)
    assert faces(game) == {2: ["Prey", "Hunter"]}
    move(game, hunter)
    assert faces(game) == faces(game, hunter) == {2: ["Prey"], 3: ["Hunter"]}


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Crowd", ("Crowd", "hazard", (), "regular", "", None)),
        ("Crowd: Dodge or STR, hard, 1D6", ("Crowd", "hazard", ("dodge", "STR"), "hard", "1D6", None)),
        ("3. Wall — a Hard Climb roll; 1d6 damage.", ("Wall", "hazard", ("climb",), "hard", "1D6", None)),
        ("Door (Locksmith, 10 HP)", ("Door", "barrier", ("locksmith",), "regular", "", 10)),
        ("- Chasm; barrier; Jump / Climb; extreme", ("Chasm", "barrier", ("jump", "climb"), "extreme", "", None)),
        ("Bend\tsevere", ("Bend", "hazard", (), "regular", "severe", None)),
        ("Mud, ankle deep: no harm", ("Mud, ankle deep", "hazard", (), "regular", "none", None)),
        ("Porte\xa0: jet de Crochetage, majeur, 15\xa0PV", ("Porte", "barrier", ("locksmith",), "hard", "", 15)),
        (
            "Virage : Conduite ou Chance, accident grave",
            ("Virage", "hazard", ("drive_auto", "luck"), "regular", "severe", None),
        ),
    ],
)
def test_an_obstacle_is_read_from_one_line(game, line, read):
    on_foot(game)
    game.keeper("lay_obstacles", lines=line)
    it = obstacles(game)[2]
    assert (it.name, it.kind, it.skills, it.difficulty, it.harm, it.hit_points) == read


@pytest.mark.parametrize("line", ["Wall: Climbb", "Wall: 0 HP", "Wall: Sanity", "Wall: 1D", "x" * 121])
def test_a_line_that_cannot_be_read_is_named_before_anyone_rolls(game, line):
    with refused("bad_line") as caught:
        start(game, [game.add()], [game.add("Ben")], lines=f"Crowd\n\n{line}", ask=True)
    assert dict(caught.value.reason.values)["n"] == 3


def test_a_route_starts_in_front_of_the_hindmost_quarry(game):
    start(game, [foe(game, move=7), foe(game, "Dog", move=9)], [game.add()], lines="Crowd\n-\nclear\nGate")
    assert (faces(game)[4], ground(game)) == (["Ada"], {4: "Crowd", 7: "Gate"})


@pytest.mark.parametrize(("conditions", "difficulty"), [("bad", "hard"), ("easy", None)])
def test_conditions_bend_random_ground(game, conditions, difficulty):
    on_foot(game)
    next_dice(game, 5, 8, 7)
    game.keeper("random_ground", terrain="woods", conditions=conditions)
    assert getattr(obstacles(game).get(2), "difficulty", None) == difficulty


@pytest.mark.parametrize(
    ("roll", "difficulty"), [(59, None), (60, "regular"), (84, "regular"), (85, "hard"), (95, "hard"), (96, "extreme")]
)
def test_each_new_gap_is_rolled_once(game, roll, difficulty):
    _hunter, prey = on_foot(game)
    game.keeper("random_ground")
    before = obstacles(game)
    game.keeper("place_runner", runner=prey, location=3, rolls={"ground": roll})
    after = obstacles(game)
    assert getattr(after.pop(8, None), "difficulty", None) == difficulty
    assert after == before


@pytest.mark.parametrize("era", ERAS)
def test_every_random_hazard_can_be_rolled_in_every_era(era):
    game = Game(era=era)
    ada = game.sheet(game.add())
    skills = {skill for terrain in TERRAINS.values() for each in terrain.hazards for skill in each.skills}
    assert [each for each in skills if not own_key(game.table, ada, each)] == []


def test_a_sudden_hazard_is_placed_by_whoever_wins_the_luck_roll_and_the_sides_take_turns(game):
    ada, ben, ghoul = game.add(luck=70), game.add("Ben", luck=30), foe(game, move=7)
    start(game, [ghoul], [ada, ben])
    game.player(ada, "sudden_hazard", runner=ada)
    game.answer(ben, rolls={"check": 30})
    game.answer(ben, text="A tipped stall")
    assert ground(game) == {0: "A tipped stall"}
    with refused("already_tried"):
        game.player(ben, "sudden_hazard", runner=ben)
    game.keeper("sudden_hazard", rolls={"check": 31})
    assert (obstacles(game)[2].difficulty, chase(game).called_by) == ("regular", "keeper")


def test_an_obstacle_left_behind_takes_an_action_and_maybe_a_roll(game):
    hunter, prey = on_foot(game)
    game.keeper("block_way", runner=prey, line="Wardrobe: STR, 10 HP", skill="STR", rolls={"check": 90})
    assert (ground(game), standing(game, prey)) == ({}, (2, 0, 0))
    game.keeper("block_way", runner=prey, line="Bolt: 5 HP", takes_an_action=False)
    assert ground(game) == {1: "Bolt"}
    assert "Bolt" not in game.journal(hunter)


@pytest.mark.parametrize(("eyes", "needed"), [(49, 60), (50, 30), (89, 30), (90, 12)])
def test_hiding_is_harder_from_sharper_eyes(game, eyes, needed):
    ada = game.add(skills={"stealth": 60})
    start(game, [foe(game, move=7, skills=[f"Spot Hidden {eyes}"])], [ada])
    assert offered(game, ada)["Hide"] == Fraction(needed, 100)
    game.keeper("hide", runner=ada, rolls={"check": needed + 1})
    rounds(game)
    game.player(ada, "hide", runner=ada, rolls={"check": needed})
    assert "The chase is over | nobody is left to catch" in game.journal(ada)


def test_nobody_hides_under_a_pursuers_nose_and_a_lost_trail_ends_it(game):
    hunter, prey = on_foot(game)
    put(game, hunter, 2)
    with refused("out_of_reach"):
        game.keeper("hide", runner=prey)
    game.keeper("follow_trail", runner=hunter, rolls={"check": 10})
    assert chase(game)
    game.keeper("follow_trail", runner=hunter, rolls={"check": 11})
    assert "The chase is over | nobody is following" in game.journal(prey)


def test_a_line_with_a_word_that_is_no_skill_says_how_to_write_it(game):
    on_foot(game)
    with refused("bad_line") as caught:
        game.keeper("lay_obstacles", lines="The churchyard, open graves")
    assert "“open graves” is not a skill. Put the whole name before a colon" in say(caught.value.reason, "en")


def test_actions_still_to_be_lost_are_called_so(game):
    hunter, _prey = on_foot(game)
    put(game, hunter, debt=2)
    assert "will lose 2 actions" in [say(each, "en") for each in runner(game, hunter).marks()]
