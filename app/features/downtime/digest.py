"""What a downtime's digest holds: what mattered on each day, and where everyone stands at the end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import reduce
from itertools import groupby

from app.engine.characters import Investigator
from app.engine.journal import KEEPER, AnyFact, Fact, Line
from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.words import Phrase, Term, Words, _

LONGEST_DIGEST = 300


class Event(Frozen):
    at: datetime
    name: str | None
    fact: AnyFact

    def told(self) -> Words:
        told = self.fact.told()
        return told.text if self.name else told.quote or told.text


def events_in(lines: Iterable[Line]) -> list[Event]:
    kept = (line for line in lines if line.reader == KEEPER and (line.fact.is_notable or _is_a_failed_roll(line.fact)))
    return [Event(at=line.at, name=line.name, fact=line.fact) for line in kept]


def _is_a_failed_roll(fact: Fact) -> bool:
    told = fact.told()
    return told.roll is not None and told.tone == "bad"


@dataclass(slots=True)
class _Row:
    name: str | None
    what: Words
    days: list[date]

    def told(self) -> Phrase:
        event = _("{name}: {value}", name=self.name, value=self.what) if self.name else self.what
        if len(self.days) == 1:
            return _("{date} — {event}", date=self.days[0], event=event)
        return _(
            "{first} to {last}, {n} times — {event}",
            first=self.days[0],
            last=self.days[-1],
            n=len(self.days),
            event=event,
        )


def by_day(events: Sequence[Event]) -> list[Phrase]:
    """A row for each day and person. Days on which the same thing befell them again share one."""
    rows: list[_Row] = []
    latest: dict[str | None, _Row] = {}
    for (day, name), own in groupby(events, lambda event: (event.at.date(), event.name)):
        what = reduce(lambda a, b: _("{first} · {then}", first=a, then=b), (event.told() for event in own))
        if name in latest and latest[name].what == what:
            latest[name].days.append(day)
        else:
            latest[name] = _Row(name, what, [day])
            rows.append(latest[name])
    return [row.told() for row in rows]


class StartingLevel(Frozen):
    """Someone's Sanity, or what their ruleset has in its place."""

    investigator: str
    value: int


class NetChange(Frozen):
    name: str
    track: Term | str
    before: int
    after: int

    def told(self) -> Phrase:
        shift = _("{name} {before} → {after}", name=self.track, before=self.before, after=self.after)
        return _("In all — {name}: {value}", name=self.name, value=shift)


def levels(table: Table) -> tuple[StartingLevel, ...]:
    return tuple(
        StartingLevel(investigator=each.id, value=each.tracks()[0].current) for each in table.all(Investigator)
    )


def shifts(table: Table, since: Sequence[StartingLevel]) -> tuple[NetChange, ...]:
    """Quiet nights have no row of their own, so the rows alone do not add up to this."""
    found = []
    for level in since:
        sheet = table.find(Investigator, level.investigator)
        if sheet and (track := sheet.tracks()[0]).current != level.value:
            found.append(NetChange(name=sheet.name, track=track.name, before=level.value, after=track.current))
    return tuple(found)
