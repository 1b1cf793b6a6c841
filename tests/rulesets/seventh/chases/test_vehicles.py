"""Driving, ramming, crashing and shooting from a car."""

import pytest

from app.rulesets.seventh.chases.vehicles import Vehicles
from tests.features.chases.helpers import (
    PLAIN,
    chase,
    faces,
    ground,
    move,
    next_dice,
    obstacles,
    offered,
    put,
    runner,
    standing,
    start,
)
from tests.features.fights.helpers import arm, attack, conditions, foe, hurt, lost, mark, rounds
from tests.support.game import Game, refused

DRIVER = {"skills": {"drive_auto": 60}}


@pytest.fixture
def game():
    return Game(era="modern")


def cars(game, first="family_car", second="small_car", **fields):
    """Ada follows Ben."""
    ada, ben = game.add(DEX=60, **DRIVER), game.add("Ben", skills={"drive_auto": 50, "ride": 50})
    start(game, [ada], [ben], {"sight": 1}, vehicles={ada: first, ben: second}, **fields)
    return ada, ben


def build(game, who):
    return runner(game, who).vehicle.build_left


def test_a_car_goes_through_a_wall_and_takes_half_of_it(game):
    ada, _ben = cars(game)
    game.keeper("add_obstacle", after=0, kind="barrier", hit_points=25)
    move(game, ada, {"damage": 31}, smash=True)
    assert (standing(game, ada), build(game, ada), obstacles(game)) == ((1, 1, 0), 4, {})


def test_a_car_that_does_not_break_the_wall_is_wrecked_on_it(game):
    ada, _ben = cars(game)
    game.keeper("add_obstacle", after=0, kind="barrier", hit_points=25)
    outcome = move(game, ada, {"damage": 24, "con": 1}, smash=True)
    assert (runner(game, ada).location, build(game, ada), obstacles(game)[0].hit_points) == (0, 0, 1)
    assert "Damage: 1D10" in game.journal(of=outcome)
    assert 1 <= lost(game, ada) <= 10
    with refused("no_way"):
        move(game, ada)
    assert "Get out" in offered(game, ada)


def test_a_rammer_loses_no_more_build_than_its_target_had(game):
    ada, ben = cars(game, second="light_motorcycle")
    put(game, ada, 2)
    rolls = {f"{ada}.check": 25, "defence": 40, "damage": 44, f"{ben}.check": 5, f"{ben}.damage": 3}
    game.keeper("ram", attacker=ada, target=ben, rolls=rolls)
    assert (build(game, ada), build(game, ben), lost(game, ben)) == (4, 0, 3)
    assert "Light motorcycle: wrecked" in game.journal(ada)


def test_whoever_is_not_thrown_clear_of_a_wreck_waits_for_the_keeper_and_by_default_dies(game):
    ada, ben = cars(game, second="light_motorcycle")
    put(game, ada, 2)
    game.player(ada, "ram", attacker=ada, target=ben, rolls={"check": 5})
    game.answer(ben, "none")
    game.answer(ada, rolls={"damage": 10})
    game.answer(ben, rolls={"check": 90})
    assert game.asked(ben, "keeper") == ["in_the_wreck"]
    game.decide(ben)
    assert game.sheet(ben).dead
    assert "The chase is over | one side is down" in game.journal()


def test_someone_on_foot_is_run_down_or_fights_back(game):
    ada, ghoul = game.add(**DRIVER), foe(game, move=9, attacks=["Claws 90% 2D10"])
    start(game, [ada], [ghoul], vehicles={ada: "small_car"})
    put(game, ada, 2)
    game.keeper(
        "ram", attacker=ada, target=ghoul, defence="fight_back", rolls={"check": 50, "defence": 5, "damage": 19}
    )
    assert build(game, ada) == 3
    rounds(game)
    game.keeper("ram", attacker=ada, target=ghoul, defence="none", rolls={"check": 50, "damage": 30, "con": 1})
    assert (lost(game, ghoul), build(game, ada)) == (30, 3)


def test_forcing_a_car_aside_goes_by_build(game):
    ada, ben = cars(game, "small_car", "lorry")
    put(game, ada, 2)
    sent = {"attacker": ada, "target": ben, "manoeuvre": True, "defence": "none", "harm": "minor"}
    with refused("too_big"):
        game.keeper("ram", **sent)
    put(game, ben, build=6)
    outcome = game.keeper("ram", **sent, rolls={"check": 5, "crash": 1, "damage": 0, "delay": 3})
    assert "2 penalty dice" in game.journal(of=outcome)
    assert (build(game, ben), standing(game, ben)) == (5, (2, 0, 2))


def test_a_failed_hazard_ends_full_throttle_in_a_crash(game):
    ada, _ben = cars(game)
    put(game, ada, 2, actions=3)
    game.keeper("add_obstacle", after=4, kind="hazard", difficulty="hard")
    next_dice(game, 1, 2, 4, 5)
    move(game, ada, {"crash": 3, "damage": 4, "delay": 2}, throttle=5)
    assert "Drive Auto: failure | 45" in game.journal()
    assert (standing(game, ada), build(game, ada), lost(game, ada)) == ((5, 0, 0), 2, 4)
    assert runner(game, ada).vehicle.is_impaired
    rounds(game)
    game.keeper("add_obstacle", after=5, kind="hazard")
    assert "1 penalty die | a damaged vehicle" in game.journal(of=move(game, ada, {"check": 1}))


def test_full_throttle_goes_on_past_a_hazard_and_smashes_a_barrier(game):
    ada, _ben = cars(game)
    game.keeper("lay_obstacles", after=0, lines="Bend\nFence: 5 HP")
    outcome = move(game, ada, {"check": 30}, throttle=3)
    assert "1 penalty die | full throttle" in game.journal(of=outcome)
    assert (standing(game, ada), list(obstacles(game))) == ((3, 1, 0), [0])
    with refused("no_need"):
        move(game, ada, throttle=2, care=1)


def test_a_driver_sees_as_far_as_the_sight_roll_and_is_told_no_odds_past_it(game):
    ada, _ben = cars(game)
    game.keeper("lay_obstacles", after=2, lines="Ford")
    assert (ground(game, ada), offered(game, ada)["Full throttle: 3"]) == ({}, None)
    rounds(game, sight=3)
    assert ground(game, ada) == {2: "Ford"}
    assert 0 < offered(game, ada)["Full throttle: 3"] < 0.6


def crew(game):
    """Ada drives Cy, after Ben."""
    ada, cy = game.add(DEX=40, **DRIVER), game.add("Cy", DEX=90, skills={"handgun": 55, "navigate": 50})
    ben = game.add("Ben", DEX=30, **DRIVER)
    start(game, [cy, ada], [ben], pursuer_vehicle="family_car", quarry_vehicle="Family car")
    return ada, cy, ben


def test_the_best_driver_drives_and_passengers_go_along(game):
    ada, cy, _ben = crew(game)
    assert (runner(game, cy).rides_with, runner(game, cy).sees) == (ada, runner(game, ada).sees)
    assert "Cy | Drive" not in game.journal()
    with refused("no_way"):
        move(game, cy)
    game.player(cy, "assist", runner=cy, rolls={"check": 50})
    game.keeper("add_obstacle", after=1, kind="hazard")
    assert "1 penalty die" in game.journal(of=move(game, ada, {"check": 5}, throttle=5))
    assert faces(game)[5] == ["Ada", "Cy"]
    assert not runner(game, ada).guided


@pytest.mark.parametrize(("damage", "left"), [(5, 4), (4, 5)])
def test_a_passenger_shoots_at_a_tyre_on_the_move(game, damage, left):
    _ada, cy, ben = crew(game)
    gun = arm(game, cy, "revolver")
    next_dice(game, 1, 3, 2, 2)
    attack(game, cy, ben, {"damage": damage}, weapon=gun, tyre=True)
    assert "success | 32 | against 55 | 2 penalty dice" in game.journal()
    assert (build(game, ben), lost(game, ben)) == (left, 0)
    with refused("no_turn_left"):
        attack(game, cy, ben, weapon=gun)
    rounds(game)
    attack(game, cy, ben, {"check": 50, "damage": 4}, weapon=gun, tyre=True)
    assert build(game, ben) == 4


def test_a_vehicles_armour_stops_bullets_and_not_crashes(game):
    ada, cy, ben = crew(game)
    attack(game, cy, ben, {"check": 50, "damage": 5}, weapon=arm(game, cy, "revolver"))
    assert lost(game, ben) == 3
    game.keeper("add_obstacle", after=0, kind="hazard")
    move(game, ada, {"check": 90, "crash": 0, "damage": 2})
    assert (lost(game, ada), lost(game, cy), build(game, ada)) == (2, 2, 5)


@pytest.mark.parametrize(("check", "left"), [(30, 5), (31, 3)])
def test_a_badly_hurt_driver_fights_for_control(game, check, left):
    ada, _cy, _ben = crew(game)
    hurt(game, ada, 8, check=check, crash=2, damage=1, delay=2)
    assert (build(game, ada), runner(game, ada).location) == (left, 0)


def test_a_driver_who_passes_out_crashes_once_and_a_passenger_takes_over(game):
    ada, cy, _ben = crew(game)
    mark(game, ada, "unconscious", crash=1, damage=1, delay=1)
    assert (build(game, ada), lost(game, cy)) == (4, 1)
    assert "Take over" in offered(game, cy)
    game.player(cy, "change_way", runner=cy, way="wheel", rolls={"check": PLAIN})
    assert (runner(game, ada).rides_with, build(game, cy), runner(game, cy).move) == (cy, 4, 14)


def test_a_vehicle_worn_down_stops_and_the_keeper_may_call_it_an_accident(game):
    _ada, cy, ben = crew(game)
    put(game, ben, build=1)
    attack(game, cy, ben, {"check": 50, "damage": 6}, weapon=arm(game, cy, "revolver"), tyre=True, ask=True)
    assert "Family car: out of action" in game.journal(cy)
    game.keeper("answer", step=game.waiting(ben, "keeper")[0].id, choice="accident", rolls={"damage": 4})
    assert (lost(game, ben), conditions(game, ben)) == (4, set())


def test_getting_out_takes_a_new_speed_roll_for_all_aboard(game):
    ada, cy, ben = crew(game)
    game.keeper("change_way", runner=ada, way="foot", ask=True)
    assert game.asked() == ["speed_roll", "speed_roll"]
    game.keeper("roll_for_all", rolls={"check": PLAIN})
    rounds(game)
    assert [(runner(game, each).move, runner(game, each).actions) for each in (ada, cy, ben)] == [
        (7, 1),
        (8, 2),
        (14, 8),
    ]
    with refused("forbidden"):
        game.player(cy, "change_way", runner=cy, way="sports_car")


def test_passengers_are_on_foot_once_their_driver_is_gone(game):
    ada, cy, _ben = crew(game)
    game.keeper("set_away", investigator=ada, rolls={"check": PLAIN})
    assert (runner(game, cy).rides_with, runner(game, cy).move) == (None, 8)


def test_hiding_a_car_takes_both_skills(game):
    ada, ben = game.add(**DRIVER), game.add("Ben", skills={"drive_auto": 40, "stealth": 70})
    start(game, [ada], [ben], vehicles={ada: "lorry", ben: "lorry"})
    game.keeper("hide", runner=ben, rolls={"check": 41})
    game.keeper("hide", runner=ben, rolls={"check": 40}, force=True)
    assert game.journal().count("Finds nowhere to hide") == 1
    assert chase(game) is None


def test_any_build_lost_wrecks_a_bicycle(game):
    _ada, ben = cars(game, second="bicycle")
    assert runner(game, ben).vehicle.ramming_dice == "1D3"
    game.keeper("add_obstacle", after=2, kind="hazard")
    move(game, ben, {"check": 90, "crash": 1})
    assert "Bicycle: wrecked" in game.journal()


@pytest.mark.parametrize(
    ("era", "moves"), [("modern", (14, 12, 11)), ("twenties", (11, 12, 11)), ("gaslight", (None, 12, 11))]
)
def test_vehicles_go_by_the_era(era, moves):
    table = Game(era=era).table
    listed = Vehicles.of(table).entries(table.rules)
    assert tuple(getattr(listed.get(key), "move", None) for key in ("family_car", "steam_train", "horse")) == moves


def test_a_table_adds_its_own_and_too_many_need_more_than_one(game):
    game.keeper("write_list", list="vehicles", lines="Camel; 10; 4; 0; 1; Ride")
    ada, ben, ghoul = game.add(skills={"ride": 60}), game.add("Ben", skills={"ride": 40}), foe(game, move=12)
    start(game, [ghoul], [ada, ben], quarry_vehicle="camel")
    assert [runner(game, each).move for each in (ada, ben)] == [10, 10]
    assert "Ada | Ride: hard success" in game.journal()
    with refused("full"):
        game.keeper("change_way", runner=ben, way="foot"), game.keeper("change_way", runner=ben, way=ada)


def test_the_best_driver_drives_unless_they_are_raving_or_the_keeper_says_who(game):
    ada, ben, ghoul = game.add(**DRIVER), game.add("Ben"), foe(game, move=30)

    def driver(**fields):
        start(game, [ghoul], [ada, ben], quarry_vehicle="family_car", **fields)
        (found,) = (who for who in (ada, ben) if runner(game, who).vehicle)
        game.keeper("undo")
        return found

    assert (driver(), driver(quarry_driver=ben)) == (ada, ben)
    game.keeper("start_bout", investigator=ada, alone=False, rolls={"bout": 1}, force=True)
    assert (driver(), driver(quarry_driver=ada)) == (ben, ada)
    with refused("invalid"):
        driver(quarry_driver=ghoul)


def test_a_driver_is_told_why_they_see_so_far(game):
    ada, _ben = cars(game)
    assert "Sees 1 location ahead | a driver's view of the way, rolled each round" in game.journal(ada).replace(
        "’", "'"
    )
