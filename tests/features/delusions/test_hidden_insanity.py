"""A table whose players are never told that they are insane."""

import re

import pytest

from app.rulesets.registry import RULESETS
from tests.support.party import Party

TELLS = re.compile(
    r"temporary|indefinite|shaken|insanity passes|from the Mythos|Long insanity|right mind", re.IGNORECASE
)


def on_their_phone(game):
    view = game.view(game.ada)
    return repr([game.slots(game.ada), view["investigators"], view["journal"], view["notices"]])


def drive_mad(game):
    game.keeper("start_evening")
    if game.metal:
        game.keeper("tension_check", investigator=game.ada, boxes=16)
    else:
        game.keeper("sanity_check", investigator=game.ada, loss="5/5", is_mythos=True, rolls={"idea": 1})
    if game.ruleset == "classic":
        game.keeper("start_bout", investigator=game.ada, long=True)
    game.keeper("end_evening")
    game.keeper("start_evening")
    assert game.sheet(game.ada).insane


@pytest.mark.parametrize("shown", ["always", "never"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_only_a_table_that_shows_insanity_tells_of_its_coming_and_going(ruleset, shown):
    game = Party(ruleset)
    game.keeper("edit_campaign", options={"insanity_shown": shown})
    drive_mad(game)
    assert bool(TELLS.search(on_their_phone(game))) == (shown == "always")
    assert game.view()["investigators"][0]["insanity"] == "temporary"
    assert game.metal or "Bout of madness" in game.journal(game.ada)
    if game.metal:
        game.keeper("advance_time", hours=24 * 9)
        game.keeper("adjust", investigator=game.ada, track="tension", by=-16)
    else:
        game.keeper("set_insanity", investigator=game.ada, insanity="none")
    assert not game.sheet(game.ada).insane
    assert bool(TELLS.search(on_their_phone(game))) == (shown == "always")


def test_its_passing_changes_nothing_on_the_phone_even_with_a_phobia():
    game = Party()
    game.keeper("edit_campaign", options={"insanity_shown": "never"})
    phobia = game.made("add_affliction", investigator=game.ada, kind="phobia")
    game.keeper("set_insanity", investigator=game.ada, insanity="temporary")
    game.keeper("expose", affliction=phobia, exposed=True)
    before = game.slots(game.ada), game.view(game.ada)
    game.keeper("set_insanity", investigator=game.ada, insanity="none")
    assert (game.slots(game.ada), game.view(game.ada)) == before


def test_permanent_insanity_is_still_shown():
    game = Party()
    game.keeper("edit_campaign", options={"insanity_shown": "never"})
    game.keeper("set_insanity", investigator=game.ada, insanity="permanent")
    assert game.seen(game.ada)["insanity"] == "permanent"
