"""Reading through a downtime."""

import pytest

from app.engine.clock import DAY
from app.features.books.views import studies_of, study_decisions
from tests.rulesets.metal.books.readers import due, gains, own_book, read, reader, study
from tests.support.game import Game


@pytest.fixture
def game():
    """Any roll succeeds."""
    return Game("metal", thresholds=(1, 1, 1, 1))


def test_each_roll_comes_at_its_own_date_with_the_nights_between(game):
    study(game, who := reader(game), own_book(game, period_days=2, mythos=15, tension=5))
    game.keeper("start_downtime", days=5)
    # 5 on the second day; less 4 and 5 more on the fourth; less 2.
    assert gains(game, who) == (21, 10, 4)


def test_a_roll_meets_the_threshold_of_its_own_date():
    game = Game("metal", thresholds=(1, 99, 99, 99))
    study(game, who := reader(game), own_book(game, mythos=9, tension=3))
    game.keeper("start_downtime", days=4)
    # A box is left on the second and fourth days, and none on the third.
    assert gains(game, who) == (21, 6, 1)


def test_a_finished_book_is_put_down_and_the_next_taken_up(game):
    study(game, who := reader(game), "ghouls")
    study(game, who, "witch_cult", when="next")
    start = game.clock.minute
    game.keeper("start_downtime", weeks=10)
    assert (gains(game, who), due(game, who), game.clock.minute - start) == ((24, 10, 0), 0, 70 * DAY)
    assert game.journal(who).count("Ticks") == 5 + 3
    assert {each.state for each in studies_of(game.table, who)} == {"paused"}


def test_rolls_already_in_line_are_made_too(game):
    study(game, who := reader(game), "ghouls", days=20)
    game.keeper("start_downtime", days=1)
    assert (game.sheet(who).xp("mythos"), due(game, who)) == (6, 0)


def test_short_days_earn_nothing_in_a_downtime(game):
    study(game, who := reader(game), "ghouls", hours_per_day=5)
    game.keeper("start_downtime", weeks=3)
    assert (gains(game, who), due(game, who)) == ((21, 0, 0), 0)


def test_a_roll_that_would_lose_the_reader_is_left_to_the_keeper(game):
    study(game, who := reader(game, tension_xp=4), "ghouls")
    game.keeper("start_downtime", weeks=3)
    assert (game.sheet(who).xp("mythos"), due(game, who)) == (2, 2)
    assert study_decisions(game.table)[0].warning


def test_rolls_with_no_dice_stay_due(game):
    study(game, who := reader(game), "hsan")
    game.keeper("start_downtime", weeks=4)
    assert (gains(game, who), due(game, who)) == ((21, 0, 0), 2)


def test_a_downtime_that_asks_stops_at_each_roll(game):
    study(game, who := reader(game), own_book(game, period_days=2, mythos=15, tension=5))
    start = game.clock.minute
    game.keeper("start_downtime", days=5, stop_to_ask=True)
    for day in (2, 4):
        assert (game.clock.minute - start, due(game, who)) == (day * DAY, 1)
        read(game, who, [6] * 4)
        game.keeper("resume_downtime")
    assert (game.clock.minute - start, gains(game, who)) == (5 * DAY, (21, 10, 4))


@pytest.mark.parametrize("stop_to_ask", [False, True])
def test_a_roll_in_the_middle_of_a_day_costs_no_night(stop_to_ask):
    game = Game("metal", thresholds=(99, 99, 99, 99))
    study(game, who := reader(game), "ghouls")
    game.keeper("advance_time", hours=12)
    game.keeper("adjust", investigator=who, track="tension", by=30)
    game.keeper("start_downtime", days=10, stop_to_ask=stop_to_ask)
    if stop_to_ask:
        read(game, who, [1, 1])
        game.keeper("resume_downtime")
    assert game.sheet(who).tension.boxes == 10


def test_one_undo_takes_back_a_whole_downtime(game):
    study(game, who := reader(game), "ghouls")
    before = game.state()
    game.keeper("start_downtime", weeks=6)
    assert game.sheet(who).xp("mythos") == 10
    game.keeper("undo")
    assert game.state() == before


def test_undoing_a_return_to_a_book_takes_along_the_rolls_that_it_earned():
    game = Game("metal")
    who, book = reader(game), own_book(game)
    game.keeper("pause_study", study=study(game, who, book))
    game.keeper("advance_time", hours=1)
    resumed = game.keeper("start_study", investigator=who, tome=book).action.id
    game.keeper("advance_time", days=1)
    read(game, who, [1, 1, 1, 1])
    game.keeper("undo", action=resumed, together=True)
    assert [each.percent for each in studies_of(game.table, who)] == [0]
    assert due(game, who) == 0
