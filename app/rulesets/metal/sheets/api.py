"""A Métal sheet in the API."""

from typing import Self

from pydantic import BaseModel

from app.engine.ruleset import ApiSheet
from app.engine.table import Table
from app.rulesets.metal.sheets.lore import aspect_key, aspect_title
from app.rulesets.metal.sheets.sheet import Sheet
from app.rulesets.metal.sheets.skills import MYTHOS
from app.rulesets.metal.sheets.view import counter_rows
from app.words import Language, said


class Experience(BaseModel):
    xp: int
    score: int


class AspectValue(Experience):
    key: str | None
    name: str
    flaw: bool


class CounterValue(Experience):
    effective_xp: int
    boxes: int


class MetalSheet(ApiSheet[Sheet]):
    mythos: int
    skills: dict[str, Experience]
    aspects: list[AspectValue]
    tension: CounterValue
    fatigue: CounterValue
    weakness: CounterValue
    threshold: int
    effort: int
    conditions: list[str]

    @classmethod
    def of(cls, sheet: Sheet, table: Table, language: Language) -> Self:
        counters = {row.key: CounterValue.model_validate(row, from_attributes=True) for row in counter_rows(sheet)}
        return cls(
            mythos=sheet.xp(MYTHOS),
            skills={
                key: Experience(xp=sheet.xp(key), score=sheet.score(sheet.xp(key))) for key in sheet.shown_skills()
            },
            aspects=[
                AspectValue(
                    key=aspect_key(a.name),
                    name=said(aspect_title(a.name), language),
                    xp=a.xp,
                    score=sheet.score(a.xp),
                    flaw=a.flaw,
                )
                for a in sheet.aspects
            ],
            threshold=sheet.threshold,
            effort=sheet.effort,
            conditions=[sheet.down] if sheet.down else [],
            **counters,
        )
