"""A book that has been read to its end makes way for what waits behind it."""

import pytest

from app.features.books.views import studies_of, study_decisions
from tests.rulesets.metal.books.readers import aspects, due, own_book, read, reader, spells, study
from tests.support.game import Game, refused

SIXES = [6] * 4


@pytest.fixture
def game():
    """Any roll succeeds."""
    return Game("metal", thresholds=(1, 1, 1, 1))


def standing(game, who):
    return [(each.subject, each.state, each.finished) for each in studies_of(game.table, who)]


def finish(game, who, **fields):
    """A book of one roll, read at the table."""
    begun = study(game, who, own_book(game, mythos=1, **fields), days=1)
    read(game, who, SIXES)
    return begun


def test_a_book_finished_at_the_table_lets_the_next_one_open(game):
    study(game, who := reader(game), "prodigies", days=2)
    study(game, who, "ghouls", when="next")
    read(game, who, SIXES)
    before = game.state()
    assert "Sets aside" not in game.journal(of=read(game, who, SIXES))
    assert [each[1:] for each in standing(game, who)] == [("under_way", False), ("paused", True)]
    game.keeper("start_downtime", weeks=13)
    assert (game.sheet(who).xp("mythos"), game.journal(who).count("Ticks")) == (2 + 10, 2 + 5)
    game.keeper("undo")
    game.keeper("undo")
    assert game.state() == before


def test_a_spell_can_be_queued_behind_its_book_and_is_learned_after_it(game):
    study(game, who := reader(game), "ghouls")
    study(game, who, "ghouls", spell="Voorish Sign", when="next")
    assert "Voorish" not in f"{game.screen(who)}{game.journal(who)}"
    game.keeper("advance_time", days=35)
    for _ in range(5):
        read(game, who, [6, 6])
    game.keeper("start_downtime", weeks=1)
    assert spells(game, who) == ["voorish_sign"]


def test_a_finished_book_can_be_read_on_until_it_has_nothing_to_give(game):
    begun = finish(game, who := reader(game), aspects=["Tides", "Salt", "Kelp"])
    game.player(who, "resume_study", study=begun)
    game.keeper("start_downtime", weeks=13)
    assert (list(aspects(game, who)), game.journal(who).count("Ticks")) == (["Tides", "Salt", "Kelp"], 3)


@pytest.mark.parametrize("faces", [SIXES, [1] * 4])
def test_a_book_read_on_gives_way_at_its_next_roll_whatever_comes_of_it(faces):
    game = Game("metal")
    begun = finish(game, who := reader(game), aspects=["Tides", "Salt", "Kelp"])
    game.keeper("resume_study", study=begun)
    study(game, who, "ghouls", days=1, when="next")
    read(game, who, faces)
    assert standing(game, who)[0] == ("Cult of the Ghouls", "under_way", False)


def test_skipping_a_roll_keeps_the_study_and_its_other_rolls(game):
    begun = study(game, who := reader(game), "ghouls", days=20)
    before = game.state()
    game.keeper("drop_study", study=begun, skip=1)
    assert due(game, who) == 1
    with refused("not_due"):
        game.keeper("drop_study", study=begun, skip=2)
    with refused("forbidden"):
        game.player(who, "drop_study", study=begun, skip=1)
    game.keeper("undo")
    assert game.state() == before
    game.keeper("drop_study", study=begun, skip=2)
    assert study_decisions(game.table) == []
    game.keeper("advance_time", days=1)
    assert due(game, who) == 1


def test_traded_weakness_is_said_to_outlast_rest(game):
    study(game, who := reader(game), "ghouls", days=7)
    assert "until the keeper clears it" in game.journal(who, of=read(game, who, [6] * 3, weakness=1))
    game.keeper("advance_time", days=30, rest=True)
    assert game.sheet(who).weakness.boxes == 1
