"""Everything in an import arrives by one command, and so is undone as one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from pydantic import InstanceOf

from app.engine.commands import ANYONE, Command, Made
from app.engine.play import Play
from app.engine.seats import Role
from app.features.imports.investigators import import_investigator
from app.features.imports.library import import_species, import_tome
from app.features.imports.preview import CharacterRead, SourceLine, TomeRead
from app.features.imports.remarks import Remarks
from app.features.pictures.pictures import Encoded, add_picture
from app.formats.lucid.arrival import settle_in
from app.formats.lucid.pictures import Pictures
from app.formats.lucid.traveller import Traveller
from app.words import Phrase, _

Read = CharacterRead | TomeRead | Traveller


@dataclass(frozen=True, slots=True)
class Newcomer:
    read: Read
    portrait: Encoded | None = None

    @property
    def name(self) -> str:
        match self.read:
            case Traveller(sheet=sheet):
                return sheet.name
            case TomeRead(title=title):
                return title
        return self.read.name

    @property
    def source(self) -> Sequence[SourceLine]:
        return self.read.source if isinstance(self.read, CharacterRead) else ()

    @property
    def becomes(self) -> Literal["investigator", "species", "tome"]:
        if isinstance(self.read, TomeRead):
            return "tome"
        return "investigator" if isinstance(self.read, Traveller) or self.read.kind == "investigator" else "species"


@dataclass(frozen=True, slots=True)
class ImportedEntry:
    made: Made
    remarks: Remarks
    # To be saved with it.
    pictures: Pictures = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Imported(Made):
    each: tuple[ImportedEntry, ...] = ()


class Import(Command):
    """It is in no ruleset's list, since what it holds comes as files."""

    label: ClassVar[Phrase] = _("An import")
    senders: ClassVar[frozenset[Role]] = ANYONE
    is_writing: ClassVar[bool] = True

    type: Literal["import"] = "import"
    newcomers: tuple[InstanceOf[Newcomer], ...]

    def apply(self, play: Play) -> Imported:
        return Imported(each=tuple(_import(play, newcomer) for newcomer in self.newcomers))


def _import(play: Play, newcomer: Newcomer) -> ImportedEntry:
    read, remarks = newcomer.read, Remarks()
    if isinstance(read, Traveller):
        made, pictures = settle_in(play, read)
        return ImportedEntry(made, remarks, pictures)
    if isinstance(read, TomeRead):
        return ImportedEntry(import_tome(play, read, remarks), remarks)
    if newcomer.becomes == "species":
        return ImportedEntry(import_species(play, read, remarks), remarks)
    if newcomer.portrait is None:
        return ImportedEntry(import_investigator(play, read, None, remarks), remarks)
    picture = add_picture(play, newcomer.portrait.width, newcomer.portrait.height, portrait=True)
    return ImportedEntry(
        import_investigator(play, read, picture.id, remarks), remarks, {picture.id: newcomer.portrait.data}
    )
