"""Anything may happen while a question waits, and anything may be undone."""

import pytest

from tests.features.fights.helpers import arm, attack, foe, hitting, mark, order, rounds
from tests.support.game import refused
from tests.support.rulesets import EDITIONS

MISHAPS = {
    "weapon": lambda game, ada, ghoul, held: game.keeper("remove_weapon", weapon=held),
    "target": lambda game, ada, ghoul, held: game.keeper("remove_creature", creature=ghoul),
    "attacker": lambda game, ada, ghoul, held: game.keeper("remove_investigator", investigator=ada),
    "leaving": lambda game, ada, ghoul, held: game.keeper("leave_fight", fighter=ghoul),
    "fight": lambda game, ada, ghoul, held: game.keeper("end_fight"),
    "clock": lambda game, ada, ghoul, held: game.keeper("advance_time", minutes=1),
    "fainting": lambda game, ada, ghoul, held: mark(game, ada, "unconscious"),
}


@pytest.mark.parametrize("model", ["knife", "revolver"])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_attack_that_waits_is_withdrawn_with_its_cause(game, ada, ghoul, model, mishap):
    held = arm(game, ada, model)
    attack(game, ada, ghoul, ask=True)
    assert game.waiting()
    MISHAPS[mishap](game, ada, ghoul, held)
    assert not game.waiting()


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
@pytest.mark.parametrize("model", ["knife", "revolver"])
@pytest.mark.parametrize("answers", range(4))
def test_a_skill_may_leave_the_sheet_at_any_step(game, ghoul, model, answers):
    ada = game.add(skills={"Knack": 60})
    arm(game, ada, model, skill="Knack")
    attack(game, ada, ghoul, ask=True)
    for waiting in (game.waiting() for _ in range(answers)):
        if waiting:
            game.keeper("answer", step=waiting[0].id, ask=True, rolls={"check": 61, "defence": 90})
    game.keeper("edit_sheet", investigator=ada, forget=["Knack"])
    game.screen()
    while game.waiting():
        game.keeper("answer", step=game.waiting()[0].id)
    rounds(game)
    with refused("not_found"):
        attack(game, ada, ghoul)


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_gun_emptied_while_the_shot_waited_does_not_fire(game, ada, ghoul):
    gun = arm(game, ada, "revolver")
    attack(game, ada, ghoul, ask=True, defence="none")
    arm(game, ada, weapon=gun, loaded=0)
    assert not game.waiting()


def test_undoing_an_attack_takes_its_answers_along(game, ada, ghoul, fight):
    before = game.state()
    asked = attack(game, ghoul, ada, hitting(game, ghoul), ask=True)
    while game.waiting():
        game.keeper("answer", step=game.waiting()[0].id, ask=True)
    game.keeper("undo", action=asked.action.id)
    assert game.state() == before


def test_blows_that_share_no_one_are_undone_apart(game, ada, ben, ghoul):
    other = foe(game, "Other")
    game.keeper("start_fight")
    before = game.sheet(ada), game.sheet(ghoul)
    first = attack(game, ada, ghoul, hitting(game, ada))
    attack(game, ben, other, hitting(game, ben))
    game.keeper("undo", action=first.action.id)
    assert (game.sheet(ada), game.sheet(ghoul)) == before
    assert game.journal().count("Attacks") == 1


@pytest.mark.parametrize("later", ["attack", "next_round", "end_fight"])
def test_a_blow_that_others_rest_on_goes_only_with_them(game, ada, ben, ghoul, fight, later):
    before = game.state()
    first = attack(game, ada, ghoul, hitting(game, ada))
    attack(game, ben, ghoul) if later == "attack" else game.keeper(later)
    with refused("undo_conflict"):
        game.keeper("undo", action=first.action.id)
    game.keeper("undo", action=first.action.id, together=True)
    assert game.state() == before


def test_undoing_a_creatures_arrival_leaves_no_place_in_the_order(game, ada):
    foe(game)
    arrival = game.history[-1]
    game.keeper("start_fight")
    with refused("undo_conflict"):
        game.keeper("undo", action=arrival.id)
    game.keeper("undo", action=arrival.id, together=True)
    assert order(game) == []
