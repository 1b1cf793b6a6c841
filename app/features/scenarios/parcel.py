"""A scenario between a file and a campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from app.engine.things import Thing
from app.features.handouts.handouts import Style
from app.features.pages.pages import Kind
from app.features.pictures.pictures import Encoded
from app.features.run_sheet.cues import Cue
from app.words import Phrase


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """A page that is not saved yet. Its pictures are named by their keys in the parcel."""

    # The path of its file, and for a part of one, `#` and its number.
    key: str
    folder: str
    file: str
    title: str
    text: str
    kind: Kind
    seen_as: str = ""
    picture: str | None = None
    pictures: Mapping[str, str] = field(default_factory=dict)
    style: Style = "letter"
    markdown: bool = True
    pinned: bool = False
    # What it had in Lucid, if it comes from there. Then none of its fields is a guess.
    id: str | None = None
    # The keeper chose its kind in the preview, or the note itself states it.
    kind_is_chosen: bool = False
    kind_is_stated: bool = False


@dataclass(frozen=True, slots=True)
class Illustration:
    # Of its file, and its id if it comes from Lucid: a campaign that has either has the picture already.
    digest: str
    id: str | None = None
    encoded: Encoded | None = None


class OwnList(Thing):
    """One of the game's lists, as a campaign has rewritten it."""

    # Each subclass has a shelf.
    shelf: ClassVar[str] = ""
    title: ClassVar[Phrase]


@dataclass(frozen=True, slots=True)
class Parcel:
    drafts: Sequence[Draft] = ()
    pictures: Mapping[str, Illustration] = field(default_factory=dict)
    # These two still have the ids of the campaign that they left.
    cues: Sequence[Cue] = ()
    # Creatures, books, their spells, and lists.
    library: Sequence[Thing] = ()
