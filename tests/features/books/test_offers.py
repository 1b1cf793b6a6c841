"""A page offers only what the rules will take."""

import pytest

from app.features.books.views import books_of, spells_of, study_decisions
from app.rulesets.registry import RULESETS
from tests.features.books.helpers import madden, progress, read, start, studies, write
from tests.support.game import Game, refused


def offered(game, who):
    """To its reader; to the keeper at once; to the keeper for afterwards."""
    book = books_of(game.table, who)[0]
    return [[each.key for each in aims] for aims in (book.aims, book.aims_now, book.aims_next)]


def test_a_full_study_is_offered_only_with_an_initial_reading_before_it(game, ada, tome):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    assert offered(game, ada) == [["skim"], ["skim"], []]
    skim = game.player(ada, "start_study", investigator=ada, tome=tome, aim="skim").made.id
    assert offered(game, ada) == [["study"], [], []]
    game.keeper("resume_study", study=skim)
    assert offered(game, ada) == [["study"], [], ["study"]]
    start(game, ada, tome, "study", when="next")
    assert [each.can_begin for each in studies(game, ada)] == [True, False]


def test_a_full_study_cannot_be_granted_ahead_of_its_initial_reading(game, ada, tome):
    game.keeper("hand_tome", investigator=ada, tome=tome)
    asked = [game.player(ada, "start_study", investigator=ada, tome=tome, aim=aim) for aim in ("skim", "study")]
    assert [bool(each.hindrance) for each in study_decisions(game.table)] == [False, True]
    with refused("cannot_study"):
        game.keeper("resume_study", study=asked[1].made.id, when="next")


def test_the_unconscious_are_offered_nothing(game, ada, tome):
    read(game, ada, tome)
    start(game, ada, tome, "study")
    game.keeper("set_condition", investigator=ada, condition="unconscious")
    assert offered(game, ada) == [[], [], []]
    assert not studies(game, ada)[0].can_begin
    assert not books_of(game.table, ada)[0].spells[0].can_learn


def test_a_spell_being_learned_is_not_offered_again(game, ada, tome, spell):
    read(game, ada, tome)
    assert books_of(game.table, ada)[0].spells[0].can_learn
    start(game, ada, tome, "spell", spell=spell)
    assert not books_of(game.table, ada)[0].spells[0].can_learn


def test_a_bout_is_given_as_the_reason_not_to_finish_or_cast(game, ada, tome, spell):
    game.keeper("grant_spell", investigator=ada, spell=spell)
    start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    assert (study_decisions(game.table)[0].hindrance, spells_of(game.table, ada)[0].hindrance) == (None, None)
    madden(game, ada)
    assert study_decisions(game.table)[0].hindrance
    assert spells_of(game.table, ada)[0].hindrance


def test_a_non_believer_is_told_why_they_cannot_cast(game, ada, spell):
    game.keeper("grant_spell", investigator=ada, spell=spell)
    game.keeper("set_belief", investigator=ada, believer=False)
    assert spells_of(game.table, ada)[0].hindrance


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_queue_moves_up_when_a_book_is_taken_back(ruleset):
    game = Game(ruleset)
    who, aim = game.add(), "skim" if ruleset == "seventh" else "study"
    first, second = (game.keeper("add_tome", title=title).made.id for title in ("First", "Second"))
    start(game, who, first, aim)
    start(game, who, second, aim, when="next")
    game.keeper("hand_tome", investigator=who, tome=first, held=False)
    standing = [(each.subject, each.state, each.lacks_its_book) for each in studies(game, who)]
    assert standing == [("Second", "under_way", False), ("First", "paused", True)]


def test_lessons_end_when_the_spell_is_known_by_other_means(game, ada, spell):
    start(game, ada, None, "spell", spell=spell)
    start(game, ada, write(game), when="next")
    before = game.state()
    game.keeper("grant_spell", investigator=ada, spell=spell)
    assert progress(game, ada) == [("skim", "under_way", 0)]
    game.keeper("undo")
    assert game.state() == before


def test_a_study_with_one_result_has_no_roll_to_skip(game, ada, tome):
    study = start(game, ada, tome)
    game.keeper("advance_time", hours=8)
    with refused("not_due"):
        game.keeper("drop_study", study=study, skip=1)
