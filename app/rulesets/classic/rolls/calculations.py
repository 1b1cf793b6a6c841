"""Rules of edition 5.5 worked out on request."""

from typing import Annotated

from pydantic import BaseModel, Field

from app.engine.models.fields import WHOLE, Points, Score
from app.engine.ruleset import Calculation
from app.rulesets.classic.rolls.chances import Chance, Level, Sights, level, resistance

Percentile = Annotated[int, Field(ge=1, le=100), WHOLE]
Metres = Annotated[float, Field(ge=0, le=99_999, allow_inf_nan=False), WHOLE]
Bullets = Annotated[int, Field(ge=1, le=200), WHOLE]


class ClassicLevel(BaseModel):
    level: Level


class GradeRoll(Calculation):
    """Grade a D100 against a chance."""

    value: Score
    roll: Percentile

    def work_out(self) -> ClassicLevel:
        return ClassicLevel(level=level(self.roll, self.value))


class ResistanceResult(BaseModel):
    chance: int
    success: bool | None = Field(description="Null when it takes a roll and none was given.")


class WorkOutResistance(Calculation):
    """The active side's chance on a resistance roll."""

    active: Points
    passive: Points
    roll: Percentile | None = None

    def work_out(self) -> ResistanceResult:
        chance = resistance(self.active, self.passive)
        if chance in (0, 100):
            return ResistanceResult(chance=chance, success=chance > 0)
        return ResistanceResult(chance=chance, success=None if self.roll is None else self.roll <= chance)


class ShotChance(BaseModel):
    chance: int
    impale: int


class WorkOutShot(Calculation):
    """A shot's chance to hit and to impale. Distances are in metres."""

    skill: Score
    dex: Points
    range: Annotated[Points, Field(ge=1)]
    distance: Metres
    target_size: Points = 0
    bullets: Bullets = 1
    unaimed: bool = False
    precision: bool = False
    silencer: bool = False

    def work_out(self) -> ShotChance:
        chance = max(1, Sights(**self.model_dump(exclude={"skill"})).aim(Chance(skill=self.skill)).value)
        return ShotChance(chance=chance, impale=chance // 5)
