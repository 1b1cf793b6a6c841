"""Going insane, and coming back."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.dice.notation import D10
from app.dice.rolling import Roll
from app.engine.characters import Insanity
from app.engine.clock import HOUR
from app.engine.commands import Command
from app.engine.journal import Fact, Telling, percentile_shown
from app.engine.models.fields import WHOLE, Id
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.rolls.asking import ROLL
from app.features.sheets.sheets import bare_change
from app.rulesets.percentile.horrors.bouts import end_bout
from app.rulesets.percentile.horrors.losses import Cause, mythos_learned
from app.rulesets.percentile.horrors.mind import mind
from app.rulesets.percentile.sheets.sheet import SHOCK, Sheet
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Phrase, Term, Words, _, ngettext

INSANITIES: dict[Insanity, Phrase] = {
    "none": _("Sane"),
    "temporary": _("Temporary insanity"),
    "indefinite": _("Indefinite insanity"),
    "permanent": _("Permanent insanity"),
}

Reason = Literal["understood", "fifth", "fifth_in_an_hour", "zero", "time", "rest", "care", "key_connection", "keeper"]


class InsanityChanged(Fact, tag="percentile.insanity_changed"):
    topic: ClassVar = "insanity"
    notable: ClassVar = True

    insanity: Insanity
    reason: Reason | None = None
    # Only the keeper's line has figures.
    hours: int | None = None
    months: int | None = None
    lost_lately: int | None = None
    fifth: int | None = None

    def discreet(self) -> Fact | None:
        return self if self.insanity == "permanent" else None

    def told(self) -> Telling:
        why = []
        if self.reason == "fifth" and self.lost_lately:
            why.append(_("lost {lost} today, and a fifth is {fifth}", lost=self.lost_lately, fifth=self.fifth))
        elif self.lost_lately:
            why.append(
                _("lost {lost} within the hour, and a fifth is {fifth}", lost=self.lost_lately, fifth=self.fifth)
            )
        elif self.reason:
            why.append(_REASONS[self.reason])
        if self.months is not None:
            why.append(ngettext("for {n} month", "for {n} months", self.months))
        if self.hours is not None:
            why.append(ngettext("for {n} hour", "for {n} hours", self.hours))
        if self.insanity == "none":
            return Telling(_("The insanity passes"), tuple(why), "good")
        return Telling(INSANITIES[self.insanity], tuple(why), "mad")


_REASONS: dict[Reason, Phrase] = {
    "understood": _("grasped what they saw"),
    "fifth": _("a fifth of Sanity lost in one day"),
    "fifth_in_an_hour": _("a fifth of Sanity lost in one hour"),
    "zero": _("no Sanity is left"),
    "time": _("its time is over"),
    "rest": _("after a safe rest"),
    "care": _("cured by months of care"),
    "key_connection": _("cured by what matters most"),
    "keeper": _("the keeper's decision"),
}


class IdeaRolled(Fact, tag="percentile.idea_rolled"):
    topic: ClassVar = "insanity"

    name: Term | str
    lost: int
    value: int
    roll: Roll
    understood: bool

    def told(self) -> Telling:
        why = (
            _("lost {lost} at once, which is {shock} or more", lost=self.lost, shock=SHOCK),
            _("against {value}", value=self.value),
            *percentile_shown(self.roll),
        )
        if self.understood:
            return Telling(_("{name} roll: understands", name=self.name), why, "bad", self.roll.total)
        return Telling(_("{name} roll: the mind shuts it out", name=self.name), why, "good", self.roll.total)


class MythosLearned(Fact, tag="percentile.mythos_learned"):
    topic: ClassVar = "insanity"
    notable: ClassVar = True

    points: int
    # Whether it is their first insanity from the Mythos. None in the line that must not give the cause away.
    first: bool | None

    def discreet(self) -> Fact:
        return self.but(first=None)

    def told(self) -> Telling:
        why = _("first insanity from the Mythos") if self.first else _("another insanity from the Mythos")
        cause = () if self.first is None else (why,)
        return Telling(
            _("Cthulhu Mythos +{points}", points=self.points), (*cause, _("maximum Sanity falls as much")), "mad"
        )


class IdeaRoll(Step, tag="percentile.idea_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "idea"
    dreadful: ClassVar = True

    lost: int
    cause: Cause

    def applies(self, table: Table) -> bool:
        sheet = table.get(Sheet, self.investigator)
        return mind(table).can_understand(sheet) and not sheet.dead

    def question(self, table: Table) -> Question:
        idea = table.get(Sheet, self.investigator).idea
        text = _(
            "You lost {lost} at once. With {value} or under you understand, so hope to fail.",
            lost=self.lost,
            value=idea.current,
        )
        return Question(_("{name} roll", name=idea.name), ROLL, (text,), (Choice("idea", _("D100")),))

    def aside(self, table: Table) -> tuple[Words, ...]:
        return (_("lost {lost} at once, which is {shock} or more", lost=self.lost, shock=SHOCK),)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.get(Sheet, self.investigator)
        roll = play.dice.percentile(sheet.id, "idea")
        name, value = sheet.idea.name, sheet.idea.current
        fact = IdeaRolled(name=name, lost=self.lost, value=value, roll=roll, understood=understands(sheet, roll.total))
        play.tell(sheet, fact, None if self.cause.secret else fact)
        return mind(play.table).understand(play, sheet, self.cause) if fact.understood else ()


def understands(sheet: Sheet, roll: int) -> bool:
    return sheet.rules.grade(roll, sheet.idea.current) == "success"


def go_permanent(play: Play, sheet: Sheet, reason: Reason = "zero") -> None:
    fact = InsanityChanged(insanity="permanent", reason=reason)
    play.tell(play.put(sheet.with_insanity("permanent").but(bout=None)), fact, fact, fact.but(reason=None))


def recover(play: Play, sheet: Sheet, reason: Reason) -> None:
    fact = InsanityChanged(insanity="none", reason=reason)
    play.tell_player(play.put(end_bout(play, sheet).with_insanity("none")), fact)


def enter(play: Play, sheet: Sheet, cause: Cause, fact: InsanityChanged) -> bool:
    """Go insane and gain any Cthulhu Mythos from it. Returns whether any Sanity is left."""
    play.put(sheet)
    play.tell(sheet, fact, InsanityChanged(insanity=fact.insanity, reason=None if cause.secret else fact.reason))
    if points := mythos_learned(sheet, cause):
        learned, believed = MythosLearned(points=points, first=not sheet.mythos_has_maddened), play.believed(sheet)
        sheet = play.put(sheet.adjusted(MYTHOS, points).but(mythos_has_maddened=True))
        play.tell(sheet, learned, bare_change(believed, play.believed(sheet), MYTHOS) if cause.secret else learned)
    if sheet.sanity == 0:
        go_permanent(play, sheet)
    return sheet.sanity > 0


class InsanityEnds(Step, tag="percentile.insanity_ends"):
    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        recover(play, play.get(Sheet, self.investigator), "time")
        return ()


class SetInsanity(Command):
    """Overrule the dice: say how insane someone is. It brings no bout and no Mythos."""

    label: ClassVar[Phrase] = _("Setting an insanity")

    type: Literal["set_insanity"] = "set_insanity"
    investigator: Id
    insanity: Insanity
    hours: Annotated[int, Field(ge=1, le=9999), WHOLE] | None = Field(
        default=None, description="For a temporary one, from now. Left out, 1D10 (`duration`)."
    )

    def apply(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        if self.insanity == sheet.insanity != "temporary":
            return
        if self.insanity == "none":
            recover(play, sheet, "keeper")
        elif self.insanity == "permanent":
            go_permanent(play, sheet, "keeper")
        else:
            hours = until = None
            if self.insanity == "temporary":
                hours = self.hours or play.dice.roll(sheet.id, "duration", D10).total
                until = play.clock.minute + hours * HOUR
            known = InsanityChanged(insanity=self.insanity) if self.insanity != sheet.insanity else None
            sheet = play.put(sheet.with_insanity(self.insanity, until))
            play.tell(sheet, InsanityChanged(insanity=self.insanity, reason="keeper", hours=hours), known)
