"""A sheet of edition 5.5 in the API."""

from typing import Self

from pydantic import Field

from app.engine.table import Table
from app.rulesets.classic.options import options
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.api import Gauge, PercentileSheet, shared_fields
from app.words import Language


class LocationState(Gauge):
    severed: bool


class ClassicSheet(PercentileSheet[Sheet]):
    idea: int
    know: int
    long_form: str | None = Field(description="That of a long temporary insanity.")
    locations: dict[str, LocationState] | None = Field(description="Null unless the option is on.")

    @classmethod
    def of(cls, sheet: Sheet, table: Table, language: Language) -> Self:
        parts = {p.key: LocationState(current=p.current, max=p.most, severed=p.severed) for p in sheet.parts()}
        return cls(
            **shared_fields(sheet, language),
            idea=sheet.idea.current,
            know=sheet.number("know").current,
            long_form=sheet.long_form,
            locations=parts if options(table).hit_locations else None,
        )
