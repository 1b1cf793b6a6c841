"""A Sanity loss, `success/failure`, picked out of whatever is written around it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from app.dice.notation import SUM, Expression, normalise, parse
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

LARGEST_LOSS = 1000

_NONE = r"\b(?:none|aucune)\b"
_NONE_ON_ONE_SIDE = re.compile(rf"{_NONE}(?=\s*/)|(?<=/)\s*{_NONE}")
_LOSS = re.compile(rf"{_NONE}|(?P<success>{SUM})\s*+/\s*+(?P<failure>{SUM})")
# A pair that runs on into more arithmetic is a slip of the pen: reading half of it would be a silent misread.
_RUNS_IN = re.compile(r"(?:[\w+/-]|[0-9][.,]|[0-9]\s*[dw]?\s*[+/*×-]\s*)$")
_RUNS_ON = re.compile(r"\w|[.,][0-9]|\s*[+/*×]|\s*x\s*[0-9]|\s*-\s*$|[\s-]*[dw](?![\w'’])")


@dataclass(frozen=True, slots=True)
class Loss:
    success: Expression
    failure: Expression

    def __str__(self) -> str:
        return f"{self.success}/{self.failure}"


@lru_cache(maxsize=256)
def parse_loss(text: str) -> Loss:
    written = _NONE_ON_ONE_SIDE.sub("0", normalise(text))
    match = _LOSS.search(written)
    if match and not match["success"]:
        return Loss(Expression(), Expression())
    if (
        not match
        or _RUNS_IN.search(written[: match.start() + _indent(match[0])])
        or _RUNS_ON.match(written, match.end())
    ):
        raise Refusal(
            Code.NOT_A_LOSS, _("“{text}” is not a Sanity loss. Write success/failure, like 1/1D6.", text=text)
        )
    return Loss(_bounded(parse(match["success"])), _bounded(parse(match["failure"])))


def parse_cost(text: str, field: str) -> Expression:
    """A number or dice that are paid or gained whole, with no roll against them."""
    try:
        return _bounded(parse(text))
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, field=field) from None


def _bounded(side: Expression) -> Expression:
    if max(side.most, -side.least) > LARGEST_LOSS:
        raise Refusal(Code.TOO_MANY_DICE, _("A loss can reach {most} at most.", most=LARGEST_LOSS))
    return side


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
