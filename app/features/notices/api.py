"""Notices in the API."""

from pydantic import BaseModel, Field

from app.engine.views.api import KIND, CampaignFields, Said, Values, kind_of
from app.engine.views.screens import Viewer
from app.features.notices.views import NoticeView, notes_to_pass, notices


class NoticeOut(BaseModel):
    id: str
    investigator: str | None
    kind: str = Field(description=KIND)
    text: Said
    why: list[Said] = Field(description="The lines of a digest, a recap or a reveal.")
    quote: Said | None


class NoticesInCampaign(CampaignFields):
    notices: list[NoticeOut] = Field(description="Until `dismiss_notice`.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        table = viewer.table
        unread = (
            [*notices(table, None), *notes_to_pass(table)] if viewer.seat.is_keeper else notices(table, viewer.mine)
        )
        return {"notices": [_notice(each) for each in unread]}


def _notice(notice: NoticeView) -> Values:
    told = notice.fact.told()
    words = {"text": told.text, "why": told.why, "quote": told.quote or None}
    return {"id": notice.id, "investigator": notice.investigator, "kind": kind_of(notice.fact.tag), **words}
