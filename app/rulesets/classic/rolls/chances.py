"""A chance out of 100, with the reasons for it: add first, then multiply, and round down once."""

from fractions import Fraction
from math import ceil, floor, prod
from typing import Literal, Self

from app.engine.models.tagged import Frozen
from app.words import Phrase, _, signed

Level = Literal["special", "success", "failure"]
Cause = Literal["keeper", "multiple", "burst", "size", "range", "point_blank", "unaimed", "arm"]

LEVELS: dict[Level, Phrase] = {"special": _("special success"), "success": _("success"), "failure": _("failure")}
_CAUSES: dict[Cause, Phrase] = {
    "keeper": _("modifier"),
    "multiple": _("characteristic"),
    "burst": _("burst"),
    "size": _("a large target"),
    "range": _("range"),
    "point_blank": _("point blank"),
    "unaimed": _("unaimed"),
    "arm": _("a wounded arm"),
}
LARGE_SIZE = 30
# Past this many halvings every chance is 1.
_FURTHEST_BAND = 16


def level(roll: int, chance: int) -> Level:
    if roll > min(chance, 99):
        return "failure"
    return "special" if roll <= chance // 5 else "success"


def resistance(active: int, passive: int) -> int:
    return max(0, min(100, 50 + 5 * (active - passive)))


class Modifier(Frozen):
    cause: Cause
    plus: int = 0
    times: int = 1
    over: int = 1


class Chance(Frozen):
    skill: int
    modifiers: tuple[Modifier, ...] = ()

    def with_(self, cause: Cause, plus: int = 0, times: Fraction | int = 1) -> Self:
        if not plus and times == 1:
            return self
        modifier = Modifier(cause=cause, plus=plus, times=times.numerator, over=times.denominator)
        return self.but(modifiers=(*self.modifiers, modifier))

    @property
    def value(self) -> int:
        # A characteristic is multiplied before anything is added to it.
        first = prod(each.times for each in self.modifiers if each.cause == "multiple")
        then = prod(Fraction(each.times, each.over) for each in self.modifiers if each.cause != "multiple")
        exact = (self.skill * first + sum(map(self._added, self.modifiers))) * then
        return max(floor(exact), 1 if self.skill and then else 0)

    def told(self) -> tuple[Phrase, ...]:
        if not self.modifiers:
            return ()
        steps = (_("{name} {by}", name=_CAUSES[each.cause], by=self._shown(each)) for each in self.modifiers)
        return (_("from {value}", value=self.skill), *steps)

    def _added(self, modifier: Modifier) -> int:
        """What is added to the skill. A burst can at most double it."""
        return min(modifier.plus, self.skill) if modifier.cause == "burst" else modifier.plus

    def _shown(self, modifier: Modifier) -> str:
        if modifier.plus:
            return signed(self._added(modifier))
        return f"÷{modifier.over}" if modifier.over > 1 else f"×{modifier.times}"


def against_size(chance: Chance, size: int) -> Chance:
    return chance.with_("size", 5 * max(0, (size - LARGE_SIZE) // 10))


class Sights(Frozen):
    """How a shot is taken. Distances are in metres."""

    dex: int
    range: int
    distance: float
    target_size: int = 0
    bullets: int = 1
    unaimed: bool = False
    precision: bool = False
    silencer: bool = False

    @property
    def band(self) -> int:
        """0 within the base range, 1 within twice that, and so on."""
        base = Fraction(self.range * (2 if self.precision else 1), 2 if self.silencer else 1)
        return min(_FURTHEST_BAND, max(0, ceil(Fraction(str(self.distance)) / base) - 1))

    def aim(self, chance: Chance) -> Chance:
        chance = against_size(chance.with_("burst", 5 * self.bullets if self.bullets > 1 else 0), self.target_size)
        chance = chance.with_("range", times=Fraction(1, 2**self.band))
        chance = chance.with_("point_blank", times=2 if 3 * Fraction(str(self.distance)) <= self.dex else 1)
        return chance.with_("unaimed", times=Fraction(1, 5 if self.unaimed else 1))
