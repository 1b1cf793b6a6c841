"""Lengths of game time, and dates."""

from datetime import datetime
from functools import reduce
from typing import Annotated

from pydantic import AfterValidator, NaiveDatetime

from app.engine.clock import DAY, HOUR, LAST_DATE
from app.refusal import Refusal
from app.words import Phrase, _, ngettext

LONGEST_DAYS = 36_600

GameDate = Annotated[NaiveDatetime, AfterValidator(lambda date: date.replace(second=0, microsecond=0))]


def span(minutes: int) -> Phrase:
    days, hours, rest = minutes // DAY, minutes % DAY // HOUR, minutes % HOUR
    parts = (
        (days, ngettext("{n} day", "{n} days", days)),
        (hours, _("{n} h", n=hours)),
        (rest or not minutes, _("{n} min", n=rest)),
    )
    said = (phrase for shown, phrase in parts if shown)
    return reduce(lambda longer, shorter: _("{longer} {shorter}", longer=longer, shorter=shorter), said)


def within_the_calendar(date: datetime) -> None:
    if date >= LAST_DATE:
        raise Refusal("too_late", _("The calendar stops before the year {year}.", year=str(LAST_DATE.year)))
