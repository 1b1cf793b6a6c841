"""What is brought back must still fit: no second one, no timer that has run on, nothing past a limit."""

import pytest

from app.engine.characters import Investigator
from app.features.afflictions.afflictions import Affliction
from app.features.books.library import Spell, Tome
from app.features.handouts.handouts import Copy
from app.features.run_sheet.scenes import Scene
from tests.features.fights.helpers import foe
from tests.support.game import refused


def handout(game, who):
    letter = game.keeper("write_handout", title="A letter", text="Come at once.").made.id
    return (
        lambda: game.keeper("show_handout", handout=letter),
        lambda: game.keeper("take_handout", handout_copy=game.table.the(Copy).id),
    )


def spell(game, who):
    game.keeper("add_spell", name="Wither")
    return (
        lambda: game.keeper("grant_spell", investigator=who, spell="Wither"),
        lambda: game.keeper("grant_spell", investigator=who, spell="Wither", known=False),
    )


def spell_in_the_library(game, who):
    return (
        lambda: game.keeper("add_spell", name="Wither"),
        lambda: game.keeper("remove_spell", spell=game.table.the(Spell).id),
    )


def phobia(game, who):
    return (
        lambda: game.keeper("add_affliction", investigator=who, kind="phobia", name="Eels"),
        lambda: game.keeper("remove_affliction", affliction=game.table.the(Affliction).id),
    )


def therapy(game, who):
    return (
        lambda: game.keeper("set_treatment", investigator=who, kind="therapy", skill=50),
        lambda: game.keeper("set_treatment", investigator=who, kind="therapy", end=True),
    )


def study(game, who):
    game.keeper("stock_library")
    return (
        lambda: game.keeper("start_study", investigator=who, tome=game.table.all(Tome)[0].id, aim="skim", hours=9999),
        lambda: game.keeper("drop_study", study=next(iter(game.table.shelves["studies"]))),
    )


def downtime(game, who):
    for day in (20, 21):
        game.keeper("set_reminder", date=f"1925-10-{day}T10:00", text="The ritual")
    return (
        lambda: game.keeper("start_downtime", weeks=2, stop_to_ask=True),
        lambda: game.keeper("resume_downtime", end_here=True),
    )


def fight(game, who):
    return lambda: game.keeper("start_fight"), lambda: game.keeper("leave_fight", fighter=who)


@pytest.mark.parametrize("kind", [handout, spell, spell_in_the_library, phobia, therapy, study, downtime, fight])
def test_a_removal_is_not_undone_over_its_replacement(game, ada, kind):
    add, remove = kind(game, ada)
    add()
    before = game.state()
    removal = remove().action.id
    add()
    with refused("undo_conflict"):
        game.keeper("undo", action=removal)
    game.keeper("undo", action=removal, together=True)
    assert game.state() == before


@pytest.mark.parametrize("kind", [therapy, study, downtime, fight])
def test_nothing_that_runs_on_the_clock_comes_back_across_a_move_of_it(game, ada, kind):
    add, remove = kind(game, ada)
    add()
    removal = remove().action.id
    game.keeper("advance_time", days=365)
    with refused("undo_conflict"):
        game.keeper("undo", action=removal)


@pytest.mark.parametrize("kind", [handout, spell, phobia])
def test_what_is_not_timed_comes_back_across_a_move_of_the_clock(game, ada, kind):
    add, remove = kind(game, ada)
    add()
    removal = remove()
    game.keeper("advance_time", days=365)
    game.keeper("undo", action=removal.action.id)
    assert all(change.before in game.table for change in removal.changes.values())


def test_undo_makes_no_61st_investigator(game, ada):
    removal = game.keeper("remove_investigator", investigator=ada).action.id
    for number in range(Investigator.most):
        game.add(f"Extra {number}")
    with refused("campaign_full"):
        game.keeper("undo", action=removal)


def test_a_blow_rests_on_the_creature_that_it_struck(game, ada):
    ghoul = foe(game)
    arrival = game.history[-1].id
    game.keeper("attack", attacker=ada, target=ghoul, rolls={"check": 99, "defence": 99})
    with refused("undo_conflict"):
        game.keeper("undo", action=arrival)


def test_a_scene_that_is_brought_back_can_still_be_moved(game):
    removal = game.keeper("remove_scene", scene=game.keeper("write_scene", title="One").made.id).action.id
    game.keeper("write_scene", title="Two")
    game.keeper("undo", action=removal)
    first, second = game.table.all(Scene)
    game.keeper("move_scene", scene=second.id, earlier=True)
    assert [each.id for each in game.table.all(Scene)] == [second.id, first.id]


def test_time_that_was_put_into_a_study_is_not_undone_from_under_it(game, ada):
    study(game, ada)[0]()
    week = game.keeper("advance_time", days=7).action.id
    game.keeper("pause_study", study=next(iter(game.table.shelves["studies"])))
    with refused("undo_conflict"):
        game.keeper("undo", action=week)
