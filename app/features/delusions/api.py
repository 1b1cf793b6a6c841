"""Delusions in the API."""

from pydantic import BaseModel

from app.engine.characters import Investigator
from app.engine.views.api import Said, SheetFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.delusions.delusion import Kind, State
from app.features.delusions.views import delusions


class DelusionOut(BaseModel):
    id: str
    kind: Kind
    state: State
    claim: Said
    truth: str


class DelusionsOnSheet(SheetFields):
    delusions: list[DelusionOut] | None = keeper_only("The active ones.")
    dormant_delusions: list[DelusionOut] | None = keeper_only("Drafts, and those that ended unrevealed.")

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        if not viewer.seat.is_keeper:
            return {}
        lies = delusions(viewer.table, sheet.id)
        return {
            "delusions": [each for each in lies if each.state == "active"],
            "dormant_delusions": [each for each in lies if each.state != "active"],
        }
