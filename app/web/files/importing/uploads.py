"""The files of one import, and the corrections that come with them."""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from pydantic import ValidationError
from starlette.requests import Request

from app.engine.table import Table
from app.features.imports.limits import MOST_ENTRIES, count_entries
from app.features.imports.preview import NAMELESS, CharacterRead, TomeRead
from app.formats.corrections.characters import corrected_character
from app.formats.corrections.fields import Correction
from app.formats.corrections.tomes import corrected_tome
from app.formats.lucid.envelope import quoted
from app.formats.lucid.intake import Newcomer, Read
from app.formats.lucid.traveller import Traveller
from app.formats.reading import read
from app.refusal import Refusal
from app.refusal_codes import Code
from app.web.files.images import PORTRAIT_SIDE, re_encode
from app.web.files.travellers import checked_traveller
from app.web.gate.refusals import invalid
from app.words import Phrase, _

MOST_FILES = 50
MOST_MEGABYTES = 60
LARGEST_IMPORT = MOST_MEGABYTES * 1_000_000
IMPORT_TOO_LARGE = _(
    "One import takes {files} files and {megabytes} MB at most.", files=MOST_FILES, megabytes=MOST_MEGABYTES
)

# Characters and books in one import, for anybody but the keeper.
_PLAYERS_MOST = 10
_MOST_CORRECTIONS = 5000
_FROM_LUCID = re.compile(rb'"format"\s*:\s*"lucid\.')


@dataclass(frozen=True, slots=True)
class Upload:
    files: Sequence[tuple[str, bytes]]
    # By an entry's key, which is its file's number and its own: `2-1`.
    corrections: Mapping[str, Correction]

    @property
    def contents(self) -> dict[str, object]:
        """What tells the same import, sent again, from another."""
        corrections = {key: each.model_dump(mode="json", exclude_unset=True) for key, each in self.corrections.items()}
        return {"files": [sha256(data).hexdigest() for _name, data in self.files], "corrections": corrections}


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    newcomer: Newcomer
    skipped: bool

    @property
    def is_nameless(self) -> bool:
        return self.newcomer.name == NAMELESS


@dataclass(frozen=True, slots=True)
class File:
    name: str
    format: str | None = None
    warnings: Sequence[Phrase] = ()
    entries: Sequence[Entry] = ()
    # Why it could not be read. The other files go on without it.
    problem: Refusal | None = None


async def receive(request: Request, blank_empties: bool) -> Upload:
    """A correction is a field such as `2-1.name` or `2-1.characteristics.STR`.

    A page sends only what was changed, so its blank empties a field. A program may send a whole form of blanks.
    """
    files, typed = [], dict[str, dict[str, Any]]()
    async with request.form(max_fields=_MOST_CORRECTIONS) as form:
        for name, value in form.multi_items():
            if not isinstance(value, str):
                files.append((quoted(value.filename or ""), await value.read()))
            elif name != "scenario" and (value.strip() or blank_empties):
                _file_under(typed, name, value.strip() or None)
    if not files:
        raise Refusal(Code.EMPTY, _("Choose a file, or paste some text."))
    if len(files) > MOST_FILES:
        raise Refusal(Code.TOO_LARGE, IMPORT_TOO_LARGE)
    corrections = {}
    for key, fields in typed.items():
        with _correcting(key):
            corrections[key] = Correction.model_validate(fields)
    return Upload(files, corrections)


def _file_under(typed: dict[str, dict[str, Any]], name: str, value: str | None) -> None:
    match name.split("."):
        case [key, "characteristics" | "skills" as field, inner]:
            typed.setdefault(key, {}).setdefault(field, {})[inner] = value
        case [key, "weapons", place, inner]:
            typed.setdefault(key, {}).setdefault("weapons", {}).setdefault(place, {})[inner] = value
        case [key, field] if field not in ("characteristics", "skills", "weapons"):
            typed.setdefault(key, {})[field] = value
        case _:
            raise Refusal(Code.INVALID, _("There is no such field."), field=quoted(name))


@contextmanager
def _correcting(key: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, ValidationError) as error:
        refusal = error if isinstance(error, Refusal) else invalid(error.errors()[0])
        raise Refusal(refusal.code, refusal.reason, field=f"{quoted(key)}.{refusal.field or 'loss'}") from None


def open_files(upload: Upload, table: Table, by_keeper: bool) -> list[File]:
    files: list[File] = []
    for number, (name, data) in enumerate(upload.files, 1):
        try:
            file, found = _recognised(name, data, table)
            count_entries(
                len(found) + sum(len(each.entries) for each in files), MOST_ENTRIES if by_keeper else _PLAYERS_MOST
            )
        except Refusal as refusal:
            files.append(File(name, problem=refusal))
            continue
        keyed = {f"{number}-{place}": each for place, each in enumerate(found, 1)}
        entries = [
            _entry(key, each, upload.corrections.get(key, Correction()), by_keeper) for key, each in keyed.items()
        ]
        files.append(replace(file, entries=entries))
    for key in upload.corrections.keys() - {entry.key for file in files for entry in file.entries}:
        raise Refusal(Code.INVALID, _("There is no such field."), field=quoted(key))
    return files


def _recognised(name: str, data: bytes, table: Table) -> tuple[File, Sequence[Read]]:
    # Without its zeros, UTF-16 reads as ASCII.
    if _FROM_LUCID.search(data.replace(b"\0", b"")):
        return File(name, "lucid"), [checked_traveller(data, table)]
    preview = read(data)
    return File(name, preview.format, preview.warnings), [*preview.characters, *preview.tomes]


def _entry(key: str, found: Read, correction: Correction, by_keeper: bool) -> Entry:
    with _correcting(key):
        if isinstance(found, Traveller):
            newcomer = Newcomer(replace(found, sheet=found.sheet.but(name=correction.name or found.sheet.name)))
        elif isinstance(found, TomeRead):
            newcomer = Newcomer(corrected_tome(found, correction))
        else:
            # Any person whom a player brings is meant to be played.
            played = {"kind": "investigator"} if found.kind == "npc" and not by_keeper else {}
            newcomer = _with_portrait(corrected_character(found.model_copy(update=played), correction))
    return Entry(key, newcomer, correction.skip)


def _with_portrait(character: CharacterRead) -> Newcomer:
    if not (character.portrait and character.kind == "investigator"):
        return Newcomer(character)
    try:
        return Newcomer(character, re_encode(b64decode(character.portrait), PORTRAIT_SIDE))
    except Refusal:
        lost = _("The portrait is not a picture that Lucid can read.")
        return Newcomer(character.model_copy(update={"left_out": (*character.left_out, lost)}))
