"""From a scenario's files, and the keeper's corrections, to a parcel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from starlette.datastructures import FormData

from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.features.pages.pages import Kind
from app.features.pictures.pictures import Encoded
from app.features.scenarios.bringing import picture_known
from app.features.scenarios.notes import Gallery, drafts_of, picture_handouts, usually_split
from app.features.scenarios.parcel import Draft, Illustration, Parcel
from app.features.scenarios.splitting import within_the_limit
from app.formats.lucid.case_file import MANIFEST, checksum, read_manifest
from app.formats.lucid.envelope import quoted
from app.refusal import Refusal
from app.refusal_codes import Code
from app.web.files.scenarios.unpacking import Unpacked
from app.words import _


class Corrections(Frozen):
    # By a draft's key, or by a folder's path and a slash.
    kind: dict[str, Kind | Literal["skip"]] = {}
    # By a note's path.
    split: dict[str, bool] = {}

    def kind_for(self, draft: Draft) -> Kind | Literal["skip"] | None:
        names = draft.folder.split("/")
        folders = ("/".join(names[:end]) + "/" for end in range(len(names), 0, -1))
        return next((self.kind[key] for key in (draft.key, *folders) if key in self.kind), None)


@dataclass(frozen=True, slots=True)
class Sent:
    files: Sequence[tuple[str, bytes]]
    corrections: Corrections

    @property
    def contents(self) -> dict[str, object]:
        """What tells the same import, sent again, from another."""
        return {"files": [(name, checksum(data)) for name, data in self.files], **self.corrections.model_dump()}


async def sent_in(form: FormData) -> Sent:
    """A correction is a field such as `kind:Saltmarsh/NPCs/` or `split:Saltmarsh.md`."""
    files, typed = [], dict[str, dict[str, str]]()
    for name, value in form.multi_items():
        what, colon, key = name.partition(":")
        if not isinstance(value, str):
            files.append((value.filename or "", await value.read()))
        elif colon:
            typed.setdefault(what, {})[key] = value
        elif name != "scenario":
            raise Refusal(Code.INVALID, _("There is no such field."), field=quoted(name))
    if not files:
        raise Refusal(Code.EMPTY, _("Choose a file or a folder."))
    return Sent(files, Corrections.model_validate(typed))


@dataclass(frozen=True, slots=True)
class Reading:
    unpacked: Unpacked
    parcel: Parcel
    skipped: Sequence[Draft] = ()
    # The notes that can be cut at their headings, and whether each is.
    split: Mapping[str, bool] | None = None


def read_scenario(
    table: Table, unpacked: Unpacked, corrections: Corrections, encode: Callable[[bytes], Encoded]
) -> Reading:
    described = _described(table, unpacked)
    pictures = _pictures(table, unpacked, described, encode)
    gallery, known = Gallery(pictures), {each.key for each in described.drafts}
    notes = {path: text for path, text in unpacked.notes.items() if path not in known}
    split = {path: corrections.split.get(path, usual) for path, usual in usually_split(table, notes).items()}
    drafts = [
        # It may have gained a picture since it left.
        *(
            replace(e, pictures={**gallery.named_in(e.text, e.key.rpartition("/")[0]), **e.pictures})
            for e in described.drafts
        ),
        *drafts_of(notes, gallery, [path for path, is_split in split.items() if is_split]),
    ]
    drafts += picture_handouts(pictures.keys() - described.pictures.keys(), drafts)
    coming, skipped = [], []
    for draft in drafts:
        if (kind := corrections.kind_for(draft)) == "skip":
            skipped.append(draft)
        else:
            coming.append(replace(draft, kind=kind, kind_is_chosen=True) if kind else draft)
    return Reading(unpacked, replace(described, drafts=coming, pictures=pictures), skipped, split)


def _described(table: Table, unpacked: Unpacked) -> Parcel:
    """The part that comes from Lucid. If its description cannot be read, its notes are read like anybody's."""
    whole = Parcel()
    fitting = {path: text for path, text in unpacked.notes.items() if next(within_the_limit(text)) == text}
    for path, data in unpacked.manifests.items():
        try:
            root = path.removesuffix(MANIFEST)
            parcel, unpacked.warnings[path] = read_manifest(data, root, table.ruleset, fitting, unpacked.pictures)
        except Refusal as refusal:
            unpacked.problems[path] = refusal
            continue
        whole = Parcel(
            [*whole.drafts, *parcel.drafts],
            {**whole.pictures, **parcel.pictures},
            [*whole.cues, *parcel.cues],
            [*whole.library, *parcel.library],
        )
    return whole


def _pictures(
    table: Table, unpacked: Unpacked, described: Parcel, encode: Callable[[bytes], Encoded]
) -> dict[str, Illustration]:
    pictures = {}
    for path, data in unpacked.pictures.items():
        found = described.pictures.get(path) or Illustration(checksum(data))
        try:
            pictures[path] = found if picture_known(table, found) else replace(found, encoded=encode(data))
        except Refusal as refusal:
            unpacked.problems[path] = refusal
    return pictures
