import pytest

from tests.features.fights.helpers import arm, attack, conditions, foe, keeper_answers, lost, mark, rounds, weapon
from tests.support.game import refused

HIT = {"check": 30, "damage": 3, "con": 1}


@pytest.mark.parametrize(("strength", "rolls", "damage"), [(12, {}, 3), (16, {"bonus": 4}, 7), (3, {"bonus": 2}, 1)])
def test_a_blow_adds_the_damage_bonus(game, ghoul, strength, rolls, damage):
    attack(game, game.add(STR=strength), ghoul, HIT | rolls, defence="none")
    assert lost(game, ghoul) == damage


def test_a_miss_uses_up_no_defence(game, ada, ghoul):
    attack(game, ghoul, ada, {"check": 51}, ask=True)
    assert (game.waiting(), lost(game, ada)) == ([], 0)


@pytest.mark.parametrize(("defence", "chance"), [("dodge", 24), ("parry", 50)])
def test_one_parry_and_one_dodge_a_round(game, ada, defence, chance):
    ghoul = foe(game, attacks_per_round=3)
    attack(game, ghoul, ada, HIT | {"defence": chance}, defence=defence)
    assert lost(game, ada) == 0
    with refused("cannot_defend"):
        attack(game, ghoul, ada, HIT, defence=defence)
    attack(game, ghoul, ada, HIT | {"defence": 1}, defence=defence, force=True)
    attack(game, ghoul, ada, HIT | {"defence": 1}, defence={"dodge": "parry", "parry": "dodge"}[defence])
    rounds(game)
    attack(game, ghoul, ada, HIT | {"defence": chance + 1}, defence=defence)
    assert lost(game, ada) == 3


def test_forcing_an_attack_gives_its_target_no_second_dodge(game, ada, ghoul):
    attack(game, ghoul, ada, HIT | {"defence": 1}, defence="dodge")
    attack(game, ghoul, ada, HIT, force=True, ask=True)
    with refused("cannot_defend"):
        game.answer(ada, "dodge")


def test_a_defence_that_was_used_up_while_the_roll_waited_is_chosen_again(game, ada, ben, ghoul):
    attack(game, ada, ghoul, weapon="fist", defence="dodge", ask=True)
    attack(game, ben, ghoul, HIT | {"defence": 1}, defence="dodge")
    game.answer(ada, rolls={"check": 30})
    assert game.asked(ghoul) == ["defend"]


@pytest.mark.parametrize(("damage", "left", "through", "state"), [(3, 1, 0, "sound"), (6, 0, 2, "broken")])
def test_the_parrying_object_takes_the_damage(game, ada, ghoul, damage, left, through, state):
    club = arm(game, ada, "club", hit_points=4)
    attack(game, ghoul, ada, HIT | {"defence": 60, "damage": damage}, defence="parry")
    assert (weapon(game, club).hit_points, lost(game, ada), weapon(game, club).state) == (left, through, state)


def test_a_weapon_whose_skill_has_left_the_sheet_is_not_offered(game, ghoul):
    ada = game.add(skills={"Oar": 70})
    arm(game, ada, name="Oar", kind="blunt", skill="Oar", damage="1D8")
    attack(game, ghoul, ada, HIT, ask=True)
    game.keeper("edit_sheet", investigator=ada, forget=["Oar"])
    assert game.choices(ada) == ["parry:fist", "dodge", "none"]


def test_two_grapples_in_two_rounds_disarm(game, ada):
    thug = foe(game, attacks=["Knife 50%"])
    attack(game, thug, ada, HIT | {"defence": 25}, defence="disarm")
    rounds(game)
    attack(game, ada, thug, {"check": 25}, weapon="grapple", defence="none")
    assert (lost(game, ada), "Disarms Ghoul" in game.journal(ada)) == (0, True)
    rounds(game)
    attack(game, ada, thug, {"check": 60, "damage": 5}, weapon="Knife", defence="none")
    assert lost(game, thug) == 5


def test_a_grip_is_lost_after_the_next_round(game, ada):
    thug = foe(game, attacks=["Knife 50%"])
    attack(game, thug, ada, HIT | {"defence": 25}, defence="disarm")
    rounds(game, 2)
    attack(game, ada, thug, {"check": 25}, weapon="grapple", defence="none")
    assert "Takes hold of Ghoul" in game.journal()


@pytest.mark.parametrize(
    ("line", "dexterity", "defence"),
    [("Knife 50%", 12, "disarm"), ("Knife 50%", 8, "parry"), ("Horn 50% 1D8 impales", 8, "disarm")],
)
def test_what_bare_hands_cannot_do(game, ada, line, dexterity, defence):
    with refused("cannot_defend"):
        attack(game, foe(game, attacks=[line], DEX=dexterity), ada, defence=defence)


@pytest.mark.parametrize(("roll", "damage", "out"), [(30, 2, True), (31, 8, False)])
def test_a_knock_out_pits_damage_against_hit_points(game, ada, ben, roll, damage, out):
    arm(game, ada, "club", damage="1D8")
    attack(game, ada, ben, HIT | {"damage": 8, "resistance": roll, "duration": 4}, knock_out=True, defence="none")
    game.keeper("advance_time", minutes=3)
    assert (lost(game, ben), "unconscious" in conditions(game, ben)) == (damage, out)
    game.keeper("advance_time", minutes=1)
    assert not conditions(game, ben)


def test_a_player_rolls_a_knock_out_with_real_dice(game, ada):
    thug = foe(game, hit_points=5)
    game.keeper("start_fight")
    game.player(ada, "attack", attacker=ada, target=thug, knock_out=True, rolls={"check": 30})
    keeper_answers(game, thug, "none")
    assert [each.key for each in game.waiting(ada)[0].step.question(game.table).dice] == ["damage", "resistance"]
    game.answer(ada, rolls={"damage": 3, "resistance": 40})
    assert conditions(game, thug) == {"unconscious"}
    assert "3 on 5" not in game.journal(ada)


@pytest.mark.parametrize("model", ["knife", "revolver"])
def test_no_knock_out_with_a_blade_or_a_gun(game, ada, ghoul, model):
    arm(game, ada, model)
    with refused("not_blunt"):
        attack(game, ada, ghoul, knock_out=True)


def test_a_throw_has_a_range_and_half_the_bonus(game, ghoul):
    ada = game.add(STR=17)
    hatchet = arm(game, ada, "hatchet")
    with refused("too_far"):
        attack(game, ada, ghoul, thrown=True, distance=5.1)
    attack(game, ada, ghoul, {"check": 25, "damage": 4, "bonus": 3}, thrown=True, distance=10, reach=2, defence="none")
    assert (lost(game, ghoul), weapon(game, hatchet).state) == (5, "dropped")


def test_a_large_target_is_easier_to_throw_at(game, ada):
    attack(game, ada, foe(game, SIZ=50), {"check": 35}, weapon="stone", defence="none")
    assert "Throw: success | 35 | against 35" in game.journal()


@pytest.mark.parametrize(
    ("model", "roll", "modifier", "damage"),
    [("knife", 12, 0, 11), ("knife", 13, 0, 6), ("knife", 16, 20, 11), ("club", 1, 0, 6)],
)
def test_an_impale_rolls_the_weapon_twice_and_the_bonus_once(game, ghoul, model, roll, modifier, damage):
    ada = game.add(STR=16, skills={model: 60})
    held = arm(game, ada, model)
    attack(game, ada, ghoul, {"check": roll, "damage": 4, "impale": 5, "bonus": 2}, modifier=modifier, defence="none")
    assert (lost(game, ghoul), weapon(game, held).state) == (damage, "stuck" if damage == 11 else "sound")


def test_a_stuck_blade_is_freed_at_the_normal_chance(game, ada, ghoul):
    knife = arm(game, ada, "knife")
    attack(game, ada, ghoul, {"check": 1}, defence="none")
    rounds(game)
    with refused("weapon_unusable"):
        attack(game, ada, ghoul)
    for roll, state in ((61, "stuck"), (60, "sound")):
        game.player(ada, "recover_weapon", weapon=knife, rolls={"check": roll})
        assert weapon(game, knife).state == state
        rounds(game)


def test_a_horn_impales_and_does_not_stick(game, ada):
    beast = foe(game, attacks=["Horn 50% 1D4 impales"], attacks_per_round=2)
    for _ in range(2):
        attack(game, beast, ada, {"check": 1, "damage": 1, "impale": 2}, defence="none")
    assert lost(game, ada) == 6


def test_a_creatures_grapple_takes_hold(game, ada):
    attack(game, foe(game, attacks=["Grapple 70%"]), ada, {"check": 70}, defence="none")
    assert "Takes hold of Ada" in game.journal(ada)


def test_the_stunned_can_only_defend_for_their_rounds(game, ada, ghoul):
    mark(game, ada, "stunned", rounds=2)
    attack(game, ghoul, ada, HIT | {"defence": 1}, defence="dodge")
    rounds(game)
    with refused("unable"):
        attack(game, ada, ghoul)
    rounds(game)
    assert (conditions(game, ada), lost(game, ada)) == (set(), 0)


def test_only_the_keeper_lengthens_a_throw(game, ada, ghoul):
    game.keeper("start_fight")
    with refused("forbidden"):
        game.player(ada, "attack", attacker=ada, target=ghoul, weapon="stone", distance=30, reach=10)
