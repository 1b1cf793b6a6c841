import pytest

from tests.features.books.helpers import read, resolve, shown, start, write
from tests.support.game import refused

LAYERS = ("The Ledger", "Damp calfskin", "Singers on the reef", "Still Water", "A flat sea", "It wakes them")


def known(game, who):
    return tuple(words for words in LAYERS if words in shown(game, who))


def test_a_player_earns_the_cover_then_the_contents_then_the_effect_and_never_the_notes(game, ada, ben, tome, spell):
    assert known(game, ada) == ()
    game.keeper("hand_tome", investigator=ada, tome=tome)
    assert known(game, ada) == LAYERS[:2]
    read(game, ada, tome, "skim", {"language_chance": 10}, check=50)
    assert known(game, ada) == LAYERS[:2]
    read(game, ada, tome)
    assert known(game, ada) == LAYERS[:4]
    game.keeper("grant_spell", investigator=ada, spell=spell)
    game.keeper("cast_spell", investigator=ada, spell=spell, rolls={"check": 1})
    assert (known(game, ada), known(game, ben)) == (LAYERS[:5], ())
    assert "It wakes them" in game.journal()


def test_a_reader_never_sees_a_tomes_numbers(game, ada):
    tome = write(game, loss="1D17", rating=83)
    for aim in ("skim", "study", "lookup"):
        read(game, ada, tome, aim, check=5)
    for words in ("1D17", "against 83"):
        assert words in game.journal()
        assert words not in shown(game, ada)
    assert "=83" not in shown(game, ada)


def test_a_spell_queued_behind_the_initial_reading_is_not_named_to_the_reader(game, ada, tome, spell):
    start(game, ada, tome)
    start(game, ada, tome, "spell", spell=spell, when="next")
    assert known(game, ada) == LAYERS[:2]


def test_the_others_learn_nothing_of_a_reading(game, ada, ben, tome):
    start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    assert game.journal(ben, of=resolve(game, ada)) == ""


def test_a_player_asks_only_for_a_book_they_hold(game, ada, tome):
    with refused("not_found"):
        game.player(ada, "start_study", investigator=ada, tome=tome, aim="skim")


@pytest.mark.parametrize("command", ["start_study", "cast_spell"])
def test_guessing_a_spells_name_does_not_tell_whether_it_exists(game, ada, tome, spell, command):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    fields = {"investigator": ada, "spell": "Still Water"} | ({"tome": tome} if command == "start_study" else {})
    with refused("not_found") as real:
        game.player(ada, command, **fields)
    game.keeper("remove_spell", spell=spell)
    with refused("not_found") as absent:
        game.player(ada, command, **fields)
    assert real.value.reason == absent.value.reason


@pytest.mark.parametrize("command", ["pause_study", "resume_study", "drop_study"])
def test_a_player_leaves_anothers_study_alone(game, ada, ben, tome, command):
    study = start(game, ada, tome)
    with refused("forbidden"):
        game.player(ben, command, study=study)


@pytest.mark.parametrize("fields", [{"hours": 1}, {"force": True}])
def test_a_player_neither_sets_the_time_nor_overrules(game, ada, tome, fields):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    with refused("forbidden"):
        game.player(ada, "start_study", investigator=ada, tome=tome, aim="skim", **fields)


@pytest.mark.parametrize(
    "command",
    [
        *("add_tome", "add_spell", "hand_tome", "grant_spell", "resolve_study", "set_belief", "award_sanity"),
        *("set_treatment", "development_phase", "start_downtime", "resume_downtime", "set_reminder", "stock_library"),
    ],
)
def test_the_library_and_the_clock_are_the_keepers(game, ada, command):
    with refused("forbidden"):
        game.player(ada, command)


def test_players_hear_nothing_of_reminders_or_of_the_digest(game, ada, ben, tome):
    start(game, ada, tome)
    game.keeper("set_reminder", date="1925-10-20T00:00", text="The ritual")
    game.keeper("start_downtime", weeks=1, rolls={"loss": 1})
    game.keeper("resume_downtime")
    for words in ("ritual", "reminder", "Ledger"):
        assert words in game.journal()
        assert words not in shown(game, ben)
