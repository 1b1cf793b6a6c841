"""Books, studies and spells in the API."""

from datetime import datetime

from pydantic import BaseModel, Field

from app.engine.characters import Investigator
from app.engine.views.api import CampaignFields, Named, SheetFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.books.library import Spell, Tome
from app.features.books.study import State
from app.features.books.views import books_of, spells_of, studies_of


class SpellOut(Named):
    key: str | None
    effect: str
    cast_before: bool


class BookOut(BaseModel):
    id: str = Field(description="The tome's.")
    title: str
    tongue: str
    cover: str
    held: bool
    times_studied: int
    contents: str = Field(description="Empty, like `spells`, until it has been read.")
    spells: list[Named]


class StudyOut(BaseModel):
    id: str
    subject: str
    aim: str
    state: State
    percent: int
    due: int = Field(description="How many results wait for `resolve_study`.")
    done_at: datetime | None = Field(description="Game time. Null unless it is under way.")


class TomeOut(BaseModel):
    id: str
    key: str | None
    title: str
    spells: list[str] = Field(description="Ids.")


class BooksInCampaign(CampaignFields):
    tomes: list[TomeOut] | None = keeper_only("The library's.")
    spells: list[Named] | None = keeper_only("The library's.")

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        return {"tomes": viewer.table.all(Tome), "spells": viewer.table.all(Spell)}


class BooksOnSheet(SheetFields):
    books: list[BookOut]
    studies: list[StudyOut]
    spells: list[SpellOut]

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        table, who = viewer.perceived, sheet.id
        return {"books": books_of(table, who), "studies": studies_of(table, who), "spells": spells_of(table, who)}
