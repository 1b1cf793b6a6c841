"""What the chronicle's chart is drawn from: a second journal, of each investigator's first track and its landmarks."""

from collections.abc import Sequence
from functools import cached_property

from app.engine.clock import Clock
from app.engine.investigators import Investigator
from app.engine.journal import KEEPER, Fact, Line, Telling
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.delusions.delusion import Delusion


class Level(Fact, tag="chart_level"):
    """Sanity or Tension has moved. It does not say why, so a false move is the same as a true one."""

    before: int
    after: int

    def told(self) -> Telling:
        return Telling(f"{self.before} → {self.after}")


class ChartedPlay(Play):
    """It also looks before each move of the clock, so that what a downtime brings is charted at its own date."""

    @cached_property
    def _pen(self) -> "_Pen":
        return _Pen(self)

    def _record(self, thing: Thing, after: Thing | None) -> None:
        # Asked for at the first change, the pen starts from the table as it was.
        pen = self._pen
        if isinstance(thing, Clock):
            pen.catch_up()
        super()._record(thing, after)

    def charted(self) -> Sequence[Line]:
        """An undo charts nothing: it takes back what was charted."""
        if self.is_rewinding:
            return ()
        self._pen.catch_up()
        return self._pen.lines


class _Pen:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.lines: list[Line] = []
        self._table, self._lines_read = play.table, 0

    def catch_up(self) -> None:
        before, after = self._table, self.play.table
        same_lies = before.shelves.get(Delusion.shelf) is after.shelves.get(Delusion.shelf)
        for sheet in after.all(Investigator):
            if (was := before.find(Investigator, id := sheet.id)) and not (was is sheet and same_lies):
                self._compare(KEEPER, id, before, after)
                self._compare(id, id, perceive(before, [id]), perceive(after, [id]))
        for line in self.play.lines[self._lines_read :]:
            if line.about and line.reader in (KEEPER, line.about) and line.fact.landmark:
                self._write(line.reader, line.about, line.fact)
        self._table, self._lines_read = after, len(self.play.lines)

    def _compare(self, reader: str, investigator: str, *tables: Table) -> None:
        before, after = (table.get(Investigator, investigator).tracks()[0].current for table in tables)
        if before != after:
            self._write(reader, investigator, Level(before=before, after=after))

    def _write(self, reader: str, about: str, fact: Fact) -> None:
        action, order = self.play.action, len(self.lines)
        self.lines.append(Line(f"{action}-{order}", order, action, reader, self.play.clock.now, about, None, fact))
