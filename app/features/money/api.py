"""Money in the API."""

from decimal import Decimal

from pydantic import BaseModel, Field

from app.engine.characters import Investigator
from app.engine.views.api import SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.money.purses import purse_of


class PurseOut(BaseModel):
    cash: Decimal = Field(description="As `edit_purse` and `give` take it.")
    currency: str
    spending: str
    assets: str


class MoneyOnSheet(SheetFields):
    purse: PurseOut

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"purse": purse_of(viewer.table, sheet.id)}
