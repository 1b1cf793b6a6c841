"""Rules worked out on request, storing nothing."""

from typing import get_type_hints

from fastapi import APIRouter
from pydantic import BaseModel

from app.dice.loss import parse_loss
from app.engine.models.fields import DiceText
from app.engine.ruleset import Calculation
from app.rulesets.registry import RULESETS
from app.web.gate.creation_key import CALCULATES

router = APIRouter(dependencies=CALCULATES)


class Range(BaseModel):
    min: int
    max: int


class LossRead(BaseModel):
    success: Range
    failure: Range


class ReadLoss(Calculation):
    """Read a Sanity loss as people write it."""

    text: DiceText

    def work_out(self) -> LossRead:
        loss = parse_loss(self.text)
        success, failure = (
            Range(min=max(0, side.least), max=max(0, side.most)) for side in (loss.success, loss.failure)
        )
        return LossRead(success=success, failure=failure)


def _offer(path: str, kind: type[Calculation]) -> None:
    async def work_out(calculation: Calculation) -> BaseModel:
        return calculation.work_out()

    # FastAPI reads the body's model from the annotation.
    work_out.__annotations__["calculation"] = kind
    name, answer = f"work_out{path.replace('/', '_')}", get_type_hints(kind.work_out)["return"]
    router.post(f"/rules{path}", name=name, response_model=answer, summary=kind.__doc__)(work_out)


_offer("/loss", ReadLoss)
for _ruleset in RULESETS.values():
    for _name, _kind in _ruleset.calculations.items():
        _offer(f"/{_ruleset.key}/{_name}", _kind)
