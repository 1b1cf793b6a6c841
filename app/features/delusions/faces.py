"""Someone under another name and portrait: for everybody, or in one investigator's eyes."""

from collections.abc import Collection, Mapping
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character, Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.things import Thing
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.board.finds import Find, page_of_kind
from app.features.board.postings import Posting
from app.features.delusions.delusion import Kind, Lie
from app.features.fights.creatures import Creature
from app.features.pages.pages import Leaf
from app.features.pictures.pictures import Picture
from app.features.presence.whereabouts import present
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


def name_of(table: Table, who: str) -> str:
    """Of an investigator, a creature or a person of the case file, as the players know it."""
    character = table.find(Character, who)
    return character.name if character else page_of_kind(table, "person", who).known_as


def _disguised(table: Table, who: Character, name: str, portrait: str | None) -> list[Thing]:
    """The picture becomes a portrait, which every seat may see."""
    picture = table.find(Picture, portrait)
    if picture and isinstance(who, Investigator):
        return [who.but(name=name, portrait=picture.id), picture.but(portrait=True)]
    return [who.but(name=name)]


def _signed_anew(table: Table, who: str, name: str) -> list[Posting]:
    return [each.but(signed=name) for each in table.all(Posting) if each.author == who]


class FaceChanged(Fact, tag="face_changed"):
    was: str
    now: str

    def told(self) -> Telling:
        return Telling(_("{name} is now seen as “{other}”", name=self.was, other=self.now), tone="quiet")


class ChangeFace(Command):
    """Change how the players know someone. They are given no line about it."""

    label: ClassVar[Phrase] = _("Another face")

    type: Literal["change_face"] = "change_face"
    who: Id = Field(description="An investigator, a creature, or the page of a person.")
    name: Name
    portrait: Id | None = Field(default=None, description="A picture. Left out, theirs stays.")

    def apply(self, play: Play) -> None:
        play.note(FaceChanged(was=name_of(play.table, self.who), now=self.name))
        portrait = play.get(Picture, self.portrait).id if self.portrait else None
        namesakes = [each for each in play.table.all(Creature) if each.name == self.name and each.id != self.who]
        if namesakes and play.table.find(Creature, self.who):
            raise Refusal(Code.INVALID, _("Another creature has that name."), field="name")
        if who := play.table.find(Character, self.who):
            disguise = _disguised(play.table, who, self.name, portrait)
            for thing in (*disguise, *_signed_anew(play.table, who.id, self.name)):
                play.put(thing)
        else:
            page = play.get(Leaf, self.who)
            play.put(page.but(seen_as=self.name, picture=portrait or page.picture))


class FalseFace(Lie, tag="lie.face"):
    kind: ClassVar[Kind] = "face"

    who: str
    true_name: str
    name: str
    portrait: str | None

    def claim(self) -> Phrase:
        return _("“{text}”", text=self.name)

    def reality(self) -> Phrase:
        return _("It was {name}.", name=self.true_name)

    @property
    def hides_someone(self) -> bool:
        return True

    def distort(self, table: Table, investigator: str) -> Table:
        for posting in _signed_anew(table, self.who, self.name):
            table = table.holding(posting)
        for find in (each for each in table.all(Find) if each.page == self.who):
            table = table.holding(find.but(title=self.name, picture=self.portrait or find.picture))
        who = table.find(Character, self.who)
        for thing in _disguised(table, who, self.name, self.portrait) if who else ():
            table = table.holding(thing)
        return table

    def aliases(self, table: Table) -> Mapping[str, str]:
        return {name_of(table, self.who): self.name} if self._is_there(table) else {}

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return (self.portrait,)

    def holds(self, table: Table, investigator: str) -> bool:
        return self._is_there(table)

    def _is_there(self, table: Table) -> bool:
        page = table.find(Leaf, self.who)
        return page.kind == "person" if page else table.find(Character, self.who) is not None


def face_dialog(viewer: Viewer) -> Context:
    table, pages = viewer.table, viewer.table.all(Leaf)
    met = {each.page for each in table.all(Find) if each.kind == "person"}
    others = [each for each in (*present(table), *table.all(Creature)) if each.id != viewer.who]
    return {
        "sheet": viewer.sheet,
        "people": [*(Choice(e.id, e.name) for e in others), *(Choice(e.id, e.title) for e in pages if e.id in met)],
        "portraits": [Choice(e.picture, e.title) for e in pages if met and e.picture and e.kind != "place"],
    }
