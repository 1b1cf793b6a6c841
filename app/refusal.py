"""How anything in Lucid says no."""

from collections.abc import Sequence

from app.refusal_codes import Code
from app.words import Phrase, Words


class Refusal(Exception):
    """A request turned down. Whatever raised it has changed nothing."""

    def __init__(self, code: Code, reason: Phrase, *, field: str | None = None, choices: Sequence[Words] = ()) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.field = field
        # What the field may have been meant to hold.
        self.choices = choices


class Forbidden(Refusal):
    """This seat may not do that."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(Code.FORBIDDEN, reason)


class NotFound(Refusal):
    """There is no such thing, or none that this seat may know of."""

    def __init__(self, reason: Phrase, *, field: str | None = None, choices: Sequence[Words] = ()) -> None:
        super().__init__(Code.NOT_FOUND, reason, field=field, choices=choices)


class AgainstTheRules(Refusal):
    """The rules say no, and the keeper may overrule them."""


class Conflict(Refusal):
    """It clashes with something that has happened since."""
