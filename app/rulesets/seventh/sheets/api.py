"""A 7th-edition sheet in the API."""

from abc import ABC, abstractmethod
from typing import Self

from pydantic import BaseModel, Field

from app.engine.rules import Part
from app.engine.table import Table
from app.rulesets.percentile.sheets.api import PercentileSheet, shared_fields
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Language


class TalentValue(BaseModel):
    name: str
    effect: str | None


class Gifts(Part, ABC):
    """For a variant whose investigators have an archetype and talents."""

    @abstractmethod
    def archetype(self, table: Table, who: str) -> str: ...

    @abstractmethod
    def talents(self, table: Table, who: str, language: Language) -> list[TalentValue]: ...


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
        gifts = Gifts.of(table) if rules.has(Gifts) else None
        return cls(
            **shared_fields(sheet, language),
            believer=sheet.believer,
            move=move,
            build=build,
            archetype=gifts.archetype(table, sheet.id) if gifts else "",
            talents=gifts.talents(table, sheet.id, language) if gifts else [],
        )
