"""How far the clock goes in one move."""

import pytest

from app.engine.clock import LONGEST_DAYS, MONTH
from app.features.books.library import Reading
from app.formats.lucid.campaign_file import read_campaign
from app.rulesets.seventh.books import books
from app.web.files.rehearsal import rehearse_campaign
from app.web.languages import say
from tests.formats.lucid.helpers import ChartedGame, write_campaign
from tests.support.game import Game, refused


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("advance_time", {"until": "2925-10-16T20:00"}),
        ("advance_time", {"days": LONGEST_DAYS, "hours": 1}),
        ("start_downtime", {"weeks": 5000, "days": 5000}),
    ],
)
def test_no_sum_gets_past_the_limit(type, fields):
    with refused("too_far"):
        Game().keeper(type, **fields, force=True)


@pytest.mark.parametrize("type", ["advance_time", "start_downtime"])
def test_a_form_asks_before_a_move_of_years_and_a_program_is_taken_at_its_word(type):
    game = Game()
    game.keeper(type, days=400, cautious=True)
    with refused("too_far"):
        game.keeper(type, days=800, cautious=True)
    game.keeper(type, days=800, cautious=True, force=True)
    game.keeper(type, days=800)
    assert game.clock.now.year == 1931


def test_all_who_fall_due_together_get_each_of_their_months():
    game = Game()
    for who in [game.add(name) for name in ("Ada", "Ben", "Cy")]:
        game.keeper("set_treatment", investigator=who, kind="therapy", skill=99)
    lines = game.journal(of=game.keeper("advance_time", minutes=3 * MONTH)).splitlines()
    assert [line.partition(" |")[0] for line in lines if "Therapy: " in line] == ["Ada", "Ben", "Cy"] * 3


@pytest.mark.parametrize("longest", [books.LONGEST_STUDY, 2**99], ids=["now", "as earlier releases stored it"])
def test_the_fortieth_study_of_a_tome_leaves_an_export_that_opens(longest, monkeypatch):
    monkeypatch.setattr(books, "LONGEST_STUDY", longest)
    game = ChartedGame()
    ada, tome = game.add(), game.keeper("add_tome", title="The Tides", weeks=30).made.id
    game.keeper("hand_tome", investigator=ada, tome=tome)
    game.table = game.table.holding(game.table.the(Reading).but(times_studied=39, understood=True))
    game.keeper("start_study", investigator=ada, tome=tome, aim="study", force=True)
    archive = read_campaign(write_campaign(game.archive()))
    rehearse_campaign(archive)
    assert archive.table.shelves["studies"] == game.table.shelves["studies"]


def test_a_full_campaign_says_of_what():
    game = Game()
    for number in range(60):
        game.add(f"Twin {number}")
    with refused("campaign_full") as caught:
        game.add()
    assert say(caught.value.reason, "fr") == "Une campagne compte au plus 60 investigateurs."
