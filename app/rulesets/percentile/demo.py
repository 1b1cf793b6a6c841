"""The demo's creatures, in the figures of either edition."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.content import load


def creatures(scale: int) -> Sequence[Mapping[str, object]]:
    listed = load("percentile/creatures", dict[str, dict[str, Any]]).values()
    return [
        each | {"characteristics": {key: f"({dice})×{scale}" for key, dice in each.get("characteristics", {}).items()}}
        for each in listed
    ]
