"""The case board in the API."""

from pydantic import BaseModel, Field

from app.engine.characters import Investigator
from app.engine.views.api import CampaignFields, SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.board.cards import Card, posted
from app.features.board.finds import Find, FindKind, FindView, find_view
from app.features.board.jottings import Jotting
from app.features.board.postings import Posting
from app.features.handouts.api import HandoutOut
from app.features.handouts.handouts import HandoutView


class FindOut(BaseModel):
    id: str
    kind: FindKind
    title: str
    text: str = Field(description="Markdown. Only a clue has any.")
    picture: str | None


class ClueOut(BaseModel):
    id: str
    signed: str | None = Field(description="Null for the keeper.")
    text: str = Field(description="Of a find, its title and its text.")
    handout: HandoutOut | None
    find: FindOut | None


def _shared(card: Card) -> Values:
    handout = card.face if isinstance(card.face, HandoutView) else None
    find = card.face if isinstance(card.face, FindView) else None
    text = "" if handout else "\n\n".join(filter(None, (card.title, card.text)))
    return {"id": card.id, "signed": card.signed, "text": text, "handout": handout, "find": find}


class BoardInCampaign(CampaignFields):
    clues: list[ClueOut] = Field(description="What is shared with the party, newest first.")
    jottings: dict[str, str] = Field(description="This seat's own notes on its board, by what each is about.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        table = viewer.table
        return {
            "clues": [_shared(posted(table, each)) for each in reversed(table.all(Posting))],
            "jottings": {each.card: each.text for each in table.owned(Jotting, viewer.seat.id)},
        }


class FindsOnSheet(SheetFields):
    finds: list[FindOut] = Field(description="The clues, people and places on their board.")

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"finds": [find_view(each.id, each) for each in viewer.table.owned(Find, sheet.id)]}
