"""What an investigator has of a page: a clue found, a person met or a place seen. The page stays with the keeper."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, GroupCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.perception import Illusion, perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.notices.notices import deliver
from app.features.pages.pages import Leaf
from app.features.pages.told import Told, told
from app.features.presence.tonight import tonight
from app.refusal import Forbidden, NotFound
from app.refusal_codes import Code
from app.words import Phrase, _

FindKind = Literal["clue", "person", "place"]

_NO_SUCH: dict[FindKind, Phrase] = {
    "clue": _("That clue is not in the case file, or no longer."),
    "person": _("That person is not in the case file, or no longer."),
    "place": _("That place is not in the case file, or no longer."),
}


class Find(Thing, tag="find"):
    shelf: ClassVar[str] = "finds"
    counted_as: ClassVar = _("cards on boards")
    most: ClassVar[int] = 20_000
    visibility: ClassVar = Visibility(
        owner=("kind", "title", "text", "picture", "pictures", "evening"), reveals=("pictures_shown",), revealable=True
    )

    page: str
    kind: FindKind
    evening: int = 0
    # All that they are given of the page. It follows the page as that is rewritten.
    title: str = ""
    text: str = ""
    picture: str | None = None
    pictures: tuple[tuple[str, str], ...] = ()

    def reading(self, page: Leaf) -> Self:
        text, pictures = told(page.title, page.text, page.pictures, only_aloud=True) if self.kind == "clue" else Told()
        return self.but(title=page.known_as, text=text, picture=page.picture, pictures=pictures)

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.picture, *(id for _name, id in self.pictures)

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.page

    def unique_keys(self) -> Collection[Hashable]:
        return [self.page] if self.owner else ()

    def owner_leaves(self, play: Play) -> None:
        """What they shared stays with the party."""
        if any(self.id in each.refers_to() for each in play.table):
            play.put(self.but(owner=None))
        else:
            play.remove(self)

    def settle(self, play: Play) -> None:
        if self.page not in play.changes and self.id not in play.changes:
            return
        page = play.table.find(Leaf, self.page)
        if page is None or page.kind != self.kind:
            play.remove(self)
        elif (read := self.reading(page)) != self:
            play.put(read)


class FindView(NamedTuple):
    id: str
    kind: FindKind
    title: str
    text: str
    picture: str | None
    pictures: tuple[tuple[str, str], ...]


def find_view(id: str, find: Find) -> FindView:
    return FindView(id, find.kind, find.title, find.text, find.picture, find.pictures)


class Found(Fact, tag="found"):
    notice: ClassVar = "board/notice.html"
    encloses: ClassVar = True

    kind: FindKind
    title: str
    find: str

    def told(self) -> Telling:
        texts = {
            "clue": _("Finds a clue: {title}", title=self.title),
            "person": _("Meets: {name}", name=self.title),
            "place": _("Comes to know a place: {title}", title=self.title),
        }
        return Telling(texts[self.kind], tone="good" if self.kind == "clue" else "plain")

    @property
    def sends_notice(self) -> bool:
        return self.kind == "clue"

    def enclosure(self, table: Table) -> FindView | None:
        return find_view(find.id, find) if (find := table.find(Find, self.find)) else None


def page_of_kind(table: Table, kind: FindKind, id: str | None) -> Leaf:
    if (page := table.find(Leaf, id)) is None or page.kind != kind:
        raise NotFound(_NO_SUCH[kind], field=kind)
    return page


def find_held(table: Table, investigator: str, page: str) -> Find | None:
    return next((each for each in table.owned(Find, investigator) if each.page == page), None)


def new_find(play: Play, sheet: Investigator, page: Leaf) -> Find:
    assert page.kind != "note"
    return Find(owner=sheet.id, page=page.id, kind=page.kind, evening=tonight(play.table)).reading(page)


def announce_find(play: Play, sheet: Investigator, find: Find, keeper: Fact | None = None) -> None:
    """Tell them of a find, true or imagined, under the title that they see. With a picture, it sends a notice."""
    perceived = perceive(play.table, [sheet.id])
    seen = perceived.find(Find, find.id) or find_held(perceived, sheet.id, find.page) or find
    fact = Found(kind=seen.kind, title=seen.title, find=seen.id)
    play.tell(sheet, keeper or fact.but(title=find.title), fact)
    if fact.sends_notice or seen.picture:
        deliver(play, sheet, fact)


def give_find(play: Play, sheet: Investigator, page: Leaf) -> None:
    """Give them a page. A clue that they already have is announced again."""
    held = find_held(play.table, sheet.id, page.id)
    if not held or page.kind == "clue":
        announce_find(play, sheet, held or play.add(new_find(play, sheet, page)))


def clue_at_stake(play: Play, clue: str | None) -> str | None:
    """The clue that a roll is asked for, checked."""
    if clue and not play.by_keeper:
        raise Forbidden(_("Only the keeper can do that."))
    return clue and true_page(play, "clue", clue).id


def earn_clue(play: Play, investigator: str, clue: str | None) -> None:
    """Give them the clue that a roll has won, unless its page was removed while the roll waited."""
    page, sheet = play.table.find(Leaf, clue), play.table.find(Investigator, investigator)
    if page and page.kind == "clue" and sheet:
        give_find(play, sheet, page)


def true_page(play: Play, kind: FindKind, id: str) -> Leaf:
    page = page_of_kind(play.table, kind, id)
    if any(each.forges(page.id) for each in play.table.all(Illusion)):
        play.forbid(Code.FORGED, _("That page is the false one in a delusion. Given like this, it becomes true."))
    return page


def give_page(play: Play, command: GroupCommand, kind: FindKind, id: str) -> Leaf:
    """Give a page to everyone that the command names."""
    page = true_page(play, kind, id)
    for sheet in command.chosen(play, Investigator):
        give_find(play, sheet, page)
    return page


class RevealClue(GroupCommand):
    """Give investigators a clue: its read-aloud text, or if it has none, all but its comments and callouts."""

    label: ClassVar[Phrase] = _("Revealing a clue")
    cue_kind: ClassVar = "clue"

    type: Literal["reveal_clue"] = "reveal_clue"
    clue: Id = Field(description="A page.")

    def apply(self, play: Play) -> None:
        give_page(play, self, "clue", self.clue)


class VisitPlace(GroupCommand):
    """Put a place on investigators' boards: its name and its picture, and nothing else of the page."""

    label: ClassVar[Phrase] = _("Showing a place")
    cue_kind: ClassVar = "place"

    type: Literal["visit_place"] = "visit_place"
    place: Id = Field(description="A page.")

    def apply(self, play: Play) -> None:
        give_page(play, self, "place", self.place)


class FindTaken(Fact, tag="find_taken"):
    title: str

    def told(self) -> Telling:
        return Telling(_("Off their board: {title}", title=self.title), tone="quiet")


class TakeFind(Command):
    """Take a clue, a person or a place off an investigator's board. Only the keeper is told."""

    label: ClassVar[Phrase] = _("Taking something off a board")

    type: Literal["take_find"] = "take_find"
    find: Id = Field(description="The `id` in their `finds`.")

    def apply(self, play: Play) -> None:
        find = play.get(Find, self.find)
        play.tell(play.get(Investigator, find.owner), FindTaken(title=find.title))
        play.remove(find)
