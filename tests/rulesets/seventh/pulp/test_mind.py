"""Luck against a loss of Sanity, its recovery, pep talks and study."""

from fractions import Fraction

import pytest

from app.engine.clock import HOUR, WEEK
from app.features.books.study import Study
from app.rulesets.percentile.horrors.sanity import SanityCheck
from tests.rulesets.seventh.pulp.helpers import hero, pulp
from tests.support.game import refused


@pytest.fixture
def game():
    return pulp()


def horror(game, who, loss, lost, **fields):
    game.keeper(
        "sanity_check", investigator=who, loss=loss, **{"ask": True} | fields, rolls={"check": 80, "loss": lost}
    )


def numbers(game, who):
    return game.sheet(who).luck, game.sheet(who).sanity


def test_a_halved_loss_brings_no_int_roll_and_counts_as_halved(game):
    ada = hero(game, luck=50)
    horror(game, ada, "1/1D10", 8, source="Eels")
    assert numbers(game, ada) == (50, 60)
    game.answer(ada, "halve_loss")
    assert (numbers(game, ada), game.asked(ada, "player"), game.sheet(ada).used_to) == ((34, 56), [], {"eels": 4})


@pytest.mark.parametrize(("luck", "fields"), [(15, {}), (50, {"ask": False}), (50, {"secret": True})])
def test_no_offer_without_the_luck_nor_at_once_nor_in_secret(game, luck, fields):
    ada = hero(game, luck=luck)
    horror(game, ada, "1/1D10", 8, **fields)
    assert (numbers(game, ada), "bargain" in game.asked(ada)) == ((luck, 52), False)


def test_halving_then_buying_off(game):
    ada = hero(game, "Ada", "buy_off_loss", POW=70, luck=60)
    horror(game, ada, "1/1D20", 15)
    game.answer(ada, "halve_loss")
    assert "halve_loss" not in game.choices(ada)
    game.answer(ada, "buy_off_loss_3")
    assert (numbers(game, ada), game.sheet(ada).insanity) == ((27, 66), "none")


def test_the_offer_goes_by_the_roll_that_their_screen_shows(game):
    ada = hero(game, POW=85)
    game.keeper("plant_delusion", investigator=ada, kind="number", track="sanity", by=-20, force=True)
    horror(game, ada, "1D4/1D4", 4)
    assert game.choices(ada) == ["accept", "halve_loss"]


def test_the_odds_know_of_luck_and_of_the_unshockable(game):
    ada, ben = hero(game, luck=50), hero(game, "Ben", "unshockable")
    hers, his = (dict(each.figures) for each in SanityCheck(loss="0/8", gore=True).foresee(game.table))
    assert [*hers.values()][-2:] == [Fraction(28, 100), 0]
    assert not any(his.values())
    game.keeper("sanity_check", loss="3/3", gore=True)
    assert (game.sheet(ada).sanity, game.sheet(ben).sanity) == (57, 60)
    assert "Loses no Sanity | Unshockable" in game.journal(ben)


@pytest.mark.parametrize(("luck", "check", "gain", "after"), [(40, 41, 23, 63), (40, 40, 9, 49), (90, 95, 12, 99)])
def test_luck_comes_back_as_the_evening_starts(game, luck, check, gain, after):
    ada = hero(game, luck=luck)
    game.keeper("start_evening", ask=True)
    game.answer(ada, rolls={"check": check, "gain": gain})
    assert game.sheet(ada).luck == after
    game.keeper("development_phase", ask=True)
    assert game.asked(ada) == []


def test_a_charmed_life_adds_a_die(game):
    ada = hero(game, "Ada", "charmed_life", luck=40)
    game.keeper("start_evening", rolls={"check": 1, "gain": 6, "extra": 7})
    assert game.sheet(ada).luck == 53


def test_a_pep_talk_halves_an_insanity_once_a_day(game):
    ada, ben = hero(game, sanity=50), hero(game, "Ben", skills={"psychoanalysis": 60})
    game.keeper("set_insanity", investigator=ada, insanity="temporary", hours=8)
    game.player(ben, "pep_talk", investigator=ben, patient=ada, rolls={"check": 40, "gain": 2})
    assert (game.sheet(ada).sanity, game.sheet(ada).insane_until) == (52, 4 * HOUR)
    with refused("already_tried"):
        game.player(ben, "pep_talk", investigator=ben, patient=ada)


def test_a_fumbled_pep_talk_is_the_last(game):
    ada, ben = hero(game), hero(game, "Ben")
    game.keeper("pep_talk", investigator=ben, patient=ada, rolls={"check": 100, "loss": 2})
    game.keeper("advance_time", days=2)
    assert game.sheet(ada).sanity == 58
    with refused("already_tried"):
        game.keeper("pep_talk", investigator=ben, patient=ada)


@pytest.mark.parametrize(("talents", "reading", "study"), [((), 6, 16), (("speed_reader",), 3, 8)])
def test_a_tome_of_32_weeks(game, talents, reading, study):
    ada, tome = hero(game, "Ada", *talents), game.keeper("add_tome", title="Eels", weeks=32).made.id
    for aim, minutes in (("skim", reading * HOUR), ("study", study * WEEK)):
        started = game.keeper("start_study", investigator=ada, tome=tome, aim=aim).made.id
        assert game.table.get(Study, started).needed == minutes
        game.keeper("advance_time", hours=minutes // HOUR)
        game.keeper("resolve_study", investigator=ada)


@pytest.mark.parametrize(("difficulty", "learned"), [("regular", True), ("hard", False)])
def test_a_spell_takes_hours_and_no_roll_unless_the_keeper_asks(game, difficulty, learned):
    ada, spell = hero(game), game.keeper("add_spell", name="Fog").made.id
    game.keeper("start_study", investigator=ada, spell=spell, aim="spell", rolls={"duration": 4})
    game.keeper("advance_time", hours=4)
    game.keeper("resolve_study", investigator=ada, difficulty=difficulty, rolls={"check": 90})
    assert bool(game.screen(ada)["spells"]) == learned
