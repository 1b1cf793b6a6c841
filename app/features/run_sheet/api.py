"""The run sheet in the API."""

from pydantic import BaseModel

from app.engine.commands import CueKind
from app.engine.views.api import CampaignFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.run_sheet.views import scene_views


class CueOut(BaseModel):
    id: str
    kind: CueKind
    label: str
    fired: bool


class SceneOut(BaseModel):
    id: str
    title: str
    notes: str
    current: bool
    cues: list[CueOut]


class RunSheetInCampaign(CampaignFields):
    scenes: list[SceneOut] | None = keeper_only("The run sheet.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"scenes": list(scene_views(viewer.table))}
