"""The list of events, and percentile losses."""

from collections import Counter

import pytest

from app.rulesets.metal.horrors.events import events
from app.web.languages import say
from tests.support.game import Game, refused


def ticked(game, event, **fields):
    """By a newcomer with five dice of Tension."""
    game.keeper("tension_check", investigator=(who := game.add(tension_xp=41)), event=event, **fields)
    return game.sheet(who).tension.boxes


def test_there_are_27_events_from_one_box_to_twelve(game):
    counts = Counter(each.boxes for each in events(game.table))
    assert counts == dict(enumerate((2, 2, 2, 2, 3, 3, 2, 1, 3, 2, 2, 3), start=1))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_event_answers_to_its_name_in_either_language(game, ada, language):
    for event in events(game.table):
        game.keeper("tension_check", event=event.name.said(language).upper())
        assert game.sheet(ada).tension.boxes == event.boxes
        game.keeper("undo")


def test_the_list_can_be_rewritten_and_restored(game):
    usual = events(game.table)
    game.keeper("set_events", text="4 The tide turns red\n\n9 A body, still warm")
    assert [ticked(game, name) for name in ("the tide turns red", "Un corps encore chaud")] == [4, 9]
    with refused("not_an_event"):
        ticked(game, "That meat was human")
    game.keeper("set_events", text="")
    assert events(game.table) == usual


@pytest.mark.parametrize("line", ["Fog", "7", "-1 Fog", "100 Fog"])
def test_an_event_needs_boxes_and_a_name(game, line):
    with refused("invalid"):
        game.keeper("set_events", text=f"2 Eels\n{line}")


def test_a_player_can_neither_see_nor_rewrite_the_list(game, ada):
    game.keeper("set_events", text="4 The tide turns red")
    assert "tide turns" not in repr(game.screen(ada))
    with refused("forbidden"):
        game.player(ada, "set_events", text="")


@pytest.mark.parametrize(
    ("loss", "boxes", "minimum"),
    [
        *(("0/0", 0, 0), ("0/1", 1, 0), ("0/1D2", 1, 0), ("0/1D3", 2, 0), ("1/1D4", 3, 0), ("1/1D6", 4, 0)),
        *(("1/1D8", 5, 1), ("1/1D10", 6, 1), ("1/1D12", 7, 1), ("1D6/1D20", 8, 2), ("1D10/1D100", 10, 3)),
        *(("1/1D4+1", 4, 0), ("1/1D6+1", 5, 1), ("1/2D6", 7, 1), ("1/2D6+1", 8, 2), ("1/3D10", 10, 3)),
    ],
)
def test_a_percentile_loss_converts_by_the_most_its_failure_gives(game, loss, boxes, minimum):
    assert ticked(game, loss) == boxes
    game.keeper("edit_sheet", investigator=(who := game.add(tension_xp=41)), aspects={"Stoic": 41})
    game.keeper("tension_check", investigator=who, event=loss, resist=True, using=["Stoic"], rolls={"pool": [6] * 10})
    assert game.sheet(who).tension.boxes == minimum


@pytest.mark.parametrize(("event", "less", "boxes"), [("7", 0, 7), ("7", 3, 4), ("1/1D6", 9, 0)])
def test_a_number_may_be_typed_and_lowered_for_those_who_flee(game, event, less, boxes):
    assert ticked(game, event, less=less) == boxes


def test_the_conversion_is_an_option():
    game = Game("metal", loss_boxes=range(11, 20), loss_minimums=[12] * 9)
    assert ticked(game, "1/1D6") == 14
    assert ticked(game, "1/1D6", resist=True, rolls={"pool": [6] * 5}) == 12


@pytest.mark.parametrize("word", ["cadavre", "Cadavres", "corpse"])
def test_a_plain_word_finds_the_events_that_put_it_otherwise(game, word):
    with refused("not_an_event") as caught:
        ticked(game, word)
    assert say(caught.value.reason, "en") == (
        "Pick one from the list: A body, still warm +1 · A field of the dead, or a great battle +5"
        " · You find the body of someone dear +7"
    )
