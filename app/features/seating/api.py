"""Seats and knocks in the API."""

from pydantic import BaseModel, Field

from app.engine.seats import Role, Seat
from app.engine.table import Table
from app.engine.views.api import CampaignFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.seating.knocks import Knock


class SeatOut(BaseModel):
    id: str
    role: Role
    investigators: list[str]
    token: str | None = Field(description="For the keeper only, and never the keeper's own.")


class KnockOut(BaseModel):
    id: str
    investigator: str
    code: str


class SeatingInCampaign(CampaignFields):
    seat: SeatOut
    seats: list[SeatOut] = Field(description="For the keeper only.")
    knocks: list[KnockOut] | None = keeper_only("Browsers that ask to rejoin.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"seat": _seat(viewer.table, viewer.seat.but(token=None)), "seats": []}

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        table = viewer.table
        return {"seats": [_seat(table, each) for each in table.all(Seat)], "knocks": table.all(Knock)}


def _seat(table: Table, seat: Seat) -> SeatOut:
    return SeatOut(id=seat.id, role=seat.role, investigators=[each.id for each in seat.runs(table)], token=seat.token)
