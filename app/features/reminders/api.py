"""Reminders in the API."""

from datetime import datetime

from pydantic import BaseModel

from app.engine.views.api import CampaignFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.reminders.reminders import Reminder


class ReminderOut(BaseModel):
    id: str
    date: datetime
    text: str


class RemindersInCampaign(CampaignFields):
    reminders: list[ReminderOut] | None = keeper_only("Those of `set_reminder` that are still to come.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"reminders": viewer.table.all(Reminder)}
