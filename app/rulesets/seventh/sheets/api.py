"""A 7th-edition sheet in the API."""

from typing import Self

from app.engine.table import Table
from app.rulesets.percentile.sheets.api import PercentileSheet, shared_fields
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Language


class SeventhSheet(PercentileSheet[Sheet]):
    believer: bool
    move: int
    build: int

    @classmethod
    def of(cls, sheet: Sheet, table: Table, language: Language) -> Self:
        rules = SeventhRules.of(table)
        move, build = rules.move(sheet.characteristics, sheet.age), rules.build(sheet.characteristics)
        return cls(**shared_fields(sheet, language), believer=sheet.believer, move=move, build=build)
