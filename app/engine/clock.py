"""Game time: the clock, dates, and lengths of time."""

from datetime import datetime, timedelta
from functools import reduce
from typing import Annotated, ClassVar

from pydantic import AfterValidator, NaiveDatetime

from app.engine.models.moments import MOMENT
from app.engine.things import Thing, Visibility
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _, ngettext

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY

FIRST_EVENING = datetime(1925, 10, 16, 20, 0)
FIRST_DATE = datetime(1, 1, 1)
LAST_DATE = datetime(9000, 1, 1)

# A minute of the clock, as against a length of time. It is shifted when its thing goes to another campaign.
Minute = Annotated[int, MOMENT]


class Clock(Thing, tag="clock"):
    shelf: ClassVar[str] = "clocks"
    visibility: ClassVar = Visibility(everyone="all")

    # Everything is timed in minutes played, so that correcting the date disturbs nothing under way.
    minute: Minute = 0
    now: datetime = FIRST_EVENING
    # Rounds counted off since the clock last moved.
    round: int = 0

    def date_at(self, minute: int) -> datetime:
        """Kept within the calendar, which a long study may outlast and an overdue one precede."""
        within = max(self.minute_at(FIRST_DATE), min(minute, self.minute_at(LAST_DATE)))
        return self.now + timedelta(minutes=within - self.minute)

    def minute_at(self, date: datetime) -> int:
        return self.minute + (date - self.now) // timedelta(minutes=1)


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
        raise Refusal(Code.TOO_LATE, _("The calendar stops before the year {year}.", year=str(LAST_DATE.year)))
