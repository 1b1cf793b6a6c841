"""A sheet in the API."""

from typing import Any, Generic

from pydantic import BaseModel

from app.engine.ruleset import ApiSheet
from app.rulesets.percentile.horrors.mind import S
from app.rulesets.percentile.sheets.characteristics import Key, bonus_shown
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Language, said


class Gauge(BaseModel):
    current: int
    max: int


class BoutState(BaseModel):
    kind: str
    rounds: int | None


class SkillValue(BaseModel):
    key: str
    name: str
    value: int
    ticked: bool


class WoundState(BaseModel):
    damage: int
    left: int
    location: str | None
    treated: bool


class PercentileSheet(ApiSheet[S], Generic[S]):
    characteristics: dict[Key, int]
    sanity: Gauge
    hit_points: Gauge
    magic_points: Gauge
    luck: int
    mythos: int
    damage_bonus: str
    bout: BoutState | None
    conditions: list[str]
    wounds: list[WoundState]
    skills: list[SkillValue]


def shared_fields(sheet: Sheet, language: Language) -> dict[str, Any]:
    return {
        **{track.key: Gauge(current=track.current, max=track.most or 0) for track in sheet.tracks()},
        "characteristics": sheet.characteristics,
        "luck": sheet.number("luck").current,
        "mythos": sheet.mythos,
        "damage_bonus": bonus_shown(sheet.damage_bonus),
        "bout": BoutState(kind=sheet.bout.kind, rounds=sheet.bout.rounds) if sheet.bout else None,
        "conditions": list(sheet.conditions),
        "wounds": [
            WoundState(damage=w.damage, left=w.left, location=w.location, treated=bool(w.treated)) for w in sheet.wounds
        ],
        "skills": [
            SkillValue(key=each.key, name=said(each.name, language), value=each.current, ticked=each.key in sheet.ticks)
            for each in sheet.skill_numbers()
        ],
    }
