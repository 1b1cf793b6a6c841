"""The Sanity chain: the roll, the loss, and the one path that every loss takes."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import Expression
from app.dice.rolling import Roll
from app.engine.commands import Forecast, GroupCommand
from app.engine.models.fields import DiceText, Label
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.horrors.horrors import remember
from app.features.rolls.asking import ROLL, RollSeen
from app.features.sheets.sheets import bare_change
from app.rulesets.percentile.horrors.facts import HorrorMet, SanityLost, SanityRolled, Shielded
from app.rulesets.percentile.horrors.insanity import IdeaRoll, go_permanent
from app.rulesets.percentile.horrors.losses import Cause, Horror, consequence, toll
from app.rulesets.percentile.horrors.mind import mind
from app.rulesets.percentile.horrors.odds import forecast, is_shielded
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, against
from app.rulesets.percentile.sheets.body import TRACKS, Outcome
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, Words, _


def lose_sanity(play: Play, sheet: Sheet, fact: SanityLost, cause: Cause) -> Sequence[Step]:
    """Every loss comes through here, whatever caused it, so that none skips its consequences."""
    lost, minute = fact.lost, play.clock.minute
    result, believed = consequence(sheet, lost, minute), play.believed(sheet)
    after = sheet
    if lost:
        after = play.put(sheet.with_loss_counted(lost, minute).adjusted("sanity", -lost).but(lucid=False))
    known = bare_change(believed, play.believed(after), "sanity") if cause.secret else SanityLost(lost=lost)
    play.tell(after, fact.but(left=after.sanity), known)

    match result:
        case "permanent":
            go_permanent(play, after)
        case "indefinite":
            return mind(play.table).lose_a_fifth(play, after, cause)
        case "bout":
            return mind(play.table).relapse(play, after)
        case "idea_roll":
            step = IdeaRoll(
                investigator=sheet.id, lost=lost, cause=Cause(is_mythos=cause.is_mythos, secret=cause.secret)
            )
            return step.take(play, Reply()) if cause.secret else [step]
    return ()


def pay_sanity(play: Play, sheet: Sheet, dice: Expression, cause: Cause, times: Fraction | int = 1) -> Sequence[Step]:
    """A loss with no Sanity roll before it (`loss`), and no involuntary action after."""
    if sheet.in_bout and is_shielded(play.table, sheet):
        play.tell_player(sheet, Shielded())
        return ()
    roll = play.dice.roll(sheet.id, "loss", dice)
    cost = toll(sheet, int(roll.total * times), None, mind(play.table).halves(play.table, sheet))
    return lose_sanity(play, sheet, SanityLost(lost=cost.lost, dice=str(dice), roll=roll, halved=cost.halved), cause)


class HorrorStep(Step):
    asks: ClassVar = "player"
    dreadful: ClassVar = True

    horror: Horror
    forced: bool = False

    def applies(self, table: Table) -> bool:
        return self.forced or not table.get(Sheet, self.investigator).unable()

    def shielded(self, play: Play) -> bool:
        sheet = play.get(Sheet, self.investigator)
        if shielded := is_shielded(play.table, sheet) and not self.forced:
            play.tell(sheet, Shielded(), None if self.horror.secret else Shielded())
        return shielded


class SanityRoll(HorrorStep, tag="percentile.sanity_roll"):
    roll: ClassVar = "check"

    def question(self, table: Table) -> Question:
        sanity = table.get(Sheet, self.investigator).sanity
        return Question(_("Sanity roll"), ROLL, (against(sanity),), CHECK_DIE)

    def aside(self, table: Table) -> tuple[Words, ...]:
        return (self.horror.label,)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if self.shielded(play):
            return ()
        sheet = play.get(Sheet, self.investigator)
        roll = play.dice.percentile(sheet.id, "check")
        fact, felt = SanityRolled.of(sheet, roll), SanityRolled.of(play.believed(sheet), roll)
        if self.horror.secret:
            play.tell(sheet, fact)
        else:
            play.tell(
                sheet, fact.beside(felt), felt, RollSeen(skill=TRACKS["sanity"][0], success=felt.outcome == "success")
            )

        loss = LossRoll(
            investigator=sheet.id,
            horror=self.horror,
            forced=self.forced,
            outcome=fact.outcome,
            seems_failed=felt.outcome != "success",
        )
        # Whoever rolled real dice for the check will want to roll the loss too.
        return [loss] if roll.typed and loss.needs_dice and not self.horror.secret else loss.take(play, Reply())


class LossRoll(HorrorStep, tag="percentile.loss_roll"):
    roll: ClassVar = "loss"

    outcome: Outcome
    seems_failed: bool

    @property
    def side(self) -> Expression:
        return self.horror.dice.success if self.outcome == "success" else self.horror.dice.failure

    @property
    def needs_dice(self) -> bool:
        return self.outcome != "fumble" and bool(self.side.dice)

    def question(self, table: Table) -> Question:
        text = _("For real dice, ask the keeper which to roll.")
        return Question(_("How much Sanity is lost?"), ROLL, (text,), (Choice("loss", _("Total")),))

    def aside(self, table: Table) -> tuple[Words, ...]:
        return (f"{self.horror.source} {self.side}".strip(),)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if self.shielded(play):
            return ()
        sheet, horror, rules = play.get(Sheet, self.investigator), self.horror, mind(play.table)
        roll = Roll(self.side.most) if self.outcome == "fumble" else play.dice.roll(sheet.id, "loss", self.side)
        cost = toll(sheet, roll.total, horror, rules.halves(play.table, sheet))
        fact = SanityLost(
            lost=cost.lost,
            dice=str(self.side),
            roll=roll,
            fumble=self.outcome == "fumble",
            halved=cost.halved,
            capped_at=cost.capped_at,
        )
        return rules.suffer(play, self, fact)

    def suffer(self, play: Play, fact: SanityLost) -> Sequence[Step]:
        sheet, horror, rules = play.get(Sheet, self.investigator), self.horror, mind(play.table)
        if horror.habit and fact.lost:
            sheet = sheet.but(used_to={**sheet.used_to, horror.habit: sheet.used_to.get(horror.habit, 0) + fact.lost})
        steps = lose_sanity(play, sheet, fact, horror)
        if play.get(Sheet, sheet.id).insanity == "permanent":
            return steps
        failed = self.outcome != "success"
        return [*rules.startle(play, sheet, failed, self.seems_failed, fact.lost, horror.secret), *steps]


class SanityCheck(GroupCommand):
    """Meet a horror: `check`, `loss`, and then as needed `idea`, `duration`, `bout` and `rounds`."""

    label: ClassVar[Phrase] = _("A Sanity check")
    cue_kind: ClassVar = "horror"
    cue_label: ClassVar = ("source", "loss")

    type: Literal["sanity_check"] = "sanity_check"
    loss: DiceText = Field(description="`success/failure`, such as `1/1D6`.")
    source: Label = Field(default="", description="Its name: one gets used to a named horror.")
    is_mythos: bool = False
    secret: bool = False
    gore: bool = Field(default=False, description="It is only corpses, blood or violence, which spares some heroes.")

    @property
    def horror(self) -> Horror:
        return Horror(loss=self.loss, source=self.source, is_mythos=self.is_mythos, secret=self.secret, gore=self.gore)

    def apply(self, play: Play) -> None:
        horror = self.horror
        remember(play, horror.label, {"type": self.type, **horror.model_dump()})
        play.note(HorrorMet(horror=horror))
        for sheet in self.able(play, Sheet):
            step = SanityRoll(investigator=sheet.id, horror=horror, forced=self.force)
            if spared_by := mind(play.table).spared_by(play.table, sheet, horror):
                play.tell(sheet, Shielded(by=spared_by), None if horror.secret else Shielded(by=spared_by))
            elif horror.secret or is_shielded(play.table, sheet):
                play.take(step, Reply())
            else:
                play.run(step)

    def foresee(self, table: Table) -> Sequence[Forecast]:
        horror = self.horror
        return [forecast(table, table.get(Sheet, id), horror) for id in self.named(table)]
