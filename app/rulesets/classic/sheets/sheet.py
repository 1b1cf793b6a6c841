"""An investigator in edition 5.5."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar, Self

from app.engine.characters import Insanity, Sign, Track
from app.engine.clock import HOUR, WEEK, Minute
from app.engine.models.tagged import Frozen
from app.rulesets.classic.sheets.body import FAINTS_AT, Body
from app.rulesets.classic.sheets.forms import LONG, SHORT
from app.rulesets.percentile.fights.creatures import bonus_shown
from app.rulesets.percentile.sheets import sheet
from app.rulesets.percentile.sheets.sheet import SHOCK, Bout, Consequence, Form
from app.words import Phrase, _

BACKFIRES = 96


class Loss(Frozen):
    minute: Minute
    held: int
    lost: int


class Sheet(Body, sheet.Sheet, tag="classic.investigator"):
    mastery: ClassVar = 91

    # Those of the last hour.
    losses: tuple[Loss, ...] = ()
    # The long form of a temporary insanity, which a rest does not end.
    long_form: str | None = None
    # Has spent the last magic point.
    drained: bool = False

    @property
    def starting_sanity(self) -> int:
        return 5 * self.characteristics["POW"]

    @property
    def most_magic_points(self) -> int:
        return self.characteristics["POW"]

    @property
    def idea(self) -> Track:
        return self.number("idea")

    @property
    def healing_period(self) -> int | None:
        return WEEK if self.hit_points < self.most_hit_points and "dying" not in self.conditions else None

    def derived(self) -> Phrase:
        return _(
            "Damage bonus {bonus} · Skill points {occupation} + {interests}",
            bonus=bonus_shown(self),
            occupation=20 * self.characteristics["EDU"],
            interests=10 * self.characteristics["INT"],
        )

    def is_faint(self) -> bool:
        return super().is_faint() or (self.drained and not self.magic_points)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """False hit points stay on the true side of fainting, or being awake would give them away."""
        if key == "hit_points":
            awake, gap = self.hit_points > FAINTS_AT, FAINTS_AT - self.hit_points
            by = max(by, gap + 1) if awake else min(by, gap)
        return super().distorted(key, by, ticked)

    def improves(self, key: str, roll: int) -> bool:
        return roll > self.skill(key)

    # Sanity

    def with_insanity(self, insanity: Insanity, until: int | None = None) -> Self:
        return super().with_insanity(insanity, until).but(long_form=self.long_form if insanity == "temporary" else None)

    def this_hour(self, minute: int) -> tuple[int, int]:
        """The Sanity lost in the last 60 minutes, and how much makes a fifth of what was held before."""
        losses = self._recent(minute)
        return sum(each.lost for each in losses), ceil((losses[0].held if losses else self.sanity) / 5)

    def _recent(self, minute: int) -> Sequence[Loss]:
        return [each for each in self.losses if minute < each.minute + HOUR]

    def counting(self, lost: int, minute: int) -> Self:
        losses = [*self._recent(minute)]
        if losses and losses[-1].minute == minute:
            return self.but(losses=(*losses[:-1], losses[-1].but(lost=losses[-1].lost + lost)))
        return self.but(losses=(*losses, Loss(minute=minute, held=self.sanity, lost=lost)))

    def consequence(self, lost: int, minute: int) -> Consequence:
        if self.insanity == "indefinite":
            return "nothing"
        earlier, fifth = self.this_hour(minute)
        return "indefinite" if earlier + lost >= fifth else "idea_roll" if lost >= SHOCK else "nothing"

    def towards_a_fifth(self, minute: int) -> Phrase | None:
        lost, fifth = self.this_hour(minute)
        return _("Lost this hour: {lost} of {fifth}", lost=lost, fifth=fifth) if lost else None

    def form(self, bout: Bout) -> Form:
        return SHORT[bout.kind]

    def symptom(self) -> Sequence[Sign]:
        return [Sign(LONG[self.long_form].name, "mad", LONG[self.long_form].line)] if self.long_form else []

    def analysis_backfires(self, roll: int, skill: int) -> bool:
        return roll >= BACKFIRES
