"""Finding the minutes of the clock that a model holds."""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from pydantic import BaseModel

# Marks a minute of the clock, as against a length of time.
MOMENT = object()


@cache
def moment_fields(kind: type[BaseModel]) -> frozenset[str]:
    """Those that hold a `Minute`, alone or within another type."""

    def marked(*annotations: object) -> bool:
        return any(each is MOMENT or marked(*get_args(each)) for each in annotations)

    return frozenset(name for name, field in kind.model_fields.items() if marked(field.annotation, *field.metadata))


def moments(value: object, field: str = "", is_moment: bool = False) -> Iterator[tuple[str, int]]:
    """Every minute within a model, with the name of its field."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            yield from moments(inner, name, name in moment_fields(type(value)))
    elif isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from moments(inner, field, is_moment)
    elif is_moment and isinstance(value, int):
        yield field, value
