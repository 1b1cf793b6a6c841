"""The eight characteristics."""

from collections.abc import Mapping

from app.dice.notation import Expression
from app.features.imports.characteristics import NAMES
from app.features.imports.preview import Key as Key

Values = Mapping[Key, int]

CHARACTERISTICS = NAMES


def characteristic_named(name: str) -> Key | None:
    return next((key for key, each in CHARACTERISTICS.items() if each.matches(name)), None)


def bonus_shown(damage_bonus: Expression) -> str:
    return f"+{damage_bonus}" if damage_bonus.least > 0 else str(damage_bonus)
