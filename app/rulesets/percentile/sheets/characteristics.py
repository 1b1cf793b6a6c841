"""The eight characteristics."""

from collections.abc import Mapping

from app.features.imports.characteristics import NAMES
from app.features.imports.preview import Key as Key

Values = Mapping[Key, int]

CHARACTERISTICS = NAMES


def in_order(*values: object) -> dict[Key, object]:
    return dict(zip(CHARACTERISTICS, values, strict=False))
