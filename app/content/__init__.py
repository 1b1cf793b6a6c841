"""The game's lists, as TOML. What stands under a key that begins with `_` is English, and is translated."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from app.words import term

T = TypeVar("T")

# By name, such as `seventh/skills`. Filled in by `app/__init__.py`.
FILES: dict[str, dict[str, Any]] = {}
# Markdown, by path.
NOTES: dict[str, str] = {}


def load(name: str, shape: type[T]) -> T:
    """A file's texts are translated in the context of its name, since each edition has its own words."""
    data = translated(FILES[name], lambda text: term(text, name))
    try:
        return TypeAdapter(shape).validate_python(data, extra="forbid")
    except ValidationError as error:
        error.add_note(f"In app/content/{name}.toml")
        raise


def translated(data: Any, translate: Callable[[str], object]) -> Any:
    """`_name = "Knife"` becomes `name`, with its text translated. So does each text of a list, or key of a table."""

    def marked(value: Any) -> object:
        if isinstance(value, dict):
            return {translate(text): each for text, each in value.items()}
        return list(map(translate, value)) if isinstance(value, list) else translate(value)

    if isinstance(data, dict):
        return {
            key.removeprefix("_"): marked(value) if key.startswith("_") else translated(value, translate)
            for key, value in data.items()
        }
    return [translated(each, translate) for each in data] if isinstance(data, list) else data
