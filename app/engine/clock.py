"""Game time."""

from datetime import datetime, timedelta
from typing import Annotated, ClassVar

from app.engine.models.moments import MOMENT
from app.engine.things import Thing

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

    # Everything is timed in minutes played, so that correcting the date disturbs nothing under way.
    minute: Minute = 0
    now: datetime = FIRST_EVENING
    # Rounds counted off since the clock last moved.
    round: int = 0

    def date_at(self, minute: int) -> datetime:
        """A study that has been doubled often enough outlasts the calendar, and an overdue one may precede it."""
        within = max(self.minute_at(FIRST_DATE), min(minute, self.minute_at(LAST_DATE)))
        return self.now + timedelta(minutes=within - self.minute)

    def minute_at(self, date: datetime) -> int:
        return self.minute + (date - self.now) // timedelta(minutes=1)
