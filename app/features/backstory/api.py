"""A backstory in the API."""

from pydantic import BaseModel

from app.engine.characters import Investigator
from app.engine.views.api import SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.backstory.backstory import Heading
from app.features.backstory.views import backstory_of


class EntryOut(BaseModel):
    id: str
    heading: Heading
    text: str
    key_connection: bool
    corrupted: bool
    former: list[str]
    damaged: bool


class BackstoryOnSheet(SheetFields):
    backstory: list[EntryOut]

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"backstory": backstory_of(viewer.table, sheet.id)}
