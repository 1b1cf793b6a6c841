"""The people on the scene, in the API."""

from app.engine.views.api import CampaignFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.people.meeting import OnScene


class PeopleInCampaign(CampaignFields):
    on_scene: list[str] | None = keeper_only("The pages of the people who have a card on the dashboard.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"on_scene": [each.person for each in viewer.table.all(OnScene)]}
