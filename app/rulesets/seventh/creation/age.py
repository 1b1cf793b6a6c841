"""What age does to a new investigator."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.dice.notation import D100, Expression, parse
from app.rulesets.percentile.sheets.characteristics import Key, Values
from app.rulesets.seventh.rules import THREE_DICE

MOST_CHECKS = 4
HIGHEST_EDU = 99

AGE_DICE: dict[str, Expression] = {
    "luck": THREE_DICE,
    "second_luck": THREE_DICE,
    **{f"education_{n}": D100 for n in range(1, MOST_CHECKS + 1)},
    **{f"education_gain_{n}": parse("1D10") for n in range(1, MOST_CHECKS + 1)},
}


@dataclass(frozen=True, slots=True)
class AgeEffects:
    checks: int
    # Points to take off, shared at will among some characteristics.
    wear: int = 0
    looks: int = 0
    among: tuple[Key, ...] = ("STR", "CON", "DEX")
    schooling: int = 0
    lucky: bool = False


_BY_DECADE = {
    1: AgeEffects(0, 5, among=("STR", "SIZ"), schooling=5, lucky=True),
    2: AgeEffects(1),
    3: AgeEffects(1),
    4: AgeEffects(2, 5, 5),
    5: AgeEffects(3, 10, 10),
    6: AgeEffects(4, 20, 15),
    7: AgeEffects(4, 40, 20),
    8: AgeEffects(4, 80, 25),
}


class EducationCheck(NamedTuple):
    """One EDU check."""

    roll: int
    before: int
    after: int


def age_effects(age: int) -> AgeEffects:
    return _BY_DECADE[age // 10]


def lessons(toll: AgeEffects, education: int, dice: Mapping[str, int]) -> list[EducationCheck]:
    learned = []
    for n in range(1, toll.checks + 1):
        roll = dice[f"education_{n}"]
        after = min(HIGHEST_EDU, education + dice[f"education_gain_{n}"]) if roll > education else education
        learned.append(EducationCheck(roll, education, after))
        education = after
    return learned


def luck(toll: AgeEffects, dice: Mapping[str, int]) -> int:
    return max(dice["luck"], dice["second_luck"]) if toll.lucky else dice["luck"]


def even_wear(toll: AgeEffects, values: Values) -> dict[Key, int]:
    """Each point comes off whichever is highest, and none falls under 1."""
    worn = dict.fromkeys(toll.among, 0)
    for _point in range(toll.wear):
        key = max(worn, key=lambda key: values[key] - worn[key])
        worn[key] += values[key] - worn[key] > 1
    return worn


def aged(toll: AgeEffects, values: Values, worn: Values, dice: Mapping[str, int]) -> dict[Key, int]:
    learned = lessons(toll, values["EDU"], dice)
    after = {key: value - worn.get(key, 0) for key, value in values.items()}
    after["APP"] = max(1, values["APP"] - toll.looks)
    after["EDU"] = learned[-1].after if learned else values["EDU"] - toll.schooling
    return after
