"""The stage and the maps in the API."""

from pydantic import BaseModel, Field

from app.engine.views.api import CampaignFields, Said, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.stage.map_views import masked_id, whole_map_view
from app.features.stage.maps import Map
from app.features.stage.views import on_stage_for


class MarkerOut(BaseModel):
    name: str
    investigator: str | None
    x: int
    y: int


class StageOut(BaseModel):
    title: Said
    text: Said
    pictures: list[str] = Field(description="A map's is blacked out wherever it is still hidden.")
    markers: list[MarkerOut]


class MapOut(BaseModel):
    id: str
    picture: str
    revealed: str = Field(description="The picture that players are given of it.")
    markers: list[MarkerOut]


class StageInCampaign(CampaignFields):
    stage: StageOut | None = Field(description="What `put_on_screen` has put before this seat.")
    maps: list[MapOut] | None = keeper_only("The pictures that have been made maps.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        if (view := on_stage_for(viewer)) is None:
            return {"stage": None}
        page, markers = view.handout or view.card, view.map.markers if view.map else ()
        text = page.text if page else view.fact and view.fact.told().quote
        return {"stage": {"title": view.title, "text": text or "", "pictures": view.pictures, "markers": markers}}

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        maps = ((each, whole_map_view(viewer.table, each).markers) for each in viewer.table.all(Map))
        return {"maps": [{"id": e.id, "picture": e.picture, "revealed": masked_id(e), "markers": m} for e, m in maps]}
