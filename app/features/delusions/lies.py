"""Lies about what an investigator hears, holds or counts. Each reaches the player by the code of its true twin."""

from typing import ClassVar, Self

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.table import Table
from app.features.belongings.belongings import Belonging, BelongingGained, BelongingLost
from app.features.delusions.delusion import Kind, Lie, active_delusions
from app.features.sheets.sheets import bare_change
from app.features.whispers.passing import hand_note
from app.features.whispers.whispers import whisper
from app.words import Phrase, Term, _, signed


class Spoken(Lie, tag="lie.spoken"):
    kind: ClassVar[Kind] = "spoken"
    shows_at_once: ClassVar[bool] = False

    text: str

    def claim(self) -> Phrase:
        return _("“{text}”", text=self.text)


class FalseWhisper(Spoken, tag="lie.whisper"):
    kind: ClassVar = "whisper"

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        whisper(play, sheet, self.text, record)
        return self


class FalseNote(Lie, tag="lie.note"):
    kind: ClassVar = "note"

    writer: str
    text: str

    def claim(self) -> Phrase:
        return _("A note from {name}: “{text}”", name=self.writer, text=self.text)

    def reality(self) -> Phrase:
        return _("{name} never wrote it.", name=self.writer)

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        hand_note(play, sheet, self.writer, self.text, record)
        return self


class FalseGift(Lie, tag="lie.gift"):
    kind: ClassVar = "possession"

    name: str
    note: str

    def claim(self) -> Phrase:
        return _("{item}, in hand", item=self.name)

    def reality(self) -> Phrase:
        return _("It was never there.")

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        play.tell(sheet, record, BelongingGained(name=self.name, note=self.note))
        return self.but(imagined=play.numbered(Belonging(owner=sheet.id, name=self.name, note=self.note)))


class FalseLoss(Lie, tag="lie.loss"):
    kind: ClassVar = "possession"

    belonging: str
    name: str

    def claim(self) -> Phrase:
        return _("{item}, gone", item=self.name)

    def reality(self) -> Phrase:
        return _("It was there all along.")

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        noticed = perceive(play.table, [sheet.id]).find(Belonging, self.belonging)
        play.tell(sheet, record, BelongingLost(name=self.name) if noticed else None)
        return self

    def distort(self, table: Table, investigator: str) -> Table:
        belonging = table.find(Belonging, self.belonging)
        return table.without(belonging) if belonging else table

    def holds(self, table: Table, investigator: str) -> bool:
        return table.find(Belonging, self.belonging) is not None


class FalseNumber(Lie, tag="lie.number"):
    """An offset, so that real changes move the false number too."""

    kind: ClassVar = "number"

    track: str
    name: Term | str
    by: int
    # Once a false skill has been rolled, its tick follows what the player saw.
    ticked: bool | None = None

    def claim(self) -> Phrase:
        return _("{name} {by}", name=self.name, by=signed(self.by))

    def reality(self) -> Phrase:
        return _("The number on the sheet was wrong.")

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        believed = play.believed(sheet)
        play.tell(sheet, record, bare_change(believed, believed.distorted(self.track, self.by, None), self.track))
        return self

    def distort(self, table: Table, investigator: str) -> Table:
        if not self.holds(table, investigator):
            return table
        return table.holding(table.get(Investigator, investigator).distorted(self.track, self.by, self.ticked))

    def holds(self, table: Table, investigator: str) -> bool:
        return (sheet := table.find(Investigator, investigator)) is not None and sheet.can_seem_false(self.track)


def believe_ticked(play: Play, investigator: str, skill: str, ticked: bool) -> None:
    for delusion in active_delusions(play.table, investigator):
        if isinstance(delusion.lie, FalseNumber) and delusion.lie.track == skill:
            play.put(delusion.but(lie=delusion.lie.but(ticked=ticked)))
