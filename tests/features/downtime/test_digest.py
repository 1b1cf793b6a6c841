"""What a downtime's digest says."""

from app.web.languages import say
from tests.features.books.helpers import digests
from tests.rulesets.metal.books.readers import own_book, reader, study
from tests.support.game import Game


def told(game):
    telling = digests(game)[-1].told()
    return [say(each, "en") for each in (telling.text, *telling.why)]


def test_it_gives_the_day_on_which_it_ends(game, ada):
    game.keeper("start_downtime", weeks=3)
    assert told(game) == ["The downtime is over: 21 days, until 6 Nov", "nothing of note"]


def test_it_has_the_tension_ticked_and_what_is_left_of_it():
    game = Game("metal", thresholds=(1, 1, 1, 1))
    study(game, reader(game), own_book(game, period_days=2, mythos=5, tension=5))
    game.keeper("start_downtime", days=3)
    _title, day, in_all = told(game)
    assert "Ticks 5 Tension boxes" in day
    assert in_all == "In all — Ada: Tension 0 → 3"


def test_failed_rolls_are_in_it_and_a_run_of_them_takes_one_row():
    game = Game("metal", thresholds=(99, 99, 99, 99))
    readers = [reader(game, name) for name in ("Ada", "Ben")]
    for who in readers:
        study(game, who, "prodigies")
    game.keeper("start_downtime", days=3, stop_to_ask=True)
    for _day in range(3):
        for who in readers:
            game.keeper("resolve_study", investigator=who, rolls={"pool": [3] * 4})
        game.keeper("resume_downtime")
    assert told(game)[1:] == [f"17 Oct to 19 Oct, 3 times — {name}: Mystic: failure" for name in ("Ada", "Ben")]


def test_a_cure_that_fails_is_in_it(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    game.keeper("set_treatment", investigator=ada, kind="private")
    game.keeper("start_downtime", days=30, rolls={"treatment": 1, "gain": 3, "check": 90})
    assert told(game)[1].endswith("Ada: Regains 3 Sanity · Sanity roll: failure")


def test_months_that_restore_nothing_are_left_out(game):
    game.keeper("set_treatment", investigator=game.add(sanity=99), kind="therapy", skill=90)
    game.keeper("start_downtime", days=30, rolls={"treatment": 5})
    assert told(game)[1:] == ["nothing of note"]
    assert "Regains no Sanity" in game.journal()
