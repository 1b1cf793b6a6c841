"""The dice of one command: real ones where they were typed in, ours otherwise."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictInt, WrapValidator
from pydantic_core import PydanticCustomError, ValidationError

from app.dice.notation import D100, Expression
from app.dice.rolling import Chance, Roll, roll, roll_percentile
from app.engine.models.fields import Name
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _, ngettext


def _as_read_aloud(value: object) -> object:
    """Forms send text: `42`, `00` for a hundred, or the faces of a pool."""
    if not isinstance(value, str) or not re.fullmatch(r"\s*-?[0-9]{1,9}(?:[\s,;+]+[0-9]{1,9})*\s*", value):
        return value
    numbers = [100 if number in ("00", "000") else int(number) for number in re.findall(r"-?[0-9]+", value)]
    return numbers[0] if len(numbers) == 1 else numbers


def _one_message(value: object, validate: Any) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise PydanticCustomError("int_parsing", "not a number") from None


Given = Annotated[
    StrictInt | Annotated[tuple[StrictInt, ...], Field(max_length=100)],
    BeforeValidator(_as_read_aloud),
    WrapValidator(_one_message),
]
Rolls = Annotated[dict[Name, Given], Field(max_length=500)]


def check_names(given: Iterable[str], names: Collection[str], people: Collection[str]) -> None:
    for key in given:
        who, dot, name = key.rpartition(".")
        if name not in names or (dot and who not in people):
            reason = _("No roll is called “{name}”. These are: {names}.", name=key, names=tuple(sorted(names)))
            raise Refusal(Code.UNKNOWN_ROLL, reason, field=f"rolls.{key}")


class GivenDice:
    def __init__(self, chance: Chance, given: Mapping[str, int | tuple[int, ...]]) -> None:
        self.chance = chance
        self._given = given
        self._used: set[tuple[str, str]] = set()
        # Whose dice they are when no id says, in the answer to one person's question.
        self.owner: str | None = None

    def holds(self, who: str, name: str) -> bool:
        return self._key(who, name) is not None

    def set_aside(self, who: str, name: str, total: int) -> None:
        """Real dice that were typed before their moment, and have waited for it."""
        self._given = {**self._given, f"{who}.{name}": total}
        self._used.discard((who, name))

    def roll(self, who: str, name: str, expression: Expression) -> Roll:
        if not expression.dice or (key := self._take(who, name)) is None:
            return roll(expression, self.chance)
        return self._typed(key, expression)

    def percentile(self, who: str, name: str, bonus: int = 0) -> Roll:
        if (key := self._take(who, name)) is None:
            return roll_percentile(bonus, self.chance)
        return self._typed(key, D100)

    def pool(self, who: str, name: str, size: int) -> Roll:
        if (key := self._take(who, name)) is None:
            faces = tuple(self.chance.randint(1, 6) for _each in range(size))
            return Roll(sum(faces), faces)
        given = self._given[key]
        faces = (given,) if isinstance(given, int) else given
        if len(faces) != size or not all(1 <= face <= 6 for face in faces):
            reason = ngettext(
                "This pool has {n} die: type its face, from 1 to 6.",
                "This pool has {n} dice: type their faces, from 1 to 6, with spaces between.",
                size,
            )
            raise Refusal(Code.IMPOSSIBLE_ROLL, reason, field=f"rolls.{key}")
        return Roll(sum(faces), faces, typed=True)

    def _typed(self, key: str, expression: Expression) -> Roll:
        total = self._given[key]
        if not isinstance(total, int) or not expression.can_give(total):
            # The dice go unnamed: a player may not know those of a loss.
            reason = _("The dice for this roll cannot give {total}.", total=total)
            raise Refusal(Code.IMPOSSIBLE_ROLL, reason, field=f"rolls.{key}")
        return Roll(total, typed=True)

    def _key(self, who: str, name: str) -> str | None:
        if (who, name) in self._used:
            return None
        theirs = self.owner in (None, who) or not who
        return next((key for key in (f"{who}.{name}", name if theirs else "") if key in self._given), None)

    def _take(self, who: str, name: str) -> str | None:
        """A typed roll serves each person once: pushing it takes new dice."""
        key = self._key(who, name)
        self._used.add((who, name))
        return key
