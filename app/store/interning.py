"""Keeping hundreds of campaigns in memory, by not holding the same thing twice."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from app.engine.models.tagged import from_json


def load_model(data: dict[str, Any]) -> Any:
    model = from_json(data)
    _share_field_names(model)
    return model


def _share_field_names(model: BaseModel) -> None:
    """Each model has a set of the fields it was given, often larger than the rest of it. Frozen, they can share one."""
    object.__setattr__(model, "__pydantic_fields_set__", _shared(frozenset(model.model_fields_set)))
    for value in vars(model).values():
        if isinstance(value, BaseModel):
            _share_field_names(value)


@lru_cache(maxsize=2048)
def _shared(names: frozenset[str]) -> set[str]:
    return set(names)
