"""What things cost in Tension: a list that the keeper can rewrite."""

import re
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import reduce
from typing import ClassVar, Literal

from pydantic import Field

from app.content import load
from app.dice.loss import parse_loss
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import LongText
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE
from app.features.scenarios.parcel import OwnList
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.options import options
from app.words import Phrase, Term, _, fold, signed, spellings

MOST_EVENTS = 200


class Event(Frozen):
    boxes: int
    name: Term | str
    minimum: int = 0

    @property
    def keywords(self) -> Term | str:
        return _KEYWORDS.get(self.name.english, "") if isinstance(self.name, Term) else ""

    def is_found_by(self, text: str) -> bool:
        """Each word typed begins one of its own, in any language."""
        texts = (*spellings(self.name), *spellings(self.keywords))
        own, typed = _words(" ".join(texts)), [word.removesuffix("s") for word in _words(text) if len(word) > 2]
        return bool(typed) and all(any(each.startswith(word) for each in own) for word in typed)


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


@dataclass(frozen=True, slots=True)
class _Listed:
    boxes: int
    name: Term
    keywords: Term | str = ""


_LISTED = load("metal/events", dict[str, _Listed]).values()
EVENTS = tuple(Event(boxes=each.boxes, name=each.name) for each in _LISTED)
_KEYWORDS = {each.name.english: each.keywords for each in _LISTED}


class EventList(OwnList, tag="metal.event_list"):
    shelf: ClassVar[str] = "event_lists"
    title: ClassVar[Phrase] = _("What things cost in Tension")

    events: tuple[Event, ...]

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def events(table: Table) -> tuple[Event, ...]:
    return next((each.events for each in table.all(EventList)), EVENTS)


def read_event(table: Table, text: str) -> Event:
    """One from the list, a number of boxes, or a percentile loss."""
    for event in events(table):
        if event.name.matches(text) if isinstance(event.name, Term) else fold(event.name) == fold(text):
            return event
    if re.fullmatch(r"\s*[0-9]{1,2}\s*", text):
        return Event(boxes=int(text), name="")
    if "/" not in text:
        if found := [event for event in events(table) if event.is_found_by(text)]:
            names = reduce(lambda a, b: _("{first} · {then}", first=a, then=b), map(_priced, found))
            raise Refusal(Code.NOT_AN_EVENT, _("Pick one from the list: {events}", events=names), field="event")
        reason = _("“{text}” is not an event of the list, a number of boxes, or a loss like 1/1D6.", text=text)
        raise Refusal(Code.NOT_AN_EVENT, reason, field="event")
    boxes, minimum = options(table).converted(parse_loss(text).failure.most)
    return Event(boxes=boxes, name="", minimum=minimum)


def _priced(event: Event) -> Phrase:
    return _("{name} {by}", name=event.name, by=signed(event.boxes))


class EventsChanged(Fact, tag="metal.events_changed"):
    def told(self) -> Telling:
        return Telling(_("The list of events is rewritten"), tone="quiet")


class SetEvents(Command):
    """Rewrite the campaign's list of events."""

    label: ClassVar[Phrase] = _("Changing the settings")

    type: Literal["set_events"] = "set_events"
    text: LongText = Field(description="One to a line: its boxes, then its name. Blank, the list is Lucid's again.")

    def apply(self, play: Play) -> None:
        written = tuple(_event(line) for line in self.text.splitlines() if line.strip())
        if len(written) > MOST_EVENTS:
            raise Refusal(Code.INVALID, _("This is too long: {most} at most.", most=MOST_EVENTS), field="text")
        for old in play.table.all(EventList):
            play.remove(old)
        if written:
            play.add(EventList(events=written))
        play.note(EventsChanged())


def _event(line: str) -> Event:
    if not (match := re.fullmatch(r"([0-9]{1,2})\s+(.{1,120})", line.strip())):
        raise Refusal(
            Code.INVALID, _("“{text}” needs a number of boxes, then a short name.", text=line[:200]), field="text"
        )
    # A line left as it was keeps all its languages.
    known = (each.name for each in EVENTS if isinstance(each.name, Term) and each.name.matches(match[2]))
    return Event(boxes=int(match[1]), name=next(known, match[2]))
