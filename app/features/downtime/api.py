"""A downtime in the API."""

from datetime import datetime

from app.engine.clock import Clock
from app.engine.views.api import CampaignFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.downtime.downtime import Downtime


class DowntimeInCampaign(CampaignFields):
    downtime_until: datetime | None = keeper_only("The end of a downtime that has stopped.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        ends = (viewer.table.the(Clock).date_at(each.end) for each in viewer.table.all(Downtime))
        return {"downtime_until": next(ends, None)}
