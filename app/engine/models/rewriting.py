"""Changing what ties a thing of any kind to its campaign: ids, and minutes of the clock."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel

from app.engine.models.moments import moment_fields
from app.engine.models.tagged import Tagged, from_json, to_json

T = TypeVar("T", bound=Tagged)


def mentions(thing: Tagged) -> list[str]:
    """Every string in it. Ids are random, so a string that equals an id is a reference."""
    return [text for pair in _fields(to_json(thing)) for text in pair if isinstance(text, str)]


def ids_within(thing: Tagged) -> list[str]:
    """Its id, and those of things nested in it, such as what a delusion imagines."""
    return [value for name, value in _fields(to_json(thing)) if name == "id" and isinstance(value, str) and value]


def _fields(data: Any, name: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else ((name, each) for each in data):
            yield from _fields(value, key)
    else:
        yield name, data


def renamed(thing: T, ids: Mapping[str, str]) -> T:
    def rename(data: Any) -> Any:
        if isinstance(data, dict):
            return {rename(key): rename(value) for key, value in data.items()}
        if isinstance(data, list):
            return [rename(each) for each in data]
        return ids.get(data, data) if isinstance(data, str) else data

    changed: T = from_json(rename(to_json(thing)))
    return changed


def aliased(model: T, aliases: Mapping[str, str]) -> T:
    """With some names in place of others. A name may be any word, so fields that hold a fixed choice are left alone."""

    def alias(value: Any) -> Any:
        if isinstance(value, BaseModel):
            free = (name for name, field in type(value).model_fields.items() if not _is_choice(field.annotation))
            return value.model_copy(update={name: alias(getattr(value, name)) for name in free})
        if type(value) is tuple:
            return tuple(map(alias, value))
        return aliases.get(value, value) if isinstance(value, str) else value

    changed: T = alias(model)
    return changed


def _is_choice(annotation: object) -> bool:
    return get_origin(annotation) is Literal or any(map(_is_choice, get_args(annotation)))


def shifted(thing: T, minutes: int) -> T:
    """With every minute of the clock that it holds moved by so many."""

    def shift(value: Any, is_moment: bool = False) -> Any:
        if isinstance(value, BaseModel):
            return value.model_copy(
                update={name: shift(inner, name in moment_fields(type(value))) for name, inner in value}
            )
        if isinstance(value, dict):
            return {key: shift(inner, is_moment) for key, inner in value.items()}
        if type(value) is tuple:
            return tuple(shift(each, is_moment) for each in value)
        return value + minutes if is_moment and type(value) is int else value

    changed: T = shift(thing)
    return changed


def is_timed(model: BaseModel, field: str) -> bool:
    """Whether that field says, anywhere within, when something ends."""
    return field in moment_fields(type(model)) or _holds_a_moment(getattr(model, field))


def _holds_a_moment(value: object) -> bool:
    if isinstance(value, BaseModel):
        return any(is_timed(value, field) for field in type(value).model_fields)
    within = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return any(map(_holds_a_moment, within))
