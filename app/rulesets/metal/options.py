"""The numbers that a Métal table may set for itself: its core rules were recovered from few sources."""

import re
from bisect import bisect_left
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_core import PydanticCustomError

from app.engine.models.fields import WHOLE
from app.engine.options import Options
from app.engine.setup import Setup
from app.engine.table import Table


def _spaced(numbers: object) -> object:
    return re.split(r"[\s,;]+", numbers.strip()) if isinstance(numbers, str) else numbers


def _rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if list(numbers) != sorted(numbers):
        raise PydanticCustomError("not_rising", "out of order")
    return numbers


Small = Annotated[int, Field(ge=0, le=99), WHOLE]
Steps = Annotated[tuple[Small, ...], BeforeValidator(_spaced), AfterValidator(_rising)]


class MetalOptions(Options, tag="metal.options"):
    score_steps: Steps = Field(default=(1, 6, 11, 21, 41), min_length=5, max_length=5)
    thresholds: Steps = Field(default=(6, 9, 12, 15), min_length=4, max_length=4)
    bands: Steps = Field(default=(11, 20), min_length=2, max_length=2)
    counter_xp: Small = 21
    most_aspects: Small = 3
    facilite: Annotated[int, Field(ge=1, le=9), WHOLE] = 2
    scene_effort: Small = 10
    aspect_effort: Small = 3
    fatigue_effort: Small = 6
    nightly_tension: Small = 2
    nightly_fatigue: Small = 2
    # For a percentile loss of up to 2, 3, 4, 6, 8, 10, 12, 20, and more.
    loss_boxes: Steps = Field(default=(1, 2, 3, 4, 5, 6, 7, 8, 10), min_length=9, max_length=9)
    loss_minimums: Steps = Field(default=(0, 0, 0, 0, 1, 1, 1, 2, 3), min_length=9, max_length=9)

    def score(self, xp: int) -> int:
        return sum(xp >= step for step in self.score_steps)

    def converted(self, most: int) -> tuple[int, int]:
        """The boxes and the minimum for a percentile loss that can reach so much."""
        die = bisect_left((2, 3, 4, 6, 8, 10, 12, 20), most)
        return (self.loss_boxes[die], self.loss_minimums[die]) if most > 0 else (0, 0)


def options(table: Table) -> MetalOptions:
    chosen = table.the(Setup).options
    assert isinstance(chosen, MetalOptions)
    return chosen
