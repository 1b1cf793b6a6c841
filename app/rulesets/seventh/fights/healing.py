"""First Aid, Medicine, and natural healing."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import ClassVar

from app.dice.notation import Expression, parse
from app.engine.clock import HOUR
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.percentile.fights.care import note_try
from app.rulesets.percentile.fights.combat import Care
from app.rulesets.percentile.fights.wounds import keep, tell_healed
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.wounds import ConRoll, dying, roused
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.extras import Extra, extras
from app.rulesets.seventh.rolls.skill_rolls import SkillRoll
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Term, _

HEALING_DIE = Choice("healing", _("Healing"))


def heal(play: Play, who: Body, points: int, by: Term | str | None = None, rouses: bool = True) -> None:
    after = who.adjusted("hit_points", points)
    tell_healed(play, after, by)
    if points and 2 * after.hit_points >= after.most_hit_points and "stabilised" not in after.conditions:
        after = after.with_conditions(without=["major_wound"])
    if "major_wound" not in after.conditions and "major_wound" in play.get(Body, who.id).conditions:
        after = after.but(heals_at=None, resting=False, cared_for=False)
    keep(play, roused(after) if rouses else after)


def beyond_care(patient: Body, skill: Care, minute: int) -> Phrase | None:
    if "dying" in patient.conditions:
        return None if skill == "first_aid" else _("The dying need First Aid before Medicine can help.")
    if skill == "medicine" and "stabilised" in patient.conditions:
        return None
    untreated = [each for each in patient.wounds if skill not in each.treated]
    if not untreated:
        return _("{name} has no wound that this could still help.", name=patient.name)
    if skill == "first_aid" and all(minute > each.minute + HOUR for each in untreated):
        return _("First Aid must come within the hour.")
    return None


class Tending(SkillRoll, tag="seventh.tending"):
    urgent: ClassVar = True

    patient: str

    def parties(self) -> Collection[str]:
        return self.investigator, self.patient

    def applies(self, table: Table) -> bool:
        patient = table.find(Body, self.patient)
        return super().applies(table) and patient is not None and not patient.dead

    def question(self, table: Table) -> Question:
        question = super().question(table)
        rolled = Healing.of(table).dice(table.get(Body, self.patient), self.care).dice
        dice = (*question.dice, HEALING_DIE) if rolled else question.dice
        return replace(question, text=(table.get(Body, self.patient).name, *question.text), dice=dice)

    @property
    def care(self) -> Care:
        return "medicine" if self.skill == "medicine" else "first_aid"

    def rolled(self, play: Play, check: Check) -> Sequence[Step]:
        note_try(play, self.investigator, self.patient, self.skill)
        if check.success:
            self.succeed(play, check)
        elif self.pushed or check.level == "fumble":
            Healing.of(play.table).botch(play, play.get(Body, self.patient), self.care)
        return ()

    def succeed(self, play: Play, check: Check) -> None:
        patient, care = play.get(Body, self.patient), self.care
        if beyond_care(patient, care, play.clock.minute) and not self.forced:
            return
        patient = patient.but(
            wounds=tuple(each.but(treated=tuple(sorted({*each.treated, care}))) for each in patient.wounds)
        )
        Healing.of(play.table).treat(play, self.investigator, patient, care, check)


def out_of_danger(patient: Body) -> Body:
    in_danger = {"dying", "stabilised"} & set(patient.conditions)
    return patient.with_conditions(without=["dying", "stabilised"]).but(heals_at=None) if in_danger else patient


class Healing(Part):
    """What care and time give back."""

    def dice(self, patient: Body, care: Care) -> Expression:
        return parse("1D3" if care == "medicine" else "1")

    def treat(self, play: Play, healer: str, patient: Body, care: Care, check: Check) -> None:
        name, points = (
            patient.rules.skills.name(care),
            play.dice.roll(healer, "healing", self.dice(patient, care)).total,
        )
        if care == "medicine":
            heal(play, out_of_danger(patient).but(cared_for="major_wound" in patient.conditions), points, name)
        elif "dying" in patient.conditions:
            heal(play, patient.with_conditions("stabilised", without=["dying"]).but(heals_at=None), points, name)
        else:
            heal(play, patient, 0 if "stabilised" in patient.conditions else points, name)

    def botch(self, play: Play, patient: Body, care: Care) -> None:
        """Care has been fumbled, or pushed in vain."""

    def a_day(self, play: Play, sheet: Sheet) -> None:
        heal(play, sheet, 1)


class HealingFallsDue(Step, tag="seventh.healing_falls_due"):
    """Moves the date on before anyone is asked, so that the same week never falls due twice."""

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.put(play.get(Sheet, self.investigator).but(heals_at=None))
        if "stabilised" in sheet.conditions:
            play.run(HoldOn(investigator=sheet.id))
        elif "major_wound" in sheet.conditions:
            play.run(WeeklyRecovery(investigator=sheet.id))
        else:
            Healing.of(play.table).a_day(play, sheet)
        play.get(Sheet, sheet.id).settle(play)
        return ()


class HoldOn(ConRoll, tag="seventh.hold_on"):
    """The hourly CON roll of the stabilised. Once asked it must be made, even if Medicine comes first."""

    stake: ClassVar = _("to stay stable another hour")
    urgent: ClassVar = True
    vital: ClassVar = True

    def applies(self, table: Table) -> bool:
        return {"dying", "dead"}.isdisjoint(table.get(Body, self.investigator).conditions)

    def rolled(self, play: Play, who: Body, check: Check) -> None:
        if not check.success:
            keep(play, dying(who.but(hit_points=0)))


class WeeklyRecovery(ConRoll, tag="seventh.weekly_recovery"):
    stake: ClassVar = _("for a week of healing")

    def applies(self, table: Table) -> bool:
        conditions = table.get(Body, self.investigator).conditions
        return "major_wound" in conditions and "dying" not in conditions

    def helps(self, who: Body) -> tuple[Extra, ...]:
        return extras({"rest": int(who.resting), "care": int(who.cared_for)})

    def question(self, table: Table) -> Question:
        question = super().question(table)
        return replace(question, dice=(*question.dice, HEALING_DIE))

    def rolled(self, play: Play, who: Body, check: Check) -> None:
        if check.success:
            extreme = check.is_extreme_or_better
            points = play.dice.roll(who.id, "healing", parse("2D3" if extreme else "1D3")).total
            heal(play, who.with_conditions(without=["major_wound"] if extreme else ()), points)
