"""A chase and a fight share their rounds, their order, their attacks and their wounds."""

import pytest

from tests.features.chases.helpers import PLAIN, chase, faces, move, offered, on_foot, put, runner, standing, start
from tests.features.fights.helpers import acting, arm, attack, foe, hurt, lost, order, rounds
from tests.support.game import Game, refused


@pytest.fixture(params=[False, True], ids=["plain", "pulp"])
def game(request):
    return Game(pulp=request.param)


def test_melee_takes_a_shared_location_an_action_and_one_of_the_rounds_attacks(game):
    hunter, prey = on_foot(game)
    assert "Attack" not in offered(game, hunter)
    with refused("out_of_reach"):
        attack(game, hunter, prey)
    put(game, hunter, 2), put(game, prey, actions=0, debt=2)
    assert "Attack" in offered(game, hunter)
    attack(game, hunter, prey, {"check": 20, "defence": 90, "damage": 2})
    assert (standing(game, hunter), lost(game, prey), acting(game)) == ((2, 2, 0), 2, "Hunter")
    assert "Tries to dodge" in game.journal()
    with refused("no_turn_left"):
        attack(game, hunter, prey)


def test_a_manoeuvre_delays_and_may_harm_unless_it_is_for_something_else(game):
    hunter, prey = on_foot(game)
    put(game, hunter, 2)
    attack(game, hunter, prey, {"check": 20, "delay": 3, "damage": 2}, manoeuvre=True, defence="none", harm="1D3")
    assert (standing(game, prey), lost(game, prey)) == ((2, 0, 2), 2)
    rounds(game)
    attack(game, hunter, prey, {"check": 20}, manoeuvre=True, defence="none", hold=True)
    assert standing(game, prey) == (2, 0, 1)
    assert "The manoeuvre works on Prey" in game.journal()


@pytest.mark.parametrize(("on_the_move", "actions"), [(False, 2), (True, 3)])
def test_a_shot_costs_an_action_or_a_penalty_die(game, on_the_move, actions):
    hunter, prey = on_foot(game)
    outcome = attack(game, hunter, prey, {"check": 90}, weapon=arm(game, hunter, "revolver"), on_the_move=on_the_move)
    assert runner(game, hunter).actions == actions
    assert ("1 penalty die | on the move" in game.journal(of=outcome)) == on_the_move


def test_a_slow_task_takes_the_turn(game):
    hunter, _prey = on_foot(game)
    game.keeper("reload", weapon=arm(game, hunter, "revolver", loaded=0))
    assert (standing(game, hunter), acting(game)) == ((0, 0, 0), "Prey")


def test_a_fight_becomes_a_chase_and_a_fight_again_in_the_same_round(game):
    ada, ben, ghoul = game.add(DEX=55), game.add("Ben"), foe(game, move=8)
    game.keeper("start_fight")
    rounds(game)
    game.keeper("end_turn", fighter=ada)
    assert game.screen()["flee"][0].value == ((ada, ben), (ghoul,), None)
    start(game, [ghoul], [ada, ben])
    assert (acting(game), runner(game, ada).actions, game.screen()["round"][0].value.number) == ("Ben", 0, 2)
    move(game, ben)
    game.keeper("end_chase", fight=True)
    assert (chase(game), order(game), acting(game)) == (None, ["Ada", "Ben", "Ghoul"], "Ghoul")
    assert game.screen()["round"][0].value.number == 2


def test_those_who_stay_behind_go_on_fighting(game):
    ada, ghoul = game.add(), foe(game, move=8)
    game.add("Ben", DEX=55), foe(game, "Dog", DEX=10)
    game.keeper("start_fight")
    start(game, [ghoul], [ada])
    game.keeper("end_chase")
    assert order(game) == ["Ben", "Dog"]


@pytest.mark.parametrize("ending", [{"type": "end_fight"}, {"type": "advance_time", "minutes": 10}])
def test_ending_the_fight_or_moving_the_clock_ends_it(game, ending):
    on_foot(game)
    game.keeper("add_obstacle", after=3, kind="hazard")
    before = game.state()
    outcome = game.keeper(ending["type"], **{key: each for key, each in ending.items() if key != "type"})
    assert not any(game.table.shelves.get(shelf) for shelf in ("chases", "runners", "obstacles", "fighters"))
    game.keeper("undo", action=outcome.action.id)
    assert game.state() == before


def test_when_a_side_is_down_its_rounds_go_on_as_a_fight(game):
    ghoul, ada = foe(game, move=7), game.add()
    start(game, [ada], [ghoul])
    hurt(game, ghoul, 60)
    assert (chase(game), order(game)) == (None, ["Ada", "Ghoul"])


def test_a_bout_of_flight_offers_a_chase_whose_rounds_it_counts(game):
    ada, ben = game.add(), game.add("Ben")
    game.keeper("start_bout", investigator=ada, kind="flight", force=True, ask="keeper")
    game.decide(ada, rolls={"rounds": 2})
    assert "offer_chase" in game.asked(ada)
    start(game, [ben], [ada])
    assert "offer_chase" not in game.asked(ada)
    rounds(game, 2)
    assert not game.sheet(ada).in_bout


def test_a_fork_makes_two_chases_that_end_apart(game):
    ada, ben, ghoul, dog = game.add(), game.add("Ben"), foe(game, move=7), foe(game, "Dog", move=7)
    start(game, [ghoul, dog], [ada, ben], lines="Crowd")
    branch = game.keeper("fork_chase", runners=[ben, dog]).made.id
    assert (faces(game, ada), faces(game, ben)) == ({0: ["Ghoul"], 2: ["Ada"]}, {0: ["Dog"], 2: ["Ben"]})
    move(game, ben)
    assert "Crowd" not in game.journal(ben)
    with refused("invalid"):
        game.keeper("add_obstacle", after=5, kind="hazard")
    with refused("out_of_reach"):
        put(game, dog, 2), attack(game, dog, ada)
    game.keeper("end_chase", chase=branch)
    assert sorted(order(game)) == ["Ada", "Ghoul"]


def test_a_phantom_that_joins_changes_nothing_for_the_others(game):
    ada, ben, ghoul = game.add(), game.add("Ben"), foe(game, move=8)
    start(game, [ghoul], [ada, ben])
    before = game.screen(ben), game.journal(ben)
    kind = game.keeper("add_species", name="Shade", move=3).made.id
    game.keeper("plant_delusion", investigator=ada, kind="creature", species=kind, fight=False, force=True)
    shade = next(each.id for each in game.table if getattr(each, "figment", None))
    game.keeper("join_chase", runner=shade, side="quarry", rolls={"check": PLAIN})
    game.keeper("add_obstacle", after=20, kind="barrier", hit_points=5)
    move(game, shade)
    assert faces(game, ada)[3] == ["Shade"]
    assert (game.screen(ben), game.journal(ben)) == before
    rounds(game)
    assert runner(game, ben).actions == 1
    put(game, shade, 20)
    with refused("phantom"):
        move(game, shade, smash=True)
