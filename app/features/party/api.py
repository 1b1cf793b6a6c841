"""Groups, absences and the memorial in the API."""

from datetime import datetime

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.views.api import CampaignFields, Named, SheetFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.party.views import memorial
from app.features.presence.whereabouts import groups, whereabouts


class GraveOut(Named):
    date: datetime
    dead: bool = Field(description="Or else lost to madness.")
    epitaph: str


class PartyInCampaign(CampaignFields):
    memorial: list[GraveOut]
    groups: list[list[str]] | None = keeper_only("Those who are present, by group.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"memorial": [] if viewer.seat.role == "invitation" else memorial(viewer.perceived)}

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"groups": [[each.id for each in group] for group in groups(viewer.table)]}


class PartyOnSheet(SheetFields):
    away: bool
    on_paper: bool

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        here = whereabouts(viewer.table, sheet.id)
        return {"away": here.away, "on_paper": here.on_paper}
