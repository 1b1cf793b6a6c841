"""Luck comes back as each evening starts."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import D10, parse
from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, percentile_thrown
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.evenings.evenings import EveningRules
from app.features.presence.whereabouts import party
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.sheets.body import LUCK, TRACKS
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import talent
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Term, Words, _, signed

LARGE_GAIN, SMALL_GAIN = parse("2D10+10"), parse("1D10+5")


class LuckReturned(Fact, tag="seventh.luck_returned"):
    topic: ClassVar = "pulp"

    roll: Roll
    before: int
    after: int
    gain: int
    # What a talent has added.
    extra: tuple[Term | str, int] | None = None

    def told(self) -> Telling:
        dice = LARGE_GAIN if self.roll.total > self.before else SMALL_GAIN
        why: list[Words] = [_("had to beat {value}", value=self.before)]
        why.append(_("{dice} gave {total}", dice=str(dice), total=self.gain))
        why += [_("{name} {by}", name=self.extra[0], by=signed(self.extra[1]))] if self.extra else []
        text = _("{name} {before} → {after}", name=TRACKS[LUCK][0], before=self.before, after=self.after)
        return Telling(text, tuple(why), "good", self.roll.total, throw=percentile_thrown(self.roll))


class LuckReturns(Step, tag="seventh.luck_returns"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"
    single: ClassVar = True

    def applies(self, table: Table) -> bool:
        sheet = table.get(Sheet, self.investigator)
        return not sheet.dead and sheet.insanity != "permanent"

    def question(self, table: Table) -> Question:
        luck = table.get(Sheet, self.investigator).luck
        text = _(
            "Over {value} gives {much}, and anything else {little}.",
            value=luck,
            much=str(LARGE_GAIN),
            little=str(SMALL_GAIN),
        )
        extra = [Choice("extra", _("D10"))] if talent(table, self.investigator, "charmed_life") else []
        return Question(
            _("Luck comes back"), ROLL, (text,), (Choice("check", _("D100")), Choice("gain", _("Total")), *extra)
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet, gift = play.get(Sheet, self.investigator), talent(play.table, self.investigator, "charmed_life")
        roll = play.dice.percentile(sheet.id, "check")
        gain = play.dice.roll(sheet.id, "gain", LARGE_GAIN if roll.total > sheet.luck else SMALL_GAIN).total
        extra = (gift.name, play.dice.roll(sheet.id, "extra", D10).total) if gift else None
        after = play.put(sheet.adjusted(LUCK, gain + (extra[1] if extra else 0)))
        play.tell_player(after, LuckReturned(roll=roll, before=sheet.luck, after=after.luck, gain=gain, extra=extra))
        return ()


class PulpEvenings(EveningRules):
    def start(self, play: Play) -> None:
        if options(play.table).pulp_luck_recovery:
            play.run(*(LuckReturns(investigator=each.id) for each in party(play.table)))
