import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rulesets.classic.rolls.calculations import WorkOutResistance
from tests.features.fights.helpers import delude, foe, shown


@pytest.mark.parametrize(
    ("roll", "modifier", "verdict"),
    [
        *((12, 0, "special success"), (13, 0, "success"), (60, 0, "success"), (61, 0, "failure")),
        *((99, 60, "success"), (100, 60, "failure"), (24, 60, "special success")),
    ],
)
def test_a_check_has_three_levels(game, ada, roll, modifier, verdict):
    game.keeper("skill_check", investigator=ada, skill="listen", modifier=modifier, rolls={"check": roll})
    assert f"Listen: {verdict}" in game.journal(ada)
    assert game.sheet(ada).ticks == (() if verdict == "failure" else ("listen",))


def test_a_characteristic_is_multiplied_before_the_modifier(game, ada):
    game.keeper("skill_check", investigator=ada, skill="CON", times=3, modifier=10, ask=True)
    game.answer(ada, rolls={"check": 46})
    assert "success | 46 | against 46" in game.journal(ada)
    assert not game.waiting()


@given(active=st.integers(0, 40), passive=st.integers(0, 40))
def test_resistance_moves_five_a_point(active, passive):
    result, chance = WorkOutResistance(active=active, passive=passive).work_out(), 50 + 5 * (active - passive)
    assert result.chance == min(100, max(0, chance))
    assert result.success == (None if 0 < chance < 100 else chance > 0)


@pytest.mark.parametrize(("roll", "verdict"), [(35, "success"), (36, "failure")])
def test_a_resistance_roll_keeps_the_opponents_figure_from_the_player(game, ada, roll, verdict):
    game.keeper("resistance_roll", investigator=ada, characteristic="STR", opponent=foe(game, STR=15), ask=True)
    game.answer(ada, rolls={"check": roll})
    assert f"Resistance roll: {verdict}" in game.journal(ada)
    assert "12 on 15" in game.journal()
    assert "against" not in game.journal(ada)


@pytest.mark.parametrize(("value", "roll", "verdict"), [(2, 100, "success"), (22, 1, "failure")])
def test_ten_points_apart_there_is_no_roll(game, ada, value, roll, verdict):
    game.keeper("resistance_roll", investigator=ada, characteristic="STR", opponent_value=value, rolls={"check": roll})
    assert f"Resistance roll: {verdict}" in game.journal()


def test_a_false_skill_is_rolled_against_as_the_player_has_it(game):
    ada = game.add(skills={"listen": 37})
    delude(game, ada, "listen", 30)
    game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": 50})
    assert "Listen: success | 50 | against 67" in game.journal(ada)
    assert "Listen: failure" in game.journal()
    assert "37" not in shown(game, ada)
