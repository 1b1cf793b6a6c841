from datetime import timedelta

import pytest

from app.engine.clock import FIRST_EVENING
from app.engine.play import Play
from tests.features.books.helpers import digests, events, progress, resolve, start, time_left, write
from tests.support.game import Game, refused


def after(**span):
    return FIRST_EVENING + timedelta(**span)


def remind(game, **span):
    return game.keeper("set_reminder", date=after(**span).isoformat(), text="The ritual").made.id


def plan(game, who, tome, hours=48):
    """An initial reading, then a full study of two weeks."""
    start(game, who, tome, hours=hours)
    start(game, who, tome, "study", when="next")


def finished(game):
    return [(at, name) for at, name, text in events(game) if text.startswith("Finishes")]


def test_each_result_is_taken_at_its_own_date_and_told_in_one_digest(game, ada, ben, primer):
    plan(game, ada, primer)
    plan(game, ben, primer, hours=24)
    game.keeper("start_downtime", weeks=3)
    dates = [(after(days=1), "Ben"), (after(days=2), "Ada"), (after(days=15), "Ben"), (after(days=16), "Ada")]
    assert finished(game) == dates
    assert (game.clock.now, game.sheet(ada).mythos, game.sheet(ben).mythos) == (after(weeks=3), 7, 7)


@pytest.mark.parametrize(("days", "left"), [(9, [("study", "under_way", 50)]), (16, [])])
def test_no_day_is_wasted_between_two_studies(game, ada, primer, days, left):
    plan(game, ada, primer)
    game.keeper("start_downtime", days=days)
    assert progress(game, ada) == left


def test_losses_weeks_apart_do_not_add_up_to_a_fifth(game):
    who = game.add(sanity=30)
    plan(game, who, write(game, loss="4"))
    game.keeper("start_downtime", weeks=3)
    assert (game.sheet(who).sanity, game.sheet(who).insanity) == (22, "none")


def test_a_reader_maddened_on_the_way_recovers_and_reads_on(game, ada, tome):
    plan(game, ada, tome)
    game.keeper("start_downtime", days=9, rolls={"loss": 5, "idea": 1, "duration": 3, "bout": 1})
    assert (after(days=2, hours=3), "Ada", "The insanity passes") in events(game)
    assert progress(game, ada) == [("study", "under_way", 50)]


def test_the_digest_says_who_recovered_and_when(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    game.keeper("set_treatment", investigator=ada, kind="private")
    game.keeper("start_downtime", weeks=10, rolls={"treatment": 1, "gain": 3, "check": 1})
    assert events(game) == [(after(days=30), "Ada", text) for text in ("Regains 3 Sanity", "The insanity passes")]


def test_time_can_stop_to_ask_at_each_result(game, ada, ben, primer):
    plan(game, ada, primer)
    start(game, ben, primer, hours=48)
    game.keeper("start_downtime", weeks=3, stop_to_ask=True)
    assert (game.clock.now, game.sheet(ada).mythos, digests(game)) == (after(days=2), 0, [])
    with refused("in_downtime"):
        game.keeper("start_downtime", days=1)
    resolve(game, ada)
    resolve(game, ben)
    game.keeper("resume_downtime")
    assert game.clock.now == after(days=16)
    resolve(game, ada)
    game.keeper("resume_downtime")
    assert finished(game) == [(after(days=2), "Ada"), (after(days=2), "Ben"), (after(days=16), "Ada")]
    assert game.clock.now == after(weeks=3)


def test_a_stop_on_the_last_day_counts_no_time_left(game, ada, primer):
    start(game, ada, primer, hours=48)
    game.keeper("start_downtime", days=2, stop_to_ask=True)
    assert [region.value for region in game.screen()["queue"] if region.id == "downtime"] == [None]


def test_time_stops_to_ask_for_a_month_of_therapy(game, ada):
    game.keeper("set_treatment", investigator=ada, kind="therapy", skill=50)
    game.keeper("start_downtime", days=45, stop_to_ask=True)
    assert (game.clock.now, game.asked(ada)) == (after(days=30), ["monthly_roll"])
    game.answer(ada, rolls={"treatment": 70})
    game.keeper("resume_downtime")
    assert events(game) == [(after(days=30), "Ada", "Therapy: no change")]


def test_a_study_already_due_is_taken_as_the_downtime_begins(game, ada, primer):
    plan(game, ada, primer)
    game.keeper("advance_time", days=3)
    game.keeper("start_downtime", weeks=1)
    assert time_left(game, ada) == timedelta(weeks=1)


def test_a_study_already_due_is_asked_about_before_the_weeks_are_spent(game, ada, primer):
    plan(game, ada, primer)
    game.keeper("advance_time", days=3)
    game.keeper("start_downtime", weeks=3, stop_to_ask=True)
    assert game.clock.now == after(days=3)


@pytest.mark.parametrize("command", ["advance_time", "start_downtime"])
@pytest.mark.parametrize("days", [3, 10])
def test_a_reminder_stops_time_and_says_so(game, ada, command, days):
    remind(game, days=3)
    assert "The ritual" in game.journal(of=game.keeper(command, days=days))
    assert game.clock.now == after(days=3)
    game.keeper("advance_time", days=1)
    assert game.clock.now == after(days=4)


def test_a_reminder_removed_or_not_yet_reached_stops_nothing(game, ada):
    game.keeper("remove_reminder", reminder=remind(game, days=1))
    remind(game, days=3, minutes=1)
    assert "The ritual" not in game.journal(of=game.keeper("advance_time", days=3))
    assert game.clock.now == after(days=3)


def test_a_reminder_needs_a_date_to_come(game):
    with refused("past_date"):
        remind(game, days=0)


@pytest.mark.parametrize(("end_here", "days", "results"), [(False, 21, 2), (True, 5, 1)])
def test_a_downtime_stopped_by_a_reminder_goes_on_or_ends_there(game, ada, primer, end_here, days, results):
    plan(game, ada, primer)
    remind(game, days=5)
    game.keeper("start_downtime", weeks=3)
    game.keeper("resume_downtime", end_here=end_here)
    assert (game.clock.now, len(finished(game))) == (after(days=days), results)
    with refused("no_downtime"):
        game.keeper("resume_downtime")


@pytest.mark.parametrize("stop_to_ask", [False, True])
def test_one_undo_takes_back_a_downtime(game, ada, ben, tome, stop_to_ask):
    plan(game, ada, tome)
    plan(game, ben, tome)
    remind(game, days=20)
    before = game.state()
    game.keeper("start_downtime", weeks=3, stop_to_ask=stop_to_ask)
    game.keeper("undo")
    assert game.state() == before


def test_a_result_undone_during_a_stop_is_not_in_the_digest(game, ada, primer):
    plan(game, ada, primer)
    game.keeper("start_downtime", weeks=3, stop_to_ask=True)
    resolve(game, ada)
    game.keeper("undo")
    game.keeper("resume_downtime", end_here=True)
    assert events(game) == []


def test_a_year_with_six_readers_takes_no_more_steps_than_the_weeks_in_which_they_read(monkeypatch):
    puts, put = [], Play.put
    monkeypatch.setattr(Play, "put", lambda play, thing: puts.append(thing) or put(play, thing))

    def steps(weeks):
        game = Game()
        tome = write(game, loss="1")
        for reader in range(1, 7):
            plan(game, game.add(f"Reader {reader}"), tome, hours=24 * reader)
        puts.clear()
        game.keeper("start_downtime", weeks=weeks)
        assert len(finished(game)) == 12
        return len(puts)

    assert steps(52) == steps(3) < 12 * 25


def test_from_the_form_a_stop_on_the_last_day_ends_once_it_is_settled(game, ada, ben, primer):
    for who in (ada, ben):
        start(game, who, primer, hours=48)
    game.keeper("start_downtime", days=2, stop_to_ask=True, cautious=True)
    resolve(game, ada)
    assert digests(game) == []
    before = game.state()
    resolve(game, ben)
    assert finished(game) == [(after(days=2), "Ada"), (after(days=2), "Ben")]
    assert "downtime" not in [region.id for region in game.screen()["queue"]]
    game.keeper("undo")
    assert game.state() == before


def test_from_the_form_the_last_day_waits_for_a_roll(game, ada):
    game.keeper("set_treatment", investigator=ada, kind="therapy", skill=50)
    game.keeper("start_downtime", days=30, stop_to_ask=True, cautious=True)
    assert digests(game) == []
    game.answer(ada, rolls={"treatment": 70})
    assert events(game) == [(after(days=30), "Ada", "Therapy: no change")]


def test_from_the_form_an_earlier_stop_still_waits(game, ada, primer):
    start(game, ada, primer, hours=48)
    game.keeper("start_downtime", days=3, stop_to_ask=True, cautious=True)
    resolve(game, ada)
    assert (game.clock.now, digests(game)) == (after(days=2), [])
