import pytest

from app.dice.rolling import Roll
from app.engine.journal import percentile_thrown


@pytest.mark.parametrize(
    ("roll", "faces", "aside"),
    [
        (Roll(34, (70, 30, 4)), (30, 4), (70,)),
        (Roll(100, (0, 90, 0)), (0, 0), (90,)),
        (Roll(5, (0, 0, 5)), (0, 5), (0,)),
    ],
)
def test_the_tens_die_that_counts_is_told_from_those_set_aside(roll, faces, aside):
    throw = percentile_thrown(roll)
    assert (throw.faces, throw.aside) == (faces, aside)


def test_real_dice_are_not_thrown_again():
    assert percentile_thrown(Roll(34, typed=True)) is None
