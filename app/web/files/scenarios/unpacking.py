"""The files of a scenario, out of their zips and sorted. One that cannot come is named, and the rest go on."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile, ZipInfo

from app.engine.models.fields import cleaned
from app.features.pages.markdown import PICTURE
from app.features.pages.names import is_note
from app.formats.decoding import as_written
from app.formats.lucid.case_file import MANIFEST
from app.formats.lucid.envelope import CASE_FILE
from app.refusal import Refusal
from app.refusal_codes import Code
from app.web.files.images import MOST_MEGABYTES as PICTURE_MEGABYTES
from app.words import Phrase, _

MOST_FILES = 5000
MOST_MEGABYTES = 200
LARGEST_SCENARIO = MOST_MEGABYTES * 1_000_000
SCENARIO_TOO_LARGE = _(
    "A scenario takes {files} files and {megabytes} MB at most, unpacked.", files=MOST_FILES, megabytes=MOST_MEGABYTES
)
NOTE_MEGABYTES = 5
# Of all the notes together.
TEXT_MEGABYTES = 30

_LONGEST_PATH = 1000
_UTF8_FLAG = 0x800
_IGNORED = re.compile(r"(?:^|/)(?:\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(?:/|$)", re.IGNORECASE)
_CLIMBS = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")
_DAMAGED = (BadZipFile, zlib.error, LZMAError, EOFError, OSError, ValueError, NotImplementedError, RuntimeError)


@dataclass
class Unpacked:
    """All by their paths."""

    notes: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    manifests: dict[str, bytes] = field(default_factory=dict)
    problems: dict[str, Refusal] = field(default_factory=dict)
    warnings: dict[str, list[Phrase]] = field(default_factory=dict)
    _files: int = 0
    _bytes: int = 0
    _text: int = 0

    def add(self, path: str, data: bytes) -> None:
        if path.lower().endswith(".zip"):
            self._unzip(path, data)
        elif self._admits(path, len(data)):
            self._keep(path, data)

    def _unzip(self, path: str, data: bytes) -> None:
        try:
            archive = ZipFile(BytesIO(data))
        except _DAMAGED:
            self.problems[path] = Refusal(Code.BROKEN_ZIP, _("That zip is damaged or cut short. Make it again."))
            return
        for member in (each for each in archive.infolist() if not each.is_dir()):
            inner = _path(_name_of(member))
            if self._files > MOST_FILES:
                break
            # No more is ever read of a member than the size that it declares.
            if self._admits(inner, member.file_size):
                try:
                    with archive.open(member) as file:
                        content = file.read(member.file_size + 1)
                except _DAMAGED:
                    reason = _("This file of the zip is damaged, or locked by a password.")
                    self.problems[inner] = Refusal(Code.BROKEN_ZIP, reason)
                else:
                    self._keep(inner, content)

    def _admits(self, path: str, size: int) -> bool:
        if _IGNORED.search(path) and not _CLIMBS.search(path):
            return False
        self._files += 1
        if problem := self._objection(path, size):
            self.problems[path] = problem
        else:
            self._bytes += size
            self._text += 0 if PICTURE.search(path) else size
        return problem is None

    def _objection(self, path: str, size: int) -> Refusal | None:
        name, is_picture = path.rpartition("/")[2], bool(PICTURE.search(path))
        if _CLIMBS.search(path):
            return Refusal(Code.OUTSIDE_THE_FOLDER, _("Its path leads out of the folder."))
        if not (is_picture or is_note(name) or name == MANIFEST or "." not in name):
            return Refusal(Code.NOT_RECOGNISED, _("The case file takes Markdown, text and pictures."))
        most = PICTURE_MEGABYTES if is_picture else CASE_FILE.megabytes if name == MANIFEST else NOTE_MEGABYTES
        if size > most * 1_000_000:
            return Refusal(Code.TOO_LARGE, _("That file is too large: at most {megabytes} MB.", megabytes=most))
        if self._files > MOST_FILES or self._bytes + size > LARGEST_SCENARIO:
            return Refusal(Code.TOO_LARGE, SCENARIO_TOO_LARGE)
        if not is_picture and self._text + size > TEXT_MEGABYTES * 1_000_000:
            return Refusal(
                Code.TOO_LARGE, _("A scenario holds {megabytes} MB of text at most.", megabytes=TEXT_MEGABYTES)
            )
        return None

    def _keep(self, path: str, data: bytes) -> None:
        if PICTURE.search(path):
            self.pictures[path] = data
        elif path.rpartition("/")[2] == MANIFEST:
            self.manifests[path] = data
        else:
            try:
                self._keep_note(path, cleaned(as_written(data, self.warnings.setdefault(path, []))))
            except Refusal as refusal:
                self.problems[path] = refusal

    def _keep_note(self, path: str, text: str) -> None:
        """Two files of one name, chosen from two folders, are two notes."""
        stem, dot, ending = path.rpartition(".") if is_note(path) else (path, "", "")
        number = 1
        while self.notes.setdefault(path, text) != text:
            path = f"{stem} {(number := number + 1)}{dot}{ending}"


def unpack(files: Iterable[tuple[str, bytes]]) -> Unpacked:
    unpacked = Unpacked()
    for name, data in files:
        # A browser writes a quote in a file's name so.
        unpacked.add(_path(name.replace("%22", '"')), data)
    return unpacked


def _path(name: str) -> str:
    return unicodedata.normalize("NFC", cleaned(name)).replace("\\", "/").removeprefix("./")[-_LONGEST_PATH:]


def _name_of(member: ZipInfo) -> str:
    """macOS writes its names in UTF-8, and does not say so."""
    with suppress(UnicodeError):
        return member.filename if member.flag_bits & _UTF8_FLAG else member.filename.encode("cp437").decode()
    return member.filename
