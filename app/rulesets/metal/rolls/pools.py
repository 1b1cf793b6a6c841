"""Reading a handful of D6."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Pool:
    faces: tuple[int, ...]
    threshold: int
    risks: int = 0
    # Even dice whose quality was given up, and what each adds to the sum.
    facilites: int = 0
    facilite: int = 2

    @property
    def total(self) -> int:
        return sum(self.faces) + self.facilite * self.facilites

    @property
    def evens(self) -> int:
        return sum(face % 2 == 0 for face in self.faces)

    @property
    def success(self) -> bool:
        return self.total >= self.threshold

    @property
    def qualities(self) -> int:
        if not self.success:
            return 0
        return self.evens - self.facilites if self.facilites else self.evens + self.risks

    @property
    def critical_failure(self) -> bool:
        return not self.success and 2 * self.faces.count(1) > len(self.faces)

    def eased(self) -> "Pool | None":
        """A miss, saved with as few facilités as it takes, if it can be."""
        needed = -((self.total - self.threshold) // self.facilite)
        return replace(self, facilites=needed) if 0 < needed <= self.evens else None


@lru_cache(maxsize=1024)
def chance(dice: int, threshold: int, facilite: int = 0) -> Fraction:
    """The chance of reaching the threshold. With `facilite`, when every even die may be given up."""
    ways = Counter({0: 1})
    for _die in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, 7):
                ways[min(threshold, total + face + (0 if face % 2 else facilite))] += count
    return Fraction(ways[threshold], 6**dice) if dice > 0 else Fraction(0)
