from datetime import timedelta

import pytest

from app.features.books.views import study_decisions
from app.web.languages import say
from tests.features.books.helpers import madden, progress, read, resolve, start, studies, time_left, write
from tests.support.game import refused


def test_an_initial_reading_is_due_after_eight_hours_and_not_a_minute_sooner(game, ada, tome):
    start(game, ada, tome)
    game.keeper("advance_time", hours=7, minutes=59)
    with refused("not_due"):
        resolve(game, ada)
    game.keeper("advance_time", minutes=1)
    resolve(game, ada, loss=3)
    assert (game.sheet(ada).mythos, game.sheet(ada).sanity, progress(game, ada)) == (2, 57, [])


def test_a_reading_takes_no_sanity_roll_and_no_involuntary_action(game, ada, tome):
    assert read(game, ada, tome, "skim", {"ask": True}, check=1, loss=4).sanity == 56
    assert game.asked() == []


def test_a_second_initial_reading_gives_and_costs_nothing(game, ada, tome):
    read(game, ada, tome)
    sheet = read(game, ada, tome, loss=4)
    assert (sheet.mythos, sheet.sanity) == (2, 59)


@pytest.mark.parametrize(("difficulty", "needed"), [("regular", 60), ("hard", 30), ("extreme", 12)])
def test_a_failed_language_roll_gains_and_costs_nothing(game, ada, tome, difficulty, needed):
    language = {"language_chance": 60, "difficulty": difficulty}
    failed, passed = (read(game, ada, tome, "skim", language, check=check) for check in (needed + 1, needed))
    assert [(each.mythos, each.sanity) for each in (failed, passed)] == [(0, 60), (2, 59)]


@pytest.mark.parametrize(
    ("loss", "idea", "insanity", "mythos"), [(4, 1, "none", 2), (5, 71, "none", 2), (5, 70, "temporary", 7)]
)
def test_a_tome_maddens_as_a_mythos_horror_does(game, ada, tome, loss, idea, insanity, mythos):
    sheet = read(game, ada, tome, loss=loss, idea=idea, bout=1)
    assert (sheet.insanity, sheet.mythos, sheet.in_bout) == (insanity, mythos, insanity != "none")


@pytest.mark.parametrize(("sanity", "insanity"), [(20, "indefinite"), (4, "permanent")])
def test_a_tome_can_take_a_fifth_or_all(game, tome, sanity, insanity):
    assert read(game, game.add(sanity=sanity), tome, loss=4, bout=1).insanity == insanity


def test_the_gain_lowers_the_maximum_before_the_loss_is_taken(game, tome):
    assert read(game, game.add(sanity=99), tome, loss=3).sanity == 94


@pytest.mark.parametrize("aim", ["study", "lookup"])
def test_an_initial_reading_comes_first_unless_the_keeper_overrules(game, ada, tome, aim):
    with refused("cannot_study"):
        start(game, ada, tome, aim)
    start(game, ada, tome, aim, force=True)
    assert progress(game, ada) == [(aim, "under_way", 0)]


def test_each_full_study_takes_twice_as_long_as_the_last(game, ada, ben, primer):
    read(game, ada, primer)
    for weeks in (2, 4, 8):
        start(game, ada, primer, "study")
        assert time_left(game, ada) == timedelta(weeks=weeks)
        game.keeper("advance_time", days=7 * weeks)
        resolve(game, ada)
    read(game, ben, primer)
    start(game, ben, primer, "study")
    assert time_left(game, ben) == timedelta(weeks=2)


@pytest.mark.parametrize(("mythos", "after"), [(19, 24), (20, 22)])
def test_a_full_study_gives_the_full_figure_only_under_the_rating(game, tome, mythos, after):
    who = game.add(mythos=mythos - 2)
    read(game, who, tome)
    sheet = read(game, who, tome, "study", loss=3)
    assert (sheet.mythos, sheet.sanity) == (after, 56)


def test_only_a_full_study_ticks_the_language(game):
    who, tome = game.add(skills={"Language (Latin)": 40}), write(game, tongue="Latin")
    assert read(game, who, tome).ticks == ()
    sheet = read(game, who, tome, "study")
    assert [sheet.number(key).current for key in sheet.ticks] == [40]


@pytest.mark.parametrize(
    ("tongue", "ticked"), [("Latin", "language:Latin"), ("english", "own_language"), ("", "own_language")]
)
def test_only_a_book_in_the_readers_own_language_ticks_it(game, ada, tongue, ticked):
    read(game, ada, tome := write(game, tongue=tongue))
    assert read(game, ada, tome, "study").ticks == (ticked,)


@pytest.mark.parametrize(("check", "verdict"), [(20, "has the answer"), (21, "has no answer")])
def test_a_look_up_follows_a_full_study_and_rolls_against_the_rating(game, ada, tome, check, verdict):
    read(game, ada, tome)
    with refused("cannot_study"):
        start(game, ada, tome, "lookup")
    before = read(game, ada, tome, "study")
    start(game, ada, tome, "lookup", rolls={"duration": 4})
    assert time_left(game, ada) == timedelta(hours=4)
    game.keeper("advance_time", hours=4)
    assert verdict in game.journal(ada, of=resolve(game, ada, check=check))
    assert game.sheet(ada) == before


def test_an_occult_book_gives_its_points_once_at_the_first_full_study(game, ada):
    book = game.keeper("add_tome", title="Charms", occult=3).made.id
    sheets = [read(game, ada, book, aim) for aim in ("skim", "study", "study")]
    assert [each.number("occult").current for each in sheets] == [5, 8, 8]
    assert (sheets[-1].mythos, sheets[-1].sanity) == (0, 60)


def test_a_non_believer_reads_for_free_and_pays_on_coming_to_believe(game, ada, tome):
    game.keeper("set_belief", investigator=ada, believer=False)
    read(game, ada, tome, loss=9)
    sheet = read(game, ada, tome, "study", loss=9)
    assert (sheet.mythos, sheet.sanity) == (7, 60)
    for _ in range(2):
        game.keeper("set_belief", investigator=ada, believer=True, rolls={"idea": 1, "bout": 1})
        sheet = game.sheet(ada)
        assert (sheet.sanity, sheet.insanity, sheet.mythos) == (53, "temporary", 12)
        game.keeper("next_round")


def test_no_study_is_finished_in_a_bout(game, ada, tome):
    start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    madden(game, ada)
    with refused("unable"):
        resolve(game, ada)
    assert studies(game, ada)[0].due


@pytest.mark.parametrize("mishap", ["bout", "death"])
def test_a_language_roll_left_waiting_finishes_nothing_in_a_bout_or_after_death(game, ada, tome, mishap):
    read(game, ada, tome, "skim", {"language_chance": 60, "ask": True})
    assert game.asked(ada) == ["language_roll"]
    madden(game, ada) if mishap == "bout" else game.keeper("set_condition", investigator=ada, condition="dead")
    game.keeper("roll_for_all", rolls={"check": 1, "loss": 1})
    assert game.sheet(ada).mythos == 0


def test_the_keeper_sees_the_gain_and_the_risk_before_resolving(game, ada, tome):
    start(game, ada, tome)
    assert study_decisions(game.table) == []
    game.keeper("advance_time", hours=8)
    stakes = " | ".join(say(each, "en") for each in study_decisions(game.table)[0].stakes)
    # Six faces in ten reach 5, and seven INT rolls in ten understand.
    assert all(words in stakes for words in ("+2", "1D10", "Temporary: 42"))


def test_undo_takes_back_a_reading_and_its_madness(game, ada, tome):
    start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    before = game.state()
    resolve(game, ada, loss=6, idea=1, bout=9)
    assert game.sheet(ada).insane
    game.keeper("undo")
    assert game.state() == before


@pytest.mark.parametrize(
    ("choice", "check", "mythos", "luck"),
    [("accept", 1, 0, 50), ("push", 60, 2, 50), ("push", 61, 0, 50), ("luck", 99, 2, 40)],
)
def test_a_language_roll_can_be_pushed_once_or_bought(game, ada, tome, primer, choice, check, mythos, luck):
    start(game, ada, tome)
    start(game, ada, primer, when="next")
    game.keeper("advance_time", hours=8)
    resolve(game, ada, {"language_chance": 60, "ask": True}, check=70)
    game.answer(ada, choice, rolls={"check": check, "loss": 1})
    assert (game.sheet(ada).mythos, game.sheet(ada).luck, game.asked()) == (mythos, luck, [])
    assert progress(game, ada) == [("skim", "under_way", 0)]


@pytest.mark.parametrize(("check", "choices"), [(70, ["accept", "push", "luck"]), (71, ["accept", "push"]), (96, [])])
def test_a_language_roll_takes_no_more_luck_than_there_is_and_a_fumble_stands(game, ada, tome, check, choices):
    read(game, ada, tome, "skim", {"language_chance": 20, "ask": True}, check=check)
    assert game.choices(ada) == choices
