"""Insanity in the 7th edition, which always begins with a bout."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import D10
from app.engine.clock import HOUR
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.percentile.horrors.insanity import InsanityChanged, enter
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.mind import Mind
from app.rulesets.percentile.sheets.body import LUCK
from app.rulesets.percentile.sheets.sheet import SHOCK, Bout, Consequence, Form
from app.rulesets.seventh.horrors.bout_tables import form_of
from app.rulesets.seventh.horrors.bouts import start_bout
from app.rulesets.seventh.options import options
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _


class Involuntary(Fact, tag="seventh.involuntary"):
    def told(self) -> Telling:
        return Telling(_("Involuntary action"), (_("the keeper's to tell"),), "quiet")


class InvoluntaryAction(Step, tag="seventh.involuntary_action"):
    asks: ClassVar = "keeper"
    lapses: ClassVar = "with_the_round"

    def applies(self, table: Table) -> bool:
        """A bout replaces the involuntary action."""
        return not table.get(Sheet, self.investigator).in_bout

    def question(self, table: Table) -> Question:
        return Question(_("Involuntary action: a scream, a shot, a stumble"), (Choice("done", _("Done")),))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return ()


class SeventhMind(Mind[Sheet]):
    bout_blocks_loss: ClassVar = True

    def consequence(self, sheet: Sheet, lost: int, minute: int) -> Consequence:
        day = sheet.today(minute)
        if sheet.insanity != "indefinite" and day.lost + lost >= day.fifth:
            return "indefinite"
        return "bout" if sheet.insane else "idea_roll" if lost >= SHOCK else "nothing"

    def towards_a_fifth(self, sheet: Sheet, minute: int) -> Phrase | None:
        day = sheet.today(minute)
        return _("Lost today: {lost} of {fifth}", lost=day.lost, fifth=day.fifth) if day.lost else None

    def form(self, bout: Bout) -> Form:
        return form_of(bout.kind, bout.rounds is None, bout.own)

    def analysis_backfires(self, sheet: Sheet, roll: int, skill: int) -> bool:
        return sheet.rules.grade(roll, skill) == "fumble"

    def can_understand(self, sheet: Sheet) -> bool:
        return sheet.insanity == "none"

    def understand(self, play: Play, sheet: Sheet, cause: Cause) -> Sequence[Step]:
        hours = play.dice.roll(sheet.id, "duration", D10).total
        fact = InsanityChanged(insanity="temporary", reason="understood", hours=hours)
        alive = enter(play, sheet.with_insanity("temporary", play.clock.minute + hours * HOUR), cause, fact)
        return start_bout(play, sheet) if alive else ()

    def lose_a_fifth(self, play: Play, sheet: Sheet, cause: Cause) -> Sequence[Step]:
        day = sheet.today(play.clock.minute)
        fact = InsanityChanged(insanity="indefinite", reason="fifth", lost_lately=day.lost, fifth=day.fifth)
        return start_bout(play, sheet) if enter(play, sheet.with_insanity("indefinite"), cause, fact) else ()

    def relapse(self, play: Play, sheet: Sheet) -> Sequence[Step]:
        return start_bout(play, sheet, again=True)

    def halves(self, table: Table, sheet: Sheet) -> bool:
        return options(table).hardening and sheet.hardened

    def startle(
        self, play: Play, sheet: Sheet, failed: bool, seems_failed: bool, lost: int, secret: bool
    ) -> Sequence[Step]:
        if options(play.table).involuntary_action == "any_loss":
            failed = seems_failed = lost > 0
        play.tell(sheet, Involuntary() if failed else None, Involuntary() if seems_failed and not secret else None)
        if failed:
            play.withdraw(InvoluntaryAction, sheet.id)
        return [InvoluntaryAction(investigator=sheet.id)] if failed else ()

    def also_develops(self, table: Table) -> tuple[str, ...]:
        return (LUCK,) if options(table).luck_recovery else ()
