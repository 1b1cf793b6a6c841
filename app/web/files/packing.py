"""A campaign's file on disk, so that its pictures and its journal's text are never all in memory at once."""

import re
import shutil
import zlib
from array import array
from collections.abc import Iterator, MutableMapping, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from app.engine.things import ID
from app.formats.lucid.archive import Archive
from app.formats.lucid.campaign_file import campaign_pieces, read_campaign
from app.formats.lucid.envelope import CAMPAIGN, parsed
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.spool import Spool
from app.web.files.images import LARGEST_UPLOAD
from app.words import _

TEXT = "campaign.json"
# A smaller file is read whole, so that a mistake in it is told by its line.
READ_WHOLE = 10_000_000
# Of what cannot be read a piece at a time: a campaign's things, or all of a file that another program has laid out.
LARGEST_WHOLE = 200_000_000
_LONG_PART = re.compile(rb'"(journal|chart|pictures)":\[\r?\n')
_PICTURE = re.compile(rf"(?:.*/)?pictures/({ID})\.webp")


class PictureFolder(MutableMapping[str, bytes]):
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, Path] = {}

    def __getitem__(self, id: str) -> bytes:
        return self._files[id].read_bytes()

    def __setitem__(self, id: str, data: bytes) -> None:
        self._files.setdefault(id, self._folder / f"{id.encode().hex()}.webp").write_bytes(data)

    def __delitem__(self, id: str) -> None:
        self._files.pop(id).unlink()

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def pack(archive: Archive, target: Path, zipped: bool) -> None:
    if not zipped:
        with target.open("wb") as file:
            file.writelines(campaign_pieces(archive))
        return
    with ZipFile(target, "w", ZIP_DEFLATED) as bundle:
        with bundle.open(TEXT, "w", force_zip64=True) as text:
            text.writelines(campaign_pieces(archive, with_pictures=False))
        for id, data in archive.pictures.items():
            bundle.writestr(f"pictures/{id}.webp", data, compresslevel=0)


def unpack(upload: Path) -> Archive:
    """Its pictures and its lines stay in the upload's folder, which must last as long as the archive."""
    pictures = PictureFolder(upload.parent)
    with upload.open("rb") as file:
        is_zip = file.read(2) == b"PK"
    text = _unzipped(upload, pictures) if is_zip else upload
    with text.open("rb") as file:
        pieces = _in_pieces(file) if text.stat().st_size > READ_WHOLE else None
        if pieces is None and text.stat().st_size > LARGEST_WHOLE:
            raise _too_much_at_once()
        return read_campaign(*(pieces or (text.read_bytes(), {})), pictures, partial(Spool, upload.parent))


def _too_much_at_once() -> Refusal:
    reason = _(
        "That file has more than {megabytes} MB that must be read at once. Send it just as Lucid exported it.",
        megabytes=LARGEST_WHOLE // 1_000_000,
    )
    return Refusal(Code.TOO_LARGE, reason)


def _unzipped(upload: Path, pictures: PictureFolder) -> Path:
    """It may have been unpacked and packed again, inside a folder."""
    text = upload.with_name(TEXT)
    try:
        with ZipFile(upload) as bundle:
            entries = [each for each in bundle.infolist() if not each.filename.startswith("__MACOSX/")]
            texts = [each for each in entries if each.filename.rpartition("/")[2] == TEXT]
            if len(texts) != 1:
                raise Refusal(Code.WRONG_FORMAT, _("That file was not exported from Lucid."))
            if sum(each.file_size for each in entries) > CAMPAIGN.largest:
                raise Refusal(Code.TOO_LARGE, CAMPAIGN.too_large)
            with bundle.open(texts[0]) as source, text.open("wb") as target:
                shutil.copyfileobj(source, target)
            for each in entries:
                if (name := _PICTURE.fullmatch(each.filename)) and each.file_size <= LARGEST_UPLOAD:
                    pictures[name[1]] = bundle.read(each)
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise Refusal(Code.CUT_SHORT, _("That file is cut short. Download or copy it again.")) from None
    return text


class _Entries(Sequence[Any]):
    """The lines of one part, each parsed when it is asked for."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.offsets = file, array("q")

    def __getitem__(self, place: Any) -> Any:
        self._file.seek(self.offsets[place])
        return parsed(self._file.readline().rstrip().removesuffix(b","))

    def __len__(self) -> int:
        return len(self.offsets)


def _in_pieces(file: IO[bytes]) -> tuple[bytes, dict[str, Sequence[Any]]] | None:
    """The file without its long parts, and those parts. None unless they have one entry to a line."""
    rest, apart, part, offset = bytearray(), dict[str, Sequence[Any]](), None, 0
    while line := file.readline(LARGEST_WHOLE):
        if part is None or line.startswith(b"]"):
            rest += line
            opening = _LONG_PART.fullmatch(line)
            part = _Entries(file) if opening else None
            apart |= {opening[1].decode(): part} if opening and part is not None else {}
        elif line.startswith(b"{") and line.rstrip().endswith((b"}", b"},")):
            part.offsets.append(offset)
        elif line.strip() and line.endswith(b"\n"):
            return None
        if len(rest) > LARGEST_WHOLE:
            raise _too_much_at_once()
        offset += len(line)
    return bytes(rest), apart
