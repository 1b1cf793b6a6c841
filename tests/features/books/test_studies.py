from datetime import timedelta

import pytest

from tests.features.books.helpers import progress, read, resolve, start, studies, time_left, write
from tests.support.game import refused


def ask(game, who, tome, aim="skim"):
    return game.player(who, "start_study", investigator=who, tome=tome, aim=aim).made.id


def test_study_follows_the_clock_through_the_night_and_is_left_due(game, ada, tome):
    start(game, ada, tome, hours=48)
    game.keeper("advance_time", days=1, rest=True)
    assert progress(game, ada) == [("skim", "under_way", 50)]
    game.keeper("advance_time", days=30)
    assert (progress(game, ada), game.sheet(ada).mythos) == ([("skim", "under_way", 100)], 0)


def test_correcting_the_date_puts_no_time_in(game, ada, tome):
    start(game, ada, tome)
    game.keeper("set_date", date="1930-01-01T00:00")
    assert time_left(game, ada) == timedelta(hours=8)


def test_a_paused_study_keeps_its_progress(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=2)
    game.player(ada, "pause_study", study=study)
    game.keeper("advance_time", days=9)
    assert progress(game, ada) == [("skim", "paused", 25)]
    game.player(ada, "resume_study", study=study)
    assert time_left(game, ada) == timedelta(hours=6)


def test_starting_another_study_pauses_the_first(game, ada, tome, primer):
    start(game, ada, tome)
    game.keeper("advance_time", hours=2)
    start(game, ada, primer)
    game.keeper("advance_time", hours=4)
    assert progress(game, ada) == [("skim", "under_way", 50), ("skim", "paused", 25)]
    start(game, ada, tome)
    assert progress(game, ada) == [("skim", "under_way", 25), ("skim", "paused", 50)]


def test_two_at_once_are_refused_unless_the_keeper_overrules(game, ada, tome, primer):
    start(game, ada, tome)
    with refused("second_study"):
        start(game, ada, primer, when="alongside")
    start(game, ada, primer, when="alongside", force=True)
    game.keeper("advance_time", hours=4)
    assert progress(game, ada) == [("skim", "under_way", 50)] * 2


def test_a_queued_study_begins_when_the_one_before_is_resolved(game, ada, tome):
    start(game, ada, tome)
    start(game, ada, tome, "study", when="next")
    game.keeper("advance_time", days=3)
    resolve(game, ada)
    assert time_left(game, ada) == timedelta(weeks=2)


def test_the_queue_skips_what_a_failed_reading_has_ruled_out(game, ada, tome, primer):
    start(game, ada, tome)
    start(game, ada, tome, "study", when="next")
    start(game, ada, primer, when="next")
    game.keeper("advance_time", hours=8)
    resolve(game, ada, {"language_chance": 10}, check=50)
    assert [(each.subject, each.state) for each in studies(game, ada)] == [("The Primer", "under_way")]


@pytest.mark.parametrize("command", ["drop_study", "remove_tome"])
def test_the_queue_moves_up_when_the_study_under_way_is_gone(game, ada, tome, primer, command):
    study = start(game, ada, tome)
    start(game, ada, primer, when="next")
    game.keeper(command, **{"study": study} if command == "drop_study" else {"tome": tome})
    assert progress(game, ada) == [("skim", "under_way", 0)]


def test_starting_a_queued_study_now_does_not_leave_it_queued_too(game, ada, tome, primer):
    read(game, ada, tome)
    start(game, ada, primer)
    start(game, ada, tome, "study", when="next")
    start(game, ada, tome, "study")
    assert progress(game, ada) == [("study", "under_way", 0), ("skim", "paused", 0)]


def test_a_study_shortened_under_the_time_put_in_has_none_left(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=6)
    game.keeper("pause_study", study=study)
    outcome = game.keeper("start_study", investigator=ada, tome=tome, aim="skim", hours=2)
    assert studies(game, ada)[0].due
    assert "left" not in game.journal(ada, of=outcome)


def test_a_request_waits_for_the_keeper(game, ada, tome):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    study = ask(game, ada, tome)
    assert ask(game, ada, tome) == study
    game.keeper("start_downtime", days=2)
    with refused("forbidden"):
        game.player(ada, "resume_study", study=study)
    assert progress(game, ada) == [("skim", "asked", 0)]
    game.keeper("resume_study", study=study)
    assert time_left(game, ada) == timedelta(hours=8)


def test_asking_again_for_a_paused_study_keeps_its_progress(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=2)
    game.keeper("pause_study", study=study)
    game.keeper("resume_study", study=ask(game, ada, tome))
    assert progress(game, ada) == [("skim", "under_way", 25)]


def test_a_player_cannot_back_out_after_the_last_page(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    with refused("forbidden"):
        game.player(ada, "drop_study", study=study)


def test_taking_the_book_away_stops_the_reading(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=2)
    game.keeper("hand_tome", investigator=ada, tome=tome, held=False)
    game.keeper("advance_time", hours=9)
    with refused("forbidden"):
        game.player(ada, "resume_study", study=study)
    assert progress(game, ada) == [("skim", "paused", 25)]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("set_condition", {"condition": "dead"}),
        ("set_condition", {"condition": "unconscious"}),
        ("set_insanity", {"insanity": "permanent"}),
    ],
)
def test_those_out_of_play_do_not_study(game, ada, tome, command, fields):
    start(game, ada, tome)
    game.keeper("advance_time", hours=2)
    game.keeper(command, investigator=ada, **fields)
    game.keeper("start_downtime", weeks=1)
    assert progress(game, ada) == [("skim", "paused", 25)]
    with refused("cannot_study"):
        start(game, ada, write(game, title="Another"))


@pytest.mark.parametrize("ending", ["dropped", "failed"])
def test_undo_does_not_bring_back_the_study_of_a_tome_since_removed(game, ada, tome, ending):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    if ending == "dropped":
        ended = game.keeper("drop_study", study=study)
    else:
        ended = resolve(game, ada, {"language_chance": 10}, check=50)
    game.keeper("remove_tome", tome=tome)
    with refused("undo_conflict"):
        game.keeper("undo", action=ended.action.id)


def test_undo_does_not_bring_back_the_study_of_a_spell_since_removed(game, ada, spell):
    dropped = game.keeper("drop_study", study=start(game, ada, None, "spell", spell=spell))
    game.keeper("remove_spell", spell=spell)
    with refused("undo_conflict"):
        game.keeper("undo", action=dropped.action.id)


def test_undo_does_not_bring_back_a_reader_with_a_tome_since_removed(game, ada, tome):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    removed = game.keeper("remove_investigator", investigator=ada)
    game.keeper("remove_tome", tome=tome)
    with refused("undo_conflict"):
        game.keeper("undo", action=removed.action.id)


def test_undoing_out_of_order_leaves_no_line_behind(game, ada, tome):
    study = start(game, ada, tome)
    before = game.journal()
    dropped = game.keeper("drop_study", study=study)
    game.keeper("hand_tome", investigator=ada, tome=tome, held=False)
    game.keeper("undo", action=dropped.action.id, together=True)
    if game.journal().count("No longer has"):
        game.keeper("undo")
    assert game.journal() == before
