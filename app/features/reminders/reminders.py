"""The keeper's reminders: moving time stops at one."""

from collections.abc import Collection, Hashable
from datetime import datetime
from typing import ClassVar, Literal

from app.engine.clock import GameDate, within_the_calendar
from app.engine.commands import Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.play import Play
from app.engine.things import Thing
from app.features.notices.notices import alert_keeper
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Reminder(Thing, tag="reminder"):
    shelf: ClassVar[str] = "reminders"
    counted_as: ClassVar = _("reminders")
    most: ClassVar[int] = 500

    # A date rather than a minute: the ritual stays on 1 March if the calendar is corrected.
    date: datetime
    text: str

    def timers(self) -> Collection[Hashable]:
        return [self.date]


class ReminderChanged(Fact, tag="reminder_changed"):
    date: datetime
    text: str
    change: Literal["set", "removed", "reached"]

    @property
    def is_notable(self) -> bool:
        return self.change == "reached"

    def told(self) -> Telling:
        texts = {"set": _("Reminder set"), "removed": _("Reminder removed"), "reached": _("Time stops for a reminder")}
        return Telling(
            texts[self.change], (_("{date}", date=self.date),), "plain" if self.is_notable else "quiet", quote=self.text
        )


def ring(play: Play) -> bool:
    """Ring the reminders that are due. Returns whether there were any."""
    reached = [each for each in play.table.all(Reminder) if each.date <= play.clock.now]
    for reminder in reached:
        play.remove(reminder)
        alert_keeper(play, ReminderChanged(date=reminder.date, text=reminder.text, change="reached"))
    return bool(reached)


class SetReminder(Command):
    """Have time stop at a date, and say why. Players are not told."""

    label: ClassVar[Phrase] = _("A reminder")

    type: Literal["set_reminder"] = "set_reminder"
    date: GameDate
    text: Paragraph

    def apply(self, play: Play) -> Made:
        within_the_calendar(self.date)
        if self.date <= play.clock.now:
            raise Refusal(Code.PAST_DATE, _("A reminder needs a date still to come."), field="date")
        play.note(ReminderChanged(date=self.date, text=self.text, change="set"))
        return Made(play.add(Reminder(date=self.date, text=self.text)).id)


class RemoveReminder(Command):
    """Remove a reminder."""

    label: ClassVar[Phrase] = _("A reminder")

    type: Literal["remove_reminder"] = "remove_reminder"
    reminder: Id

    def apply(self, play: Play) -> None:
        reminder = play.get(Reminder, self.reminder)
        play.remove(reminder)
        play.note(ReminderChanged(date=reminder.date, text=reminder.text, change="removed"))
