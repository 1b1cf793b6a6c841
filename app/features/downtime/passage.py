"""Time passing: from one due moment to the next, so that a year costs only what happens in it."""

from collections.abc import Collection, Sequence
from typing import Literal

from app.engine.characters import Investigator
from app.engine.clock import DAY, LONGEST_DAYS, span
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Waiting
from app.features.books.study import Books, FinishStudy, Study
from app.features.downtime.timekeeper import Due, Timekeeper
from app.features.fights.combat import Combat
from app.features.fights.perils import warn_of_peril
from app.features.fights.rounds import end_fight_before_time_passes, in_peril
from app.features.reminders.reminders import Reminder, ring
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

YEAR = 365 * DAY
# A study that falls due is left for later, finished on the spot, or stops the clock.
Studies = Literal["leave", "finish", "stop"]


class TimePassed(Fact, tag="time_passed"):
    minutes: int
    rest: bool

    def told(self) -> Telling:
        if self.rest:
            return Telling(_("A safe rest: {span}", span=span(self.minutes)), tone="quiet")
        return Telling(_("Time passes: {span}", span=span(self.minutes)), tone="quiet")


class TimeStopped(Fact, tag="time_stopped"):
    names: tuple[str, ...]

    def told(self) -> Telling:
        return Telling(_("Time stops: a life is in danger"), self.names, "bad")


def everyone(play: Play) -> list[Investigator]:
    return play.table.all(Investigator)


def check_length(play: Play, minutes: int, cautious: bool) -> None:
    """`cautious` is for a form, where 1952 is soon typed for 1925."""
    if minutes > LONGEST_DAYS * DAY:
        raise Refusal(Code.TOO_FAR, _("The clock moves by {most} days at most, in one go.", most=LONGEST_DAYS))
    if cautious and minutes >= 2 * YEAR:
        date = play.clock.date_at(play.clock.minute + minutes)
        play.forbid(
            Code.TOO_FAR, _("That is {n} years, to {date}. Overrule, if you mean it.", n=minutes // YEAR, date=date)
        )


class TimePassing:
    def __init__(
        self,
        play: Play,
        end: int,
        rest: bool,
        studies: Studies = "leave",
        resumed: bool = False,
        awake: int = 0,
        sleepers: Collection[str] | None = None,
    ) -> None:
        self.play, self.end, self.rest, self.studies = play, end, rest, studies
        self.resumed = resumed
        # Minutes already passed towards the first night, before a stop.
        self.awake = awake
        self.sleepers = sleepers
        self.start = play.clock.minute
        self.time = Timekeeper.of(play.table)
        self.combat = Combat.of(play.table)
        self.nights = 0
        self.perils = in_peril(play.table)

    def run(self) -> bool:
        """False if something stopped it."""
        play = self.play
        for reason in self.perils.values():
            play.forbid(
                Code.IN_PERIL, _("{reason} Count off the rounds, or tend them, before the clock moves.", reason=reason)
            )
        end_fight_before_time_passes(play)
        self._leave_the_scene()
        while not (stopped := self._must_stop()) and (dues := self._next_dues()):
            self._move_to(dues[0].minute)
            self._take(dues)
        if not stopped:
            self._move_to(self.end)
        if self.rest and not self.nights and play.clock.minute == self.end:
            self._sleep(1)
        if (minutes := play.clock.minute - self.start) or self.nights:
            play.announce(TimePassed(minutes=minutes, rest=self.nights > 0 and self.sleepers is None))
            for id in self.sleepers or () if self.nights else ():
                play.tell_player(play.get(Investigator, id), TimePassed(minutes=minutes, rest=True))
        return not stopped

    def _take(self, dues: Sequence[Due]) -> None:
        """One for each investigator, whose next may depend on it. The party is gone through once, not once for each."""
        play, done = self.play, set[str]()
        for step in (each.step for each in dues):
            if step is None:
                break
            if step.investigator not in done:
                done.add(step.investigator)
                play.run(step)
                if self._questions() or self.combat.peril(play.get(Investigator, step.investigator)):
                    break
        if done and play.clock.minute < self.end and not self._questions():
            self._leave_the_scene()

    def _next_dues(self) -> list[Due]:
        """Those that fall at the earliest moment."""
        table, clock = self.play.table, self.play.clock
        dues = [due for sheet in table.all(Investigator) for due in self.time.dues(sheet, table)]
        for study in self._studies():
            step = FinishStudy(investigator=study.reader, study=study.id) if self.studies == "finish" else None
            dues.append(Due(study.due_at or 0, step))
        dues += [Due(clock.minute_at(each.date), None) for each in table.all(Reminder)]
        first = min((due.minute for due in dues), default=self.end)
        return [due for due in dues if due.minute == first <= self.end]

    def _studies(self) -> list[Study]:
        """On resuming, one that was already due has had its stop."""
        table, found = self.play.table, []
        for study in table.all(Study) if self.studies != "leave" else ():
            reader = table.get(Investigator, study.reader)
            if study.due_at is None or reader.unable():
                continue
            if self.studies == "stop":
                found += [study] if study.due_at > self.start or not self.resumed else []
            elif not reader.in_bout and Books.of(table).can_finish_unattended(table, reader, study):
                found.append(study)
        return found

    def _must_stop(self) -> bool:
        finished = self.studies == "stop" and any(each.is_due(self.play.clock.minute) for each in self._studies())
        return ring(self.play) | finished | self._questions() | self._new_peril()

    def _new_peril(self) -> bool:
        new = [id for id in in_peril(self.play.table) if id not in self.perils]
        if new:
            names = tuple(self.play.get(Investigator, id).name for id in new)
            warn_of_peril(self.play, TimeStopped(names=names), new)
        return bool(new)

    def _questions(self) -> bool:
        """Whether something that fell due on the way waits for an answer."""
        return any(each.asked_in == self.play.action and not each.step.lapses for each in self.play.table.all(Waiting))

    def _leave_the_scene(self) -> None:
        for sheet in everyone(self.play):
            self.time.clock_moves(self.play, sheet)

    def _move_to(self, minute: int) -> None:
        play, clock = self.play, self.play.clock
        minute = max(minute, clock.minute)
        play.put(clock.but(minute=minute, now=clock.date_at(minute), round=0))
        for sheet in everyone(play):
            self.time.minutes_pass(play, sheet, minute - clock.minute)
        if self.rest:
            self._sleep((self.awake + minute - self.start) // DAY - self.nights)

    def _sleep(self, nights: int) -> None:
        self.nights += nights
        for sheet in everyone(self.play) if nights else ():
            if self.sleepers is None or sheet.id in self.sleepers:
                self.time.rests(self.play, sheet, nights)
