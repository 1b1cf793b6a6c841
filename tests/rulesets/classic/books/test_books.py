from datetime import timedelta
from random import Random

import pytest

from app.features.books.views import books_of
from app.formats.lucid.own_copy import own_copy
from app.formats.lucid.traveller import packed
from tests.features.books.helpers import read, resolve, start, time_left
from tests.formats.lucid.test_any_campaign import moved
from tests.support.game import refused


def write(game, **fields):
    return game.keeper("add_tome", **{"title": "Ledger", "loss": "2D4", "mythos": 6, "weeks": 3} | fields).made.id


def study(game, who, tome, fields=None, /, **rolls):
    sheet = read(game, who, tome, "study", fields, **{"loss": 4} | rolls)
    return sheet.mythos, sheet.sanity


@pytest.mark.parametrize(
    ("book", "fields", "hours"),
    [
        ({}, {"aim": "study", "research": -1}, 2 * 168),
        ({"weeks": "8D6", "mythos": 0}, {"aim": "study", "rolls": {"duration": 48}}, 48 * 168),
        ({"pages": 200}, {"aim": "skim"}, 2),
        ({"pages": 201}, {"aim": "skim"}, 3),
        ({}, {"aim": "lookup", "rolls": {"duration": 4}}, 4),
    ],
)
def test_how_long_it_takes(game, ada, book, fields, hours):
    start(game, ada, write(game, **book), **fields)
    assert time_left(game, ada) == timedelta(hours=hours)


def test_a_reading_gives_its_mythos_and_its_loss_once_for_each_reader(game, ada, ben):
    tome = write(game)
    assert [study(game, who, tome) for who in (ada, ada, ben)] == [(6, 56)] * 3


def test_the_gain_comes_before_the_loss_which_is_a_mythos_horror(game):
    assert study(game, game.add(sanity=99), write(game), loss=5, idea=1) == (11, 88)


def test_a_failed_language_roll_costs_the_least_and_teaches_nothing(game, ada):
    tome = write(game)
    assert study(game, ada, tome, {"language_chance": 40}, check=41) == (0, 58)
    assert study(game, ada, tome, {"language_chance": 40}, check=40) == (6, 54)


@pytest.mark.parametrize(("original", "mythos"), [(False, 10), (True, 13)])
def test_a_fuller_edition_gives_the_difference_for_nothing(game, ada, original, mythos):
    first = write(game)
    study(game, ada, first)
    fuller = write(game, title="Fuller", mythos=10, edition_of=first, original=original)
    assert [study(game, ada, each) for each in (fuller, fuller, first)] == [(mythos, 56)] * 3


def test_an_original_read_first_is_just_a_book(game, ada):
    assert study(game, ada, write(game, title="Fuller", mythos=10, edition_of=write(game), original=True)) == (10, 56)


def test_a_skim_costs_half_and_gives_no_mythos(game, ada):
    sheet = read(game, ada, write(game), "skim", loss=7)
    assert (sheet.mythos, sheet.sanity) == (0, 57)


@pytest.mark.parametrize(("roll", "verdict"), [(30, "has the answer"), (31, "has no answer")])
def test_a_look_up_is_five_times_the_gain(game, ada, roll, verdict):
    assert read(game, ada, write(game), "lookup", check=roll).sanity == 60
    assert verdict in game.journal(ada)
    assert "against" not in game.journal(ada)


def test_a_spell_needs_its_book_understood_then_weeks_and_a_roll(game, ada):
    tome = write(game, spells=["Fog"])
    with refused("cannot_study"):
        start(game, ada, tome, "spell", spell="Fog")
    study(game, ada, tome)
    for roll, verdict in ((43, "Does not grasp"), (42, "Fog")):
        start(game, ada, tome, "spell", spell="Fog", rolls={"duration": 12})
        assert time_left(game, ada) == timedelta(weeks=12)
        game.keeper("advance_time", days=84)
        assert verdict in game.journal(of=resolve(game, ada, check=roll))
    assert "Casts Fog" in game.journal(of=game.player(ada, "cast_spell", investigator=ada, spell="Fog"))


def test_a_second_skim_is_not_offered_and_costs_nothing(game, ada, ben):
    tome = write(game)
    assert [read(game, who, tome, loss=6).sanity for who in (ada, ada, ben)] == [57] * 3
    assert [aim.key for aim in books_of(game.table, ada)[0].aims] == ["study", "lookup"]
    assert study(game, ada, tome) == (6, 53)


def test_a_skim_that_was_undone_or_not_made_out_does_not_count(game, ada):
    tome = write(game)
    assert read(game, ada, tome, "skim", {"language_chance": 40}, check=41, loss=8).sanity == 59
    read(game, ada, tome, loss=6)
    game.keeper("undo")
    resolve(game, ada, loss=4)
    assert (game.sheet(ada).sanity, len(books_of(game.table, ada))) == (57, 1)


def test_a_skim_is_remembered_in_another_campaign(game, ada):
    sheet = read(game, ada, write(game), loss=6)
    for things in (packed(game.table, sheet), own_copy(game.table, game.seat(ada), ada, Random(0))):
        table, arrived = moved(game, things)
        assert [aim.key for aim in books_of(table, arrived.id)[0].aims] == ["study", "lookup"]
