"""The shared folder in the API."""

from pydantic import BaseModel, Field

from app.engine.views.api import CampaignFields, Values
from app.engine.views.screens import Viewer
from app.features.clues.views import clue_views
from app.features.handouts.api import HandoutOut


class ClueOut(BaseModel):
    id: str
    signed: str | None = Field(description="Null for the keeper.")
    text: str
    handout: HandoutOut | None


class CluesInCampaign(CampaignFields):
    clues: list[ClueOut] = Field(description="The shared folder, newest first.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"clues": clue_views(viewer)}
