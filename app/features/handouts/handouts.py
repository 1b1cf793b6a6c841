"""Handouts: prepared in the keeper's folder, and shown to some or all, who each keep a copy."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal, NamedTuple, Self

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, GroupCommand, Made, WritingCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name, PageText
from app.engine.perception import Illusion, perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.notices.notices import deliver
from app.features.pages.pages import Kind, Page
from app.features.pages.saving import save_page
from app.features.pages.told import Told, told
from app.features.pictures.pictures import Picture
from app.features.presence.tonight import tonight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

Style = Literal["letter", "telegram", "clipping", "picture"]


class Handout(Page, tag="handout"):
    shelf: ClassVar[str] = "handouts"
    counted_as: ClassVar = _("handouts")
    travels: ClassVar[bool] = True
    most: ClassVar[int] = 1000
    visibility: ClassVar = Visibility(
        owner=("title", "style", "text", "picture", "pictures", "markdown"),
        reveals=("pictures_shown",),
        revealable=True,
    )

    style: Style
    text: str = ""
    picture: str | None = None
    # Without it, the text is shown letter for letter.
    markdown: bool = False

    @property
    def kind(self) -> Kind:
        return "handout"

    @property
    def body(self) -> str:
        return self.text

    def with_body(self, text: str) -> Self:
        return self.but(text=text)

    @property
    def told(self) -> Told:
        return told(self.title, self.text, self.pictures) if self.markdown else Told(self.text)

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.picture, *self.pictures.values()

    def throw_away(self, play: Play) -> None:
        copies = [each for each in play.table.all(Copy) if each.handout == self.id]
        for thing in (self, *copies):
            play.remove(thing)
        if copies:
            play.note(HandoutChanged(title=self.title, change="removed"))


class Copy(Thing, tag="handout_copy"):
    shelf: ClassVar[str] = "copies"
    counted_as: ClassVar = _("handouts in investigators' hands")
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all", reveals=("handout",))

    handout: str
    evening: int = 0

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.handout

    def unique_keys(self) -> Collection[Hashable]:
        return [self.handout]


class PictureView(NamedTuple):
    id: str
    width: int
    height: int


class HandoutView(NamedTuple):
    # On a sheet it is the copy's, so that two players cannot compare ids.
    id: str
    title: str
    style: Style
    text: str
    picture: PictureView | None
    markdown: bool
    pictures: tuple[tuple[str, str], ...]


def handout_view(table: Table, id: str, handout: Handout) -> HandoutView:
    picture = table.find(Picture, handout.picture)
    shown = PictureView(picture.id, picture.width, picture.height) if picture else None
    text, pictures = handout.told
    return HandoutView(
        id=id,
        title=handout.title,
        style=handout.style,
        text=text,
        picture=shown,
        markdown=handout.markdown,
        pictures=pictures,
    )


class HandoutReceived(Fact, tag="handout_received"):
    notice: ClassVar = "handouts/notice.html"
    encloses: ClassVar = True

    title: str
    handout_copy: str

    def told(self) -> Telling:
        return Telling(_("Receives a handout: {title}", title=self.title))

    def enclosure(self, table: Table) -> HandoutView | None:
        copy = table.find(Copy, self.handout_copy)
        return handout_view(table, copy.id, table.get(Handout, copy.handout)) if copy else None


class HandoutChanged(Fact, tag="handout_changed"):
    title: str
    # Older journals hold the first.
    change: Literal["written", "removed", "taken"]

    def told(self) -> Telling:
        texts = {
            "written": _("Handout prepared: {title}", title=self.title),
            "removed": _("Handout thrown away: {title}", title=self.title),
            "taken": _("No longer has: {item}", item=self.title),
        }
        return Telling(texts[self.change], tone="quiet")


def copy_held(play: Play, investigator: str, handout: str) -> Copy | None:
    return next((each for each in play.table.owned(Copy, investigator) if each.handout == handout), None)


def new_copy(play: Play, sheet: Investigator, handout: str) -> Copy:
    return Copy(owner=sheet.id, handout=handout, evening=tonight(play.table))


def hand_over(play: Play, sheet: Investigator, copy: Copy, keeper: Fact | None = None) -> None:
    """Announce a copy, true or imagined, under the title that its reader sees on it."""
    perceived = perceive(play.table, [sheet.id])
    seen = perceived.find(Copy, copy.id) or next(
        (each for each in perceived.owned(Copy, sheet.id) if each.handout == copy.handout), copy
    )
    fact = HandoutReceived(title=play.get(Handout, seen.handout).title, handout_copy=seen.id)
    play.tell(sheet, keeper or fact.but(title=play.get(Handout, copy.handout).title), fact)
    deliver(play, sheet, fact)


class WriteHandout(WritingCommand):
    """Prepare a handout, or rewrite one. Copies already given change with it."""

    label: ClassVar[Phrase] = _("Preparing a handout")

    type: Literal["write_handout"] = "write_handout"
    handout: Id | None = None
    title: Name
    style: Style = "letter"
    text: PageText = ""
    markdown: bool = Field(default=False, description="Without it, the text is shown letter for letter.")
    picture: Id | None = Field(default=None, description="From `POST /campaigns/{id}/pictures`.")

    def apply(self, play: Play) -> Made:
        fields = self.model_dump(include={"title", "style", "text", "picture", "markdown"})
        handout = self.rewritten(play.get(Handout, self.handout), fields) if self.handout else Handout(**fields)
        if handout.picture:
            play.get(Picture, handout.picture)
        elif handout.style == "picture":
            raise Refusal(Code.INVALID, _("Choose a picture first."), field="picture")
        elif not handout.text.strip():
            raise Refusal(Code.INVALID, _("This is required."), field="text")
        return Made(save_page(play, handout).id)


class RemoveHandout(Command):
    """Throw a handout away, with every copy of it."""

    label: ClassVar[Phrase] = _("Throwing a handout away")

    type: Literal["remove_handout"] = "remove_handout"
    handout: Id

    def apply(self, play: Play) -> None:
        play.get(Handout, self.handout).throw_away(play)


class ShowHandout(GroupCommand):
    """Put a handout on players' screens. It stays on their sheets."""

    label: ClassVar[Phrase] = _("Showing a handout")
    cue_kind: ClassVar = "handout"

    type: Literal["show_handout"] = "show_handout"
    handout: Id

    def apply(self, play: Play) -> None:
        handout = play.get(Handout, self.handout)
        if any(each.forges(handout.id) for each in play.table.all(Illusion)):
            play.forbid(
                Code.FORGED, _("That handout is the false one in a delusion. Shown like this, it becomes true.")
            )
        for sheet in self.chosen(play, Investigator):
            copy = copy_held(play, sheet.id, handout.id) or play.add(new_copy(play, sheet, handout.id))
            hand_over(play, sheet, copy)


class TakeHandout(Command):
    """Take a copy off an investigator's sheet."""

    label: ClassVar[Phrase] = _("Taking a handout back")

    type: Literal["take_handout"] = "take_handout"
    handout_copy: Id = Field(description="The `id` in their `handouts`.")

    def apply(self, play: Play) -> None:
        copy = play.get(Copy, self.handout_copy)
        sheet = play.get(Investigator, copy.owner)
        seen = perceive(play.table, [sheet.id]).find(Copy, copy.id)
        fact, known = (
            HandoutChanged(title=play.get(Handout, each.handout).title, change="taken") if each else None
            for each in (copy, seen)
        )
        play.remove(copy)
        play.tell(sheet, fact, known)
