"""The campaign's lists in the API."""

from pydantic import BaseModel, Field

from app.engine.views.api import CampaignFields, Said, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.lists.views import summaries


class ListOut(BaseModel):
    key: str
    title: Said
    lines: str = Field(description="The campaign's own, as `write_list` takes them.")
    struck: list[str]


class ListsInCampaign(CampaignFields):
    lists: list[ListOut] | None = keeper_only("How they differ from Lucid's.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"lists": summaries(viewer.table)}
