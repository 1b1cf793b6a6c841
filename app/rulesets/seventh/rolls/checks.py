"""Grading a D100 against a value."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from app.dice.rolling import read_percentile
from app.engine.journal import Omen
from app.words import Phrase, _

Difficulty = Literal["regular", "hard", "extreme"]
Level = Literal["fumble", "failure", "regular", "hard", "extreme", "critical"]

MOST_EXTRA_DICE = 2
OMENS: dict[Level, Omen] = {"critical": "critical", "fumble": "fumble"}

# From worst to best.
LEVELS: dict[Level, Phrase] = {
    "fumble": _("fumble"),
    "failure": _("failure"),
    "regular": _("success"),
    "hard": _("hard success"),
    "extreme": _("extreme success"),
    "critical": _("critical success"),
}
DIFFICULTIES: dict[Difficulty, Phrase] = {"regular": _("regular"), "hard": _("hard"), "extreme": _("extreme")}


def needed(value: int, difficulty: Difficulty) -> int:
    return value // {"regular": 1, "hard": 2, "extreme": 5}[difficulty]


def extra_dice(bonus: int) -> int:
    """The net bonus dice, or penalty dice if negative, limited to two."""
    return max(-MOST_EXTRA_DICE, min(MOST_EXTRA_DICE, bonus))


@dataclass(frozen=True, slots=True)
class Check:
    roll: int
    value: int
    difficulty: Difficulty = "regular"

    @property
    def needed(self) -> int:
        return needed(self.value, self.difficulty)

    @property
    def level(self) -> Level:
        if self.roll == 1:
            return "critical"
        if self.roll >= (96 if self.needed < 50 else 100):
            return "fumble"
        for difficulty in reversed(DIFFICULTIES):
            if self.roll <= needed(self.value, difficulty):
                return difficulty
        return "failure"

    @property
    def success(self) -> bool:
        return self.level == "critical" or (self.level != "fumble" and self.roll <= self.needed)

    @property
    def rank(self) -> tuple[int, int]:
        """In an opposed roll the better level wins, then the higher value."""
        return list(LEVELS).index(self.level), self.value

    @property
    def verdict(self) -> Phrase:
        return LEVELS[self.level if self.success or self.level == "fumble" else "failure"]


@lru_cache(maxsize=1024)
def chance(value: int, difficulty: Difficulty, bonus: int) -> Fraction:
    """The exact chance of a success."""
    throws = [(tens, units) for tens in product(range(0, 100, 10), repeat=1 + abs(bonus)) for units in range(10)]
    passes = {roll for roll in range(1, 101) if Check(roll, value, difficulty).success}
    return Fraction(sum(read_percentile(tens, units, bonus) in passes for tens, units in throws), len(throws))
