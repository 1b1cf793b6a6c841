import pytest

from tests.features.fights.helpers import acting, arm, attack, foe, hitting, mark, order, ready, rounds, weapon
from tests.support.game import refused
from tests.support.rulesets import EDITIONS


def whose_phone(game, *players):
    return [who for who in players if game.screen(who)["turn"][0].value.acting]


def test_turns_go_down_the_order_and_the_phone_says_so(game, ada, ben, ghoul, fight):
    assert (order(game), whose_phone(game, ada, ben)) == (["Ada", "Ben", "Ghoul"], [ada])
    game.player(ada, "end_turn", fighter=ada)
    assert whose_phone(game, ada, ben) == [ben]
    game.player(ben, "attack", attacker=ben, target=ghoul)
    while game.waiting():
        game.keeper("answer", step=game.waiting()[0].id)
    game.keeper("end_turn", fighter=ghoul)
    assert acting(game) is None
    rounds(game)
    assert acting(game) == "Ada"


def test_the_fallen_and_the_totally_surprised_are_passed_over(game, ada, ben, fight):
    mark(game, ada, "unconscious")
    game.keeper("set_surprise", fighters=[ben], surprise="total")
    assert acting(game) == "Ghoul"
    rounds(game)
    assert acting(game) == "Ben"


def test_a_player_waits_for_their_turn_and_the_keeper_need_not(game, ben, ghoul, fight):
    with refused("not_your_turn"):
        game.player(ben, "attack", attacker=ben, target=ghoul)
    with refused("not_your_turn"):
        game.player(ben, "end_turn", fighter=ben)
    attack(game, ben, ghoul)
    with refused("no_turn_left"):
        attack(game, ben, ghoul)
    attack(game, ben, ghoul, force=True)
    assert (game.journal().count("Attacks Ghoul"), acting(game)) == (2, "Ada")


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
@pytest.mark.parametrize("command", ["reload", "tend", "cast_spell"])
def test_other_deeds_take_a_turn_too(game, ada, ben, fight, command):
    spell = game.keeper("add_spell", name="Fog").made.id
    game.keeper("grant_spell", investigator=ben, spell=spell)
    game.keeper("damage", investigator=ben, amount=1)
    fields = {
        "reload": {"weapon": arm(game, ben, "revolver", loaded=0)},
        "tend": {"investigator": ben, "patient": ben},
        "cast_spell": {"investigator": ben, "spell": spell},
    }[command]
    with refused("not_your_turn"):
        game.player(ben, command, **fields)
    game.keeper("end_turn", fighter=ada)
    game.player(ben, command, **fields)
    assert acting(game) == "Ghoul"


def test_a_player_acts_for_nobody_else(game, ada, ben, ghoul, fight):
    for other in (ben, ghoul):
        knife = arm(game, other, "knife")
        commands = {
            "attack": {"attacker": other, "target": ada},
            "end_turn": {"fighter": other},
            "set_stance": {"fighter": other, "stance": knife},
            "add_weapon": {"investigator": other, "model": "knife"},
            "remove_weapon": {"weapon": knife},
            "reload": {"weapon": knife},
            "recover_weapon": {"weapon": knife},
            "tend": {"investigator": other, "patient": ada},
        }
        for name in commands.keys() & game.table.ruleset.commands:
            with refused("forbidden"):
                game.player(ada, name, **commands[name])
        with refused("not_found"):
            game.player(ada, "attack", attacker=ada, target=ghoul, weapon=knife)
        with refused("not_found"):
            game.player(ada, "add_weapon", investigator=ada, weapon=knife, name="Mine")
        assert weapon(game, knife).owner == other


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_player_does_not_answer_for_their_target(game, ada, ghoul, fight):
    with refused("forbidden"):
        game.player(ada, "attack", attacker=ada, target=ghoul, defence="none")
    game.player(ada, "attack", attacker=ada, target=ghoul, rolls=hitting(game, ada))
    with refused("forbidden"):
        game.player(ada, "answer", step=game.waiting(ghoul)[0].id, choice="none")


@pytest.mark.parametrize("name", ["start_fight", "end_fight", "next_round", "set_surprise", "damage", "wear_armour"])
def test_the_tracker_is_the_keepers(game, ada, name):
    with refused("forbidden"):
        game.player(ada, name)


def test_the_keeper_hears_of_a_weapon_that_a_player_rewrites(game, ada):
    outcome = game.player(ada, "add_weapon", investigator=ada, weapon=arm(game, ada, "knife"), name="Kris")
    assert game.journal(of=outcome) == "Ada | Sheet edited | Kris"


def test_only_the_keepers_attack_starts_a_fight(game, ada, ben, ghoul):
    with refused("not_fighting"):
        game.player(ada, "attack", attacker=ada, target=ghoul)
    attack(game, ghoul, ada)
    assert (order(game), game.screen(ben)["turn"]) == (["Ada", "Ghoul"], [])


def test_nobody_attacks_themselves_or_the_dead(game, ada, ghoul):
    with refused("same_side"):
        attack(game, ada, ada)
    mark(game, ghoul, "dead")
    with refused("dead"):
        attack(game, ada, ghoul)


def test_a_players_real_dice_are_theirs_alone(game, ada, ben, fight):
    theirs = {"pool": [6, 6, 6]} if game.table.ruleset.key == "metal" else {"defence": 100, "con": 100}
    rolls = theirs | hitting(game, ada) | {f"{ben}.{name}": dice for name, dice in theirs.items()}
    outcome = game.player(ada, "attack", attacker=ada, target=ben, rolls=rolls)
    assert len(game.waiting(ben)) == 1
    assert "real dice" not in game.journal(ben, outcome)


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_defender_does_not_roll_the_damage_done_to_them(game, ada):
    beast = foe(game, attacks=["Claws 200% 1D4+1"])
    attack(game, beast, ada, ask=True)
    game.answer(ada, "none", rolls={"damage": 0, f"{beast}.damage": 0})
    assert game.sheet(ada).wounds


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_the_weapon_in_hand_is_the_last_used(game, ada):
    beast = foe(game, attacks=["Claws 50% 1", "Bite 50% 1"], attacks_per_round=2)
    attack(game, beast, ada, weapon="Bite", defence="none")
    assert "Attacks Ada | Bite" in game.journal(of=attack(game, beast, ada, defence="none"))


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_putting_away_one_gun_leaves_the_other_ready(game, ben, fight):
    first, second = (arm(game, ben, "pistol") for _ in range(2))
    ready(game, ben, first)
    ready(game, ben, second, on=False)
    assert acting(game) == "Ben"


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_bout_counts_down_with_the_rounds_and_shows_in_the_order(game, ada, ben, fight):
    game.keeper("sanity_check", investigator=ada, loss="5/5", rolls={"check": 1, "idea": 1, "bout": 1, "rounds": 5})
    rounds(game, 4)
    assert game.screen(ben)["turn"][0].value.order[0].signs
    rounds(game)
    assert not game.screen(ben)["turn"][0].value.order[0].signs


def test_moving_the_clock_ends_the_fight(game, fight):
    rounds(game, 2)
    game.keeper("advance_time", minutes=1)
    assert (order(game), game.clock.round) == ([], 0)


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_dying_creature_does_not_hold_up_the_clock(game, ada):
    thug = foe(game, hit_points=10)
    game.keeper("damage", investigator=thug, amount=10)
    assert "dying" in game.sheet(thug).conditions
    game.keeper("advance_time", minutes=1)
    assert thug not in [each.id for each in game.table]
