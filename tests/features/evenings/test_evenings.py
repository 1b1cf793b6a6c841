"""Evenings, and the recap that opens the next."""

import pytest

from app.features.books.library import Tome
from tests.support.game import refused
from tests.support.party import Party, without_ids
from tests.support.rulesets import ONE_PER_FAMILY


def next_evening(game):
    game.keeper("end_evening")
    return game.keeper("start_evening")


def test_evenings_take_turns_and_the_first_has_no_recap(game):
    with refused("no_evening"):
        game.keeper("end_evening")
    game.keeper("start_evening")
    assert game.view(game.ada)["notices"] == []
    with refused("evening_under_way"):
        game.keeper("start_evening")
    next_evening(game)
    assert game.view(game.ada)["evening"] == {"number": 2, "over": False}


def test_a_recap_has_the_date_the_losses_and_what_is_running(any_game):
    game = any_game
    game.keeper("stock_library")
    tome, torch = game.table.all(Tome)[0], game.item(game.ada)
    game.keeper("start_evening")
    game.horror(investigator=game.ada)
    game.keeper("remove_belonging", belonging=torch)
    game.handout(to=[game.ada])
    game.keeper("start_study", investigator=game.ada, tome=tome.id, force=True)
    with game.undone():
        recap = game.journal(game.ada, of=next_evening(game))
        for part in (str(game.clock.now.year), "→", "lost: Torch", "Letter", f"studying {tome.title}"):
            assert part in recap
        assert "lost: Torch" in game.slots(game.ada)["notices"]
        assert "lost: Torch" in game.slots()["queue"]


def test_a_recap_covers_one_evening_and_replaces_the_last(game):
    game.keeper("start_evening")
    game.horror()
    next_evening(game)
    assert "nothing of note" in game.journal(game.ada, of=next_evening(game))
    assert [len(game.view(who)["notices"]) for who in (game.ada, None)] == [1, 1]
    assert game.view()["notices"][0]["why"]


def test_someone_who_joined_during_the_evening_has_a_recap_too(game):
    game.keeper("start_evening")
    dot = game.add("Dot")
    game.horror(investigator=dot)
    assert "60 → 58" in game.journal(dot, of=next_evening(game))


def test_newcomers_during_an_evening_are_undone_apart(game):
    game.keeper("start_evening")
    game.add("Dot")
    first = game.history[-1].id
    game.add("Eve")
    game.keeper("undo", action=first)
    assert game.groups() == [["Ada", "Ben", "Cy", "Eve"]]


def test_an_absence_ends_with_the_evening(game):
    game.keeper("set_away", investigator=game.ben)
    game.keeper("start_evening")
    assert game.groups() == [["Ada", "Cy"]]
    game.keeper("end_evening")
    assert game.groups() == [["Ada", "Ben", "Cy"]]


def recap_after(ruleset, act, early=False):
    game = Party(ruleset)
    screen = game.open_screen()
    for step in (act, lambda game: game.keeper("start_evening"))[:: 1 if early else -1]:
        step(game)
    next_evening(game)
    return without_ids([game.everything(game.ada), game.slots(screen)])


TWINS = {
    "number": (
        lambda g: g.keeper("adjust", investigator=g.ada, track=g.track, by=7),
        lambda g: g.lie(g.ada, "number", track=g.track, by=7),
    ),
    "item": (lambda g: g.item(g.ada, "A key"), lambda g: g.lie(g.ada, "possession", name="A key")),
    "handout": (lambda g: g.handout(to=[g.ada]), lambda g: g.lie(g.ada, "handout", handout=g.handout())),
    "spoken": (lambda g: None, lambda g: g.lie(g.ada, "spoken", text="She is here.")),
    "anothers": (lambda g: None, lambda g: (g.item(g.ben), g.horror(investigator=g.ben, secret=True))),
    "reminder": (lambda g: None, lambda g: g.keeper("set_reminder", text="The cult strikes", date="1999-01-01T00:00")),
}


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("kind", TWINS)
@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
def test_a_recap_gives_away_no_lie_and_no_secret(ruleset, kind, early):
    plain, secret = (recap_after(ruleset, act, early) for act in TWINS[kind])
    assert secret == plain


def test_the_keepers_recap_has_the_truth(game):
    game.keeper("start_evening")
    game.lie(game.ada, "number", track="sanity", by=-7)
    started = next_evening(game)
    assert "60 → 53" in game.journal(game.ada, of=started)
    assert "Ada: 1 delusion" in game.journal(of=started)


def test_a_recap_says_who_is_dead(any_game):
    any_game.keeper("start_evening")
    any_game.kill(any_game.ada)
    next_evening(any_game)
    assert "Ada: Dead" in any_game.slots()["queue"]


def test_a_recap_tells_once_of_a_death_that_is_in_the_memorial(any_game):
    game = any_game
    game.keeper("start_evening")
    game.bury(game.ada)
    with game.undone():
        next_evening(game)
        assert "Ada: Dead" in game.slots()["queue"]
        assert "Dead" in game.slots(game.ada)["notices"]
        assert "Ada is in the memorial" in game.slots(game.ben)["notices"]
    next_evening(game)
    later = next_evening(game)
    assert "Ben" in game.journal(of=later)
    assert "Ada" not in game.journal(of=later) + game.journal(game.ben, of=later)


def test_a_player_who_has_taken_up_someone_else_gets_one_recap(game):
    game.keeper("start_evening")
    game.bury(game.ada)
    dot = game.add("Dot", seat=game.seat(game.ada).id)
    next_evening(game)
    (recap,) = game.view(dot)["notices"]
    assert "Ada is in the memorial" in recap["why"]


def test_a_recap_says_who_is_lost_to_madness(game):
    game.keeper("start_evening")
    game.keeper("set_insanity", investigator=game.ada, insanity="permanent")
    assert "Ada: Lost to madness" in game.journal(of=next_evening(game))
