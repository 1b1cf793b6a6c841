"""Each die that follows a question has a field in it, and what is typed there is used."""

import pytest

from tests.features.books.helpers import resolve, start
from tests.features.fights.helpers import arm, attack, foe, lost, rounds
from tests.support.game import Game, refused


@pytest.fixture
def game():
    return Game("classic", hit_locations=True)


def fields(game, who):
    return [each.key for each in game.waiting(who)[0].step.question(game.table).dice]


def places(game, who):
    return [each.location for each in game.sheet(who).wounds]


def test_whoever_hits_with_real_dice_rolls_the_location_of_each_bullet(game, ada, ghoul):
    arm(game, ada, "submachine_gun")
    game.keeper("start_fight")
    game.player(ada, "attack", attacker=ada, target=ghoul, bullets=5, rolls={"check": 50, "hits": 2})
    assert fields(game, ada) == ["damage", "location"]
    with refused("impossible_roll"):
        game.answer(ada, rolls={"location": 21})
    for face in (4, 19):
        game.answer(ada, rolls={"damage": 3, "location": face})
    assert (places(game, ghoul), game.asked()) == (["left_leg", "left_arm"], [])


def test_one_typed_location_serves_one_bullet(game, ada):
    beast = foe(game, hit_points=999)
    arm(game, ada, "submachine_gun")
    attack(game, ada, beast, {"check": 50, "hits": 10, "location": 20}, bullets=10)
    assert places(game, beast)[0] == "head"
    assert places(game, beast).count("head") < 5


def test_nobody_chooses_where_they_are_hit(game):
    ada, rat = game.add(CON=90, SIZ=90), foe(game, attacks=["Bite 100% 1"])
    for _ in range(5):
        attack(game, rat, ada, ask=True)
        if game.waiting(ada):
            game.answer(ada, "none", rolls={"location": 1, f"{ada}.location": 1})
        rounds(game)
    assert set(places(game, ada)) - {"right_leg"}


def test_no_location_is_asked_for_without_the_option():
    game = Game("classic")
    ada, ghoul = game.add(), foe(game)
    attack(game, ada, ghoul, {"check": 30}, defence="none", ask=True)
    assert fields(game, ada) == ["damage"]


def test_a_fall_takes_its_damage_with_the_jump(game, ada):
    game.keeper("fall", investigator=ada, metres=9, ask=True)
    assert fields(game, ada) == ["check", "damage"]
    game.answer(ada, rolls={"check": 1, "damage": 2})
    assert lost(game, ada) == 2


def test_damage_typed_with_a_fall_is_not_lost_to_a_waiting_jump(game, ada):
    game.keeper("fall", investigator=ada, metres=9, ask=True, rolls={"damage": 3})
    assert (lost(game, ada), game.asked()) == (3, [])


def test_a_failed_breath_takes_its_damage(game):
    ada = game.add(CON=5)
    game.keeper("suffocate", investigator=ada)
    game.keeper("next_round", ask=True)
    assert fields(game, ada) == ["con", "damage"]
    game.answer(ada, rolls={"con": 99, "damage": 2})
    assert lost(game, ada) == 2


@pytest.mark.parametrize(("value", "reward"), [(80, []), (81, ["gain"]), (91, [])])
def test_the_reward_for_a_skill_has_a_field_when_it_is_within_reach(game, value, reward):
    ada = game.add(skills={"listen": value})
    game.keeper("edit_sheet", investigator=ada, ticks={"listen": True})
    game.keeper("development_phase", ask=True)
    assert fields(game, ada) == ["check", "improvement", *reward]


def test_a_loss_typed_before_a_language_roll_waits_for_it(game, ada):
    start(game, ada, game.keeper("add_tome", title="Ledger", loss="1D100").made.id, "study", hours=1)
    game.keeper("advance_time", hours=1)
    resolve(game, ada, {"language_chance": 50, "ask": True}, loss=2)
    game.answer(ada, rolls={"check": 10})
    assert game.sheet(ada).sanity == 58
