"""A case file as a folder: each page's text as it was written, its pictures, and one file for all that is not text."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Annotated

from pydantic import Field

from app.engine.models.fields import Folder, Id, Label, Name, Remark
from app.engine.models.tagged import Frozen, to_json
from app.engine.ruleset import Ruleset
from app.features.handouts.handouts import Style
from app.features.pages.markdown import PICTURE
from app.features.pages.names import joined
from app.features.pages.pages import Kind
from app.features.run_sheet.cues import Cue
from app.features.scenarios.library import LIBRARY
from app.features.scenarios.packing import file_name, folder_path
from app.features.scenarios.parcel import Draft, Illustration, OwnList, Parcel
from app.formats.lucid.entries import Unsound, entry, parts
from app.formats.lucid.envelope import CASE_FILE, seal, unseal
from app.formats.lucid.soundness import read_things
from app.words import Phrase, _

MANIFEST = "lucid.json"
_PICTURES = "Pictures"

Path = Annotated[str, Field(max_length=1000)]


class _Page(Frozen):
    path: Path
    id: Id
    kind: Kind
    title: Name
    folder: Folder
    file: Label
    seen_as: Label
    style: Style
    markdown: bool
    pinned: bool
    picture: Path | None
    pictures: dict[Path, Path]


class _Picture(Frozen):
    path: Path
    id: Id
    # Of the file as it was written, and of the one that it first came from.
    sha256: Id
    digest: Id


class _Cue(Frozen):
    scene: Id
    act: Name
    fields: dict[Name, Remark | int | bool]


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def write_case_file(ruleset: Ruleset, parcel: Parcel, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """Files, by their paths."""
    paths = _picture_paths(parcel, pictures)
    pages = [
        _Page(
            path=draft.key,
            picture=paths.get(draft.picture or ""),
            pictures={name: paths[id] for name, id in draft.pictures.items() if id in paths},
            **{name: getattr(draft, name) for name in _Page.model_fields.keys() - {"path", "picture", "pictures"}},
        )
        for draft in parcel.drafts
    ]
    listed = [
        _Picture(path=path, id=id, sha256=checksum(pictures[id]), digest=parcel.pictures[id].digest)
        for id, path in paths.items()
    ]
    manifest = {
        "pages": [each.model_dump() for each in pages],
        "pictures": [each.model_dump() for each in listed],
        "cues": [each.model_dump(include=set(_Cue.model_fields)) for each in parcel.cues],
        "things": [to_json(each) for each in parcel.library],
    }
    notes = {draft.key: draft.text.encode() for draft in parcel.drafts}
    return {MANIFEST: seal(CASE_FILE, ruleset, manifest), **notes, **{path: pictures[id] for id, path in paths.items()}}


def _picture_paths(parcel: Parcel, pictures: Mapping[str, bytes]) -> dict[str, str]:
    """Each goes where the first page that shows it looks for it."""
    paths: dict[str, str] = {}
    taken = set[str]()
    named = [(id, written, draft) for draft in parcel.drafts for written, id in draft.pictures.items()]
    named += [(each.picture, f"{each.title}.webp", each) for each in parcel.drafts if each.picture]
    for id, written, draft in named:
        *folders, name = joined(draft.folder if "/" in written else _PICTURES, written) or ("",)
        ending = found[0] if (found := PICTURE.search(name)) else ".webp"
        name = file_name(name.removesuffix(ending)) + ending
        places = (folder_path("/".join(folders)), folder_path(draft.folder), f"{_PICTURES}/{id}/")
        if id in pictures and id not in paths:
            paths[id] = next(each + name for each in places if (each + name).casefold() not in taken)
            taken.add(paths[id].casefold())
    return paths


def read_manifest(
    data: bytes, root: str, ruleset: Ruleset, notes: Mapping[str, str], pictures: Mapping[str, bytes]
) -> tuple[Parcel, list[Phrase]]:
    """The part of a folder that it describes. `root` is the path of the folder that it lies in."""
    theirs, document = unseal(CASE_FILE, data)
    pages, listed, cues, things = parts(document, "pages", "pictures", "cues", "things")
    drafts, illustrations, written = {}, {}, []
    for index, each in enumerate(pages):
        with entry("pages", index):
            page = _Page.model_validate(each)
        if (key := root + page.path) in notes:
            draft = Draft(key=key, text=notes[key], **page.model_dump(exclude={"path"}))
            within = {name: root + path for name, path in page.pictures.items()}
            drafts[key] = replace(draft, picture=page.picture and root + page.picture, pictures=within)
    for index, each in enumerate(listed):
        with entry("pictures", index):
            picture = _Picture.model_validate(each)
        if checksum(pictures.get(root + picture.path, b"")) == picture.sha256:
            illustrations[root + picture.path] = Illustration(picture.digest, picture.id)
    for index, each in enumerate(cues):
        with entry("cues", index):
            written.append(Cue(**_Cue.model_validate(each).model_dump()))
    parcel = Parcel(list(drafts.values()), illustrations, written)
    if theirs is not ruleset:
        other = _("Its creatures and books were written for {ruleset}, and were left out.", ruleset=theirs.name)
        return parcel, [other] if things else []
    library = read_things(things, ruleset, ruleset.usual_rules)
    if stray := next((e for e in library if not isinstance(e, LIBRARY) or isinstance(e, OwnList) or e.owner), None):
        raise Unsound(_("“{name}” does not belong here.", name=stray.tag))
    return replace(parcel, library=library), []
