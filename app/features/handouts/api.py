"""Handouts in the API."""

from pydantic import BaseModel

from app.engine.characters import Investigator
from app.engine.views.api import CampaignFields, SheetFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.handouts.handouts import Style
from app.features.handouts.views import folder, handouts_held


class PictureOut(BaseModel):
    id: str
    width: int
    height: int


class HandoutOut(BaseModel):
    id: str
    title: str
    style: Style
    text: str
    markdown: bool
    picture: PictureOut | None


class HandoutsInCampaign(CampaignFields):
    handouts: list[HandoutOut] | None = keeper_only("All that are prepared.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"handouts": folder(viewer.table)}


class HandoutsOnSheet(SheetFields):
    handouts: list[HandoutOut]

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"handouts": handouts_held(viewer.table, sheet.id)}
