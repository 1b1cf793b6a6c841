"""A 7th-edition sheet in the API."""

from typing import Self

from pydantic import BaseModel, Field

from app.engine.table import Table
from app.rulesets.percentile.sheets.api import PercentileSheet, shared_fields
from app.rulesets.seventh.pulp.heroics import talents_of
from app.rulesets.seventh.pulp.views import archetype_of
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Language, said


class TalentValue(BaseModel):
    name: str
    effect: str | None


class SeventhSheet(PercentileSheet[Sheet]):
    believer: bool
    move: int
    build: int
    archetype: str = Field(description="In Pulp.")
    talents: list[TalentValue] = Field(description="In Pulp.")

    @classmethod
    def of(cls, sheet: Sheet, table: Table, language: Language) -> Self:
        rules = SeventhRules.of(table)
        move, build = rules.move(sheet.characteristics, sheet.age), rules.build(sheet.characteristics)
        return cls(
            **shared_fields(sheet, language),
            believer=sheet.believer,
            move=move,
            build=build,
            archetype=archetype_of(table, sheet.id),
            talents=[TalentValue(name=said(e.name, language), effect=e.effect) for e in talents_of(table, sheet.id)],
        )
