"""Dice as people write them: `2D6+6`, `d10`, `1W6`, `(2D6+6)×5`."""

import re
import unicodedata
from dataclasses import dataclass

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_NUMBER = 9999

TERM = r"(?:[0-9]*+\s*+[dw]\s*+[0-9]++|[0-9]++)"
SUM = rf"{TERM}(?:\s*+[+-]\s*+{TERM})*+"
_TIMES = r"\s*[x×*]\s*([0-9]+)"
_PLAIN = re.compile(rf"([+-]?\s*{SUM})()")
_MULTIPLIED = (re.compile(rf"\(\s*({SUM})\s*\){_TIMES}"), re.compile(rf"({TERM}){_TIMES}"))
_SIGNED_TERM = re.compile(r"([+-]?)(?:([0-9]*)[dw])?([0-9]+)")


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    sign: int = 1


@dataclass(frozen=True, slots=True)
class Expression:
    dice: tuple[Dice, ...] = ()
    plus: int = 0
    times: int = 1

    @property
    def least(self) -> int:
        return self.times * (self.plus + sum(d.count * (1 if d.sign > 0 else -d.sides) for d in self.dice))

    @property
    def most(self) -> int:
        return self.times * (self.plus + sum(d.count * (d.sides if d.sign > 0 else -1) for d in self.dice))

    def can_give(self, total: int) -> bool:
        return total in range(self.least, self.most + 1, self.times)

    def __str__(self) -> str:
        terms = [f"{d.sign * d.count:+d}D{d.sides}" for d in self.dice]
        if self.plus or not terms:
            terms.append(f"{self.plus:+d}")
        text = "".join(terms).removeprefix("+")
        if self.times == 1:
            return text
        return f"({text})×{self.times}" if len(terms) > 1 or text.startswith("-") else f"{text}×{self.times}"


def normalise(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("–", "-").strip()


def parse(text: str) -> Expression:
    written = normalise(text)
    for pattern in (_PLAIN, *_MULTIPLIED):
        if match := pattern.fullmatch(written):
            break
    else:
        raise Refusal(Code.NOT_DICE, _("“{text}” is not dice. Write something like 1D6 or 2D6+3.", text=text))

    dice, plus, times = [], 0, int(match[2] or 1)
    for term in _SIGNED_TERM.finditer("".join(match[1].split())):
        sign, count, number = -1 if term[1] == "-" else 1, term[2], int(term[3])
        if count is None:
            plus += sign * number
        else:
            dice.append(Dice(int(count or 1), number, sign))
    return _within_limits(Expression(tuple(dice), plus, times))


def _within_limits(expression: Expression) -> Expression:
    if expression.times < 1 or any(d.count < 1 or d.sides < 1 for d in expression.dice):
        raise Refusal(Code.NOT_DICE, _("Dice are counted from 1, and so are their sides."))
    if (
        sum(d.count for d in expression.dice) > MOST_DICE
        or any(d.sides > MOST_SIDES for d in expression.dice)
        or max(abs(expression.plus), expression.times) > LARGEST_NUMBER
    ):
        reason = _(
            "That is too much: at most {dice} dice of {sides} sides, and numbers up to {number}.",
            dice=MOST_DICE,
            sides=MOST_SIDES,
            number=LARGEST_NUMBER,
        )
        raise Refusal(Code.TOO_MANY_DICE, reason)
    return expression


D10 = parse("1D10")
D100 = parse("1D100")
