"""What investigators and creatures both have: characteristics, skills, hit points and wounds."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Self, cast

from app.dice.notation import Expression
from app.engine.characters import Character, Sign, Track
from app.engine.clock import Clock, Minute
from app.engine.models.tagged import Frozen
from app.engine.rules import Rules
from app.engine.table import Table
from app.refusal import NotFound
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Phrase, Term, _, fold, spellings, term

if TYPE_CHECKING:
    from app.rulesets.percentile.rules import PercentileRules

Condition = Literal["major_wound", "bleeding", "suffocating", "stunned", "unconscious", "stabilised", "dying", "dead"]
Outcome = Literal["success", "failure", "fumble"]

CONDITIONS: dict[Condition, Phrase] = {
    "major_wound": _("Major wound"),
    "bleeding": _("Bleeding"),
    "suffocating": _("Suffocating"),
    "stunned": _("Stunned"),
    "unconscious": _("Unconscious"),
    "stabilised": _("Stabilised"),
    "dying": _("Dying"),
    "dead": _("Dead"),
}
DAMAGE_BONUS = term("damage bonus")
LUCK = "luck"
TRACKS = {
    "sanity": (term("Sanity"), term("SAN")),
    "hit_points": (term("Hit points"), term("HP")),
    "magic_points": (term("Magic points"), term("MP")),
    LUCK: (term("Luck"), term("Luck")),
}


def aliases(**more: Term) -> dict[str, str]:
    """The keys of what is not a skill, by every name for it."""
    named = [*TRACKS.items(), *((key, (name,)) for key, name in (*CHARACTERISTICS.items(), *more.items()))]
    return {fold(word): key for key, names in named for name in names for word in (key, *spellings(name))}


def gauge(key: str, current: int, most: int) -> Track:
    name, short = TRACKS[key]
    return Track(key, name, current, most, short)


class Wound(Frozen):
    damage: int
    # What has not healed yet.
    left: int
    minute: Minute
    location: str | None = None
    # The skills with which it has been treated.
    treated: tuple[str, ...] = ()


class CareTried(Frozen):
    """One healer's last try with one skill."""

    healer: str
    skill: str
    minute: Minute
    round: int

    def was_this_round(self, clock: Clock) -> bool:
        return (self.minute, self.round) == (clock.minute, clock.round)


class Body(Character):
    """It holds only what is stored. Every formula is asked of the campaign's rules."""

    # With so few hit points, or fewer, they are unconscious.
    faints_at: ClassVar[int] = 0

    characteristics: dict[Key, int]
    # Only those that differ from their base value, or are their own.
    skills: dict[str, int] = {}
    hit_points: int
    # In place of what the characteristics give.
    full_hit_points: int | None = None
    attacks_per_round: int = 1
    conditions: tuple[Condition, ...] = ()
    wounds: tuple[Wound, ...] = ()
    # Since the last wound.
    care_tried: tuple[CareTried, ...] = ()
    # How many more ends of a round a dying character is spared.
    grace: int = 0
    # Minutes of the clock.
    wakes_at: Minute | None = None
    heals_at: Minute | None = None
    resting: bool = False
    cared_for: bool = False

    def bound_to(self, rules: Rules) -> Self:
        # Not a field, so it is never stored. Not a private attribute either, which `==` would compare.
        return self if vars(self).get("_rules") is rules else self.but(_rules=rules)

    @property
    def rules(self) -> "PercentileRules":
        """The rules of its table. For one that is on no table yet, see `PercentileRules.new_sheet`."""
        return cast("PercentileRules", vars(self)["_rules"])

    @property
    def most_hit_points(self) -> int:
        return self.full_hit_points or self.rules.hit_points(self)

    @property
    def damage_bonus(self) -> Expression:
        return self.rules.damage_bonus(self.characteristics)

    @property
    def move(self) -> int | None:
        return self.rules.move_of(self)

    @property
    def dead(self) -> bool:
        return "dead" in self.conditions

    @property
    def has_hurt_parts(self) -> bool:
        """Only an edition with hit locations has any."""
        return False

    def unable(self) -> Phrase | None:
        if self.dead:
            return _("{name} is dead.", name=self.name)
        return _("{name} is unconscious.", name=self.name) if "unconscious" in self.conditions else None

    def dazed(self) -> Phrase | None:
        """Why they can do nothing but defend themselves, if that is so."""
        return None

    def wounded(self, wound: Wound) -> Self:
        """With one more wound. Every healer may try again."""
        return self.but(wounds=(*self.wounds, wound), care_tried=())

    def signs(self, keeper: bool = False) -> Sequence[Sign]:
        urgent = ("bleeding", "stabilised", "dying") if keeper else ()
        return [Sign(CONDITIONS[each], "bad", needs_care=each in urgent) for each in self.conditions]

    def with_conditions(self, *gained: Condition, without: Iterable[Condition] = ()) -> Self:
        """With conditions gained and lost. Death replaces all the others."""
        wanted = {*self.conditions, *gained}.difference(without)
        return self.but(conditions=("dead",) if "dead" in wanted else tuple(c for c in CONDITIONS if c in wanted))

    # Numbers

    def tracks(self) -> Sequence[Track]:
        return [gauge("hit_points", self.hit_points, self.most_hit_points)]

    def rollable(self) -> list[Track]:
        """What can be rolled, beside skills."""
        return [*self.characteristic_numbers(), *self.rules.other_rolls(self)]

    def characteristic_numbers(self) -> list[Track]:
        return [Track(key, name, self.characteristics[key]) for key, name in CHARACTERISTICS.items()]

    def skill_numbers(self) -> list[Track]:
        return [Track(key, self.rules.skills.name(key), value) for key, value in self.skills.items()]

    def numbers(self) -> Sequence[Track]:
        return [*self.tracks(), *self.skill_numbers()]

    def held(self, key: str) -> str:
        """The key under which they have that skill: they may have written it down before the campaign listed it."""
        return key

    def skill(self, key: str) -> int:
        return self.skills.get(self.held(key), self.rules.skills.base(key, self.characteristics))

    def chance(self, key: str) -> int:
        """What a plain roll of a skill is made against, in the state that they are in."""
        return self.skill(key)

    def is_skill(self, key: str) -> bool:
        return key in self.skills or self.rules.skills.is_known(key)

    def number(self, name: str) -> Track:
        """By key or by name. It also finds a characteristic, or an untrained specialisation."""
        key = self.key_for(name)
        if self.is_skill(key):
            return Track(key, self.rules.skills.name(key), self.skill(key))
        for numbers in (self.tracks, self.rollable):
            if found := next((each for each in numbers() if each.key == key), None):
                return found
        raise NotFound(_("There is no “{name}” on this sheet.", name=name))

    def key_for(self, name: str) -> str:
        if name in self.skills or name in TRACKS or name in self.rules.skills.known:
            return self.held(name)
        if key := self.rules.not_skills.get(fold(name)):
            return key
        key = self.rules.skills.key(name)
        return next((own for own in self.skills if fold(own) == fold(key)), self.held(key))

    def adjusted(self, key: str, by: int) -> Self:
        if key == "hit_points":
            return self.but(hit_points=self.hit_points + by, wounds=_mended(self.wounds, by)).in_range()
        value = min(999, max(0, self.number(key).current + by))
        if key in CHARACTERISTICS:
            return self.but(characteristics={**self.characteristics, key: value}).in_range()
        if key in type(self).model_fields and (key in TRACKS or key == MYTHOS):
            return self.but(**{key: value}).in_range()
        if not self.is_skill(key):
            raise NotFound(_("“{name}” is not a skill.", name=self.number(key).name))
        return self.but(skills={**self.skills, self.held(key): value})

    def in_range(self) -> Self:
        points = max(self.rules.least_hit_points, min(self.hit_points, self.most_hit_points))
        return self.but(hit_points=points, wounds=self.wounds if points < self.most_hit_points else ())

    def timers(self) -> Collection[Hashable]:
        """Conditions count as timers, since rounds or hours end them."""
        return {*super().timers(), *self.conditions}

    def is_sound(self, table: Table) -> bool:
        return self.in_range() == self


def _mended(wounds: Sequence[Wound], points: int) -> tuple[Wound, ...]:
    """The wounds left after healing so many points, oldest first."""
    left = []
    for wound in wounds:
        closed = max(0, min(points, wound.left))
        points -= closed
        left += [wound.but(left=wound.left - closed)] if closed < wound.left else []
    return tuple(left)
