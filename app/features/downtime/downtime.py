"""Downtime: weeks in one stroke, with each thing taken at its own date, and a digest at the end."""

from collections.abc import Collection, Hashable
from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.clock import DAY, LONGEST_DAYS, span, within_the_calendar
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, FormOnly
from app.engine.play import Play
from app.engine.steps import Waiting
from app.engine.things import THE_ONLY_ONE, Thing
from app.features.books.study import Study
from app.features.downtime.digest import (
    LONGEST_DIGEST,
    Event,
    NetChange,
    StartingLevel,
    by_day,
    events_in,
    levels,
    shifts,
)
from app.features.downtime.passage import Studies, TimePassing, check_length
from app.features.downtime.timekeeper import Timekeeper
from app.features.notices.notices import alert_keeper
from app.refusal import Conflict, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Digest(Fact, tag="downtime_digest"):
    minutes: int
    events: tuple[Event, ...]
    ended: datetime | None = None
    shifts: tuple[NetChange, ...] = ()

    def told(self) -> Telling:
        length = span(self.minutes)
        if self.ended:
            length = _("{span}, until {date}", span=length, date=self.ended.date())
        rows = (*by_day(self.events), *(each.told() for each in self.shifts))
        return Telling(_("The downtime is over: {span}", span=length), rows or (_("nothing of note"),), listed=True)


class Downtime(Thing, tag="downtime"):
    """It stays on the table only while something has stopped it."""

    shelf: ClassVar[str] = "downtimes"

    start: int
    end: int
    stop_to_ask: bool
    events: tuple[Event, ...] = ()
    # As it began.
    levels: tuple[StartingLevel, ...] = ()
    # Not for a program, which counts on answering every stop with `resume_downtime`.
    closes_itself: bool = False

    def with_events(self, play: Play) -> "Downtime":
        return self.but(events=(*self.events, *events_in(play.lines))[-LONGEST_DIGEST:])

    def settle(self, play: Play) -> None:
        """What is decided during a stop belongs in the digest too."""
        if play.is_rewinding:
            return
        if self.closes_itself and self._is_spent(play):
            self.close(play)
        else:
            play.put(self.with_events(play))

    def _is_spent(self, play: Play) -> bool:
        """Whether its time is up, and all that fell due in it is settled."""
        table, now = play.table, play.clock.minute
        if now < self.end or any(not each.is_hint for each in table.all(Waiting)):
            return False
        dues = (due for sheet in table.all(Investigator) for due in Timekeeper.of(table).dues(sheet, table))
        return not any(due.minute <= now for due in dues) and not any(each.is_due(now) for each in table.all(Study))

    def go_on(self, play: Play, resumed: bool = True) -> None:
        play.asking = "everyone" if self.stop_to_ask else "nobody"
        end = max(self.end, play.clock.minute)
        studies: Studies = "stop" if self.stop_to_ask else "finish"
        awake = (play.clock.minute - self.start) % DAY
        if TimePassing(play, end, end > play.clock.minute, studies, resumed, awake).run():
            self.close(play)

    def close(self, play: Play) -> None:
        play.remove(self)
        digest = Digest(
            minutes=play.clock.minute - self.start,
            events=self.with_events(play).events,
            ended=play.clock.now,
            shifts=shifts(play.table, self.levels),
        )
        alert_keeper(play, digest)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def timers(self) -> Collection[Hashable]:
        return [self.end]


class StartDowntime(Command):
    """Let safe days pass. Studies and treatments are taken at their own dates, and readers go on to their next."""

    label: ClassVar[Phrase] = _("Downtime")

    type: Literal["start_downtime"] = "start_downtime"
    weeks: Annotated[int, Field(ge=0, le=LONGEST_DAYS // 7), WHOLE] = 0
    days: Annotated[int, Field(ge=0, le=LONGEST_DAYS), WHOLE] = 0
    stop_to_ask: bool = Field(default=False, description="Stop whenever a roll falls due, until `resume_downtime`.")
    # Set by the keeper's form.
    cautious: FormOnly[bool] = False

    @property
    def may_be_long(self) -> bool:
        return True

    def apply(self, play: Play) -> None:
        if play.table.all(Downtime):
            raise Conflict(Code.IN_DOWNTIME, _("A downtime is already under way. Go on with it, or end it."))
        if not (days := 7 * self.weeks + self.days):
            raise Refusal(Code.INVALID, _("This is required."), field="weeks")
        clock = play.clock
        within_the_calendar(clock.now + timedelta(days=days))
        check_length(play, days * DAY, self.cautious)
        downtime = Downtime(
            start=clock.minute,
            end=clock.minute + days * DAY,
            stop_to_ask=self.stop_to_ask,
            levels=levels(play.table),
            closes_itself=self.cautious,
        )
        play.add(downtime).go_on(play, resumed=False)


class ResumeDowntime(Command):
    """Go on with a downtime that has stopped, or end it here."""

    label: ClassVar[Phrase] = _("Downtime")

    type: Literal["resume_downtime"] = "resume_downtime"
    end_here: bool = False

    @property
    def may_be_long(self) -> bool:
        return True

    def apply(self, play: Play) -> None:
        if not play.table.all(Downtime):
            raise Conflict(Code.NO_DOWNTIME, _("No downtime is under way."))
        downtime = play.table.the(Downtime)
        if self.end_here:
            downtime.close(play)
        else:
            downtime.go_on(play)
