"""How names and words are compared: whatever their case, accents, underscores and punctuation."""

import re
import unicodedata

from app.engine.models.fields import LONGEST_NAME, cleaned

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_NOTE_ENDING = re.compile(r"\.(?:md|markdown|txt)$", re.IGNORECASE)


def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return _WORD.findall(_ACCENTS.sub("", letters))


def name_key(name: str) -> str:
    """`Hester_Quill`, `hester-quill` and `Hester Quill` are one name."""
    return "".join(words_of(name)) or name.strip()


def is_note(file: str) -> bool:
    return bool(_NOTE_ENDING.search(file))


def without_ending(file: str) -> str:
    return _NOTE_ENDING.sub("", file)


def joined(folder: str, path: str) -> tuple[str, ...]:
    """The parts of a path that is written from inside a folder."""
    parts = [] if path.startswith("/") else [each for each in folder.split("/") if each]
    for part in path.split("/"):
        parts = parts[:-1] if part == ".." else parts if part in ("", ".") else [*parts, part]
    return tuple(parts)


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cleaned(text)).split())[:LONGEST_NAME].strip()
