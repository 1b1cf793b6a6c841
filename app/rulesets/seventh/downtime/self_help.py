"""Seeking comfort in one's backstory."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.dice.notation import Expression
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.backstory.backstory import Entry
from app.features.rolls.asking import ROLL
from app.refusal_codes import Code
from app.rulesets.percentile.horrors.insanity import recover
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.recovery import gain_sanity, plain_sanity_roll
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _


class SelfHelpTried(Fact, tag="seventh.self_help_tried"):
    text: str
    went: Literal["sought", "damaged", "lost"]

    def told(self) -> Telling:
        if self.went == "sought":
            return Telling(_("Seeks comfort"), tone="quiet", quote=self.text)
        why = (_("it is no longer the key connection"),) if self.went == "lost" else ()
        return Telling(_("It goes badly, and something is spoiled"), why, "bad", quote=self.text)


class SelfHelpRoll(Step, tag="seventh.self_help_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    entry: str
    forced: bool

    def applies(self, table: Table) -> bool:
        able = self.forced or not table.get(Sheet, self.investigator).unable()
        return able and table.find(Entry, self.entry) is not None

    def question(self, table: Table) -> Question:
        entry, sanity = table.get(Entry, self.entry), table.get(Sheet, self.investigator).sanity
        bonus = (_("key connection: one bonus die"),) if entry.key_connection else ()
        return Question(_("Sanity roll"), ROLL, (entry.text, _("against {value}", value=sanity), *bonus), CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        entry = play.get(Entry, self.entry)
        if plain_sanity_roll(play, self.investigator, bonus=int(entry.key_connection)):
            gain_sanity(play, self.investigator, SeventhRules.of(play.table).self_help, "self_help")
            if entry.key_connection and (sheet := play.get(Sheet, self.investigator)).insanity == "indefinite":
                recover(play, sheet, "key_connection")
            return ()
        play.put(entry.but(damaged=True, key_connection=False))
        sheet = play.get(Sheet, self.investigator)
        fact = SelfHelpTried(text=entry.text, went="lost" if entry.key_connection else "damaged")
        play.tell_player(sheet, fact)
        return pay_sanity(play, sheet, Expression(plus=1), Cause())


class SelfHelp(Command):
    """Seek comfort in a backstory entry: a Sanity roll (`check`), then `gain`."""

    label: ClassVar[Phrase] = _("Self-help")

    type: Literal["self_help"] = "self_help"
    entry: Id

    def apply(self, play: Play) -> None:
        entry = play.get(Entry, self.entry)
        sheet, fact = play.get(Sheet, entry.owner), SelfHelpTried(text=entry.text, went="sought")
        if reason := sheet.unable():
            play.forbid(Code.UNABLE, reason)
        play.tell_player(sheet, fact)
        play.run(SelfHelpRoll(investigator=sheet.id, entry=entry.id, forced=self.force))
