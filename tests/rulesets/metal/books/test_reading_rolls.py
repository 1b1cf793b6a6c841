"""Earning a reading roll, and making it."""

import pytest

from app.features.books.views import study_decisions
from tests.rulesets.metal.books.readers import aspects, due, english, gains, own_book, read, reader, study
from tests.support.game import refused


def test_only_a_full_period_earns_a_roll(game):
    study(game, who := reader(game), "ghouls", days=6)
    game.keeper("advance_time", hours=23, minutes=59)
    with refused("not_due"):
        read(game, who, [6, 6])
    game.keeper("advance_time", minutes=1)
    read(game, who, [6, 6])
    assert gains(game, who) == (21, 2, 2)


def test_the_journal_names_the_book_to_its_reader_alone(game):
    ada, ben = reader(game), reader(game, "Ben")
    study(game, ada, "ghouls", days=7)
    outcome = read(game, ada, [1, 2])
    assert ["Ghouls" in game.journal(who, of=outcome) for who in (ada, ben)] == [True, False]


@pytest.mark.parametrize(("hours", "rolls"), [(0, 0), (5, 0), (6, 2), (24, 2)])
def test_short_days_earn_nothing_and_long_ones_no_more(game, hours, rolls):
    study(game, who := reader(game), "ghouls", days=14, hours_per_day=hours)
    assert due(game, who) == rolls


def test_short_days_neither_count_later_nor_spoil_the_full_ones(game):
    study(game, who := reader(game), "ghouls", days=4)
    study(game, who, "ghouls", days=30, hours_per_day=5)
    study(game, who, "ghouls", days=2)
    assert due(game, who) == 0
    game.keeper("advance_time", days=1)
    assert due(game, who) == 1


def test_a_pause_loses_nothing_and_earns_nothing(game):
    begun = study(game, who := reader(game), "ghouls", days=5)
    game.player(who, "pause_study", study=begun)
    game.keeper("advance_time", days=60)
    game.player(who, "resume_study", study=begun)
    game.keeper("advance_time", days=1)
    assert due(game, who) == 0
    game.keeper("advance_time", days=1)
    assert due(game, who) == 1


def test_a_pause_loses_nothing_when_a_request_to_go_on_is_declined(game):
    begun = study(game, who := reader(game), "ghouls", days=6)
    game.keeper("pause_study", study=begun)
    game.player(who, "start_study", investigator=who, tome="ghouls")
    for request in study_decisions(game.table):
        game.keeper("drop_study", study=request.study.id)
    study(game, who, "ghouls", days=1)
    assert due(game, who) == 1


def test_a_pause_loses_nothing_when_the_book_is_gone_as_its_turn_comes(game):
    first = study(game, who := reader(game), "ghouls", days=6)
    second = study(game, who, "prodigies")
    game.keeper("resume_study", study=first, when="next")
    game.keeper("hand_tome", investigator=who, tome="ghouls", held=False)
    game.keeper("drop_study", study=second)
    study(game, who, "ghouls", days=1)
    assert due(game, who) == 1


@pytest.mark.parametrize("asked", [False, True])
def test_a_roll_earned_can_be_made_while_its_study_waits_to_go_on(game, asked):
    first = study(game, who := reader(game), "ghouls", days=7)
    study(game, who, "prodigies")
    if asked:
        game.player(who, "start_study", investigator=who, tome="ghouls")
    else:
        game.keeper("resume_study", study=first, when="next")
    read(game, who, [6, 6], study=first)
    assert (gains(game, who), due(game, who)) == ((21, 2, 2), 0)


def test_the_warning_counts_the_rolls_already_asked_for(game):
    study(game, who := reader(game), own_book(game, mythos=30, tension=11), days=2)
    assert not study_decisions(game.table)[0].warning
    game.keeper("resolve_study", investigator=who, ask=True)
    assert study_decisions(game.table)[0].warning


def test_rolls_wait_in_line_and_the_odd_days_are_kept(game):
    study(game, who := reader(game), "ghouls", days=27)
    for waiting in (3, 2, 1):
        assert due(game, who) == waiting
        read(game, who, [1, 2])
    with refused("not_due"):
        read(game, who, [1, 2])
    game.keeper("advance_time", days=1)
    assert due(game, who) == 1


def test_a_roll_stays_due_when_another_book_is_taken_up(game):
    study(game, who := reader(game), "ghouls", days=7)
    study(game, who, "witch_cult")
    read(game, who, [6, 6])
    assert gains(game, who) == (21, 2, 2)


@pytest.mark.parametrize(
    ("complexity", "dice"), [("easy", 7), ("tricky", 6), ("hard", 5), ("complex", 3), ("cryptic", 1)]
)
def test_the_pool_is_mystic_and_one_aspect_less_the_complexity(game, complexity, dice):
    who = reader(game, mystic=41, aspects={"Latin": 6})
    study(game, who, own_book(game, complexity=complexity, mythos=1, tension=1), days=1)
    read(game, who, [6] * dice, using="Latin")
    assert (gains(game, who), game.sheet(who).effort) == ((41, 1, 1), 10)


def test_another_skill_may_be_rolled_but_the_occult_still_goes_to_mystic(game):
    study(game, who := reader(game, mystic=1, skills={"academic": 11}), "witch_cult", days=1)
    read(game, who, [2, 2, 2], skill="Universitaire")
    assert (gains(game, who), game.sheet(who).xp("academic")) == ((2, 0, 1), 11)


def test_a_player_may_bring_only_one_aspect_to_a_reading(game):
    study(game, who := reader(game, aspects={"Latin": 1, "Greek": 1}), "ghouls", days=7)
    game.keeper("resolve_study", investigator=who, ask=True)
    with refused("too_many_aspects"):
        game.answer(who, using=["Latin", "Greek"])
    game.answer(who, using=["Greek"], rolls={"pool": [2, 2, 2]})
    assert gains(game, who) == (21, 2, 2)


@pytest.mark.parametrize("faces", [[1, 1], [2, 3]])
def test_a_failure_critical_or_not_loses_only_the_time(game, faces):
    study(game, who := reader(game), "ghouls", days=7)
    before = game.sheet(who)
    read(game, who, faces)
    assert (game.sheet(who), due(game, who)) == (before, 0)


@pytest.mark.parametrize("faces", [[3, 3], [6, 6]])
def test_qualities_change_nothing(game, faces):
    study(game, who := reader(game), "ghouls", days=7)
    read(game, who, faces)
    assert (gains(game, who), aspects(game, who)) == ((21, 2, 2), {"Ghouls": 1})


@pytest.mark.parametrize(("faces", "mythos"), [([3, 3, 2], 0), ([3, 3, 3], 2)])
def test_weakness_buys_a_die_and_raises_the_threshold_of_that_very_roll(game, faces, mythos):
    study(game, who := reader(game), "ghouls", days=7)
    read(game, who, faces, weakness=1)
    assert (game.sheet(who).weakness.boxes, game.sheet(who).xp("mythos")) == (1, mythos)


def test_weakness_never_buys_past_no_penalty(game):
    study(game, who := reader(game), "ghouls", days=14)
    for _ in range(2):
        read(game, who, [1] * 4, weakness=5)
        assert game.sheet(who).weakness.boxes == 2


def test_a_trade_lasts_for_that_reader_with_that_book_only(game):
    ada, ben = reader(game), reader(game, "Ben")
    study(game, ben, "ghouls")
    study(game, ada, "ghouls", days=14)
    read(game, ada, [1] * 4, weakness=2)
    read(game, ada, [6] * 4)
    read(game, ben, [6] * 2)
    study(game, ada, own_book(game, complexity="hard", mythos=1), days=1)
    read(game, ada, [6] * 2)
    assert [game.sheet(who).xp("mythos") for who in (ada, ben)] == [3, 2]


def test_the_keeper_sees_the_odds_with_and_without_a_trade(game):
    study(game, reader(game), "ghouls", days=7)
    odds = english(study_decisions(game.table)[0].stakes)[1:]
    # 26/36 of reaching 6; then 160/216 and 1226/1296 of reaching 9.
    for line, start, percent in zip(odds, ("2D", "1 Weakness", "2 Weakness"), ("72", "74", "9"), strict=True):
        assert line.startswith(f"{start}: {percent}")


@pytest.mark.parametrize("fields", [{}, {"weakness": 2}, {"ask": True}])
def test_with_no_dice_the_roll_is_refused_and_stays_due(game, fields):
    study(game, who := reader(game), "hsan", days=14)
    with refused("no_dice"):
        game.keeper("resolve_study", investigator=who, **fields)
    assert (due(game, who), game.sheet(who).weakness.boxes) == (1, 0)


@pytest.mark.parametrize(("mystic", "warned"), [(10, True), (11, False)])
def test_the_keeper_is_warned_of_a_book_that_leaves_no_dice(game, mystic, warned):
    study(game, who := reader(game, mystic=mystic), "ghouls")
    assert ("cannot read" in game.journal()) == warned
    assert "cannot read" not in game.journal(who)


@pytest.mark.parametrize(("tension_xp", "warned"), [(2, True), (3, False)])
def test_the_keeper_is_warned_of_a_roll_that_would_lose_the_reader(game, tension_xp, warned):
    study(game, who := reader(game, tension_xp=tension_xp), "ghouls", days=7)
    assert (study_decisions(game.table)[0].warning is not None) == warned
    read(game, who, [6, 6], force=True)
    assert (game.sheet(who).insanity == "permanent") == warned


def test_the_warning_counts_only_the_mythos_that_the_book_has_left(game):
    study(game, who := reader(game, tension_xp=5), own_book(game, mythos=4, tension=3), days=2)
    read(game, who, [6] * 4)
    assert study_decisions(game.table)[0].warning is None


def test_undo_gives_back_the_roll_the_weakness_and_all_that_was_gained(game):
    study(game, who := reader(game), "ghouls", days=7)
    before = game.state()
    read(game, who, [6] * 3, weakness=1)
    game.keeper("undo")
    assert (game.state(), due(game, who)) == (before, 1)


def test_the_reader_is_told_the_difficulty_and_that_one_aspect_counts(game):
    study(game, who := reader(game), "ghouls", days=7)
    game.keeper("resolve_study", investigator=who, ask=True)
    question = game.waiting(who, "player")[0].step.question(game.table)
    assert english(question.text)[2:] == ["difficulty −2", "one aspect at most"]


@pytest.mark.parametrize("command", ["drop_step", "undo", "set_condition"])
def test_a_roll_that_is_never_made_goes_back_in_line(game, command):
    study(game, who := reader(game), "ghouls", days=14)
    game.keeper("resolve_study", investigator=who, ask=True)
    assert due(game, who) == 1
    fields = {
        "drop_step": {"step": game.waiting(who)[0].id},
        "set_condition": {"investigator": who, "condition": "unconscious"},
    }
    game.keeper(command, **fields.get(command, {}))
    assert (due(game, who), game.asked()) == (2, [])


@pytest.mark.parametrize(
    ("mystic", "boxes", "warning"),
    [(11, 0, None), (11, 1, "1D cannot reach 9"), (21, 30, None), (11, 30, "1D cannot reach 15")],
)
def test_the_keeper_is_warned_whenever_no_throw_can_succeed(game, mystic, boxes, warning):
    game.keeper("adjust", investigator=(who := reader(game, mystic=mystic)), track="fatigue", by=boxes)
    study(game, who, "ghouls")
    assert (warning in game.journal()) if warning else ("cannot read" not in game.journal())


def test_the_odds_say_when_only_facilites_can_reach_the_threshold(game):
    game.keeper("adjust", investigator=(who := reader(game)), track="fatigue", by=30)
    study(game, who, "ghouls", days=7)
    plain, eased = english(study_decisions(game.table)[0].stakes)[1:3]
    # Only two sixes, each given up for 2 more, make 15.
    assert (plain[:5], eased[:19]) == ("2D: 0", "With facilités: 2.8")


@pytest.mark.parametrize("asked", [False, True])
def test_the_reader_may_take_no_aspect(game, asked):
    study(game, who := reader(game), "ghouls", days=7)
    if asked:
        game.keeper("resolve_study", investigator=who, ask=True)
        game.answer(who, "no_aspect", rolls={"pool": [6, 6]})
    else:
        read(game, who, [6, 6], no_aspect=True)
    assert (gains(game, who), aspects(game, who)) == ((21, 2, 2), {})
