"""Moving the clock, and counting rounds."""

from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.clock import DAY, HOUR, LAST_DATE, LONGEST_DAYS, GameDate, within_the_calendar
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, FormOnly, Ids
from app.engine.play import Play
from app.features.downtime.passage import TimePassing, check_length, everyone
from app.features.downtime.timekeeper import Timekeeper
from app.features.fights.order import Fighter
from app.features.fights.rounds import end_round
from app.features.fights.unfinished import finish_first
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class RoundEnded(Fact, tag="round_ended"):
    round: int

    def told(self) -> Telling:
        return Telling(_("End of round {round}", round=self.round), tone="quiet")


class DateSet(Fact, tag="date_set"):
    date: datetime

    def told(self) -> Telling:
        return Telling(_("The date is set to {date}", date=self.date), tone="quiet")


class AdvanceTime(Command):
    """Let time pass. What falls due happens at its own moment, a reminder stops it, and studies are left due."""

    label: ClassVar[Phrase] = _("Time passing")

    type: Literal["advance_time"] = "advance_time"
    minutes: Annotated[int, Field(ge=0, le=LONGEST_DAYS * DAY), WHOLE] = 0
    hours: Annotated[int, Field(ge=0, le=LONGEST_DAYS * 24), WHOLE] = 0
    days: Annotated[int, Field(ge=0, le=LONGEST_DAYS), WHOLE] = 0
    until: GameDate | None = Field(default=None, description="A date to move to first.")
    rest: bool = Field(default=False, description="Safe sleep: one night per full 24 hours, and at least one.")
    sleepers: Ids | None = Field(default=None, description="Those for whom it is a rest. Left out, everyone.")

    cautious: FormOnly[bool] = False

    @property
    def may_be_long(self) -> bool:
        return bool(self.days or self.until) or self.hours * HOUR + self.minutes > DAY

    def apply(self, play: Play) -> None:
        minutes = self._minutes(play.clock.now)
        check_length(play, minutes, self.cautious)
        if minutes or self.rest:
            sleepers = None if self.sleepers is None else [play.get(Investigator, id).id for id in self.sleepers]
            TimePassing(play, play.clock.minute + minutes, self.rest, sleepers=sleepers).run()

    def _minutes(self, now: datetime) -> int:
        start = self.until or now
        if start < now:
            raise Refusal(Code.PAST_DATE, _("That date is past. To go back, correct the date instead."), field="until")
        added = timedelta(days=self.days, hours=self.hours, minutes=self.minutes)
        within_the_calendar(min(start, LAST_DATE) + added)
        return (start + added - now) // timedelta(minutes=1)


class NextRound(Command):
    """End the round, in a fight or out of one."""

    label: ClassVar[Phrase] = _("Next round")

    type: Literal["next_round"] = "next_round"

    def apply(self, play: Play) -> None:
        finish_first(play)
        clock = play.put(play.clock.but(round=play.clock.round + 1))
        before = min((each.rounds_before for each in play.table.all(Fighter)), default=0)
        play.note(RoundEnded(round=max(1, clock.round - before)))
        end_round(play)
        for sheet in everyone(play):
            Timekeeper.of(play.table).round_ends(play, sheet)


class SetDate(Command):
    """Correct the date. No time passes, and nothing under way gets shorter or longer."""

    label: ClassVar[Phrase] = _("Setting the date")

    type: Literal["set_date"] = "set_date"
    date: GameDate

    def apply(self, play: Play) -> None:
        within_the_calendar(self.date)
        play.put(play.clock.but(now=self.date))
        play.announce(DateSet(date=self.date))
