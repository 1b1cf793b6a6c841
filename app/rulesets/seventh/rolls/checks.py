"""Grading a D100 against a value."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from app.dice.rolling import read_percentile
from app.engine.journal import Omen
from app.rulesets.seventh.rolls.criticals import BOOK, Criticals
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
    criticals: Criticals = BOOK
    # Luck has lowered it, and buys neither a critical nor a fumble.
    bought: bool = False

    @property
    def needed(self) -> int:
        return needed(self.value, self.difficulty)

    @property
    def level(self) -> Level:
        if not self.bought and self.criticals.is_critical(self.roll, self.value, self.needed):
            return "critical"
        if not self.bought and self.criticals.is_fumble(self.roll, self.value, self.needed):
            return "fumble"
        for difficulty in reversed(DIFFICULTIES):
            if self.roll <= needed(self.value, difficulty):
                return difficulty
        return "failure"

    @property
    def success(self) -> bool:
        return self.level == "critical" or (self.level != "fumble" and self.roll <= self.needed)

    @property
    def is_extreme_or_better(self) -> bool:
        return self.level in ("extreme", "critical")

    @property
    def rank(self) -> tuple[int, int]:
        """In an opposed roll the better level wins, then the higher value."""
        return list(LEVELS).index(self.level), self.value

    @property
    def verdict(self) -> Phrase:
        return LEVELS[self.level if self.success or self.level == "fumble" else "failure"]


@lru_cache(maxsize=1024)
def chance(check: Check, bonus: int, short_of_a_fumble: bool = False) -> Fraction:
    """The exact chance that such a check succeeds, whatever its roll, or else that it is no fumble."""
    throws = [(tens, units) for tens in product(range(0, 100, 10), repeat=1 + abs(bonus)) for units in range(10)]
    checks = (replace(check, roll=roll) for roll in range(1, 101))
    passes = {each.roll for each in checks if (each.level != "fumble" if short_of_a_fumble else each.success)}
    return Fraction(sum(read_percentile(tens, units, bonus) in passes for tens, units in throws), len(throws))
