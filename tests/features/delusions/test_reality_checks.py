"""Doubting, and what comes of it."""

import pytest

from app.features.delusions.delusion import active_delusions
from app.rulesets.registry import RULESETS
from tests.support.game import Game, refused


def lie(game, who, **fields):
    game.keeper("plant_delusion", investigator=who, kind="spoken", text="She is at the door.", **fields)


def check(game, who, **rolls):
    return game.keeper("reality_check", investigator=who, rolls=rolls)


def test_a_request_waits_for_the_keeper_and_costs_nothing_yet(game, ada):
    game.player(ada, "reality_check", investigator=ada, doubt="The door", rolls={"check": 100})
    assert (game.asked(ada, "keeper"), game.sheet(ada).sanity) == (["doubt"], 60)
    with refused("forbidden"):
        game.player(ada, "answer", step=game.waiting(ada)[0].id)


def test_asking_twice_leaves_one_request(game, ada):
    for _time in range(2):
        game.player(ada, "reality_check", investigator=ada)
    assert game.asked() == ["doubt"]


@pytest.mark.parametrize(("choice", "left"), [("allow", ["reality_roll"]), ("roll", []), ("decline", [])])
def test_the_keeper_allows_rolls_or_declines(game, ada, choice, left):
    lie(game, ada)
    game.player(ada, "reality_check", investigator=ada)
    rolls = {"check": 5} if choice == "roll" else {}
    game.keeper("answer", step=game.waiting(ada)[0].id, choice=choice, ask="keeper", rolls=rolls)
    assert game.asked() == left
    assert bool(active_delusions(game.table, ada)) == (choice != "roll")


def test_there_is_none_during_a_bout(game, ada):
    game.keeper("start_bout", investigator=ada, kind="flight")
    with refused("unable"):
        game.player(ada, "reality_check", investigator=ada)


def test_success_is_against_true_sanity_and_reveals_everything(game, ada):
    lie(game, ada, truth="It is the landlady.")
    game.keeper("plant_delusion", investigator=ada, kind="number", track="sanity", by=-30)
    told = game.journal(ada, of=check(game, ada, check=60))
    assert "It is the landlady." in told
    assert "Sanity −30" in told
    assert active_delusions(game.table, ada) == []


def test_success_protects_until_the_next_loss_but_not_past_a_correction(game, ada):
    check(game, ada, check=1)
    game.keeper("adjust", investigator=ada, track="sanity", by=-1)
    game.keeper("sanity_check", loss="0/0")
    with refused("lucid"):
        lie(game, ada)
    game.keeper("sanity_check", loss="1/1")
    lie(game, ada)
    assert len(active_delusions(game.table, ada)) == 1


def test_with_nothing_on_record_the_keeper_can_first_add_what_they_said(game, ada):
    game.keeper("reality_check", investigator=ada, ask=True)
    game.answer(ada, rolls={"check": 10})
    assert game.asked() == ["see_through"]
    lie(game, ada, truth="It is the landlady.")
    assert "It is the landlady." in game.journal(ada, of=game.decide(ada))


def test_the_sane_find_nothing_amiss_without_troubling_the_keeper(game):
    ben = game.add("Ben")
    game.keeper("reality_check", investigator=ben, ask=True)
    assert "Finds nothing amiss" in game.journal(ben, of=game.answer(ben, rolls={"check": 10}))


def test_failure_costs_exactly_one_even_for_the_hardened_and_brings_a_bout():
    game = Game(hardening=True)
    ada = game.add(mythos=50, sanity=40)
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    lie(game, ada)
    check(game, ada, check=100, bout=4)
    sheet = game.sheet(ada)
    assert (sheet.sanity, sheet.mythos, sheet.bout.kind, len(active_delusions(game.table, ada))) == (
        39,
        50,
        "paranoia",
        1,
    )


def test_a_failure_reads_the_same_with_or_without_delusions():
    def failed(deluded):
        game = Game()
        ada = game.add()
        game.keeper("set_insanity", investigator=ada, insanity="indefinite")
        if deluded:
            game.keeper("plant_delusion", investigator=ada, kind="number", track="sanity", by=30)
        return game.journal(ada, of=check(game, ada, check=70, bout=4, rounds=2))

    assert failed(deluded=True) == failed(deluded=False) != ""


def test_the_others_hear_nothing_of_it(game, ada):
    ben = game.add("Ben")
    before = game.screen(ben)
    lie(game, ada)
    game.player(ada, "reality_check", investigator=ada)
    game.decide(ada, "roll", rolls={"check": 5})
    assert game.screen(ben) == before


def test_undoing_the_request_takes_back_the_reveal_and_the_protection(game, ada):
    lie(game, ada)
    before = game.state()
    asked = game.player(ada, "reality_check", investigator=ada)
    game.decide(ada, "allow")
    game.answer(ada, rolls={"check": 5})
    game.keeper("undo", action=asked.action.id)
    assert game.state() == before


@pytest.mark.parametrize(("pool", "boxes", "left"), [([3, 3, 3, 3], 16, 0), ([3, 3, 3, 1], 17, 1)])
def test_in_metal_it_is_a_tension_pool_and_failure_ticks_a_box(pool, boxes, left):
    game = Game("metal")
    ada = game.add()
    game.keeper("tension_check", boxes=16)
    lie(game, ada)
    check(game, ada, pool=pool)
    assert (game.sheet(ada).tension.boxes, len(active_delusions(game.table, ada))) == (boxes, left)


def bout_waits(game, who):
    game.keeper("sanity_check", investigator=who, loss="1/1", ask="keeper", rolls={"bout": 1})
    assert "choose_bout" in game.asked(who)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_second_press_asks_for_no_second_roll(ruleset):
    game = Game(ruleset)
    ada = game.add()
    game.keeper("reality_check", investigator=ada, ask=True)
    with refused("already_checking"):
        game.keeper("reality_check", investigator=ada, ask=True)
    with refused("already_checking"):
        game.player(ada, "reality_check", investigator=ada)
    assert game.asked() == ["reality_roll"]
    game.keeper("reality_check", investigator=ada)
    assert "reality_roll" not in game.asked()


def test_a_check_that_has_just_passed_is_not_rolled_again(game, ada):
    game.keeper("reality_check", investigator=ada, ask="keeper", rolls={"check": 1})
    with refused("already_checking"):
        check(game, ada, check=100)
    assert (game.asked(), game.sheet(ada).sanity) == (["see_through"], 60)


def test_there_is_none_while_a_bout_waits_and_its_player_is_not_told_why(game, ada):
    bout_waits(game, ada)
    with refused("unable"):
        check(game, ada, check=100)
    game.player(ada, "reality_check", investigator=ada)
    (doubt,) = (each for each in game.waiting(ada) if each.step.tag == "doubt")
    with refused("unable"):
        game.keeper("answer", step=doubt.id, choice="roll", rolls={"check": 100})
    assert game.sheet(ada).sanity == 59


@pytest.mark.parametrize("allowed", [False, True])
def test_a_request_outlasts_a_bout(game, ada, allowed):
    game.player(ada, "reality_check", investigator=ada)
    if allowed:
        game.decide(ada, "allow")
    game.keeper("start_bout", investigator=ada, kind="amnesia")
    assert ("doubt" in game.asked(ada), "reality_roll" in game.asked(ada)) == (True, False)
    game.keeper("end_bout", investigator=ada)
    game.decide(ada, "allow")
    assert game.asked(ada, "player") == ["reality_roll"]


def test_exposure_to_a_phobia_ends_with_the_insanity(game, ada):
    phobia = game.keeper("add_affliction", investigator=ada, kind="phobia").made.id
    game.keeper("expose", affliction=phobia)
    game.keeper("advance_time", hours=3)
    assert not game.table.shelves["afflictions"][phobia].exposed
    game.keeper("undo")
    assert game.table.shelves["afflictions"][phobia].exposed
