"""An investigator's own figures in the API."""

from pydantic import BaseModel, Field

from app.engine.characters import Insanity, Investigator
from app.engine.views.api import Said, SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.pictures.likeness import portrait_of
from app.features.sheets.views import face, face_for


class PublicFace(BaseModel):
    id: str
    name: str
    occupation: str
    visible: list[Said] = Field(description="What anyone can see of their state.")


class SheetsOnSheet(SheetFields):
    age: int | None
    portrait: str | None
    cameo: str | None = Field(description="The head that they chose, for want of a portrait.")
    insanity: Insanity

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        insanity = sheet.insanity if viewer.seat.is_keeper else sheet.known_insanity(viewer.truth.rules.options)
        portrait = portrait_of(viewer.table, sheet)
        return {"age": sheet.age, "portrait": portrait, "cameo": sheet.cameo or None, "insanity": insanity}


def public_face(viewer: Viewer, sheet: Investigator) -> Values:
    table, seat = viewer.perceived, viewer.seat
    sheet = table.get(Investigator, sheet.id)
    runs = seat.is_keeper or sheet.id in seat.investigators
    view = face(table, sheet) if runs else face_for(table, sheet, seat.investigators)
    # Anybody may hold the invitation.
    return view._asdict() | {"visible": [each.text for each in view.signs if seat.role != "invitation"]}
