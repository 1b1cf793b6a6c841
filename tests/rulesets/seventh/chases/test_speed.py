"""Who is in a chase, where they start, and how many actions they have."""

import pytest

from app.web.languages import say
from tests.features.chases.helpers import (
    PLAIN,
    chase,
    faces,
    move,
    mover,
    on_foot,
    put,
    runner,
    standing,
    start,
    strips,
)
from tests.features.fights.helpers import acting, arm, foe, order, ready, rounds, species
from tests.support.game import Game, refused


@pytest.fixture
def game():
    return Game()


def test_an_extreme_speed_roll_adds_one_and_the_faster_quarry_gets_away(game):
    prey, hunter = mover(game, 8, "Prey", CON=60), mover(game, 8, "Hunter")
    start(game, [hunter], [prey], {f"{prey}.check": 12, f"{hunter}.check": 30})
    assert chase(game) is None
    assert not order(game)
    assert "Prey | Move 9 | speed roll +1" in game.journal()
    assert "Prey | Gets away | faster than every pursuer" in game.journal(hunter)
    assert "There is no chase" in game.journal(prey)


def test_a_failed_speed_roll_takes_one_off(game):
    prey, hunter = mover(game, 8, "Prey", CON=60), mover(game, 9, "Hunter")
    start(game, [hunter], [prey], {f"{prey}.check": 61, f"{hunter}.check": 50})
    assert (runner(game, prey).move, runner(game, hunter).move) == (7, 9)
    assert (standing(game, hunter), standing(game, prey)) == ((0, 3, 0), (2, 1, 0))


def test_the_too_fast_and_the_too_slow_are_left_out_and_the_rest_are_spread(game):
    pursuers = [foe(game, f"P{move}", move=move) for move in (6, 8, 9)]
    quarries = [foe(game, f"Q{move}", move=move) for move in (7, 8, 10)]
    start(game, pursuers, quarries)
    assert faces(game) == {0: ["P8"], 1: ["P9"], 3: ["Q7"], 4: ["Q8"]}
    assert [runner(game, each).actions for each in (*pursuers[1:], *quarries[:2])] == [2, 3, 1, 2]
    assert "P6 | Is left behind | slower than every quarry" in game.journal()


def test_equal_speed_is_a_chase_and_the_head_start_can_be_one(game):
    start(game, [mover(game, 7, "Hunter")], [mover(game, 7, "Prey")], head_start=1)
    assert faces(game) == {0: ["Hunter"], 1: ["Prey"]}


def test_move_stops_at_one(game):
    slug, snail = (foe(game, name, move=1) for name in ("Slug", "Snail"))
    start(game, [slug], [snail], {"check": 99})
    assert runner(game, snail).move == 1


def test_speed_rolls_go_to_the_phones_and_nobody_is_placed_before_the_last(game):
    ada, ben, ghoul = game.add(), game.add("Ben"), foe(game, move=9)
    game.keeper("start_chase", quarries=[ada, ben], pursuers=[ghoul], ask=True, rolls={f"{ghoul}.check": PLAIN})
    game.answer(ada, rolls={"check": PLAIN})
    assert not faces(game, ada)
    with refused("still_waiting"):
        move(game, ada)
    game.answer(ben, rolls={"check": 55})
    game.answer(ben, "luck")
    assert faces(game, ada) == {0: ["Ghoul"], 2: ["Ada", "Ben"]}
    assert game.sheet(ben).luck == 45


def test_an_earlier_speed_roll_is_undone_only_with_the_placing(game):
    ada, ben = game.add(), game.add("Ben")
    game.keeper("start_chase", quarries=[ada], pursuers=[ben], ask=True)
    first = game.answer(ada, rolls={"check": PLAIN})
    game.answer(ben, rolls={"check": PLAIN})
    with refused("undo_conflict"):
        game.keeper("undo", action=first.action.id)
    game.keeper("undo", action=first.action.id, together=True)
    assert (game.asked(), order(game), chase(game).begun) == (["speed_roll", "speed_roll"], [], False)


def test_a_withdrawn_speed_roll_counts_as_a_plain_one(game):
    ada, ghoul = game.add(), foe(game, move=7)
    game.keeper("start_chase", quarries=[ada], pursuers=[ghoul], ask=True, rolls={f"{ghoul}.check": PLAIN})
    game.keeper("drop_step", step=game.waiting(ada)[0].id)
    assert runner(game, ada).move == 7
    assert chase(game).begun


def test_a_quarry_who_could_get_away_may_stay(game):
    ada, ghoul = mover(game, 9), foe(game, move=7)
    start(game, [ghoul], [ada], ask=True)
    assert game.choices(ada) == ["away", "stay"]
    game.answer(ada, "stay")
    assert chase(game) is None
    assert "Ghoul | Is left behind" in game.journal(ada)

    ben = game.add("Ben")
    start(game, [ghoul], [ada, ben], ask=True)
    game.answer(ada, "stay")
    assert faces(game) == {0: ["Ghoul"], 2: ["Ben"], 4: ["Ada"]}


def test_a_slower_latecomer_raises_everyones_actions_from_the_next_round_and_for_good(game):
    hunter, prey = on_foot(game, 9, 8)
    late = mover(game, 6, "Late")

    def actions():
        return [runner(game, each).actions for each in (hunter, prey, late) if runner(game, each)]

    game.keeper("join_chase", runner=late, side="quarry", location=3, rolls={"check": PLAIN})
    assert actions() == [2, 1, 1]
    assert "Into the chase | fleeing: Late" in game.journal(hunter)
    rounds(game)
    assert actions() == [4, 3, 1]
    game.keeper("leave_chase", runner=late)
    rounds(game)
    assert actions() == [4, 3]


def test_adding_someone_always_does_something_or_says_why_not(game):
    hunter, _prey = on_foot(game, 9, 8)
    slow = mover(game, 6, "Slow")
    game.keeper("join_chase", runner=slow, side="pursuer", rolls={"check": PLAIN})
    assert "Slow | Is left behind | slower than every quarry" in game.journal()
    game.keeper("join_chase", runner=slow, side="pursuer", rolls={"check": PLAIN}, force=True)
    assert faces(game)[0] == ["Hunter", "Slow"]
    with refused("already_running"):
        game.keeper("join_chase", runner=hunter, side="quarry")
    with refused("nobody"):
        game.keeper("join_chase", side="quarry")


def test_a_species_a_person_and_a_stranger_run_as_they_are(game):
    text = "STR 50 CON 45 SIZ 75 DEX 45 INT 70 POW 40\nMove: 9\nSkills: Climb 65%, Drive Auto 55%"
    crake = game.keeper("write_page", title="Crake", kind="person", text=text).made.id
    start(game, [species(game, move="9/12 swimming")], [crake, game.add()], new_pursuer="A guard dog, Move 10")
    assert faces(game) == {0: ["Ghoul"], 1: ["A guard dog"], 3: ["Ada"], 5: ["Crake"]}
    (page,) = (
        each
        for each in game.table
        if getattr(each, "skills", None) and each.name == "Crake" and each.shelf == "creatures"
    )
    assert page.skills == {"climb": 65, "drive_auto": 55}


@pytest.mark.parametrize(
    ("way", "listed", "speed"), [("swim", "8/12 swimming", 11), ("fly", "9", 3), ("other", "9", 3)]
)
def test_another_way_of_moving_is_listed_or_halved_and_keeps_the_speed_roll(game, way, listed, speed):
    ghoul, snail = foe(game, move=listed), foe(game, "Snail", move=2)
    start(game, [ghoul], [snail], {f"{ghoul}.check": 90})
    game.keeper("change_way", runner=ghoul, way=way)
    assert runner(game, ghoul).move == speed
    rounds(game)
    assert runner(game, ghoul).actions == speed - 1


def test_a_race_against_time_gives_one_action_a_round_until_it_is_up(game):
    ada, ben = mover(game, 9), game.add("Ben")
    game.keeper("start_chase", quarries=[ada, ben], rounds=2, ask=True)
    assert standing(game, ada) == standing(game, ben) == (0, 1, 0)
    rounds(game)
    assert chase(game).rounds_left == 1
    rounds(game)
    assert "The chase is over | time is up" in game.journal(ada)
    assert not order(game)


def test_order_is_by_dex_with_a_ready_gun_and_ties_are_rolled_once(game):
    ada, ben, cy = game.add(), game.add("Ben"), game.add("Cy", DEX=55)
    start(game, [ada, ben], [cy], {f"{ada}.tie": 60, f"{ben}.tie": 20})
    assert order(game) == ["Cy", "Ben", "Ada"]
    assert "Equal DEX, settled by a roll | Ben | Ada" in game.journal()
    rounds(game)
    assert order(game) == ["Cy", "Ben", "Ada"]
    ready(game, ada, arm(game, ada, "revolver"))
    assert order(game) == ["Ada", "Cy", "Ben"]


def test_a_turn_lasts_while_there_are_actions_and_anyone_may_wait(game):
    hunter, prey = on_foot(game)
    with refused("not_your_turn"):
        game.player(prey, "chase_move", runner=prey)
    game.player(hunter, "chase_move", runner=hunter)
    game.player(hunter, "wait_turn", runner=hunter)
    assert acting(game) == "Prey"
    game.player(hunter, "wait_turn", runner=hunter, waits=False)
    game.player(hunter, "end_turn", fighter=hunter)
    assert (acting(game), standing(game, hunter)) == ("Prey", (1, 0, 0))
    with refused("no_turn_left"):
        move(game, hunter)
    move(game, hunter, force=True)
    put(game, hunter, actions=2, debt=1)
    assert (acting(game), standing(game, hunter)) == ("Hunter", (2, 2, 1))


def test_whoever_has_the_turn_is_told_how_far_the_nearest_foe_is(game):
    hunter, prey = on_foot(game)
    assert say(strips(game, hunter)[0].acting[0].marks, "en") == "Move 9, 3 actions, 2 behind"
    game.keeper("end_turn", fighter=hunter)
    assert say(strips(game, prey)[0].acting[0].marks, "en") == "Move 7, 1 action, 2 ahead"
