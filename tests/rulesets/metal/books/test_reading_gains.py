"""What a successful reading gives and costs."""

import pytest

from tests.rulesets.metal.books.readers import aspects, due, gains, left, own_book, read, reader, spells, study
from tests.support.game import refused

SIXES = [6] * 4


def test_mythos_and_occult_each_run_out_and_every_success_ticks_tension(game):
    study(game, who := reader(game), own_book(game, mythos=5, occult=4, tension=2), days=5)
    for expected in ((22, 2, 2), (23, 4, 4), (24, 5, 6), (25, 5, 8), (25, 5, 10)):
        outcome = read(game, who, SIXES)
        assert gains(game, who) == expected
        assert ("to its end" in game.journal(of=outcome)) == (expected[2] == 8)


def test_each_reader_has_the_whole_book_and_only_once(game):
    ada, ben = reader(game), reader(game, "Ben")
    for who in (ada, ben, ada):
        begun = study(game, who, "prodigies", days=2)
        read(game, who, SIXES)
        read(game, who, SIXES)
        game.keeper("drop_study", study=begun)
        game.keeper("hand_tome", investigator=who, tome="prodigies", held=False)
    assert (gains(game, ada), gains(game, ben)) == ((21, 2, 4), (21, 2, 2))


def test_aspects_are_learned_then_deepened_up_to_the_books_mythos(game):
    study(game, who := reader(game), own_book(game, mythos=4, tension=2, aspects=["Eels", "Fog"]), days=6)
    read(game, who, SIXES, aspect="Fog")
    with refused("aspects_missing"):
        read(game, who, SIXES, aspect="Fog")
    read(game, who, SIXES, aspect="Eels")
    assert aspects(game, who) == {"Fog": 1, "Eels": 1}
    for xp in (3, 4, 4):
        read(game, who, SIXES, aspect="Fog")
        assert aspects(game, who) == {"Fog": xp, "Eels": 1}


def test_two_rolls_asked_together_do_not_deepen_an_aspect_before_all_are_held(game):
    study(game, who := reader(game), "ghouls", days=14)
    for _ in range(2):
        game.keeper("resolve_study", investigator=who, aspect="ghouls", ask=True)
    for _ in range(2):
        game.answer(who, rolls={"pool": [6, 6]})
    assert aspects(game, who)["Ghouls"] == 1
    assert list(aspects(game, who).values()) == [1, 1]


def test_an_aspect_struck_from_the_book_while_the_roll_waits_is_not_learned(game):
    study(game, who := reader(game), tome := own_book(game, mythos=4, aspects=["Eels", "Fog"]), days=1)
    game.keeper("resolve_study", investigator=who, aspect="Fog", ask=True)
    own_book(game, tome=tome, mythos=4, aspects=["Eels"])
    game.answer(who, rolls={"pool": SIXES})
    assert aspects(game, who) == {"Eels": 1}


def test_a_spell_learned_while_the_roll_waits_leaves_its_tension_to_be_won_back(game, initiate):
    game.keeper("resolve_study", investigator=initiate, spell="shrivelling", ask=True)
    game.keeper("grant_spell", investigator=initiate, spell="shrivelling")
    game.answer(initiate, rolls={"pool": [6, 6]})
    assert game.asked() == ["offer_relief"]


def test_an_aspect_already_held_counts_and_deepening_leaves_the_mythos_whole(game):
    who = reader(game, aspects={"eels": 9, "Fog": 1})
    study(game, who, own_book(game, mythos=4, occult=2, tension=2, aspects=["Eels", "Fog"]), days=2)
    read(game, who, SIXES, aspect="Fog")
    read(game, who, SIXES, aspect="Eels")
    assert (aspects(game, who), gains(game, who)) == ({"eels": 9, "Fog": 3}, (23, 4, 4))


def test_a_book_without_mythos_deepens_nothing(game):
    study(game, who := reader(game), "witch_cult", days=5)
    for _ in range(5):
        read(game, who, SIXES)
    assert (list(aspects(game, who).values()), gains(game, who)) == ([1, 1, 1], (24, 0, 5))


def test_only_the_books_own_aspects_can_be_taken(game):
    study(game, who := reader(game), "ghouls", days=7)
    with refused("unknown_choice"):
        read(game, who, [6, 6], aspect="Carcosa")


@pytest.mark.parametrize("held", ["arkham_history", "History of Arkham", "Histoire d'Arkham", "histoire d’arkham"])
def test_an_aspect_is_one_thing_whatever_its_name(game, held):
    who = reader(game, aspects={held: 1})
    study(game, who, own_book(game, mythos=9, tension=2, aspects=["Histoire d'Arkham", "History of Arkham"]), days=1)
    read(game, who, [6] * 5, using="History of Arkham", aspect="arkham_history")
    assert list(aspects(game, who).values()) == [3]


def test_an_aspect_from_one_book_counts_in_another(game):
    study(game, who := reader(game), "witch_cult", days=3)
    for _ in range(3):
        read(game, who, SIXES)
    study(game, who, "prodigies", days=1)
    read(game, who, SIXES)
    assert (len(aspects(game, who)), aspects(game, who)["History of Arkham"]) == (4, 1)


def test_a_spell_needs_a_first_success_with_that_book(game):
    study(game, who := reader(game), "prodigies", days=1)
    read(game, who, SIXES)
    study(game, who, "ghouls", days=14)
    read(game, who, [1, 2])
    with refused("cannot_study"):
        read(game, who, [6, 6], spell="shrivelling")
    assert due(game, who) == 1


@pytest.fixture
def initiate(game):
    """One success with the Cult of the Ghouls, and three rolls due."""
    study(game, who := reader(game), "ghouls", days=28)
    read(game, who, [6, 6])
    return who


def test_a_spell_comes_instead_of_all_else_for_the_same_tension(game, initiate):
    read(game, initiate, [4, 4], spell="Flétrissement")
    assert spells(game, initiate) == []
    read(game, initiate, [4, 5], spell="Flétrissement")
    assert (spells(game, initiate), aspects(game, initiate)) == (["shrivelling"], {"Ghouls": 1})
    assert gains(game, initiate) == (21, 2, 4)
    read(game, initiate, [6, 6])
    assert gains(game, initiate) == (21, 4, 6)


@pytest.mark.parametrize("spell", ["gate_to_kadath", "shrivelling"])
def test_a_spell_must_be_in_the_book_and_new_to_the_reader(game, initiate, spell):
    game.keeper("grant_spell", investigator=initiate, spell="shrivelling")
    with refused("cannot_study"):
        read(game, initiate, [6, 6], spell=spell)


def test_a_player_who_is_asked_chooses_the_spell(game, initiate):
    game.keeper("resolve_study", investigator=initiate, ask=True)
    game.answer(initiate, game.choices(initiate)[-1], rolls={"pool": [6, 6]})
    assert (spells(game, initiate), gains(game, initiate)) == (["voorish_sign"], (21, 2, 4))


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Attirer un Esprit", "summon_byakhee"),
        ("Convoquer l'Esprit de la Terre", "contact_chthonian"),
        ("Porte de Kadath", "gate_to_kadath"),
        ("Rendre la Vie", "resurrection"),
    ],
)
def test_hsans_own_names_teach_the_usual_spells(game, name, key):
    study(game, who := reader(game), "hsan", days=42)
    read(game, who, SIXES, weakness=6)
    read(game, who, SIXES, spell=name)
    assert spells(game, who) == [key]
    with refused("cannot_study"):
        read(game, who, SIXES, spell=key)


def test_a_fully_read_book_still_teaches_aspects_and_spells(game):
    study(game, who := reader(game), own_book(game, mythos=1, aspects=["Eels", "Fog"], spells=["Ebb"]), days=3)
    assert "to its end" in game.journal(of=read(game, who, SIXES))
    assert left(game, who) == ["1 spell", "Fog"]
    read(game, who, SIXES)
    read(game, who, SIXES, spell="Ebb")
    assert (aspects(game, who), spells(game, who), left(game, who)) == ({"Eels": 1, "Fog": 1}, ["Ebb"], [])


def test_progress_shows_what_the_book_has_left(game):
    study(game, who := reader(game), own_book(game, mythos=5, occult=3, tension=2), days=1)
    read(game, who, SIXES)
    assert left(game, who) == ["Mythos 3", "Occult 2"]


@pytest.mark.parametrize("fields", [{}, {"spell": "shrivelling"}])
def test_tension_that_came_with_mythos_or_a_spell_cannot_be_resisted(game, initiate, fields):
    game.keeper("resolve_study", investigator=initiate, ask=True, **fields)
    game.answer(initiate, rolls={"pool": [6, 6]})
    assert (game.asked(), game.sheet(initiate).tension.boxes) == ([], 4)


def rule_on_relief(game, who, choice):
    game.keeper("answer", step=game.waiting(who, "keeper")[0].id, choice=choice, ask=True)


@pytest.fixture
def rattled(game):
    """Five boxes, two of them from a reading that gave no Mythos; the keeper has yet to decide."""
    study(game, who := reader(game), own_book(game, occult=3, tension=2), days=1)
    game.keeper("adjust", investigator=who, track="tension", by=3)
    game.keeper("resolve_study", investigator=who, ask=True)
    game.answer(who, rolls={"pool": SIXES})
    return who


@pytest.mark.parametrize(("faces", "boxes"), [([1, 1, 1, 1], 5), ([3, 3, 3, 3], 5), ([3, 3, 3, 2], 4), (SIXES, 3)])
def test_a_granted_horror_roll_wins_back_that_readings_boxes_and_no_more(game, rattled, faces, boxes):
    rule_on_relief(game, rattled, "grant")
    game.answer(rattled, rolls={"pool": faces})
    assert game.sheet(rattled).tension.boxes == boxes


def test_the_horror_roll_is_the_keepers_to_withhold(game, rattled):
    assert game.asked(rattled, "player") == []
    rule_on_relief(game, rattled, "done")
    assert (game.asked(), game.sheet(rattled).tension.boxes) == ([], 5)


def test_no_facilite_is_offered_that_would_win_nothing_back(game, rattled):
    rule_on_relief(game, rattled, "grant")
    game.answer(rattled, rolls={"pool": [1, 1, 3, 2]})
    assert game.asked() == []
