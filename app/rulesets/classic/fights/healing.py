"""First Aid and Medicine, wound by wound, and a week's healing."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import ClassVar

from app.dice.notation import parse
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.classic.rolls.checks import SkillRoll
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.fights.care import note_try
from app.rulesets.percentile.fights.wounds import keep, tell_healed
from app.words import Phrase, Term, _

D3 = parse("1D3")


def beyond_care(patient: ClassicBody, skill: str) -> Phrase | None:
    takes_charge = skill == "medicine" and patient.wounds and not patient.cared_for
    if takes_charge or "bleeding" in patient.conditions or any(not each.treated for each in patient.wounds):
        return None
    return _("{name} has no wound that this could still help.", name=patient.name)


def _heal(play: Play, after: ClassicBody, by: Term | str | None = None) -> None:
    tell_healed(play, after, by)
    whole = after.hit_points >= after.most_hit_points
    keep(play, after.but(cared_for=after.cared_for and not whole).with_due_conditions())


class Tending(SkillRoll, tag="classic.tending"):
    urgent: ClassVar = True

    patient: str

    def parties(self) -> Collection[str]:
        return self.investigator, self.patient

    def applies(self, table: Table) -> bool:
        patient = table.find(ClassicBody, self.patient)
        return super().applies(table) and patient is not None and not patient.dead

    def question(self, table: Table) -> Question:
        question = super().question(table)
        text = (table.get(ClassicBody, self.patient).name, *question.text)
        return replace(question, text=text, dice=(*question.dice, Choice("healing", _("Healing"))))

    def rolled(self, play: Play, success: bool) -> Sequence[Step]:
        note_try(play, self.investigator, self.patient, self.skill)
        if not success:
            return ()
        patient, wounds, regained = play.get(ClassicBody, self.patient), [], 0
        for wound in patient.wounds:
            points = 0 if wound.treated else min(wound.left, play.dice.roll(self.investigator, "healing", D3).total)
            regained += points
            wounds += [wound.but(left=wound.left - points, treated=(self.skill,))] if points < wound.left else []
        after = patient.but(
            hit_points=patient.hit_points + regained,
            wounds=tuple(wounds),
            cared_for=patient.cared_for or self.skill == "medicine",
        )
        _heal(play, after.in_range().with_conditions(without=["bleeding"]), patient.rules.skills.name(self.skill))
        return ()


class WeekHeals(Step, tag="classic.week_heals"):
    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.get(Sheet, self.investigator)
        points = play.dice.roll(sheet.id, "healing", parse("2D3") if sheet.cared_for else D3).total
        _heal(play, sheet.adjusted("hit_points", points).but(heals_at=None))
        play.get(Sheet, sheet.id).settle(play)
        return ()
