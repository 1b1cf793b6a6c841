from datetime import timedelta

import pytest

from tests.features.books.helpers import madden, read, resolve, spells, start, studies, time_left
from tests.support.game import Game, refused
from tests.support.rulesets import EDITIONS


def grant(game, who, **costs):
    game.keeper("add_spell", name="Fog", **costs)
    game.keeper("grant_spell", investigator=who, spell="Fog")


def cast(game, who, ask=False, **rolls):
    game.keeper("cast_spell", investigator=who, spell="Fog", ask=ask, rolls={"check": 1, **rolls})
    return game.sheet(who)


def has_cast(game):
    return game.journal().count("Casts Fog")


@pytest.mark.parametrize(("check", "learned"), [(35, ["Still Water"]), (36, [])])
def test_a_spell_takes_2d6_weeks_and_a_hard_int_roll_and_no_sanity(game, ada, tome, spell, check, learned):
    read(game, ada, tome)
    start(game, ada, tome, "spell", spell=spell, rolls={"duration": 12})
    assert time_left(game, ada) == timedelta(weeks=12)
    game.keeper("advance_time", days=84)
    resolve(game, ada, check=check)
    assert (spells(game, ada), game.sheet(ada).sanity) == (learned, 59)


@pytest.mark.parametrize(("check", "learned"), [(35, ["Still Water"]), (36, [])])
def test_a_teacher_takes_1d8_days_and_the_roll_may_be_pushed_once(game, ada, spell, check, learned):
    start(game, ada, None, "spell", spell=spell, rolls={"duration": 8})
    assert time_left(game, ada) == timedelta(days=8)
    game.keeper("advance_time", days=8)
    resolve(game, ada, {"ask": True}, check=80)
    game.answer(ada, "push", rolls={"check": check})
    assert (spells(game, ada), game.choices(ada)) == (learned, [])


def test_a_spell_comes_only_from_a_read_book_that_holds_it_and_only_once(game, ada, tome, primer, spell):
    read(game, ada, primer)
    for book in (tome, primer):
        with refused("cannot_study"):
            start(game, ada, book, "spell", spell=spell)
    game.keeper("grant_spell", investigator=ada, spell=spell)
    with refused("cannot_study"):
        start(game, ada, None, "spell", spell=spell)


@pytest.mark.parametrize(("check", "casts"), [(30, 1), (31, 0)])
def test_a_first_casting_needs_a_hard_pow_roll_and_is_paid_either_way(game, ada, check, casts):
    grant(game, ada, magic_points="1D6", sanity="1D4", power="1D4")
    sheet = cast(game, ada, check=check, magic_points=5, loss=2, power=3)
    assert (has_cast(game), sheet.magic_points, sheet.sanity, sheet.characteristics["POW"]) == (casts, 7, 58, 57)


def test_the_roll_is_needed_until_it_has_worked_once(game, ada):
    grant(game, ada)
    for check, casts in ((90, 0), (90, 0), (1, 1), (90, 2)):
        cast(game, ada, check=check)
        assert has_cast(game) == casts


@pytest.mark.parametrize(("check", "paid"), [(30, 2), (31, 5)])
def test_a_push_pays_again_and_a_failed_one_casts_at_1d6_times_more(game, ada, check, paid):
    grant(game, ada, magic_points="2", sanity="1")
    cast(game, ada, ask=True, check=80)
    step = game.waiting(ada, "player")[0].id
    game.keeper("answer", step=step, choice="push", rolls={"check": check, "backlash": 3})
    assert (has_cast(game), game.sheet(ada).magic_points, game.sheet(ada).sanity) == (1, 12 - 2 * paid, 60 - paid)


@pytest.mark.parametrize(("cost", "hit_points"), [("12", 11), ("13", 10), ("40", 0)])
def test_spending_past_zero_takes_hit_points(game, ada, cost, hit_points):
    grant(game, ada, magic_points=cost)
    sheet = cast(game, ada)
    assert (sheet.magic_points, sheet.hit_points) == (0, hit_points)


def test_magic_points_return_at_one_an_hour_and_are_not_saved_up(game, ada):
    grant(game, ada, magic_points="4")
    cast(game, ada)
    for minutes, points in ((59, 8), (1, 9), (90, 10), (30, 11), (659, 12)):
        game.keeper("advance_time", minutes=minutes)
        assert game.sheet(ada).magic_points == points
    cast(game, ada)
    game.keeper("advance_time", minutes=59)
    assert game.sheet(ada).magic_points == 8


def test_a_spells_sanity_cost_is_a_mythos_loss(game, ada):
    grant(game, ada, sanity="5")
    sheet = cast(game, ada, idea=1, bout=1)
    assert (sheet.insanity, sheet.mythos) == ("temporary", 5)


@pytest.mark.parametrize("hindrance", ["unlearned", "disbelief", "bout", "unconscious"])
def test_what_forbids_a_casting_the_keeper_can_overrule(game, ada, hindrance):
    grant(game, ada)
    {
        "unlearned": lambda: game.keeper("grant_spell", investigator=ada, spell="Fog", known=False),
        "disbelief": lambda: game.keeper("set_belief", investigator=ada, believer=False),
        "bout": lambda: madden(game, ada),
        "unconscious": lambda: game.keeper("set_condition", investigator=ada, condition="unconscious"),
    }[hindrance]()
    with refused("cannot_cast"):
        cast(game, ada)
    game.keeper("cast_spell", investigator=ada, spell="Fog", force=True, rolls={"check": 1})
    assert has_cast(game) == 1


def test_undo_takes_back_a_players_casting(game, ada):
    grant(game, ada, magic_points="14", sanity="2", power="5")
    before = game.state()
    outcome = game.player(ada, "cast_spell", investigator=ada, spell="fog", rolls={"check": 1})
    assert has_cast(game) == 1
    game.keeper("undo", action=outcome.action.id)
    assert game.state() == before


@pytest.mark.parametrize("ruleset", EDITIONS)
@pytest.mark.parametrize("mishap", ["withdrawn", "bout", "faint"])
def test_the_lessons_are_not_lost_with_a_roll_that_is_never_made(ruleset, mishap):
    game = Game(ruleset)
    ada = game.add()
    game.keeper("add_spell", name="Fog")
    start(game, ada, None, "spell", spell="Fog", hours=24)
    game.keeper("advance_time", days=1)
    resolve(game, ada, {"ask": True})
    if mishap == "withdrawn":
        game.keeper("drop_step", step=game.waiting(ada)[0].id)
    elif mishap == "bout":
        madden(game, ada)
        game.keeper("end_bout", investigator=ada)
    else:
        for present in (True, False):
            game.keeper("set_condition", investigator=ada, condition="unconscious", present=present)
    assert (game.asked(ada), spells(game, ada)) == ([], [])
    resolve(game, ada, check=1)
    assert spells(game, ada) == ["Fog"]


def test_a_roll_to_learn_a_spell_lapses_once_it_is_granted(game, ada):
    game.keeper("add_spell", name="Fog")
    start(game, ada, None, "spell", spell="Fog", hours=1)
    game.keeper("advance_time", hours=1)
    resolve(game, ada, {"ask": True})
    game.keeper("grant_spell", investigator=ada, spell="Fog")
    assert (game.asked(ada), studies(game, ada)) == ([], ())
