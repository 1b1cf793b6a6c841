"""Private notes in the API."""

from app.engine.views.api import CampaignFields, Values
from app.engine.views.screens import Viewer
from app.features.notes.views import notes_of


class NotesInCampaign(CampaignFields):
    notes: str

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"notes": notes_of(viewer.table, viewer.seat)}
