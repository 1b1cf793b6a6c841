"""Handouts' pictures, and portraits."""

from dataclasses import dataclass
from typing import ClassVar

from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.things import Thing, Visibility
from app.refusal import NotFound
from app.words import _

# Pictures that no page or sheet uses are kept for a while, since an undo may want them back.
SPARE_PICTURES = 30


class Picture(Thing, tag="picture"):
    """A picture's record. Its bytes are kept by the store."""

    shelf: ClassVar[str] = "pictures"
    counted_as: ClassVar = _("pictures")
    travels: ClassVar[bool] = True
    undoable: ClassVar[bool] = False
    most: ClassVar[int] = 1000
    visibility: ClassVar = Visibility(owner=("width", "height", "portrait"), revealable=True)

    width: int
    height: int
    # Every seat may see a portrait. Any other picture is a secret until it is handed out.
    portrait: bool = False
    # Of the file that a scenario brought it in, by which it is known when it comes again.
    digest: str = ""

    def belongs_to(self, seat: Seat) -> bool:
        return self.portrait


@dataclass(frozen=True, slots=True)
class Encoded:
    """A picture on its way to the store."""

    data: bytes
    width: int
    height: int


def add_picture(play: Play, width: int, height: int, portrait: bool = False) -> Picture:
    """Portraits have spares of their own, so that no player's upload pushes out one of the keeper's."""
    used = {id for thing in play.table for id in thing.pictures_shown}
    spares = [each for each in play.table.all(Picture) if each.id not in used and each.portrait == portrait]
    for spare in spares[:-SPARE_PICTURES]:
        play.remove(spare)
    return play.add(Picture(width=width, height=height, portrait=portrait))


def portrait_named(play: Play, id: str) -> str:
    picture = play.table.find(Picture, id)
    if not (picture and picture.portrait):
        raise NotFound(_("That portrait is no longer here. Choose it again."))
    return picture.id
