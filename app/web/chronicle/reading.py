"""Leafing through one seat's journal, however long it is."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from babel.dates import format_date
from pydantic import BaseModel, Field
from sqlalchemy.ext.asyncio import AsyncEngine
from starlette.requests import Request

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.journal import Line
from app.engine.models.fields import Label
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.chronicle.charts import Chart, charts
from app.features.journal.views import lines_for, readers
from app.refusal import Forbidden
from app.store.journal import find_line, load_chart, load_journal
from app.store.saving import Campaign
from app.web.gate.visitors import store_of
from app.web.languages import Locale, language_of, reader_locale, say
from app.words import _, fold

PAGE = 200
# Facts are put into words only when they are read, so a search must read them. One request reads so many at most.
SEARCHED = 5000
_AT_ONCE = 1000


class Search(BaseModel):
    words: Label = Field(default="", description="Only the lines that have them all, whatever their case and accents.")
    investigator: Label = Field(default="", description="Only the lines about this one.")


@dataclass(frozen=True, slots=True)
class Leaf:
    lines: Sequence[Line]
    # The last that was looked at, unless the journal ends there.
    last: Line | None


@dataclass(frozen=True, slots=True)
class Chronicle:
    engine: AsyncEngine
    campaign: str
    # What the seat may see of it.
    table: Table
    seat: Seat
    locale: Locale
    search: Search

    @classmethod
    def open(cls, request: Request, campaign: Campaign, seat: Seat, search: Search) -> Self:
        if seat.role not in KEEPER_OR_PLAYER:
            raise Forbidden(_("That cannot be done from this seat."))
        table = Viewer.of(seat, campaign.table).table
        return cls(store_of(request).engine, campaign.id, table, seat, reader_locale(request), search)

    @property
    def readers(self) -> list[str]:
        return readers(self.table, self.seat)

    def day_name(self, day: date) -> str:
        name = format_date(day, "EEEE d MMMM y", locale=language_of(self.locale))
        return name[0].upper() + name[1:]

    async def charts(self) -> list[Chart]:
        sheets = self.table.all(Investigator) if self.seat.is_keeper else self.seat.runs(self.table)
        async with self.engine.connect() as connection:
            lines = await load_chart(connection, self.campaign, self.readers)
        return await asyncio.to_thread(charts, [e for e in sheets if self.search.investigator in ("", e.id)], lines)

    async def line(self, id: str) -> Line | None:
        """Pages follow on from a line's id. Its place in the order would tell a player how much they have missed."""
        async with self.engine.connect() as connection:
            return await find_line(connection, self.campaign, self.readers, id)

    async def leaf(self, after: Line | None, backwards: bool) -> Leaf:
        """It ends between two passages, where it can."""
        found: list[Line] = []
        searched = 0
        async for read, matching in self.stretches(after, backwards):
            for line in matching:
                if len(found) >= PAGE and line.action != found[-1].action:
                    return Leaf(found, found[-1])
                found.append(line)
            if (searched := searched + len(read)) >= SEARCHED:
                return Leaf(found, read[-1])
        return Leaf(found, None)

    async def stretches(
        self, after: Line | None = None, backwards: bool = False
    ) -> AsyncIterator[tuple[Sequence[Line], Sequence[Line]]]:
        """The lines that were read, and those of them that match."""
        while True:
            async with self.engine.connect() as connection:
                journal = await load_journal(
                    connection,
                    self.campaign,
                    self.readers,
                    _AT_ONCE,
                    latest=backwards,
                    beyond=after.order if after else None,
                    about=self.search.investigator,
                )
            if not (read := lines_for(journal, self.readers)[:: -1 if backwards else 1][:_AT_ONCE]):
                return
            yield read, await asyncio.to_thread(self._matching, read) if self.search.words else read
            after = read[-1]

    def _matching(self, lines: Sequence[Line]) -> list[Line]:
        words = [fold(word) for word in self.search.words.split()]
        said: dict[tuple[str | None, int], bool] = {}
        for line in lines:
            if (key := (line.name, id(line.fact))) not in said:
                told = line.fact.told()
                text = fold(say((line.name, told.roll, told.text, told.why, told.quote), self.locale))
                said[key] = all(word in text for word in words)
        return [line for line in lines if said[line.name, id(line.fact)]]
