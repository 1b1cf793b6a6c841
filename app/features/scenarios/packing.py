"""Making a parcel of a campaign's pages, to download it or to copy it to another."""

import re
from collections.abc import Collection, Sequence

from app.engine.table import Table
from app.features.case_file.buttons import in_library
from app.features.pages.index import index_of, targets_in
from app.features.pages.pages import Page
from app.features.pictures.pictures import Picture
from app.features.run_sheet.cues import Cue
from app.features.scenarios.library import with_their_spells
from app.features.scenarios.parcel import Draft, Illustration, Parcel

# What some system refuses in a file's name, or takes for a sign to hide the file.
_UNFIT = re.compile(r'[\\/:*?"<>|]|^[\s._]+')
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]", re.IGNORECASE)
_LONGEST_FILE_NAME = 80
_COPIED = frozenset({"id", "folder", "title", "seen_as", "style", "markdown", "pinned"})


def file_name(name: str) -> str:
    name = " ".join(_UNFIT.sub(" ", name).split())[:_LONGEST_FILE_NAME].strip(" .").lstrip("._ ") or "-"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


def folder_path(folder: str) -> str:
    return "".join(f"{file_name(each)}/" for each in folder.split("/") if each)


def pack(table: Table, ids: Collection[str]) -> Parcel:
    """With what their cues need, and the books and creatures that they link to. Pictures are keyed by their ids."""
    index = index_of(table)
    cues = [each.but(fired=False) for each in table.all(Cue) if each.scene in ids]
    wanted = {*ids, *(id for cue in cues for id in cue.refers_to() if id)}
    pages = [each for each in index.pages if each.id in wanted]
    unfound = {link.name for page in pages for link in targets_in(page) if not index.find(link, page)}
    wanted |= {thing.id for name in unfound if (thing := in_library(table, name))}
    shown = {id for page in pages for id in page.pictures_shown}
    pictures = {
        each.id: Illustration(each.digest or each.id, each.id) for each in table.all(Picture) if each.id in shown
    }
    return Parcel(_drafts(pages, pictures), pictures, cues, with_their_spells(table, wanted))


def _drafts(pages: Sequence[Page], pictures: Collection[str]) -> list[Draft]:
    drafts, taken = [], set[str]()
    for page in pages:
        fields = dict(page)
        stem = name = file_name(page.file or page.title)
        number = 1
        while (key := f"{folder_path(page.folder)}{name}.md").casefold() in taken:
            name = f"{stem} {(number := number + 1)}"
        taken.add(key.casefold())
        drafts.append(
            Draft(
                key=key,
                file=page.file if page.file and number == 1 else name,
                text=page.body,
                kind=page.kind,
                picture=fields.get("picture") if fields.get("picture") in pictures else None,
                pictures={written: id for written, id in page.pictures.items() if id in pictures},
                **{name: fields[name] for name in fields.keys() & _COPIED},
            )
        )
    return drafts
