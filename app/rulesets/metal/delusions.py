"""The reality check: a horror roll's pool, against the true threshold."""

from dataclasses import replace

from app.engine.play import Play
from app.engine.steps import Question
from app.engine.table import Table
from app.features.delusions.reality import RealityStep, can_doubt, on_record, report, see_through
from app.rulesets.metal.horrors.tension import TensionRoll, tick_tension
from app.rulesets.metal.rolls.pools import Pool
from app.rulesets.metal.rolls.rolls import PoolRolled
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import Words, _

DOUBT_COSTS = _("If you fail, you tick 1 Tension box.")


class RealityRoll(RealityStep, TensionRoll, tag="metal.reality_roll"):
    def applies(self, table: Table) -> bool:
        return self.forced or can_doubt(table, self.investigator)

    def question(self, table: Table) -> Question:
        question = super().question(table)
        # Risks buy qualities, which are no use here.
        return replace(question, title=_("Reality check"), text=(DOUBT_COSTS,), others=())

    def aside(self, table: Table) -> tuple[Words, ...]:
        return on_record(table, self.investigator)

    def report(self, play: Play, fact: PoolRolled, seen: Pool) -> None:
        play.tell(play.get(Sheet, self.investigator), fact)

    def conclude(self, play: Play, pool: Pool) -> None:
        sheet = play.get(Sheet, self.investigator)
        report(play, sheet, pool.success)
        if pool.success:
            see_through(play, sheet)
        else:
            tick_tension(play, sheet, 1)
