"""The odds shown before a roll, and the numbers that a table may change."""

from fractions import Fraction
from itertools import product

import pytest

from app.engine.perform import read_command
from app.rulesets.metal.rolls.pools import chance
from app.web.languages import say
from tests.rulesets.metal.books.readers import reader, study
from tests.support.game import Game, refused


def counted(dice, threshold, facilite=0):
    throws = list(product(range(1, 7), repeat=dice))
    hits = sum(sum(faces) + facilite * sum(face in (2, 4, 6) for face in faces) >= threshold for faces in throws)
    return Fraction(hits, len(throws))


def foreseen(game, who, type, **fields):
    (forecast,) = read_command(game.table, game.seat(who), {"type": type, **fields}).foresee(game.table)
    return {say(name, "en"): value for name, value in forecast.figures}


@pytest.mark.parametrize("facilite", [0, 2, 3])
@pytest.mark.parametrize("dice", range(6))
def test_the_odds_agree_with_counting_every_throw(dice, facilite):
    for threshold in (1, 6, 9, 12, 15, 31):
        assert chance(dice, threshold, facilite) == counted(dice, threshold, facilite)


def test_the_forecast_is_what_every_real_throw_adds_up_to(game, ada):
    game.keeper("adjust", investigator=ada, track="fatigue", by=1)
    roll = {"investigator": ada, "skill": "sailor", "using": ["Diver", "Calm", "Limp"], "difficulty": -1, "risks": 1}
    forecast, hits, saved = foreseen(game, ada, "pool_check", **roll), 0, 0
    for faces in product(range(1, 7), repeat=2):
        outcome = game.player(ada, "pool_check", **roll, rolls={"pool": list(faces)})
        hits += "success" in game.journal(of=outcome)
        saved += "ease" in game.choices(ada)
        assert game.sheet(ada).effort == 7
        game.keeper("undo", action=outcome.action.id)
    odds = {"Success": Fraction(hits, 36), "With facilités": Fraction(hits + saved, 36)}
    assert forecast == {"Dice": 2, "Threshold": 9, "Effort spent": 3} | odds


def test_the_forecast_of_a_reading_counts_the_complexity_the_trade_and_the_aspect(game):
    study(game, who := reader(game, aspects={"Latin": 1}), "ghouls", days=7)
    game.keeper("resolve_study", investigator=who, weakness=1, ask=True)
    forecast = foreseen(game, who, "answer", step=game.waiting(who)[0].id, using=["Latin"])
    assert (forecast["Dice"], forecast["Success"]) == (4, counted(4, 9))
    assert "success" in game.journal(of=game.answer(who, using=["Latin"], rolls={"pool": [3, 3, 2, 1]}))


def test_the_steps_of_a_score_are_an_option():
    game = Game("metal", score_steps=(1, 2, 3, 4, 5))
    assert foreseen(game, who := reader(game, mystic=4), "pool_check", investigator=who, skill="mystic")["Dice"] == 4


@pytest.mark.parametrize(("boxes", "threshold"), [(0, 5), (1, 7), (4, 7), (5, 11), (7, 11), (8, 13)])
def test_thresholds_bands_and_a_new_counters_xp_are_options(boxes, threshold):
    game = Game("metal", thresholds=(5, 7, 11, 13), bands=(2, 5), counter_xp=6)
    who = game.add()
    game.keeper("tension_check", boxes=boxes)
    assert (game.sheet(who).threshold, game.sheet(who).insanity) == (threshold, "temporary" if boxes > 4 else "none")


def test_the_number_of_aspects_is_an_option():
    game = Game("metal", most_aspects=1)
    game.add(aspects={"Calm": 1, "Wry": 1})
    with refused("too_many_aspects"):
        game.keeper("pool_check", skill="sailor", using=["Calm", "Wry"])


@pytest.mark.parametrize(("facilite", "offered"), [(3, False), (4, True)])
def test_what_a_facilite_adds_is_an_option(facilite, offered):
    game = Game("metal", facilite=facilite)
    roll = {"investigator": (who := game.add()), "skill": "sailor"}
    assert foreseen(game, who, "pool_check", **roll)["With facilités"] == counted(1, 6, facilite)
    game.player(who, "pool_check", **roll, rolls={"pool": [2]})
    assert ("ease" in game.choices(who)) == offered


def test_a_pool_with_too_many_aspects_has_a_reason_in_place_of_odds(game, ada):
    roll = {"type": "pool_check", "investigator": ada, "skill": "sailor", "using": ["Diver", "Calm", "Strong", "Local"]}
    (forecast,) = read_command(game.table, game.seat(ada), roll).foresee(game.table)
    assert (forecast.figures, say(forecast.why[0], "en")) == ((), "This roll takes 3 aspects at most.")
