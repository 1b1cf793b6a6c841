"""The journal in the API."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from app.engine.journal import KEEPER, Line
from app.engine.views.api import KIND, CampaignFields, Said, Values, kind_of
from app.engine.views.screens import Viewer
from app.features.journal.views import Mark, Marks, lines_for, marks_by_action, public_lines, readers


class LineOut(BaseModel):
    id: str
    at: datetime = Field(description="Game time.")
    investigator: str | None
    kind: str = Field(description=KIND)
    text: Said
    why: list[Said]
    quote: Said | None
    roll: int | None
    action: str | None = Field(description="For the keeper only.")
    mark: Mark | None = Field(description="Revealed as `false`; or, for the keeper, `seen` or `unseen` by its player.")


class JournalInCampaign(CampaignFields):
    journal: list[LineOut] = Field(description="The recent lines, oldest first.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        journal, seat, marks = viewer.journal, viewer.seat, marks_by_action(viewer.table)
        if seat.role == "screen":
            lines: Sequence[Line] = public_lines(viewer.perceived, journal)
        else:
            lines = lines_for(journal, readers(viewer.table, seat))
        return {"journal": [_line(each, marks[each.action]) for each in lines]}


def _line(line: Line, marks: Marks) -> Values:
    told = line.fact.told()
    return {
        "id": line.id,
        "at": line.at,
        "investigator": line.about,
        "kind": kind_of(line.fact.tag),
        "text": told.text,
        "why": told.why,
        "quote": told.quote or None,
        "roll": told.roll,
        "action": line.action if line.reader == KEEPER else None,
        "mark": marks.on(line),
    }
