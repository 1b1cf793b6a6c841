"""The reality check: a roll against true Sanity."""

from collections.abc import Sequence
from typing import ClassVar

from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.delusions.reality import RealityStep, can_doubt, on_record, report, see_through
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.horrors.facts import SanityLost, SanityRolled
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.sanity import lose_sanity
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Words, _

DOUBT_COSTS = _("If you fail, you lose 1 Sanity, with all that follows.")


class RealityRoll(RealityStep, tag="percentile.reality_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"
    dreadful: ClassVar = True

    forced: bool = False

    def applies(self, table: Table) -> bool:
        return self.forced or can_doubt(table, self.investigator)

    def question(self, table: Table) -> Question:
        return Question(_("Reality check"), ROLL, (DOUBT_COSTS,), CHECK_DIE)

    def aside(self, table: Table) -> tuple[Words, ...]:
        return on_record(table, self.investigator)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.get(Sheet, self.investigator)
        roll = play.dice.percentile(sheet.id, "check")
        fact = SanityRolled.of(sheet, roll)
        success = fact.outcome == "success"
        play.tell(sheet, fact)
        report(play, sheet, success)
        if success:
            see_through(play, sheet)
            return ()
        return lose_sanity(play, sheet, SanityLost(lost=1), Cause())
