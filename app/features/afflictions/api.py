"""Phobias and manias in the API."""

from pydantic import BaseModel

from app.engine.characters import Investigator
from app.engine.setup import Setup
from app.engine.views.api import SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.afflictions.afflictions import Kind
from app.features.afflictions.views import afflictions_of


class AfflictionOut(BaseModel):
    id: str
    kind: Kind
    key: str | None
    name: str
    exposed: bool


class AfflictionsOnSheet(SheetFields):
    afflictions: list[AfflictionOut]

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        language = viewer.table.the(Setup).language
        views = afflictions_of(viewer.table, sheet.id)
        return {
            "afflictions": [e if isinstance(e.name, str) else e._replace(name=e.name.said(language)) for e in views]
        }
