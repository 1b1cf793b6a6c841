"""How the characteristics are rolled, and what follows from them."""

from app.dice.notation import MOST_DICE, Expression, parse
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, Values

THREE_DICE = parse("3D6×5")
DICE: dict[Key, Expression] = {
    key: parse("(2D6+6)×5") if key in ("SIZ", "INT", "EDU") else THREE_DICE for key in CHARACTERISTICS
}


def move(values: Values, age: int | None) -> int:
    strength, dexterity, size = values["STR"], values["DEX"], values["SIZ"]
    base = 7 if max(strength, dexterity) < size else 9 if min(strength, dexterity) > size else 8
    return max(1, base - max(0, (age or 0) // 10 - 3))


def build(values: Values) -> int:
    bulk = values["STR"] + values["SIZ"]
    for most, result in ((64, -2), (84, -1), (124, 0), (164, 1), (204, 2)):
        if bulk <= most:
            return result
    return 3 + (bulk - 205) // 80


def damage_bonus(values: Values) -> str:
    size = build(values)
    if size <= 0:
        return str(size)
    return "+1D4" if size == 1 else f"+{min(size - 1, MOST_DICE)}D6"
