"""Where edition 5.5 only narrows a command that both editions have."""

from typing import Literal

from app.rulesets.percentile.downtime.treatment import SetTreatment
from app.rulesets.percentile.sheets.editing import AddPercentileInvestigator


class AddClassicInvestigator(AddPercentileInvestigator):
    """Add an investigator. Tracks start full, and Sanity at POW×5."""


class SetTherapy(SetTreatment):
    """Begin or end therapy. Each month: `treatment`, then `gain` or `loss`."""

    kind: Literal["therapy"] = "therapy"
