"""Reading a file's entries. A stored model trusts the command that made it, so its limits are checked here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import is_dataclass
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from app.dice.loss import parse_loss
from app.engine.clock import LAST_DATE
from app.engine.models.fields import LONGEST_PAGE, UNPRINTABLE
from app.engine.models.tagged import Tagged, from_json
from app.engine.ruleset import Ruleset
from app.formats.lucid.envelope import TOO_DEEP, Document, quoted
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

M = TypeVar("M", bound=Tagged)

_DEEPEST = 24
# By the name of the field. They are wider than any command's, so that whatever was played can be opened.
_ANY_NUMBER = (-(10**15), 10**15)
_RANGES = {
    **dict.fromkeys(("characteristics", "skills", "xp", "boxes", "age", "weeks", "period_days"), (0, 9999)),
    "rank": (0, 10**15),
    # Earlier releases doubled a study's length without end.
    "needed": (0, 2**1100),
    "minutes": (-(10**15), 2**1100),
    "times_studied": (0, 999),
}
_ANY_TEXT = 20_000
_LENGTHS = dict.fromkeys(("name", "title", "occupation"), 500) | dict.fromkeys(("text", "notes"), LONGEST_PAGE)


class Unsound(Refusal):
    """It is Lucid's kind of file, but what it holds could not be played."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(Code.UNSOUND_FILE, reason)


@contextmanager
def entry(part: str, index: int) -> Iterator[None]:
    """Says where in the file whatever goes wrong was found."""
    try:
        yield
    except RecursionError:
        raise Refusal(Code.TOO_DEEP, TOO_DEEP) from None
    except (Unsound, ValidationError) as error:
        reason = error.reason if isinstance(error, Unsound) else _misfit(error)
        raise Unsound(_("In “{part}”, entry {n}: {reason}", part=part, n=index + 1, reason=reason)) from None


def parts(document: Document, *names: str) -> list[list[Any]]:
    for name in document.keys() - set(names):
        raise Unsound(_("“{name}” is unknown here. It may come from a newer Lucid.", name=quoted(name)))
    for name in names:
        if not isinstance(part := document.get(name), Sequence) or isinstance(part, str):
            raise Unsound(_("That file lacks its list of “{name}”.", name=name))
    return [document[name] for name in names]


def read_model(data: object, kind: type[M], ruleset: Ruleset) -> M:
    try:
        model = from_json(data)
    except (KeyError, TypeError) as error:
        if isinstance(error, TypeError) or error.args[0] == "tag":
            raise Unsound(_("“{name}” is missing.", name="tag")) from None
        raise Unsound(
            _("“{name}” is unknown here. It may come from a newer Lucid.", name=quoted(error.args[0]))
        ) from None
    if not isinstance(model, kind):
        raise Unsound(_("“{name}” does not belong here.", name=quoted(getattr(model, "tag", model))))
    check_limits(model, ruleset)
    return model


def check_limits(value: object, ruleset: Ruleset, field: str = "", depth: int = 0) -> None:
    if isinstance(value, str):
        _check_text(value, field)
    elif isinstance(value, int | float):
        least, most = _RANGES.get(field, _ANY_NUMBER)
        if not least <= value <= most:
            raise out_of_range(field, value)
    elif isinstance(value, datetime):
        if value.tzinfo or value > LAST_DATE:
            raise out_of_range(field, value.isoformat())
    elif value is not None:
        if depth > _DEEPEST:
            raise Refusal(Code.TOO_DEEP, TOO_DEEP)
        if isinstance(value, Tagged) and not _belongs(type(value), ruleset.options, *ruleset.commands.values()):
            raise Unsound(_("“{name}” belongs to other rules than {ruleset}.", name=value.tag, ruleset=ruleset.name))
        for name, inner in _within(value, field):
            check_limits(inner, ruleset, name, depth + 1)


def out_of_range(field: object, value: object) -> Unsound:
    return Unsound(_("“{name}” cannot be {value}.", name=field, value=quoted(value)))


def _check_text(text: str, field: str) -> None:
    if len(text) > (most := _LENGTHS.get(field, _ANY_TEXT)):
        raise Unsound(_("“{name}” can be {most} characters long at most.", name=field, most=most))
    if UNPRINTABLE.search(text):
        raise Unsound(_("“{name}” holds a character that cannot be shown.", name=field))
    if field == "loss" and text:
        try:
            parse_loss(text if "/" in text or text.isalpha() else f"0/{text}")
        except Refusal:
            raise out_of_range(field, text) from None


def _within(value: Any, field: str) -> list[tuple[str, object]]:
    if isinstance(value, BaseModel):
        return list(vars(value).items())
    if is_dataclass(value):
        return [(name, getattr(value, name)) for name in value.__dataclass_fields__]
    if isinstance(value, dict):
        return [(field, each) for each in (*value, *value.values())]
    return [(field, each) for each in value] if isinstance(value, tuple | list | set | frozenset) else []


@cache
def _belongs(kind: type, *played_with: type) -> bool:
    """A ruleset has all that is shared, and the packages that its own commands and options are built from."""
    package = _package(kind)
    return package is None or any(_package(base) == package for each in played_with for base in each.__mro__)


def _package(kind: type) -> str | None:
    return kind.__module__.split(".")[2] if kind.__module__.startswith("app.rulesets.") else None


def _misfit(error: ValidationError) -> Phrase:
    first = error.errors()[0]
    name = quoted(".".join(map(str, first["loc"])))
    if not name:
        return _("This must be a JSON object.")
    if first["type"] == "missing":
        return _("“{name}” is missing.", name=name)
    if first["type"] == "extra_forbidden":
        return _("“{name}” is unknown here. It may come from a newer Lucid.", name=name)
    return out_of_range(name, first["input"]).reason
