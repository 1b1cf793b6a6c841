"""Care and therapy: a roll each month, on the clock."""

from collections.abc import Collection, Hashable, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import parse
from app.dice.rolling import Roll
from app.engine.clock import MONTH, Minute
from app.engine.commands import Command
from app.engine.journal import Fact, Telling, Tone, percentile_shown
from app.engine.models.fields import Id, Score
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.engine.things import RULES_ONLY, Thing
from app.features.afflictions.afflictions import Affliction, RemoveAffliction
from app.features.rolls.asking import ROLL
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.horrors.insanity import recover
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.recovery import gain_sanity, plain_sanity_roll
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.percentile.rolls.rolls import against
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, _

Kind = Literal["private", "institution", "therapy"]
Month = Literal["helps", "nothing", "setback"]

TREATMENTS: dict[Kind, Phrase] = {
    "private": _("Private care"),
    "institution": _("Care in an institution"),
    "therapy": _("Therapy"),
}
# The highest D100 on which a month of care helps.
_CARE_HELPS = {"private": 95, "institution": 50}
_SETBACK = 96


class Treatment(Thing, tag="percentile.treatment"):
    shelf: ClassVar[str] = "treatments"
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY

    kind: Kind
    due: Minute
    # For therapy: the analyst's Psychoanalysis, and the phobia or mania to lift instead of restoring Sanity.
    skill: int = 0
    affliction: str | None = None

    def goes_on(self, table: Table) -> bool:
        sheet = table.get(Sheet, self.owner)
        if sheet.insanity == "permanent" or sheet.dead:
            return False
        if self.kind != "therapy":
            return sheet.insanity == "indefinite"
        return self.affliction is None or table.find(Affliction, self.affliction) is not None

    def settle(self, play: Play) -> None:
        if not self.goes_on(play.table):
            play.remove(self)

    def month(self, patient: Sheet, roll: int) -> Month:
        if self.kind == "therapy" and patient.rules.mind.analysis_backfires(patient, roll, self.skill):
            return "setback"
        if self.kind == "therapy":
            return "helps" if patient.rules.grade(roll, self.skill) == "success" else "nothing"
        return "setback" if roll >= _SETBACK else "helps" if roll <= _CARE_HELPS[self.kind] else "nothing"

    def unique_keys(self) -> Collection[Hashable]:
        return ["therapy" if self.kind == "therapy" else "care"]


class TreatmentChanged(Fact, tag="percentile.treatment_changed"):
    kind: Kind
    begun: bool

    def told(self) -> Telling:
        name = TREATMENTS[self.kind]
        return Telling(_("Begins: {name}", name=name) if self.begun else _("Ends: {name}", name=name), tone="quiet")


class MonthPassed(Fact, tag="percentile.month_passed"):
    kind: Kind
    month: Month
    roll: Roll
    # Only for the keeper: the most that would have helped.
    value: int | None = None

    @property
    def is_notable(self) -> bool:
        return self.month != "helps"

    def told(self) -> Telling:
        verdict = {"helps": _("a good month"), "nothing": _("no change"), "setback": _("a setback")}[self.month]
        why = [] if self.value is None else [against(self.value)]
        why += [_("the next month is wasted")] if self.month == "setback" and self.kind != "therapy" else []
        text = _("{skill}: {verdict}", skill=TREATMENTS[self.kind], verdict=verdict)
        tone: Tone = "good" if self.month == "helps" else "bad" if self.month == "setback" else "quiet"
        return Telling(text, (*why, *percentile_shown(self.roll)), tone, self.roll.total)


class MonthEnds(Step, tag="percentile.month_ends"):
    """Moves the date on before anyone is asked, so that the same month never falls due twice."""

    treatment: str

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        treatment = play.get(Treatment, self.treatment)
        play.put(treatment.but(due=treatment.due + MONTH))
        return [MonthlyRoll(investigator=self.investigator, treatment=self.treatment)]


class MonthlyRoll(Step, tag="percentile.monthly_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "treatment"

    treatment: str

    def applies(self, table: Table) -> bool:
        treatment = table.find(Treatment, self.treatment)
        return treatment is not None and treatment.goes_on(table) and not table.get(Sheet, self.investigator).unable()

    def question(self, table: Table) -> Question:
        name = TREATMENTS[table.get(Treatment, self.treatment).kind]
        return Question(name, ROLL, (_("A month has passed."),), (Choice("treatment", _("D100")),))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, treatment = self.investigator, play.get(Treatment, self.treatment)
        roll, therapy = play.dice.percentile(who, "treatment"), treatment.kind == "therapy"
        fact = MonthPassed(kind=treatment.kind, month=treatment.month(play.get(Sheet, who), roll.total), roll=roll)
        play.tell(
            play.get(Sheet, who), fact.but(value=treatment.skill if therapy else _CARE_HELPS[treatment.kind]), fact
        )
        if fact.month == "setback":
            play.put(treatment if therapy else treatment.but(due=treatment.due + MONTH))
            return pay_sanity(play, play.get(Sheet, who), parse("1D6"), Cause())
        if fact.month == "helps" and treatment.affliction:
            if plain_sanity_roll(play, who):
                RemoveAffliction(affliction=treatment.affliction).apply(play)
        elif fact.month == "helps":
            gain_sanity(play, who, parse("1D3"), "therapy" if therapy else "care")
            if not therapy and plain_sanity_roll(play, who):
                recover(play, play.get(Sheet, who), "care")
        return ()


class SetTreatment(Command):
    """Begin or end care or therapy. Each month: `treatment`, then `gain` or `loss`, and `check`."""

    label: ClassVar[Phrase] = _("Care or therapy")

    type: Literal["set_treatment"] = "set_treatment"
    investigator: Id
    kind: Kind
    end: bool = False
    skill: Score | None = Field(default=None, description="For therapy, the analyst's Psychoanalysis.")
    affliction: Id | None = Field(default=None, description="For therapy, one to lift instead of restoring Sanity.")

    def apply(self, play: Play) -> None:
        sheet, therapy = play.get(Sheet, self.investigator), self.kind == "therapy"
        # One kind of care and one therapy at a time.
        for old in play.table.owned(Treatment, sheet.id):
            if (old.kind == "therapy") == therapy:
                play.remove(old)
                play.tell_player(sheet, TreatmentChanged(kind=old.kind, begun=False))
        if self.end:
            return
        if therapy and self.skill is None:
            raise Refusal(Code.INVALID, _("This is required."), field="skill")
        if self.affliction and play.get(Affliction, self.affliction).owner != sheet.id:
            raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="affliction")
        treatment = Treatment(
            owner=sheet.id,
            kind=self.kind,
            due=play.clock.minute + MONTH,
            skill=self.skill or 0,
            affliction=self.affliction if therapy else None,
        )
        if not treatment.goes_on(play.table):
            raise Refusal(Code.NO_NEED, sheet.unable() or _("Care is for indefinite insanity. Therapy helps anyone."))
        fact = TreatmentChanged(kind=play.add(treatment).kind, begun=True)
        play.tell_player(sheet, fact)
