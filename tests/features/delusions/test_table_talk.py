"""Notes true and forged, a version written on the spot, and the lies played back."""

import pytest

from app.features.delusions.delusion import Delusion
from app.features.delusions.views import suggestions
from app.rulesets.registry import RULESETS
from tests.support.game import refused
from tests.support.party import Party, without_ids


@pytest.fixture
def table():
    return Party()


def test_a_note_reaches_its_reader_and_the_keeper_and_nobody_else(table):
    before = table.everything(table.cy)
    with table.undone():
        table.player(table.ada, "pass_note", investigator=table.ada, to=table.ben, text="Watch Cy.")
        assert "A note from Ada" in table.slots(table.ben)["notices"]
        assert all("Watch Cy." in journal for journal in (table.journal(), table.journal(table.ada)))
        assert table.everything(table.cy) == before


def test_no_note_true_or_forged_crosses_a_split(table):
    table.split([table.ada])
    with refused("apart"):
        table.player(table.ada, "pass_note", investigator=table.ada, to=table.ben, text="Help.")
    with refused("apart"):
        table.keeper("plant_delusion", investigator=table.ben, kind="note", who=table.ada, text="Help.")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_forged_note_is_the_twin_of_a_true_one(ruleset):
    true, false = Party(ruleset), Party(ruleset)
    true.player(true.ada, "pass_note", investigator=true.ada, to=true.ben, text="Run.")
    before = false.everything(false.ada)
    false.lie(false.ben, "note", who=false.ada, text="Run.")
    assert without_ids(true.everything(true.ben)) == without_ids(false.everything(false.ben))
    assert false.everything(false.ada) == before


def test_their_own_version_is_written_and_shown_in_one_action(table):
    letter = {"handout": table.handout(), "victim": table.ada, "force": True}
    with refused("same_handout"):
        table.keeper("show_own_version", text="The text  of Letter.\n", **letter)
    with table.undone():
        table.keeper("show_own_version", text="Flee.", investigators=[table.ben], **letter)
        read = [[each["text"] for each in table.seen(who)["handouts"]] for who in (table.ada, table.ben, table.cy)]
        assert read == [["Flee."], ["The text of Letter."], []]


def test_a_false_handout_that_is_open_when_it_fades_leaves_no_empty_card(table):
    delusion = table.lie(table.ada, "handout", handout=table.handout()).made.id
    assert "The text of Letter." in table.slots(table.ada)["notices"]
    table.keeper("lift_delusion", delusion=delusion)
    assert (table.slots(table.ada)["notices"], table.view(table.ada)["notices"]) == ("", [])


def test_an_idea_stands_beside_the_backstory_that_it_plays_on_and_does_not_quote_it(table):
    table.keeper("write_backstory", investigator=table.ada, heading="people", text="A godson of seven")
    idea = suggestions(table.table, table.ada)[0]
    assert "godson" in str(idea.because)
    assert "godson" not in idea.text


def test_lies_are_played_back_one_at_a_time_and_only_those_chosen(table):
    ids = [table.lie(table.ada, "spoken", text=text, truth=f"No {text}").made.id for text in ("Eels", "Fog", "Bells")]
    with refused("still_believed"):
        table.keeper("replay_delusion", delusion=ids[0])
    for id in ids:
        table.keeper("lift_delusion", delusion=id)
    with table.undone():
        for id in ids[:2]:
            table.keeper("replay_delusion", delusion=id)
        notices = table.slots(table.ben)["notices"]
        assert ["No Eels" in notices, "No Fog" in notices, "What Ada saw" in notices] == [False, True, True]
        assert "Bells" not in str(table.everything(table.ben))
        assert [each.state for each in table.table.all(Delusion)] == ["revealed", "revealed", "faded"]


def test_on_the_shared_screen_their_version_stands_beside_the_true_one(table):
    screen = table.open_screen()
    delusion = table.made("show_own_version", handout=table.handout(), victim=table.ada, text="Flee.", force=True)
    table.keeper("replay_delusion", delusion=delusion, where="screen", force=True)
    assert all(text in table.slots(screen)["stage"] for text in ("Flee.", "The text of Letter."))
    assert "What really happened" not in table.slots(table.ben)["notices"]


def test_a_replay_gives_away_no_handout_that_nobody_was_shown(table):
    delusion = table.lie(table.ada, "handout", handout=table.handout("False"), instead_of=table.handout("Will")).made.id
    table.keeper("replay_delusion", delusion=delusion, force=True)
    assert "Will" not in str(table.everything(table.ben))
