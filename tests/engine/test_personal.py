"""Backstory, belongings, phobias and manias."""

import pytest

from app.features.afflictions.afflictions import LISTS, Affliction
from app.features.backstory.backstory import Entry
from app.features.belongings.belongings import Belonging
from app.refusal import Refusal
from tests.support.game import refused


def write(game, who, text, **fields):
    return game.player(who, "write_backstory", investigator=who, heading="traits", text=text, **fields).made.id


def afflict(game, who, kind="phobia", **fields):
    outcome = game.keeper("add_affliction", investigator=who, kind=kind, **fields)
    return outcome.table.get(Affliction, outcome.made.id)


def test_there_is_one_key_connection_each(game, ada, ben):
    for who, text in ((ada, "Thrifty"), (ben, "Vain"), (ada, "Loyal")):
        write(game, who, text, key_connection=True)
    assert [entry.text for entry in game.table.all(Entry) if entry.key_connection] == ["Vain", "Loyal"]


def test_a_backstory_is_not_another_players_to_change(game, ada, ben):
    entry = write(game, ada, "Thrifty")
    with refused("forbidden"):
        write(game, ben, "Mean", entry=entry)
    with refused("forbidden"):
        game.player(ben, "remove_backstory", entry=entry)
    game.player(ada, "remove_backstory", entry=entry)
    assert game.table.all(Entry) == []


def test_only_madness_corrupts_an_entry_and_the_old_text_stays(game, ada):
    entry = write(game, ada, "Thrifty")
    with refused("sane"):
        game.keeper("corrupt_backstory", investigator=ada, entry=entry, text="Hoards string")
    game.keeper("sanity_check", loss="5/5", ask="keeper", rolls={"idea": 1})
    game.decide(ada)
    game.keeper("corrupt_backstory", investigator=ada, entry=entry, text="Hoards string")
    assert game.asked() == []
    game.keeper("advance_time", rest=True)
    assert [(each.text, each.former) for each in game.table.all(Entry)] == [("Hoards string", ("Thrifty",))]
    with refused("forbidden"):
        write(game, ada, "Thrifty", entry=entry)


def test_belongings_are_their_owners_to_drop(game, ada, ben):
    oar = game.keeper("add_belonging", investigator=ada, name="Oar").made.id
    with refused("forbidden"):
        game.player(ben, "remove_belonging", belonging=oar)
    with refused("forbidden"):
        game.player(ben, "add_belonging", investigator=ada, name="Eel")
    game.player(ada, "remove_belonging", belonging=oar)
    assert game.table.all(Belonging) == []


@pytest.mark.parametrize("kind", ["phobia", "mania"])
def test_each_list_has_sixty_with_a_line_in_both_languages(kind):
    assert len({lore.key for lore in LISTS[kind].lore}) == len(LISTS[kind].lore) >= 60
    assert all(lore.line.english != lore.line.said("fr") for lore in LISTS[kind].lore)


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("phobia", ["Fear of the dark", "claustrophobia", "demonophobia", "katsaridaphobia"]),
        ("mania", ["kleptomania", "ablutomania", "pseudomania", "helminthomania"]),
    ],
)
def test_the_classics_are_built_in(kind, names):
    assert [name for name in names if not any(name in lore.name.english for lore in LISTS[kind].lore)] == []


@pytest.mark.parametrize("names", [("dark", "peur du NOIR"), ("Wet rope", "wet  ROPE")])
def test_the_same_affliction_is_not_gained_twice(game, ada, names):
    assert len({afflict(game, ada, name=name).id for name in names}) == 1


def test_what_is_struck_or_already_held_is_never_rolled(game, ada):
    kept, *struck = (lore.key for lore in LISTS["phobia"].lore)
    game.keeper("set_struck_afflictions", keys=struck)
    assert afflict(game, ada).key == kept
    with refused("none_left"):
        afflict(game, ada)


def test_the_keeper_swaps_one_for_another(game, ada):
    afflict(game, ada, name="Wet rope", instead_of=afflict(game, ada).id)
    assert [each.name for each in game.table.all(Affliction)] == ["Wet rope"]


def test_a_swap_does_not_cure_somebody_else(game, ada, ben):
    theirs = afflict(game, ben)
    with pytest.raises(Refusal):
        afflict(game, ada, instead_of=theirs.id)
