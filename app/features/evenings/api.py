"""The evening in the API."""

from pydantic import BaseModel

from app.engine.views.api import CampaignFields, Values
from app.engine.views.screens import Viewer
from app.features.evenings.evenings import latest_evening


class EveningOut(BaseModel):
    number: int
    over: bool


class EveningsInCampaign(CampaignFields):
    evening: EveningOut | None

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"evening": latest_evening(viewer.table)}
