"""Belongings in the API."""

from pydantic import BaseModel

from app.engine.characters import Investigator
from app.engine.views.api import SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.belongings.views import belongings_of


class BelongingOut(BaseModel):
    id: str
    name: str
    note: str


class BelongingsOnSheet(SheetFields):
    belongings: list[BelongingOut]

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"belongings": belongings_of(viewer.table, sheet.id)}
