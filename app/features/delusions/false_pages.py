"""Lies about what an investigator reads: handouts, clues and people."""

from collections.abc import Sequence
from typing import ClassVar, Self

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.board.finds import Find, announce_find, new_find
from app.features.board.postings import Posting
from app.features.delusions.delusion import Kind, Lie
from app.features.handouts.handouts import Copy, Handout, HandoutReceived, hand_over, new_copy
from app.features.notices.notices import Notice
from app.features.pages.pages import Leaf
from app.words import Phrase, _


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
    shows_at_once: ClassVar = False

    handout: str
    instead_of: str
    # Theirs, as the reveal will name it.
    title: str
    # They are to read the true one first.
    waits: bool = False

    def reads_true(self, table: Table) -> bool:
        false, true = (table.get(Handout, id) for id in (self.handout, self.instead_of))
        return all(getattr(false, part) == getattr(true, part) for part in ("title", "style", "told", "picture"))

    def ripened(self, table: Table, investigator: str) -> Self:
        if not self.waits:
            return self
        held = {e.id for e in perceive(table, [investigator]).owned(Copy, investigator) if e.handout == self.instead_of}
        notices = (each.fact for each in table.owned(Notice, investigator))
        unread = {each.handout_copy for each in notices if isinstance(each, HandoutReceived)}
        return self.but(waits=False) if held - unread else self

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
            if page.handout == self.instead_of and not self.waits:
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
    shows_at_once: ClassVar = False

    instead_of: str
    seeming: Find

    def reads_true(self, table: Table) -> bool:
        return self.seeming.reading(table.get(Leaf, self.instead_of)) == self.seeming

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
