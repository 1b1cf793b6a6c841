"""In the 7th edition's melee, only a fumble misses someone who cannot defend."""

from fractions import Fraction

import pytest

from tests.features.fights.helpers import arm, attack, delude, lost, mark, odds

pytestmark = pytest.mark.parametrize("game", ["seventh"], indirect=True)


@pytest.mark.parametrize(("check", "damage"), [(95, 2), (96, 0)])
@pytest.mark.parametrize("state", ["unconscious", "totally surprised"])
def test_only_a_fumble_misses(game, ada, ghoul, fight, state, check, damage):
    if state == "unconscious":
        mark(game, ghoul, state)
    else:
        game.keeper("set_surprise", fighters=[ghoul], surprise="total")
    assert odds(game, ada, ghoul)[0] == {"Success": Fraction(95, 100)}
    attack(game, ada, ghoul, {"check": check, "damage": 2}, ask=True)
    assert (lost(game, ghoul), game.asked(), game.sheet(ada).ticks) == (damage, [], ())


@pytest.mark.parametrize("held", ["revolver", "stone"])
def test_a_shot_or_a_throw_can_still_miss(game, ada, ghoul, held):
    arm(game, ada, "revolver")
    mark(game, ghoul, "unconscious")
    attack(game, ada, ghoul, {"check": 90}, weapon=held if held == "stone" else None)
    assert lost(game, ghoul) == 0


def test_the_blow_does_not_give_a_false_skill_away(game, ada, ghoul):
    delude(game, ada, "brawl", 50)
    mark(game, ghoul, "unconscious")
    lines = [
        game.journal(ada, attack(game, ada, ghoul, {"check": check, "damage": 1}, force=True)).count("The blow lands")
        for check in (24, 70)
    ]
    assert lines == [1, 1]
