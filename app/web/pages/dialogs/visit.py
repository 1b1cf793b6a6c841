"""Somebody opening a dialog."""

from collections.abc import Mapping
from dataclasses import dataclass

from starlette.requests import Request

from app.engine.characters import Character, Investigator
from app.engine.seats import Seat
from app.engine.table import Table

Context = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Visit:
    request: Request
    campaign: str
    seat: Seat
    # As the seat perceives it.
    table: Table

    @property
    def character(self) -> Character:
        """An investigator of the seat's, or for the keeper anyone."""
        id = self.request.query_params.get("investigator")
        self.seat.require(id)
        return self.table.get(Character, id)

    @property
    def investigator(self) -> Investigator:
        return self.table.get(Investigator, self.character.id)
