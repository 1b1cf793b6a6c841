"""A Métal investigator: experience, aspects and three counters."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, Self

from app.engine.characters import Insanity, Investigator, Track
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.table import Table
from app.rulesets.metal.options import MetalOptions, options
from app.rulesets.metal.sheets.body import MetalBody
from app.rulesets.metal.sheets.lore import aspect_identity
from app.rulesets.metal.sheets.skills import MYTHOS, SKILLS, Known, MetalSkills, Skill
from app.words import Phrase, Term, _, term

CounterKey = Literal["tension", "fatigue", "weakness"]

COUNTERS: dict[CounterKey, Term] = {
    "tension": term("Tension"),
    "fatigue": term("Fatigue"),
    "weakness": term("Weakness"),
}
EFFORT = term("Effort")
MOST_BOXES = 999


class Aspect(Frozen):
    name: str
    xp: int
    flaw: bool = False


class Counter(Frozen):
    xp: int
    boxes: int = 0


class Sheet(MetalBody, Investigator, tag="metal.investigator"):
    # Only those above their starting experience.
    skills: dict[str, int] = {}
    aspects: tuple[Aspect, ...] = ()
    tension: Counter
    fatigue: Counter
    weakness: Counter
    effort: int
    # Shaken because the keeper says so, whatever the boxes.
    declared_shaken: bool = False
    # A copy of the campaign's, so that a sheet alone knows its scores, its threshold and its sanity.
    rules: MetalOptions

    def settle(self, play: Play) -> None:
        if self.rules != options(play.table):
            play.put(play.table.get(Sheet, self.id).but(rules=options(play.table)))

    def bound_to(self, rules: Rules) -> Self:
        # Not a field, so it is never stored.
        listed = MetalSkills().entries(rules)
        return self if vars(self).get("_listed") is listed else self.but(_listed=listed)

    def shown_skills(self) -> Known:
        """The campaign's, and any other that they have trained."""
        listed: Known = vars(self).get("_listed", SKILLS)
        return {**listed, **{key: self.skill(key) for key in sorted(self.skills) if key not in listed}}

    def skill(self, key: str) -> Skill:
        return vars(self).get("_listed", SKILLS).get(key) or SKILLS.get(key) or Skill(key)

    def score(self, xp: int) -> int:
        return self.rules.score(xp)

    def xp(self, skill: str) -> int:
        return self.skills[skill] if skill in self.skills else self.skill(skill).base

    def aspect(self, name: str) -> Aspect | None:
        return next((each for each in self.aspects if aspect_identity(each.name) == aspect_identity(name)), None)

    def with_aspect(self, aspect: Aspect) -> Self:
        """With that aspect in place of any of the same name. At 0 XP it is removed."""
        old = self.aspect(aspect.name)
        aspects = [aspect if each is old else each for each in self.aspects] + ([] if old else [aspect])
        return self.but(aspects=tuple(each for each in aspects if each.xp))

    def counter(self, key: CounterKey) -> Counter:
        return {"tension": self.tension, "fatigue": self.fatigue, "weakness": self.weakness}[key]

    def effective_xp(self, key: CounterKey) -> int:
        """A counter's XP. Each XP of Mythos takes one off Tension's."""
        return self.counter(key).xp - (self.xp(MYTHOS) if key == "tension" else 0)

    def bands(self, key: CounterKey) -> tuple[int, int]:
        """The last box of the first band, and of the second."""
        dice, (first, second) = self.score(self.effective_xp(key)), self.rules.bands
        return first + dice, second + dice

    @property
    def threshold(self) -> int:
        return max(
            self.rules.thresholds[bisect_left((0, *self.bands(key)), self.counter(key).boxes)] for key in COUNTERS
        )

    @property
    def insanity(self) -> Insanity:
        if self.effective_xp("tension") <= 0:
            return "permanent"
        return "temporary" if self.declared_shaken or self.tension.boxes > self.bands("tension")[0] else "none"

    def unable(self) -> Phrase | None:
        lost = self.insanity == "permanent"
        return _("{name} is lost to the other side.", name=self.name) if lost else super().unable()

    def tracks(self) -> Sequence[Track]:
        counters = (Track(key, name, self.counter(key).boxes, self.bands(key)[1]) for key, name in COUNTERS.items())
        return [*counters, Track("effort", EFFORT, self.effort)]

    def numbers(self) -> Sequence[Track]:
        return [*self.tracks(), *(Track(key, skill.name, self.xp(key)) for key, skill in self.shown_skills().items())]

    def adjusted(self, key: str, by: int) -> Self:
        value = min(MOST_BOXES, max(0, self.number(key).current + by))
        if key in COUNTERS:
            return self.but(**{key: self.counter(key).but(boxes=value)})
        return self.but(effort=value) if key == "effort" else self.but(skills={**self.skills, key: value})

    def can_seem_false(self, key: str) -> bool:
        return key == "tension" or key in self.shown_skills()

    def why_not_deluded(self) -> Phrase:
        return _(
            "{name} is not shaken. That takes more than {boxes} Tension boxes. "
            "To decide it yourself, open their sheet and press State.",
            name=self.name,
            boxes=self.bands("tension")[0],
        )


def known_skills(table: Table) -> Known:
    """All that can be rolled: Lucid's, the campaign's, and those that are left on a sheet."""
    known = {**SKILLS, **MetalSkills().entries(table.rules)}
    return known | {key: Skill(key) for sheet in table.all(Sheet) for key in sheet.skills if key not in known}


def skill_name(table: Table, key: str) -> Term | str:
    return (MetalSkills().entries(table.rules).get(key) or SKILLS.get(key) or Skill(key)).name
