"""A 7th-edition sheet in the API."""

from typing import Self

from app.engine.table import Table
from app.rulesets.percentile.api import PercentileSheet, shared_fields
from app.rulesets.seventh.sheets.characteristics import move
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Language


class SeventhSheet(PercentileSheet[Sheet]):
    believer: bool
    move: int
    build: int

    @classmethod
    def of(cls, sheet: Sheet, table: Table, language: Language) -> Self:
        pace = move(sheet.characteristics, sheet.age)
        return cls(**shared_fields(sheet, language), believer=sheet.believer, move=pace, build=sheet.build)
