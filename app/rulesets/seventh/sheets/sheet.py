"""A 7th-edition investigator, and a creature."""

from collections.abc import Sequence
from typing import ClassVar, Self

from app.dice.notation import Expression, parse
from app.engine.characters import Track
from app.engine.clock import DAY, HOUR, WEEK, Minute
from app.engine.models.tagged import Frozen
from app.rulesets.percentile.fights import creatures
from app.rulesets.percentile.sheets import body, sheet
from app.rulesets.percentile.sheets.body import LUCK, Outcome, gauge
from app.rulesets.percentile.sheets.sheet import SHOCK, Bout, Consequence, Form
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.sanity.bout_tables import forms
from app.rulesets.seventh.sheets.characteristics import DICE, build, damage_bonus, move
from app.rulesets.seventh.sheets.skills import SKILLS
from app.words import Phrase, Term, Words, _

ALWAYS_IMPROVES = 95


class Body(body.Body):
    skill_list: ClassVar = SKILLS
    dice: ClassVar = DICE
    bonus_name: ClassVar = Term("damage bonus", "Impact")
    bonus_short: ClassVar = Term("DB", "Impact")

    @staticmethod
    def grade(roll: int, value: int) -> Outcome:
        check = Check(roll, value)
        return "success" if check.success else "fumble" if check.level == "fumble" else "failure"

    @property
    def usual_hit_points(self) -> int:
        return (self.characteristics["CON"] + self.characteristics["SIZ"]) // 10

    @property
    def damage_bonus(self) -> Expression:
        return parse(damage_bonus(self.characteristics))

    @property
    def build(self) -> int:
        return build(self.characteristics)


class Creature(Body, creatures.Creature, tag="seventh.creature"):
    def figures(self) -> Sequence[Words]:
        return [*super().figures(), _("Build {n}", n=self.build)]


class Day(Frozen):
    """The Sanity lost since the day's first loss."""

    began: Minute
    held: int
    lost: int

    @property
    def fifth(self) -> int:
        return max(1, self.held // 5)


class Sheet(Body, sheet.Sheet, tag="seventh.investigator"):
    luck: int
    day: Day | None = None
    hardened: bool = False
    believer: bool = True

    @property
    def starting_sanity(self) -> int:
        return self.characteristics["POW"]

    @property
    def most_magic_points(self) -> int:
        return self.characteristics["POW"] // 5

    @property
    def idea(self) -> Track:
        return self.number("INT")

    @property
    def healing_period(self) -> int | None:
        if "dying" in self.conditions:
            return None
        if "stabilised" in self.conditions:
            return HOUR
        return WEEK if "major_wound" in self.conditions else DAY if self.hit_points < self.most_hit_points else None

    def derived(self) -> Phrase:
        values = self.characteristics
        return _(
            "Move {move} · Build {build} · Damage bonus {bonus}",
            move=move(values, self.age),
            build=self.build,
            bonus=damage_bonus(values),
        )

    def tracks(self) -> Sequence[Track]:
        return [*super().tracks(), gauge(LUCK, self.luck, 99)]

    def rollable(self) -> list[Track]:
        return [*super().rollable(), gauge(LUCK, self.luck, 99)]

    def in_range(self) -> Self:
        kept = super().in_range()
        return kept.but(
            magic_points=min(self.magic_points, self.most_magic_points),
            luck=min(self.luck, 99),
            hardened=self.hardened or kept.mythos > kept.sanity,
        )

    def improves(self, key: str, roll: int) -> bool:
        return roll > self.number(key).current or (key != LUCK and roll > ALWAYS_IMPROVES)

    # Sanity

    def today(self, minute: int) -> Day:
        """The day under way, or the one that a loss now would begin."""
        if self.day and minute < self.day.began + DAY:
            return self.day
        return Day(began=minute, held=self.sanity, lost=0)

    def counting(self, lost: int, minute: int) -> Self:
        day = self.today(minute)
        return self.but(day=day.but(lost=day.lost + lost))

    def consequence(self, lost: int, minute: int) -> Consequence:
        day = self.today(minute)
        if self.insanity != "indefinite" and day.lost + lost >= day.fifth:
            return "indefinite"
        return "bout" if self.insane else "idea_roll" if lost >= SHOCK else "nothing"

    def towards_a_fifth(self, minute: int) -> Phrase | None:
        day = self.today(minute)
        return _("Lost today: {lost} of {fifth}", lost=day.lost, fifth=day.fifth) if day.lost else None

    def form(self, bout: Bout) -> Form:
        return forms(bout.rounds is None)[bout.kind]

    def analysis_backfires(self, roll: int, skill: int) -> bool:
        return self.grade(roll, skill) == "fumble"
