"""Métal rules worked out on request."""

from typing import Annotated

from pydantic import BaseModel, Field

from app.engine.models.fields import WHOLE, Score
from app.engine.ruleset import Calculation
from app.rulesets.metal.rolls.pools import Pool


class PoolResult(BaseModel):
    success: bool
    qualities: int
    critical_failure: bool


class ReadPool(Calculation):
    """Read a pool's faces against a threshold."""

    faces: tuple[Annotated[int, Field(ge=1, le=6), WHOLE], ...] = Field(min_length=1, max_length=100)
    threshold: Score
    risks: Score = 0

    def work_out(self) -> PoolResult:
        pool = Pool(self.faces, self.threshold, self.risks)
        return PoolResult(success=pool.success, qualities=pool.qualities, critical_failure=pool.critical_failure)
