"""Who gets to know what."""

from contextlib import suppress

import pytest

from app.features.journal.views import lines_for
from app.refusal import Refusal
from tests.support.game import worded

BREAKDOWN = {"check": 88, "loss": 7, "idea": 33, "duration": 9, "bout": 4, "rounds": 8}


def test_a_horrors_name_and_dice_are_the_keepers(game, ada, ben):
    game.keeper("sanity_check", investigator=ada, loss="1/1D12", source="Drowned choir", ask=True)
    screens = repr(game.screen(ada))
    game.answer(ada, rolls={"check": 88})
    screens += repr(game.screen(ada))
    game.answer(ada, rolls={"loss": 3})
    screens += repr(game.screen(ada)) + repr(game.screen(ben))
    for secret in ("Drowned choir", "1D12"):
        assert secret in game.journal()
        assert secret not in screens
    assert "Loses 3 Sanity" in game.journal(ada)


def test_the_others_see_pass_or_fail_and_a_bout(game, ada, ben):
    outcome = game.keeper("sanity_check", investigator=ada, loss="1/1D12", rolls=BREAKDOWN)
    roll, bout = game.journal(ben, outcome).splitlines()
    assert roll == "Ada | Sanity: failure"
    assert bout.startswith("Ada | Bout of madness: Paranoia")


def test_a_player_knows_their_insanity_but_not_its_length(game, ada):
    game.keeper("sanity_check", loss="1/1D12", rolls=BREAKDOWN)
    assert "Temporary insanity" in game.journal(ada)
    assert "9 hours" in game.journal()
    assert "hour" not in game.journal(ada)
    screen = game.screen(ada)
    game.keeper("set_insanity", investigator=ada, insanity="temporary", hours=2)
    assert game.screen(ada) == screen


def test_a_player_does_not_choose_the_length_of_their_insanity(game, ada):
    game.keeper("sanity_check", loss="5/5", ask=True, rolls={"check": 5})
    with suppress(Refusal):
        game.answer(ada, rolls={"idea": 1, "duration": 1})
    assert "for 1 hour" not in game.journal()


@pytest.mark.parametrize("check", [1, 70, 100])
@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("skill_check", {"skill": "listen"}),
        ("opposed_check", {"skill": "listen", "opponent_value": 30}),
        ("group_luck", {}),
        ("sanity_check", {"loss": "0/0"}),
        ("roll_dice", {"dice": "1D6"}),
    ],
)
def test_a_secret_roll_changes_no_players_screen(game, ada, ben, command, fields, check):
    before = game.screen(ada), game.screen(ben)
    outcome = game.keeper(command, investigator=ada, secret=True, ask=True, rolls={"check": check}, **fields)
    assert game.journal(of=outcome)
    assert (game.screen(ada), game.screen(ben)) == before


def test_a_secret_loss_reads_just_as_an_adjustment_does(game, ada, ben):
    loss = game.keeper("sanity_check", investigator=ada, loss="3/3", secret=True)
    adjustment = game.keeper("adjust", investigator=ada, track="sanity", by=-3)
    assert game.journal(ada, loss) == game.journal(ada, adjustment) == "Ada | Sanity −3"
    assert game.journal(ben, loss) == ""


def test_a_secret_bout_shows_without_its_cause(game, ada, ben):
    outcome = game.keeper("sanity_check", investigator=ada, loss="1/1D12", secret=True, is_mythos=True, rolls=BREAKDOWN)
    own = game.journal(ada, outcome)
    assert "Bout of madness" in own
    assert [word for word in ("roll", "underst", "88", "from the Mythos") if word in own] == []
    assert len(game.journal(ben, outcome).splitlines()) == 1


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("adjust", {"track": "luck", "by": -4}),
        ("edit_sheet", {"skills": {"swim": 44}}),
        ("add_belonging", {"name": "Oar"}),
        ("write_backstory", {"heading": "beliefs", "text": "The sea keeps count"}),
        ("add_affliction", {"kind": "mania"}),
        ("set_insanity", {"insanity": "indefinite"}),
    ],
)
def test_what_is_personal_reaches_its_player_and_no_other(game, ada, ben, command, fields):
    before = game.screen(ben)
    outcome = game.keeper(command, investigator=ada, **fields)
    assert game.journal(ada, outcome)
    assert game.screen(ben) == before


def test_notes_are_for_their_seat_alone(game, ada, ben):
    game.player(ada, "write_notes", text="Mind the tide")
    assert ["Mind the tide" in repr(game.screen(who)) for who in (ada, ben, "keeper")] == [True, False, False]


def test_a_free_roll_is_public_unless_it_is_secret(game, ada, ben):
    for secret in (False, True):
        outcome = game.player(ada, "roll_dice", dice="3d8", secret=secret, rolls={"total": 17})
        assert ["17" in game.journal(who, outcome) for who in ("keeper", ada, ben)] == [True, True, not secret]


def test_a_player_of_two_reads_each_happening_once_and_first_hand(game, ada, ben):
    game.keeper("skill_check", skill="listen", rolls={"check": 50})
    rolls = [text for line in lines_for(game.lines, [ada, ben]) if "Listen" in (text := worded(line))]
    assert ["against" in text for text in rolls] == [True, True]
