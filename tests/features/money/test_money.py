"""Cash and spending level."""

import pytest
from pydantic import ValidationError

from app.features.money.purses import in_words, written
from app.web.languages import say
from tests.support.game import refused


def count(game, **fields):
    game.player(game.ada, "edit_purse", investigator=game.ada, **fields)
    return game.seen(game.ada)["purse"]


@pytest.mark.parametrize(
    ("typed", "cash"),
    [
        ("12", "12.00"),
        ("12,5", "12.50"),
        (0.29, "0.29"),
        ("1 500,25", "1500.25"),
        ("1,500", "1500.00"),
        ("1,200,000.50", "1200000.50"),
        ("−3", "-3.00"),
    ],
)
def test_sums_are_read_as_people_write_them(game, typed, cash):
    assert count(game, cash=typed)["cash"] == cash
    assert count(game, cash=cash)["cash"] == cash


@pytest.mark.parametrize("typed", ["lots", "NaN", "1e400", "0.001", "1.500", "0,500", True, "1,2,3"])
def test_a_doubtful_sum_is_refused(game, typed):
    with pytest.raises(ValidationError):
        count(game, cash=typed)


def test_what_is_left_out_stays(game):
    count(game, cash=10, currency="£", spending="2 a day", assets="A boat")
    assert count(game, by="-2.5") == {"cash": "7.50", "currency": "£", "spending": "2 a day", "assets": "A boat"}
    assert "£7.50" in game.slots(game.ada)["purse"]


def test_a_purse_is_private(game):
    before = game.everything(game.ben)
    count(game, cash=10, assets="A boat")
    assert game.everything(game.ben) == before
    with refused("forbidden"):
        game.player(game.ben, "edit_purse", investigator=game.ada, cash=0)


def test_a_purse_has_a_limit(game):
    with refused("invalid"):
        count(game, cash=999_999_999, by=1)


def test_cash_changes_hands_in_its_own_currency(game):
    count(game, cash=10, currency="F")
    with refused("too_poor"):
        game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash="10.01")
    with game.undone():
        game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash=4)
        purses = [game.seen(who)["purse"] for who in (game.ada, game.ben)]
        assert [(each["cash"], each["currency"]) for each in purses] == [("6.00", "F"), ("4.00", "F")]


def test_cash_cannot_be_taken_by_giving_less_than_nothing(game):
    with pytest.raises(ValidationError):
        game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash=-4)


def test_a_sum_that_was_passed_on_cannot_be_undone_alone(game):
    paid = game.keeper("edit_purse", investigator=game.ada, cash=10)
    game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash=4)
    with refused("undo_conflict"):
        game.keeper("undo", action=paid.action.id)


@pytest.mark.parametrize(
    ("language", "currency", "name"), [("en", "$", "$4.50"), ("en", "marks", "4.50 marks"), ("fr", "$", "4,50 $")]
)
def test_foreign_money_is_kept_beside_the_purse(any_game, language, currency, name):
    game = any_game
    game.keeper("edit_campaign", language=language)
    count(game, cash=10, currency=currency)
    game.keeper("edit_purse", investigator=game.ben, cash=3, currency="£")
    with game.undone():
        game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash="4.5")
        assert [game.seen(who)["purse"]["cash"] for who in (game.ada, game.ben)] == ["5.50", "3.00"]
        assert game.names(game.ben, "belongings") == [name]


def test_an_heir_gets_no_pounds_for_dollars(game):
    count(game, cash=100)
    game.keeper("edit_purse", investigator=game.ben, cash=3, currency="£")
    game.bury(game.ada, heir=game.ben)
    assert (game.seen(game.ben)["purse"]["cash"], game.names(game.ben, "belongings")) == ("3.00", ["$100"])


@pytest.mark.parametrize(("cash", "currency", "after"), [(0, "£", ("4.00", "F")), (3, "f", ("7.00", "f"))])
def test_an_empty_purse_or_one_of_the_same_currency_takes_the_sum(game, cash, currency, after):
    count(game, cash=10, currency="F")
    game.keeper("edit_purse", investigator=game.ben, cash=cash, currency=currency)
    game.player(game.ada, "give", investigator=game.ada, to=game.ben, cash=4)
    purse = game.seen(game.ben)["purse"]
    assert (purse["cash"], purse["currency"]) == after


def test_assets_have_a_label(game):
    count(game, cash="800", assets="A house")
    assert "Assets: A house" in game.slots(game.ada)["purse"]


@pytest.mark.parametrize(
    ("cents", "english", "french"),
    [
        (999_900, "9999", "9999"),
        (2_000_000, "20,000", "20 000"),
        (-123_456_750, "−1,234,567.50", "−1 234 567,50"),
    ],
)
def test_a_large_sum_is_grouped_and_can_be_typed_back(game, cents, english, french):
    for language, expected in (("en", english), ("fr", french)):
        shown = say(written(cents), language)
        assert " ".join(shown.split()) == expected
        assert in_words(cents, "", language) == shown.replace("−", "-").strip()
        assert count(game, cash=shown)["cash"] == f"{cents / 100:.2f}"
