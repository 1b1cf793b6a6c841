from fractions import Fraction

import pytest

from app.rulesets.classic.rolls.calculations import WorkOutShot
from tests.features.fights.helpers import arm, attack, delude, foe, lost, odds, rounds, shown, weapon
from tests.support.game import refused


@pytest.mark.parametrize(
    ("fields", "chance"),
    [
        *(({"distance": 15}, 60), ({"distance": 15.1}, 30), ({"distance": 30}, 30), ({"distance": 45}, 15)),
        *(({"distance": 60}, 7), ({"distance": 75}, 3), ({"distance": 900}, 1)),
        *(({"distance": 4.3}, 120), ({"distance": 4.4}, 60)),
        *(({"distance": 30, "precision": True}, 60), ({"distance": 7.5, "silencer": True}, 60)),
        *(({"distance": 8, "silencer": True}, 30), ({"unaimed": True}, 12)),
        *(({"bullets": 2}, 70), ({"bullets": 20}, 120)),
        *(({"target_size": 39}, 60), ({"target_size": 40}, 65), ({"target_size": 75}, 80)),
        ({"bullets": 3, "target_size": 40, "distance": 45, "unaimed": True}, 4),
        ({"skill": 33, "range": 2, "distance": 4}, 33),
    ],
)
def test_the_chance_of_a_shot(fields, chance):
    result = WorkOutShot(**{"skill": 60, "dex": 13, "range": 15, "distance": 10} | fields).work_out()
    assert (result.chance, result.impale) == (chance, chance // 5)


def test_the_odds_are_those_that_are_rolled(game, ada):
    arm(game, ada, "revolver")
    beast = foe(game, SIZ=50)
    assert odds(game, ada, beast, distance=20)[0] == {"Chance": Fraction(35, 100), "Impale": Fraction(7, 100)}
    attack(game, ada, beast, {"check": 35}, distance=20)
    assert "success | 35 | against 35" in game.journal(ada)


@pytest.mark.parametrize(("model", "roll", "damage"), [("revolver", 12, 11), ("revolver", 13, 5), ("shotgun", 1, 5)])
def test_bullets_impale_and_shot_does_not(game, ada, ghoul, model, roll, damage):
    arm(game, ada, model)
    attack(game, ada, ghoul, {"check": roll, "damage": 5, "impale": 6})
    assert lost(game, ghoul) == damage


def test_a_bullet_is_neither_dodged_nor_parried(game, ada, ghoul):
    arm(game, ada, "revolver")
    with refused("cannot_defend"):
        attack(game, ada, ghoul, defence="dodge")


def test_unaimed_fire_is_two_shots_that_can_still_impale(game, ada, ghoul):
    gun = arm(game, ada, "revolver")
    attack(game, ada, ghoul, unaimed=True, ask=True)
    game.answer(ada, rolls={"check": 2, "damage": 3, "impale": 4})
    game.answer(ada, rolls={"check": 13})
    assert (lost(game, ghoul), weapon(game, gun).loaded, game.waiting()) == (7, 4, [])


def test_the_last_cartridge_can_be_fired_unaimed_but_not_half_a_burst(game, ada, ghoul):
    gun = arm(game, ada, "submachine_gun", loaded=5)
    with refused("empty"):
        attack(game, ada, ghoul, unaimed=True, bullets=4)
    arm(game, ada, weapon=gun, loaded=1)
    attack(game, ada, ghoul, {"check": 50}, unaimed=True)
    assert game.journal().count("Submachine Gun:") == 1


def test_of_a_burst_some_hit_and_only_the_first_impales(game, ada, ghoul):
    gun = arm(game, ada, "submachine_gun", damage="2")
    attack(game, ada, ghoul, {"check": 18, "hits": 4}, bullets=6)
    assert ([each.damage for each in game.sheet(ghoul).wounds], weapon(game, gun).loaded) == ([4, 2, 2, 2], 14)


def test_a_burst_falls_at_random_in_a_tight_group(game, ada, ghoul):
    other = foe(game, "Other")
    arm(game, ada, "submachine_gun", damage="1")
    attack(game, ada, ghoul, {"check": 90, "hits": 20}, bullets=20, group=[other])
    assert 0 < lost(game, other) == 20 - lost(game, ghoul) < 20


def test_a_spread_burst_rolls_the_normal_chance_for_each(game, ada, ghoul):
    other, gun = foe(game, "Other"), arm(game, ada, "submachine_gun", damage="1")
    attack(game, ada, ghoul, bullets=4, spread={other: 3}, ask=True)
    game.answer(ada, rolls={"check": 61})
    game.answer(ada, rolls={"check": 60, "hits": 2})
    assert (lost(game, ghoul), lost(game, other), weapon(game, gun).loaded) == (0, 2, 13)


@pytest.mark.parametrize(("fields", "code"), [({"loaded": 0}, "empty"), ({}, "no_burst")])
def test_what_a_gun_cannot_fire(game, ada, ghoul, fields, code):
    arm(game, ada, "revolver", **fields)
    with refused(code):
        attack(game, ada, ghoul, bullets=1 if fields else 2)


@pytest.mark.parametrize(
    ("mechanism", "loaded"),
    [("revolver", 2), ("tube", 2), ("barrels", 2), ("cylinder", 6), ("bolt", 6), ("magazine", 6)],
)
def test_a_round_loads_two_or_a_whole_magazine(game, ada, ghoul, mechanism, loaded):
    gun = arm(game, ada, "revolver", mechanism=mechanism, loaded=0, spare=10)
    game.keeper("start_fight")
    game.player(ada, "reload", weapon=gun)
    assert (weapon(game, gun).loaded, weapon(game, gun).spare) == (loaded, 10 - loaded)
    with refused("no_turn_left"):
        attack(game, ada, ghoul)


def test_out_of_a_fight_a_gun_is_filled_from_what_is_left(game, ada):
    gun = arm(game, ada, "revolver", loaded=0, spare=5)
    game.player(ada, "reload", weapon=gun)
    assert weapon(game, gun).loaded == 5
    with refused("no_ammunition"):
        game.player(ada, "reload", weapon=gun)


@pytest.mark.parametrize(
    ("mechanism", "state"),
    [("revolver", "sound"), ("bolt", "sound"), ("barrels", "sound"), ("magazine", "jammed"), ("tube", "jammed")],
)
def test_a_malfunction_is_a_dud_or_a_jam(game, ada, ghoul, mechanism, state):
    gun = arm(game, ada, "revolver", mechanism=mechanism, malfunction=50)
    attack(game, ada, ghoul, {"check": 50})
    assert (lost(game, ghoul), weapon(game, gun).state, game.sheet(ada).ticks) == (0, state, ())


@pytest.mark.parametrize(("repair", "roll", "state"), [(20, 60, "sound"), (20, 61, "jammed"), (80, 80, "sound")])
def test_clearing_a_jam_takes_its_rounds_and_the_better_skill(game, ghoul, repair, roll, state):
    ada = game.add(skills={"handgun": 60, "mechanical_repair": repair})
    gun = arm(game, ada, "pistol")
    attack(game, ada, ghoul, {"check": 100})
    rounds(game)
    with refused("weapon_unusable"):
        game.keeper("reload", weapon=gun)
    game.keeper("recover_weapon", weapon=gun, rolls={"rounds": 2})
    rounds(game, check=1)
    with refused("unable"):
        attack(game, ada, ghoul, weapon="fist")
    rounds(game, check=roll)
    assert weapon(game, gun).state == state


def test_a_jam_is_cleared_with_the_skill_believed_better(game, ada, ghoul):
    gun = arm(game, ada, "pistol")
    delude(game, ada, "handgun", -50)
    attack(game, ada, ghoul, {"check": 100})
    game.keeper("recover_weapon", weapon=gun, force=True)
    assert "Mechanical Repair" in game.journal(ada, game.keeper("advance_time", minutes=1))


def test_a_silencer_halves_the_range_until_it_wears_out(game, ada, ghoul):
    gun = arm(game, ada, "submachine_gun", silencer=True, rolls={"duration": 11})
    for bullets, chance in ((10, 30), (1, 60)):
        attack(game, ada, ghoul, {"check": 95}, bullets=bullets, distance=99)
        rounds(game)
        assert odds(game, ada, ghoul, distance=20)[0]["Chance"] == Fraction(chance, 100)
    assert weapon(game, gun).silencer is None


def test_only_the_keeper_knows_a_silencers_life(game, ada):
    gun = arm(game, ada, "revolver", silencer=True, rolls={"duration": 107})
    game.player(ada, "add_weapon", investigator=ada, weapon=gun, silencer=True, rolls={"duration": 110})
    assert weapon(game, gun).silencer == 107
    assert "107" not in shown(game, ada) + str(weapon(game, gun).written_out(game.sheet(ada)))
    assert "silencer" in shown(game, ada)


def test_unaimed_fire_at_a_spread_group_is_twice_the_bursts_too(game, ada, ghoul):
    other, gun = foe(game, "Other"), arm(game, ada, "submachine_gun", malfunction=101)
    attack(game, ada, ghoul, bullets=2, spread={other: 3}, unaimed=True)
    assert (game.journal().count("against 12 "), weapon(game, gun).loaded) == (4, 10)


@pytest.mark.parametrize(("distance", "chance"), [(4, 120), (4.1, 60), (None, 60)])
def test_an_attack_is_point_blank_within_a_third_of_dexterity(game, ada, ghoul, distance, chance):
    arm(game, ada, "revolver")
    assert f"against {chance}" in game.journal(of=attack(game, ada, ghoul, distance=distance))
