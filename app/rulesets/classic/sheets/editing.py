"""Where edition 5.5 only narrows a command that both editions have."""

from typing import Literal

from app.engine.play import Play
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.downtime.treatment import SetTreatment
from app.rulesets.percentile.sheets.editing import AddPercentileInvestigator
from app.rulesets.percentile.sheets.sheet import Sheet as PercentileSheet


class AddClassicInvestigator(AddPercentileInvestigator):
    """Add an investigator. Tracks start full, and Sanity at POW×5."""

    def new_sheet(self, play: Play) -> PercentileSheet:
        return self.written(play, Sheet)


class SetTherapy(SetTreatment):
    """Begin or end therapy. Each month: `treatment`, then `gain` or `loss`."""

    kind: Literal["therapy"] = "therapy"
