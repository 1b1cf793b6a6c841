"""What the journal, the recap and the library say of a reading."""

from app.features.books.library import Spell
from app.features.books.study import Books
from app.features.evenings.recaps import Fortunes, Stock
from tests.rulesets.metal.books.readers import english, own_book, read, reader, study


def recap(game, who):
    game.keeper("end_evening")
    return game.journal(who, of=game.keeper("start_evening"))


def test_a_recap_names_the_aspect_learned_and_not_the_unfinished_book(game):
    who = reader(game)
    game.keeper("start_evening")
    study(game, who, "ghouls", days=7)
    read(game, who, [6, 6])
    told = recap(game, who)
    assert "| learned: Ghouls | gained: Cult of the Ghouls | studying Cult of the Ghouls" in told
    assert "has read" not in told


def test_a_recap_names_a_book_once_it_is_read_to_its_end(game):
    who = reader(game)
    game.keeper("start_evening")
    study(game, who, own_book(game, mythos=1), days=1)
    read(game, who, [6] * 4)
    assert "has read: Tide Tables" in recap(game, who)
    assert "has read" not in recap(game, who)


def test_nothing_old_is_news_against_a_stock_from_an_earlier_release(game):
    study(game, who := reader(game, aspects={"Latin": 6}), own_book(game, mythos=1), days=1)
    read(game, who, [6] * 4)
    old = Stock(numbers={}, learned=("Tide Tables",), held=(), afflictions=())
    fortunes = Fortunes.since(old, game.table, who)
    assert (fortunes.learned, fortunes.read) == ((), ())


def test_the_journal_says_why_a_maximum_moves(game):
    study(game, who := reader(game), "ghouls", days=14)
    assert "Tension: maximum 24 → 23 | the Mythos" in game.journal(who, of=read(game, who, [6, 6]))
    assert "maximum" not in game.journal(who, of=read(game, who, [6, 6]))
    award = game.keeper("award_xp", investigator=who, to="fatigue", xp=20)
    assert "Fatigue: maximum 24 → 25 | its XP now gives 5D" in game.journal(who, of=award)


def test_a_spell_with_no_cost_written_is_not_called_free(game):
    figures = Books.of(game.table).figures(game.table.all(Spell)[0])
    assert english(figures) == ["cost left to the keeper"]
