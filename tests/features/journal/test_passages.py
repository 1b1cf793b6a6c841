"""An open page keeps its passages as the journal scrolls."""

from datetime import datetime

from hypothesis import given
from hypothesis import strategies as st

from app.engine.chart import Level
from app.engine.journal import Line
from app.features.journal.views import Passages, passage_regions
from tests.support.game import Game

TABLE = Game().table


@given(st.lists(st.integers(1, 4), max_size=12), st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40))))
def test_whatever_part_of_the_journal_was_shown_before_the_passages_are_those_of_a_fresh_page(sizes, windows):
    actions = [str(action) for action, size in enumerate(sizes) for _line in range(size)]
    lines = [
        Line(str(n), n, action, "keeper", datetime(1925, 1, 1), None, None, Level(before=n, after=0))
        for n, action in enumerate(actions)
    ]
    kept = Passages()
    for start, length in windows:
        assert kept.of(TABLE, lines[start : start + length]) == passage_regions(TABLE, lines[start : start + length])
