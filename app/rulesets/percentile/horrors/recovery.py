"""Winning Sanity back: the keeper's award, and the path that every gain takes."""

from typing import ClassVar, Literal

from pydantic import Field

from app.dice.loss import parse_cost
from app.dice.notation import Expression
from app.dice.rolling import Roll
from app.engine.commands import GroupCommand
from app.engine.journal import Fact, Telling, dice_shown
from app.engine.models.fields import DiceText
from app.engine.play import Play
from app.rulesets.percentile.horrors.facts import SanityRolled
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, _

Source = Literal["award", "mastery", "care", "therapy", "self_help", "pep_talk"]

_SOURCES: dict[Source, Phrase] = {
    "award": _("the keeper's award"),
    "mastery": _("a skill is mastered"),
    "care": _("a month of care"),
    "therapy": _("a month of therapy"),
    "self_help": _("self-help"),
    "pep_talk": _("a pep talk"),
}


class SanityGained(Fact, tag="percentile.sanity_gained"):
    gained: int
    source: Source
    dice: str
    roll: Roll

    @property
    def is_notable(self) -> bool:
        return self.gained > 0

    def told(self) -> Telling:
        why = [_SOURCES[self.source]]
        if self.roll.faces or self.roll.typed:
            why += [_("{dice} gave {total}", dice=self.dice, total=self.roll.total), *dice_shown(self.roll)]
        why += [_("never above the maximum")] if self.gained < self.roll.total else []
        if not self.gained:
            return Telling(_("Regains no Sanity"), tuple(why), "quiet")
        return Telling(_("Regains {gained} Sanity", gained=self.gained), tuple(why), "good")


def gain_sanity(play: Play, investigator: str, dice: Expression, source: Source) -> None:
    before = play.get(Sheet, investigator)
    roll, believed = play.dice.roll(investigator, "gain", dice), play.believed(before)
    after = play.put(before.adjusted("sanity", max(0, roll.total)))
    fact = SanityGained(gained=after.sanity - before.sanity, source=source, dice=str(dice), roll=roll)
    play.tell(after, fact, fact.but(gained=play.believed(after).sanity - believed.sanity))


def plain_sanity_roll(play: Play, investigator: str, name: str = "check", bonus: int = 0) -> bool:
    """A Sanity roll with no horror behind it."""
    sheet, roll = play.get(Sheet, investigator), play.dice.percentile(investigator, name, bonus)
    fact, felt = SanityRolled.of(sheet, roll), SanityRolled.of(play.believed(sheet), roll)
    play.tell(sheet, fact.beside(felt), felt)
    return fact.outcome == "success"


class AwardSanity(GroupCommand):
    """Give Sanity back (`gain`), never above the maximum."""

    label: ClassVar[Phrase] = _("An award of Sanity")
    cue_kind: ClassVar = "award"
    cue_label: ClassVar = ("amount",)

    type: Literal["award_sanity"] = "award_sanity"
    amount: DiceText = Field(description="A number, or dice that each rolls for themselves.")

    def apply(self, play: Play) -> None:
        dice = parse_cost(self.amount, "amount")
        for sheet in self.able(play, Sheet):
            gain_sanity(play, sheet.id, dice, "award")
