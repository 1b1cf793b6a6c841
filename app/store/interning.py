"""Keeping hundreds of campaigns in memory, by not holding the same thing twice."""

from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import BaseModel

from app.engine.models.tagged import from_json

M = TypeVar("M", bound=BaseModel)


class Loader:
    """For one campaign's rows. They repeat the same ids, names and keys, each of which is then held once."""

    def __init__(self) -> None:
        self.once = cache(lambda value: value)

    def model(self, data: dict[str, Any]) -> Any:
        return compacted(from_json(self._shared(data)))

    def _shared(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {self.once(key): self._shared(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self._shared(each) for each in data]
        return self.once(data) if isinstance(data, str) else data


def compacted(model: M) -> M:
    """Most of a model's size is its fields' names, in a dictionary and in a set. A class can share both."""
    # Python shares the keys of an object's own dictionary when it is filled one by one, as Pydantic's is not.
    fields = vars(object.__new__(type(model)))
    for name, value in vars(model).items():
        fields[name] = compacted(value) if isinstance(value, BaseModel) else value
    object.__setattr__(model, "__dict__", fields)
    object.__setattr__(model, "__pydantic_fields_set__", _held_once(frozenset(model.model_fields_set)))
    return model


@lru_cache(maxsize=2048)
def _held_once(names: frozenset[str]) -> set[str]:
    return set(names)
