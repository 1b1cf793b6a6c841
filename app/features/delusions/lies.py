"""The lies that a keeper can tell. Each is the twin of a true act, and reaches the player by the same code."""

from collections.abc import Sequence
from typing import ClassVar, Self

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.belongings.belongings import Belonging, BelongingGained, BelongingLost
from app.features.board.finds import Find, announce_find, new_find
from app.features.board.postings import Posting
from app.features.delusions.delusion import Kind, Lie, active_delusions
from app.features.handouts.handouts import Copy, Handout, hand_over, new_copy
from app.features.pages.pages import Leaf
from app.features.sheets.sheets import bare_change
from app.features.whispers.passing import hand_note
from app.features.whispers.whispers import whisper
from app.words import Phrase, Term, _, signed


class Spoken(Lie, tag="lie.spoken"):
    kind: ClassVar[Kind] = "spoken"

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


def _wording(table: Table, id: str) -> str:
    return handout.told.text if (handout := table.find(Handout, id)) else ""


class FalseHandout(Lie, tag="lie.handout"):
    """A document that nobody else got."""

    kind: ClassVar = "handout"

    handout: str
    title: str

    def claim(self) -> Phrase:
        return _("The handout “{title}”", title=self.title)

    def reality(self) -> Phrase:
        return _("There was no such document.")

    def wordings(self, table: Table) -> tuple[str, str]:
        return _wording(table, self.handout), ""

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        copy = play.numbered(new_copy(play, sheet, self.handout))
        hand_over(play, sheet, copy, record)
        return self.but(imagined=copy)

    def distort(self, table: Table, investigator: str) -> Table:
        """Shown the same document twice, truly or not, one has a single copy: the first."""
        table = super().distort(table, investigator)
        for later in [each for each in table.owned(Copy, investigator) if each.handout == self.handout][1:]:
            table = table.without(later)
        return table

    def forges(self, page: str) -> bool:
        return page == self.handout

    def holds(self, table: Table, investigator: str) -> bool:
        return table.find(Handout, self.handout) is not None


class OwnVersion(Lie, tag="lie.own_version"):
    """Their copy of a handout reads otherwise, whether they have it already or are shown it later."""

    kind: ClassVar = "handout"

    handout: str
    instead_of: str
    # Theirs, as the reveal will name it.
    title: str

    def claim(self) -> Phrase:
        return _("The wording of “{title}”", title=self.title)

    def reality(self) -> Phrase:
        return _("It says something else. Read it again.")

    def wordings(self, table: Table) -> tuple[str, str]:
        """The true one only if somebody was shown it."""
        is_known = any(each.handout == self.instead_of for each in table.all(Copy))
        return (_wording(table, self.handout), _wording(table, self.instead_of)) if is_known else ("", "")

    def distort(self, table: Table, investigator: str) -> Table:
        pages: list[Copy | Posting] = [*table.owned(Copy, investigator), *table.all(Posting)]
        for page in pages:
            if page.handout == self.instead_of:
                table = table.holding(page.but(handout=self.handout))
        return table

    def forges(self, page: str) -> bool:
        return page == self.handout

    def holds(self, table: Table, investigator: str) -> bool:
        return all(table.find(Handout, id) for id in (self.handout, self.instead_of))


class FalseFind(Lie, tag="lie.find"):
    """A clue that nobody else found. It reads as its page did when it was sprung."""

    kind: ClassVar[Kind] = "clue"

    page: str
    title: str

    def claim(self) -> Phrase:
        return _("The clue “{title}”", title=self.title)

    def reality(self) -> Phrase:
        return _("There was nothing to find.")

    def wordings(self, table: Table) -> tuple[str, str]:
        return self.imagined.text if isinstance(self.imagined, Find) else "", ""

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        find = play.numbered(new_find(play, sheet, play.get(Leaf, self.page)))
        announce_find(play, sheet, find, record)
        return self.but(imagined=find)

    def distort(self, table: Table, investigator: str) -> Table:
        """Found twice, truly or not, it is one card: the first. What they shared of it goes with that one."""
        table = super().distort(table, investigator)
        finds = [each for each in table.owned(Find, investigator) if each.page == self.page]
        for later in finds[1:]:
            table = table.without(later)
            for posting in (each for each in table.all(Posting) if each.find == later.id):
                table = table.holding(posting.but(find=finds[0].id))
        return table

    def forges(self, page: str) -> bool:
        return page == self.page

    def holds(self, table: Table, investigator: str) -> bool:
        return (page := table.find(Leaf, self.page)) is not None and page.kind == self.kind


class FalseAcquaintance(FalseFind, tag="lie.acquaintance"):
    kind: ClassVar = "person"

    def claim(self) -> Phrase:
        return _("Meeting {name}", name=self.title)

    def reality(self) -> Phrase:
        return _("There was nobody there.")


class MisreadFind(Lie, tag="lie.misread_find"):
    """A true clue or person reads as another page did, whether they have it already or find it later."""

    kind: ClassVar = "clue"

    instead_of: str
    seeming: Find

    def claim(self) -> Phrase:
        return _("The card “{title}”", title=self.seeming.title)

    def reality(self) -> Phrase:
        return _("It says something else. Read it again.")

    def wordings(self, table: Table) -> tuple[str, str]:
        return next(((self.seeming.text, e.text) for e in table.all(Find) if e.page == self.instead_of), ("", ""))

    def distort(self, table: Table, investigator: str) -> Table:
        for find in table.all(Find):
            if find.page == self.instead_of:
                table = table.holding(
                    find.but(**self.seeming.model_dump(include={"title", "text", "picture", "pictures"}))
                )
        return table

    def forges(self, page: str) -> bool:
        return page == self.seeming.page

    @property
    def things(self) -> Sequence[Thing]:
        return (self.seeming,)

    def holds(self, table: Table, investigator: str) -> bool:
        return table.find(Leaf, self.instead_of) is not None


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
        return table.get(Investigator, investigator).can_seem_false(self.track)


def believe_ticked(play: Play, investigator: str, skill: str, ticked: bool) -> None:
    for delusion in active_delusions(play.table, investigator):
        if isinstance(delusion.lie, FalseNumber) and delusion.lie.track == skill:
            play.put(delusion.but(lie=delusion.lie.but(ticked=ticked)))
