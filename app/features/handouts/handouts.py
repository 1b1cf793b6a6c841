"""Handouts: prepared in the keeper's folder, and shown to some or all, who each keep a copy."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal, NamedTuple

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, GroupCommand, Made, WritingCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, LongText, Name
from app.engine.perception import Illusion, perceive
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.notices.notices import deliver
from app.features.pictures.pictures import Picture
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

Style = Literal["letter", "telegram", "clipping", "picture"]


class Handout(Thing, tag="handout"):
    shelf: ClassVar[str] = "handouts"
    travels: ClassVar[bool] = True
    most: ClassVar[int] = 1000
    visibility: ClassVar = Visibility(owner="all", reveals=("picture",), revealable=True)

    title: str
    style: Style
    text: str = ""
    picture: str | None = None

    @property
    def picture_shown(self) -> str | None:
        return self.picture


class Copy(Thing, tag="handout_copy"):
    shelf: ClassVar[str] = "copies"
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all", reveals=("handout",))

    handout: str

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


def handout_view(table: Table, id: str, handout: Handout) -> HandoutView:
    picture = table.find(Picture, handout.picture)
    shown = PictureView(picture.id, picture.width, picture.height) if picture else None
    return HandoutView(id, handout.title, handout.style, handout.text, shown)


class HandoutReceived(Fact, tag="handout_received"):
    notice: ClassVar = "handouts/notice.html"

    title: str
    handout_copy: str

    def told(self) -> Telling:
        return Telling(_("Receives a handout: {title}", title=self.title))

    def enclosure(self, table: Table) -> HandoutView | None:
        copy = table.find(Copy, self.handout_copy)
        return handout_view(table, copy.id, table.get(Handout, copy.handout)) if copy else None


class HandoutChanged(Fact, tag="handout_changed"):
    title: str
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
    text: LongText = ""
    picture: Id | None = Field(default=None, description="From `POST /campaigns/{id}/pictures`.")

    def apply(self, play: Play) -> Made:
        fields = self.model_dump(include={"title", "style", "text", "picture"})
        handout = self.rewritten(play.get(Handout, self.handout), fields) if self.handout else Handout(**fields)
        if handout.picture:
            play.get(Picture, handout.picture)
        elif handout.style == "picture":
            raise Refusal(Code.INVALID, _("Choose a picture first."), field="picture")
        elif not handout.text.strip():
            raise Refusal(Code.INVALID, _("This is required."), field="text")
        handout = play.save(handout)
        play.note(HandoutChanged(title=handout.title, change="written"))
        return Made(handout.id)


class RemoveHandout(Command):
    """Throw a handout away, with every copy of it."""

    label: ClassVar[Phrase] = _("Throwing a handout away")

    type: Literal["remove_handout"] = "remove_handout"
    handout: Id

    def apply(self, play: Play) -> None:
        handout = play.get(Handout, self.handout)
        for thing in (handout, *(each for each in play.table.all(Copy) if each.handout == handout.id)):
            play.remove(thing)
        play.note(HandoutChanged(title=handout.title, change="removed"))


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
            copy = copy_held(play, sheet.id, handout.id) or play.add(Copy(owner=sheet.id, handout=handout.id))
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
