"""What the chronicle's chart is drawn from: a second journal, of each investigator's first track and its landmarks."""

from collections.abc import Sequence

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.journal import KEEPER, Fact, Line, Telling
from app.engine.perception import Illusion, perceive
from app.engine.table import Table


class Level(Fact, tag="chart_level"):
    """Sanity or Tension has moved. It does not say why, so a false move is the same as a true one."""

    before: int
    after: int

    def told(self) -> Telling:
        return Telling(f"{self.before} → {self.after}")


class Chart:
    """The chart's lines for one command."""

    def __init__(self, table: Table, action: str) -> None:
        self.lines: list[Line] = []
        self._table, self._action, self._lines_read = table, action, 0

    def catch_up(self, after: Table, journal: Sequence[Line]) -> None:
        """Chart all that has changed since the last call."""
        before, self._table = self._table, after
        same_lies = before.all(Illusion) == after.all(Illusion)
        for sheet in after.all(Investigator):
            if (was := before.find(Investigator, id := sheet.id)) and not (was is sheet and same_lies):
                self._compare(KEEPER, id, before, after)
                self._compare(id, id, perceive(before, [id]), perceive(after, [id]))
        for line in journal[self._lines_read :]:
            if line.about and line.reader in (KEEPER, line.about) and line.fact.landmark:
                self._write(line.reader, line.about, line.fact)
        self._lines_read = len(journal)

    def _compare(self, reader: str, investigator: str, *tables: Table) -> None:
        before, after = (table.get(Investigator, investigator).tracks()[0].current for table in tables)
        if before != after:
            self._write(reader, investigator, Level(before=before, after=after))

    def _write(self, reader: str, about: str, fact: Fact) -> None:
        action, order, now = self._action, len(self.lines), self._table.the(Clock).now
        line = Line(
            id=f"{action}-{order}", order=order, action=action, reader=reader, at=now, about=about, name=None, fact=fact
        )
        self.lines.append(line)
