from datetime import datetime, timedelta

import pytest

from app.engine.clock import span
from app.web.languages import say
from tests.support.game import refused


def madden(game, who, hours):
    game.keeper("set_insanity", investigator=who, insanity="temporary", hours=hours)


def test_minutes_hours_and_days_add_up_and_restart_the_rounds(game):
    start = game.clock.now
    game.keeper("next_round")
    assert (game.clock.now, game.clock.round) == (start, 1)
    game.keeper("advance_time", days=2, hours=3, minutes=4)
    assert (game.clock.now - start, game.clock.round) == (timedelta(days=2, hours=3, minutes=4), 0)


def test_what_falls_due_happens_in_order_at_its_own_moment(game, ada, ben):
    start = game.clock.now
    madden(game, ada, 7)
    madden(game, ben, 2)
    lines = game.keeper("advance_time", days=365).lines
    ended = [(line.name, line.at - start) for line in lines if line.reader == "keeper" and line.name]
    assert ended == [("Ben", timedelta(hours=2)), ("Ada", timedelta(hours=7))]


def test_correcting_the_date_makes_no_time_pass(game, ada):
    madden(game, ada, 1)
    game.keeper("set_date", date="1931-03-02T09:00")
    game.keeper("advance_time", until="1931-03-02T09:59")
    assert (game.clock.now, game.sheet(ada).insanity) == (datetime(1931, 3, 2, 9, 59), "temporary")
    game.keeper("advance_time", minutes=1)
    assert game.sheet(ada).insanity == "none"


def test_time_runs_neither_backwards_nor_off_the_calendar(game):
    with refused("past_date"):
        game.keeper("advance_time", until="1900-01-01T00:00")
    with refused("too_late"):
        game.keeper("advance_time", until="9999-12-31T23:00", days=5)


@pytest.mark.parametrize(("minutes", "said"), [(0, "0 min"), (590, "9 h 50 min"), (2941, "2 days 1 h 1 min")])
def test_a_span_reads_as_one_length(minutes, said):
    assert say(span(minutes), "en") == said
