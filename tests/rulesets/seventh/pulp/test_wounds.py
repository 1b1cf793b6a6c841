"""A hero's hit points, wounds and healing, and the Luck that keeps them going."""

import pytest

from app.engine.clock import DAY
from tests.features.fights.helpers import foe, hurt, rounds
from tests.rulesets.seventh.pulp.helpers import blow, choose, hero, pulp
from tests.support.game import Game, refused


@pytest.fixture
def game():
    return pulp()


def state(game, who):
    return game.sheet(who).hit_points, *game.sheet(who).conditions


def test_a_hero_has_twice_the_hit_points_and_a_creature_has_not(game):
    assert game.sheet(hero(game)).most_hit_points == 25
    assert game.sheet(foe(game, hit_points="")).most_hit_points == 11


@pytest.mark.parametrize(("amount", "after"), [(13, (12, "unconscious")), (12, (13,)), (25, (0, "dead"))])
def test_a_blow_on_a_whole_hero(game, amount, after):
    ada = hero(game)
    hurt(game, ada, amount, con=61)
    assert state(game, ada) == after


@pytest.mark.parametrize(("amount", "after"), [(12, (0, "unconscious")), (13, (0, "unconscious", "dying"))])
def test_only_a_heavy_last_blow_leaves_them_dying(game, amount, after):
    ada = hero(game)
    hurt(game, ada, 17)
    hurt(game, ada, amount)
    assert state(game, ada) == after


@pytest.fixture
def dying(game):
    ada, ben = hero(game, luck=0), hero(game, "Ben", skills={"first_aid": 50})
    hurt(game, ada, 17)
    hurt(game, ada, 13)
    return ada, ben


@pytest.mark.parametrize(
    ("check", "after"), [(40, (3,)), (10, (4,)), (100, (0, "dead")), (70, (0, "unconscious", "dying"))]
)
def test_first_aid_ends_dying_outright_and_a_fumble_kills(game, dying, check, after):
    ada, ben = dying
    game.keeper("tend", investigator=ben, patient=ada, rolls={"check": check, "healing": 3})
    assert state(game, ada) == after


@pytest.mark.parametrize(
    ("talents", "nursed", "healed"), [((), 100, 2), (("fast_healer",), 100, 3), (("fast_healer",), 1, 4)]
)
def test_a_day_of_healing(game, talents, nursed, healed):
    ada = hero(game, "Ada", *talents)
    hurt(game, ada, 10)
    game.keeper("set_convalescence", investigator=ada, cared_for=True)
    game.keeper("advance_time", minutes=DAY, rolls={"treatment": nursed})
    assert state(game, ada) == (15 + healed,)


def test_staying_awake_costs_twice_as_much_each_round(game):
    ada = hero(game, luck=10)
    game.keeper("start_fight")
    blow(game, ada, 13, con=99)
    left = []
    for _round in range(3):
        choose(game, ada, "stay_awake")
        left.append(game.sheet(ada).luck)
        assert state(game, ada) == (12,)
        game.keeper("next_round", ask=True)
    assert (left, state(game, ada), game.sheet(ada).luck) == ([9, 7, 3], (12, "unconscious"), 3)


def test_whoever_holds_on_falls_when_the_clock_moves(game):
    ada = hero(game, luck=10)
    hurt(game, ada, 20)
    blow(game, ada, 5)
    choose(game, ada, "stay_awake")
    assert state(game, ada) == (0,)
    game.keeper("advance_time", minutes=1)
    assert state(game, ada) == (0, "unconscious")


def test_all_their_luck_cheats_death_until_the_next_scene(game):
    ada = hero(game, luck=30)
    game.keeper("start_fight")
    blow(game, ada, 25)
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)
    cheated = choose(game, ada, "cheat_death", healing=5)
    assert (game.sheet(ada).luck, state(game, ada)) == (0, (5, "unconscious"))
    game.keeper("advance_time", minutes=1)
    assert state(game, ada) == (5,)
    game.keeper("undo", action=cheated.action.id, together=True)
    assert (game.sheet(ada).luck, game.asked(ada)) == (30, ["deaths_door"])


def test_with_too_little_luck_only_a_last_stand_is_left(game):
    ada, ben = hero(game, luck=29), hero(game, "Ben")
    blow(game, ada, 25)
    with refused("unknown_choice"):
        game.answer(ada, "cheat_death")
    game.answer(ada, "last_stand")
    game.answer(ada, ben)
    assert state(game, ada) == (0, "dead")
    rolls = [game.journal(of=game.keeper("skill_check", investigator=ben, skill="Climb")) for _each in range(2)]
    assert ["Last stand +1" in each for each in rolls] == [True, False]


def test_a_last_stand_is_their_turn_whatever_the_order(game):
    ada, ghoul = hero(game, luck=0), foe(game, DEX=90)
    game.keeper("start_fight")
    blow(game, ada, 25)
    game.answer(ada, "last_stand")
    game.player(ada, "attack", attacker=ada, target=ghoul)
    game.keeper("answer", step=game.waiting(ghoul)[0].id, choice="none")
    assert "Last stand +1" in game.journal()
    rounds(game)
    assert game.sheet(ada).dead


def test_a_failed_dying_roll_can_be_cheated_too(game, dying):
    ada, _ben = dying
    game.keeper("adjust", investigator=ada, track="luck", by=30)
    rounds(game)
    game.keeper("next_round", ask="keeper", rolls={"con": 99})
    assert game.choices(ada) == ["accept", "cheat_death", "last_stand"]


def test_a_second_wind_is_offered_once_and_outlasts_the_con_roll(game):
    ada = hero(game, luck=50)
    blow(game, ada, 13)
    assert game.asked(ada) == ["stay_conscious", "second_wind"]
    game.answer(ada, rolls={"con": 10})
    choose(game, ada, "second_wind", healing=4)
    assert (game.sheet(ada).luck, state(game, ada), game.asked(ada)) == (30, (16,), [])


def test_a_second_wind_lifts_the_dying(game, dying):
    ada = hero(game, "Cy", luck=21)
    hurt(game, ada, 17)
    blow(game, ada, 13)
    choose(game, ada, "second_wind", healing=2)
    assert (state(game, ada), game.asked(ada)) == ((2,), [])


def test_shrugging_comes_off_before_the_blow_is_judged_and_lasts_the_round(game):
    ada = hero(game, "Ada", "shrug_off", luck=19)
    game.keeper("start_fight")
    blow(game, ada, 3)
    choose(game, ada, "shrug_off")
    blow(game, ada, 14)
    assert (game.sheet(ada).luck, state(game, ada), game.asked(ada)) == (9, (13,), [])


def test_a_false_blow_is_offered_like_a_true_one_and_stays_false(game):
    ada = hero(game, "Ada", "shrug_off")
    game.keeper("plant_delusion", investigator=ada, kind="wound", amount=8, force=True, ask=True)
    game.answer(ada, "shrug_off")
    assert (state(game, ada), game.choices(ada)) == ((25,), ["accept", "second_wind"])
    assert "Loses 3 HP" in game.journal(ada)


def test_a_mook_is_out_at_half_its_hit_points(game):
    mook = foe(game, hit_points=11)
    game.keeper("mark_foe", creature=mook, rank="mook")
    assert hurt(game, mook, 5).conditions == ()
    assert hurt(game, mook, 1).conditions == ("unconscious",)
    other = game.keeper("bring_creatures", species=game.sheet(mook).species).made.id
    assert hurt(game, other, 6).conditions == ("unconscious",)


def test_a_villain_pays_all_for_a_mook_to_take_the_blow(game):
    villain, mook = foe(game, "Count"), foe(game, "Thug")
    game.keeper("mark_foe", creature=villain, rank="villain")
    game.keeper("mark_foe", creature=mook, rank="mook")
    game.keeper("start_fight")
    blow(game, villain, 30)
    assert "60 Luck" in game.journal(of=choose(game, villain, "mook"))
    assert (state(game, villain), state(game, mook)) == ((60,), (60, "unconscious"))


def test_turning_pulp_on_and_off_keeps_wounds_and_talents():
    game = Game()
    ada = game.add(CON=60, SIZ=65)
    hurt(game, ada, 3)
    with refused("not_played"):
        game.keeper("add_talent", investigator=ada, effect="sharp_ears")
    seen = []
    for on in (True, False, True):
        game.keeper("edit_campaign", options={"pulp": on})
        if not seen:
            game.keeper("add_talent", investigator=ada, effect="sharp_ears")
        rolled = game.journal(of=game.keeper("skill_check", investigator=ada, skill="Listen"))
        seen.append((game.sheet(ada).hit_points, "Sharp ears" in rolled))
    assert seen == [(22, True), (9, False), (22, True)]


def test_each_rule_can_be_set_alone():
    game = pulp(pulp_wounds=False, pulp_luck=False, spend_luck=False)
    ada = hero(game)
    blow(game, ada, 13, con=99)
    assert (state(game, ada), game.asked(ada)) == ((12, "major_wound", "unconscious"), [])
