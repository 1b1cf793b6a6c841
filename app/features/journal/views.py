"""The journal, as one seat reads it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple, cast

from app.engine.journal import EVERYONE, KEEPER, Fact, Journal, Line
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.undo.commands import LatestUndo
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.delusions.delusion import Delusion
from app.features.downtime.downtime import Digest
from app.features.fights.creatures import Creature
from app.features.notices.notices import Notice
from app.features.presence.whereabouts import present

LONGEST_UNFOLDED = 6
# On the shared screen.
LINES_SHOWN = 24

# For a player, a memory revealed to be false. For the keeper, whether a notice has been on the player's screen.
Mark = Literal["false", "seen", "unseen"]


class Marks(NamedTuple):
    """Whom one action's lines concern, among those whose memory of it is false, or who have yet to see it."""

    false: frozenset[str | None] = frozenset()
    unseen: frozenset[str | None] = frozenset()

    def on(self, line: Line) -> Mark | None:
        if line.reader != KEEPER:
            return "false" if line.about in self.false else None
        if not line.fact.sends_notice:
            return None
        return "unseen" if line.about in self.unseen else "seen"


def marks_by_action(table: Table) -> dict[str | None, Marks]:
    """From the table as the reader has it."""
    marks: dict[str | None, Marks] = defaultdict(Marks)
    for delusion in table.all(Delusion):
        if delusion.state == "revealed":
            for action in (delusion.sprung_in, *delusion.hurt_in):
                old = marks[action]
                marks[action] = old._replace(false=old.false | {delusion.owner})
    for notice in table.all(Notice):
        if not (notice.seen or notice.for_keeper):
            old = marks[notice.action]
            marks[notice.action] = old._replace(unseen=old.unseen | {notice.owner})
    return marks


class LineView(NamedTuple):
    day: date
    name: str | None
    fact: Fact
    mark: Mark | None


class Passage(NamedTuple):
    """The lines of one action."""

    at: datetime
    lines: tuple[LineView, ...]
    # For the keeper's undo.
    action: str | None = None
    topics: str = ""

    @property
    def gist(self) -> tuple[LineView, ...]:
        """What stands for it when it is long and spans days: the keeper's digest, or else the notable lines."""
        first, last = self.lines[0], self.lines[-1]
        if len(self.lines) <= LONGEST_UNFOLDED or first.day == last.day:
            return ()
        if isinstance(last.fact, Digest):
            return (last,)
        return tuple(line for line in self.lines if line.fact.is_notable) or (last,)


def readers(table: Table, seat: Seat) -> list[str]:
    if seat.role == "screen":
        return [EVERYONE]
    return [KEEPER] if seat.is_keeper else [each.id for each in seat.runs(table)]


def lines_for(journal: Journal, readers: Sequence[str]) -> Sequence[Line]:
    """Oldest first. Of two versions of a happening, a player with several investigators gets the first-hand one."""
    if len(readers) == 1:
        return journal.get(readers[0], ())
    versions = sorted((line for reader in readers for line in journal.get(reader, ())), key=_first_hand_last)
    return list({line.id: line for line in versions}.values())


def _first_hand_last(line: Line) -> tuple[int, bool]:
    return line.order, line.reader == line.about


class Passages:
    """An open page lists its whole recent journal at every change, and nearly all of it is as it was."""

    def __init__(self) -> None:
        self._marks: Mapping[str | None, Marks] = {}
        self._lines: list[Line] = []
        self._regions: list[Region] = []

    def of(self, table: Table, lines: Sequence[Line], prefix: str = "passage") -> list[Region]:
        """Newest first."""
        marks, lines = marks_by_action(table), list(lines)
        start, end, kept = self._still_there(lines) if marks == self._marks else (0, 0, [])

        def made(some: Sequence[Line]) -> list[Region]:
            return [_passage(prefix, tuple(own), marks) for _action, own in groupby(some, attrgetter("action"))][::-1]

        self._marks, self._lines, self._regions = marks, lines, [*made(lines[end:]), *kept, *made(lines[:start])]
        return self._regions

    def _still_there(self, lines: list[Line]) -> tuple[int, int, list[Region]]:
        """The old passages that are still whole, and where their lines start and end. A journal scrolls at its top."""
        old, kept = self._lines, list(self._regions)
        if not lines or lines[0] not in old:
            return 0, 0, []
        gone = old.index(lines[0])
        end = len(old) - gone
        if lines[:end] != old[gone:] or (end < len(lines) and lines[end].action == old[-1].action):
            return 0, 0, []
        while gone > 0:
            gone -= len(cast("Passage", kept.pop().value).lines)
        return -gone, end, kept


class _Latest(Passages):
    """Kept apart from the journal's."""


def passage_regions(table: Table, lines: Sequence[Line], prefix: str = "passage") -> list[Region]:
    return Passages().of(table, lines, prefix)


def _passage(prefix: str, lines: tuple[Line, ...], marks: Mapping[str | None, Marks]) -> Region:
    """Named after its last line, which is the last to scroll out of the journal."""
    mark = marks.get(lines[0].action, Marks()).on
    views = tuple(LineView(line.at.date(), line.name, line.fact, mark(line)) for line in lines)
    topics = " ".join(dict.fromkeys(line.fact.topic for line in lines if line.fact.topic))
    at = lines[-1].at if isinstance(lines[-1].fact, Digest) else lines[0].at
    can_undo = lines[0].reader == KEEPER and not lines[0].is_imported
    passage = Passage(at, views, lines[0].action if can_undo else None, topics)
    region = Region(f"{prefix}-{lines[-1].id}", "journal/passage.html", passage, shared=True)
    return _held_once(id(lines[0].fact), region)


@lru_cache(maxsize=1024)
def _held_once(_fact: int, region: Region) -> Region:
    """Onlookers are all told the very same fact, and can share one passage."""
    return region


def keeper_journal_slots(viewer: Viewer) -> Screen:
    table = viewer.table
    return {
        **single_region("redo", "journal/redo.html", next((each.label(table) for each in table.all(LatestUndo)), None)),
        "journal": viewer.memo.the(Passages).of(table, viewer.journal.get(KEEPER, ())),
    }


def player_journal_slots(viewer: Viewer) -> Screen:
    table, lines = viewer.table, lines_for(viewer.journal, viewer.mine)
    return {"latest": _latest(viewer, lines), "journal": viewer.memo.the(Passages).of(table, lines)}


def _latest(viewer: Viewer, lines: Sequence[Line]) -> list[Region]:
    """What last happened to the player's own investigators, but for what a notice has told them."""
    mine = viewer.mine
    own = [line for line in lines if line.about in mine]
    noticed = {line.action for line in own if line.fact.notice}
    action = next((line.action for line in reversed(own) if line.action not in noticed), None)
    whole = [line for line in lines if line.action == action]
    # With what a creature did to them, or suffered at their hands.
    last = [line for line in whole if line.about in mine or viewer.perceived.find(Creature, line.about)]
    # Named like its passage in the journal, by whose place the page tells whether it is new.
    return [each._replace(id=f"latest-{whole[-1].id}") for each in viewer.memo.the(_Latest).of(viewer.table, last)]


def public_lines(table: Table, journal: Journal) -> list[Line]:
    """Without what happened before someone came, or came back."""
    known = [{line.id for line in journal.get(each.id, ())} for each in present(table)]
    return [line for line in journal.get(EVERYONE, ())[-LINES_SHOWN:] if all(line.id in theirs for theirs in known)]
