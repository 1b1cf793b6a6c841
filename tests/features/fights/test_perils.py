"""Lives in danger, as the clock and the rounds move."""

import pytest

from app.features.notices.notices import Notice
from tests.features.fights.helpers import hurt, mark, tend
from tests.support.game import refused


@pytest.mark.parametrize("game", ["seventh"], indirect=True)
@pytest.mark.parametrize("saved", [True, False])
def test_the_warning_goes_with_the_danger(game, ada, ben, saved):
    hurt(game, ada, 11)
    tend(game, ben, ada)
    game.keeper("advance_time", hours=2, rolls={"con": 100})
    game.keeper("next_round")
    (warning,) = game.table.all(Notice)
    tend(game, ben, ada) if saved else mark(game, ada, "dead")
    assert not game.table.all(Notice)
    game.keeper("undo")
    assert game.table.all(Notice) == [warning]


@pytest.mark.parametrize("game", ["classic"], indirect=True)
@pytest.mark.parametrize("roll", ["shock", "tending", "hold_breath", "break_fall"])
def test_the_round_waits_for_a_roll_on_which_a_wound_hangs(game, ada, ben, roll):
    match roll:
        case "shock":
            game.keeper("damage", investigator=ada, amount=6, ask=True)
        case "tending":
            hurt(game, ada, 2)
            game.keeper("tend", investigator=ben, patient=ada, ask=True)
        case "hold_breath":
            game.keeper("suffocate", investigator=ada)
            game.keeper("next_round", ask=True)
        case _:
            game.keeper("fall", investigator=ada, metres=6, ask=True)
    assert game.asked() == [roll]
    with refused("still_waiting"):
        game.keeper("next_round", ask=True)
