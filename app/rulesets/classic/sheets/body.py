"""A body in edition 5.5, and a creature."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar, Self

from app.engine.characters import Sign
from app.rulesets.classic.rolls.chances import Chance
from app.rulesets.classic.sheets.locations import LOCATIONS, Key
from app.rulesets.classic.sheets.skills import BOTH_ARMS, ONE_ARM
from app.rulesets.percentile.fights import creatures
from app.rulesets.percentile.fights.combat import BodyPart
from app.rulesets.percentile.sheets.body import CONDITIONS, Body, Condition
from app.words import Phrase, _, ngettext

FAINTS_AT = 2
FIRST_BREATH = 10


class ClassicBody(Body):
    faints_at: ClassVar[int] = FAINTS_AT

    # From shock or a knock-out: until `wakes_at`, or else until the keeper says.
    out_cold: bool = False
    stunned_for: int = 0
    # While suffocating: the multiple of CON for the next roll, or 0 once one has failed.
    breath: int = FIRST_BREATH
    severed: tuple[Key, ...] = ()
    # The parts that armour leaves bare.
    unarmoured: tuple[Key, ...] = ()

    def part(self, key: Key) -> BodyPart:
        location, severed = LOCATIONS[key], key in self.severed
        most = location.points(self.most_hit_points)
        current = most - sum(each.left for each in self.wounds if each.location == key)
        current = min(current, 0) if severed else current
        effect = _("severed") if severed else location.effect(current, most)
        return BodyPart(key=key, name=location.name, current=current, most=most, severed=severed, effect=effect)

    @property
    def has_hurt_parts(self) -> bool:
        return bool(self.severed) or any(each.location for each in self.wounds)

    def parts(self) -> tuple[BodyPart, ...]:
        return tuple(self.part(key) for key in LOCATIONS)

    def chance(self, key: str) -> int:
        return chance_at(self, key).value if self.has_hurt_parts and self.is_skill(key) else self.skill(key)

    def is_faint(self) -> bool:
        return self.out_cold or self.hit_points <= FAINTS_AT or self.part("head").current <= 0

    def with_due_conditions(self) -> Self:
        """Unconscious or dying, or no longer, as its hit points and wounds require."""
        held: dict[Condition, bool] = {"unconscious": self.is_faint(), "dying": self.hit_points <= 0}
        after = self.with_conditions(*(c for c in held if held[c]), without=[c for c in held if not held[c]])
        # What is left of this round, and the next.
        return after.but(grace=2) if held["dying"] and "dying" not in self.conditions else after

    def dazed(self) -> Phrase | None:
        stunned = _("{name} is stunned, and can only parry or dodge.", name=self.name)
        return stunned if "stunned" in self.conditions else None

    def signs(self, keeper: bool = False) -> Sequence[Sign]:
        rounds = {CONDITIONS["stunned"]: self.stunned_for, CONDITIONS["dying"]: self.grace}
        signs = [
            replace(sign, detail=ngettext("{n} round left", "{n} rounds left", left))
            if keeper and isinstance(sign.text, Phrase) and (left := rounds.get(sign.text))
            else sign
            for sign in super().signs(keeper)
        ]
        if self.dead or not self.has_hurt_parts:
            return signs
        hurt = (part for part in self.parts() if part.effect and part.key != "head")
        return [*signs, *(Sign(_("{name}: {value}", name=part.name, value=part.effect), "quiet") for part in hurt)]


def arms_for(skill: str, left_hand: bool = False) -> tuple[Key, ...]:
    group = skill.partition(":")[0]
    if group in BOTH_ARMS:
        return "right_arm", "left_arm"
    return ("left_arm" if left_hand else "right_arm",) if group in ONE_ARM else ()


def chance_at(who: ClassicBody, skill: str, arms: Sequence[Key] | None = None) -> Chance:
    """The chance at a skill: halved by a wounded arm, and 0 with a useless one."""
    parts = [who.part(arm) for arm in (arms_for(skill) if arms is None else arms)]
    useless, wounded = any(part.current <= 0 for part in parts), any(part.current < part.most for part in parts)
    return Chance(skill=who.number(skill).current).with_("arm", times=0 if useless else Fraction(1, 1 + wounded))


class Creature(ClassicBody, creatures.Creature, tag="classic.creature"):
    pass
