"""A page of the case file."""

from abc import abstractmethod
from collections.abc import Collection
from hashlib import sha256
from typing import ClassVar, Literal, Self

from app.engine.play import Play
from app.engine.things import Thing
from app.words import Phrase, _

LeafKind = Literal["person", "place", "clue", "note"]
Kind = Literal["scene", "person", "place", "clue", "handout", "note"]

KINDS: dict[Kind, Phrase] = {
    "scene": _("Scene"),
    "person": _("Person"),
    "place": _("Place"),
    "clue": _("Clue"),
    "handout": _("Handout"),
    "note": _("Note"),
}


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


class Page(Thing):
    # Scenes and handouts have shelves of their own, and a page is looked for on all of them.
    shelf: ClassVar[str] = ""

    title: str
    folder: str = ""
    # The name of the file that it came from, without its ending. Links may use it.
    file: str = ""
    # The ids of the pictures in its text, by what the text calls them.
    pictures: dict[str, str] = {}
    pinned: bool = False
    # The digest of its text as a file last brought it, which shows which of the two has changed since.
    imported: str = ""

    @property
    @abstractmethod
    def kind(self) -> Kind: ...

    @property
    @abstractmethod
    def body(self) -> str:
        """Its text."""

    @abstractmethod
    def with_body(self, text: str) -> Self: ...

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.pictures.values()

    def is_within(self, folder: str) -> bool:
        return not folder or f"{self.folder}/".startswith(f"{folder}/")

    def throw_away(self, play: Play) -> None:
        play.remove(self)


class Leaf(Page, tag="page"):
    """Any page that is neither a scene nor a handout."""

    shelf: ClassVar[str] = "pages"
    counted_as: ClassVar = _("pages")

    filed_as: LeafKind = "note"
    text: str = ""
    # What the players know it as, where its title would tell too much.
    seen_as: str = ""
    # A portrait, or the view of a place.
    picture: str | None = None

    @property
    def kind(self) -> LeafKind:
        return self.filed_as

    @property
    def body(self) -> str:
        return self.text

    def with_body(self, text: str) -> Self:
        return self.but(text=text)

    @property
    def known_as(self) -> str:
        return self.seen_as or self.title

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.picture, *self.pictures.values()
