"""How names and words are compared: whatever their case, accents, underscores and punctuation."""

import re
import unicodedata
from typing import NamedTuple

from app.engine.models.fields import LONGEST_NAME, cleaned

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_NOTE_ENDING = re.compile(r"\.(?:md|markdown|txt)$", re.IGNORECASE)
_NUMBERING = re.compile(
    r"(?P<label>sc[eè]ne|handout|aide[ _-]de[ _-]jeu|document|clue|indice|chapter|chapitre|acte?)"
    r"[\s_-]*(?:#|n[°ºo]\.?\s?)?"
    r"(?P<number>[0-9]{1,3}(?:\.[0-9]{1,3})?[a-z]?|(?<![a-z])(?-i:[IVX]{1,5}|[A-H]))(?![^\W_])[\s_:.)–—-]*(?P<rest>.*)",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(r"[0-9]{1,3}\s?[.):–—-](?![0-9])")


class Numbering(NamedTuple):
    label: str
    number: str
    rest: str


def numbering(title: str) -> Numbering | None:
    """Of `Scene 2: The chapel`, or `Aide de jeu n° 1`."""
    return Numbering(*found.groups()) if (found := _NUMBERING.match(title)) else None


def is_numbered(title: str) -> bool:
    return bool(numbering(title) or _NUMBER_FIRST.match(title))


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
