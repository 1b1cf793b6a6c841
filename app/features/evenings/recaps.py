"""Taking stock of an investigator, and saying what has changed since."""

from collections.abc import Iterator
from datetime import datetime
from functools import reduce
from typing import ClassVar

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.journal import Fact, Telling
from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.features.afflictions.afflictions import Affliction
from app.features.belongings.belongings import Belonging
from app.features.books.library import KnownSpell, Library, Reading, Spell, Tome
from app.features.books.study import Study
from app.features.fights.weapons import Weapon
from app.features.handouts.handouts import Copy, Handout
from app.features.presence.fallen import Epitaph
from app.features.sheets.sheets import Shift
from app.words import Phrase, Term, Words, _, ngettext

Names = tuple[Term | str, ...]


class Stock(Frozen):
    """An investigator's state at one moment: the true one, or the one that their player perceives."""

    numbers: dict[str, int]
    learned: Names
    held: Names
    afflictions: Names
    buried: bool = False
    read: Names = ()
    # None in a stock from before this was counted, against which nothing is news.
    lore: Names | None = None

    @classmethod
    def of(cls, table: Table, who: str) -> "Stock":
        readings = [(each, table.get(Tome, each.tome).title) for each in table.owned(Reading, who)]
        sheet, library = table.get(Investigator, who), Library.of(table)
        return cls(
            numbers={each.key: each.current for each in sheet.numbers()},
            learned=tuple(table.get(Spell, each.spell).name for each in table.owned(KnownSpell, who)),
            read=tuple(title for reading, title in readings if library.has_read(table, reading)),
            lore=tuple(library.lore(sheet)),
            held=(
                *(title for reading, title in readings if reading.held),
                *(table.get(Handout, each.handout).title for each in table.owned(Copy, who)),
                *(each.name for each in table.owned(Belonging, who)),
                *(each.name for each in table.owned(Weapon, who)),
            ),
            afflictions=tuple(each.name for each in table.owned(Affliction, who)),
            buried=bool(table.owned(Epitaph, who)),
        )


class Fortunes(Frozen):
    """What one investigator has lost and learned, and what is still running."""

    name: str
    shifts: tuple[Shift, ...]
    learned: Names
    gained: Names
    lost: Names
    afflictions: Names
    insane: bool
    studies: tuple[tuple[str, datetime | None], ...]
    delusions: int = 0
    dead: bool = False
    lost_to_madness: bool = False
    read: Names = ()

    @classmethod
    def since(cls, before: Stock | None, table: Table, who: str) -> "Fortunes":
        sheet, now, clock = table.get(Investigator, who), Stock.of(table, who), table.the(Clock)
        before = before or now
        shifts = (
            Shift(name=each.name, before=before.numbers.get(each.key, each.current), after=each.current)
            for each in sheet.numbers()
        )
        studies = (each for each in table.owned(Study, who) if each.state == "under_way")
        lore = () if before.lore is None else _new(now.lore or (), before.lore)
        return cls(
            name=sheet.name,
            shifts=tuple(each for each in shifts if each.before != each.after),
            learned=(*lore, *_new(now.learned, before.learned)),
            # An older stock has its books among what was learned.
            read=_new(now.read, (*before.read, *before.learned)),
            gained=_new(now.held, before.held),
            lost=_new(before.held, now.held),
            afflictions=_new(now.afflictions, before.afflictions),
            insane=sheet.insane and not sheet.dead,
            dead=sheet.dead,
            lost_to_madness=sheet.insanity == "permanent" and not sheet.dead,
            studies=tuple((s.subject(table), None if s.due_at is None else clock.date_at(s.due_at)) for s in studies),
        )

    def told(self) -> Iterator[Phrase]:
        if self.dead:
            yield _("Dead")
        if self.lost_to_madness:
            yield _("Lost to madness")
        yield from (each.told() for each in self.shifts)
        lists = (
            (_("has read"), self.read),
            (_("learned"), self.learned),
            (_("gained"), self.gained),
            (_("lost"), self.lost),
            (_("now afflicted with"), self.afflictions),
        )
        yield from (_("{name}: {value}", name=label, value=names) for label, names in lists if names)
        if self.insane:
            yield _("still not in their right mind")
        for subject, date in self.studies:
            yield (
                _("studying {subject} until {date}", subject=subject, date=date.date())
                if date
                else _("studying {subject}", subject=subject)
            )
        if self.delusions:
            yield ngettext("{n} delusion", "{n} delusions", self.delusions)


def _new(now: Names, before: Names) -> Names:
    return tuple(dict.fromkeys(name for name in now if name not in before))


class Recap(Fact, tag="recap"):
    notice: ClassVar = "evenings/recap.html"

    date: datetime
    # A player's has only their own.
    fortunes: tuple[Fortunes, ...]
    for_keeper: bool = False
    reminders: tuple[tuple[datetime, str], ...] = ()
    # For a player: the others who have entered the memorial.
    mourned: tuple[str, ...] = ()

    def discreet(self) -> Fact:
        return self.but(fortunes=tuple(each.but(insane=False) for each in self.fortunes))

    @property
    def sends_notice(self) -> bool:
        return False

    def told(self) -> Telling:
        why: list[Words] = [_("It is {date}", date=self.date)]
        for each in self.fortunes:
            said = tuple(each.told()) or (_("nothing of note"),)
            why += [_("{name}: {value}", name=each.name, value=_joined(said))] if self.for_keeper else said
        why += [_("{name} is in the memorial", name=name) for name in self.mourned]
        why += [_("{date} — {event}", date=date, event=text) for date, text in self.reminders]
        return Telling(_("Where we left off"), tuple(why), listed=True)


def _joined(parts: tuple[Phrase, ...]) -> Phrase:
    return reduce(lambda first, then: _("{first} · {then}", first=first, then=then), parts)
