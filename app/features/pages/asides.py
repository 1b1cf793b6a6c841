"""A keeper's aside, as scenarios mark one: “Keeper’s note: …”, “(GM only)”, “Note du Gardien : …”."""

import re
from typing import NamedTuple

_WHO = (
    r"(?:keeper(?: of arcane lore)?|gm|dm|game ?master|referee|gardien(?:ne)?(?: des arcanes)?|mj|meneur(?: de jeu)?"
    r"|ma[iî]tre d[ue] jeu)"
)
_WHOSE = rf"{_WHO}(?:['’]s|s['’]?)?"
_WHAT = r"(?:notes?|infos?|informations?|secrets?|tips?|aside|background|remarques?|conseils?|apart[ée])"
_ONLY = r"(?:only|seule?|seulement|uniquement)"
_TO = r"(?:(?:for|to)(?: the)?|du|au|(?:pour|de|à) l[ea]|pour|à l['’](?:attention|intention) du)"
_LABEL = (
    rf"(?:{_WHOSE}(?: eyes)?(?:-| ){_ONLY}(?: {_WHAT})?|{_WHOSE} {_WHAT}|{_WHAT}(?: {_TO})? {_WHO}(?: {_ONLY})?"
    rf"|(?:for(?: the)?|pour l[ea]|r[ée]serv[ée]e?s? (?:au|à la)) {_WHOSE}(?: eyes)?(?: {_ONLY})?"
    r"|not for (?:the )?players|(?:pas pour les|ne pas (?:lire|montrer) aux) joueurs)"
).replace(" ", r"[^\S\n]")
# Alone, these may be somebody's trade or initials, so they need a capital, and a colon or square brackets.
_BARE = rf"(?-i:(?=[A-Z])){_WHO}".replace(" ", r"[^\S\n]")
_GAP = r"[^\S\n]{0,3}"
_MARKS = r"[*_]{0,3}"
_ASIDE = re.compile(
    # It opens a line, a sentence, a bracket or an emphasis.
    rf"(?:(?P<line>^(?:[^\w\n(\[]|[0-9]{{1,3}}[.)]){{0,24}}?)|(?<=[.!?…;,)»”\"*_—–-])[^\S\n]{{1,3}}|(?<!\w)(?=[*_(\[]))"
    rf"{_MARKS}(?P<bracket>\(|(?<!\[)\[(?!\[))?{_MARKS}"
    rf"(?:(?:{_LABEL}|(?<=\[){_BARE}|(?<=\()(?-i:GM|MJ)){_MARKS}(?P<tag>[)\]])(?![(\]])"
    rf"|(?:{_LABEL}|{_BARE}){_MARKS}(?:{_GAP}\([^()\n]{{0,40}}\){_MARKS})?{_GAP}:"
    rf"|(?:{_LABEL}|(?-i:GM|MJ)){_MARKS}{_GAP}(?:[—–]|-[-\s])"
    rf"|{_LABEL}(?:[*_]{{1,3}}(?!\w)|[.!]|{_GAP}$))",
    re.IGNORECASE | re.MULTILINE,
)
_SUSPECT = re.compile(
    rf"\b(?:{_LABEL}|(?-i:Keeper|Gardien|GM|MJ))(?![^\W_])|\b(?:secret|spoiler)s?{_MARKS}{_GAP}:", re.IGNORECASE
)
_WORD = re.compile(r"[^\W_]")
_CLOSERS = {"(": ")", "[": "]"}


class Parted(NamedTuple):
    public: str
    asides: tuple[str, ...] = ()
    # The aside only announces what follows the paragraph.
    runs_on: bool = False


def parted(paragraph: str) -> Parted:
    """An aside runs to the end of its brackets, or else of its paragraph."""
    asides, at = [], 0
    while found := _ASIDE.search(paragraph, at):
        start, rest = found.start(), paragraph[found.end() :]
        if found["bracket"] and not found["tag"] and (end := _closed(paragraph, found.start("bracket"))):
            # The marks of a quote or a list stay, and those of an emphasis go in pairs.
            opening = found.start("bracket")
            marks = paragraph[start:opening][len(paragraph[start:opening].rstrip("*_")) :]
            if paragraph.startswith(marks[::-1], end):
                opening, end = opening - len(marks), end + len(marks)
            asides.append(paragraph[opening:end])
            paragraph, at = paragraph[:opening] + paragraph[end:], opening
            continue
        if found["tag"] and not _WORD.search(rest.partition("\n")[0]):
            # “She is the monster (Keeper only).”
            start = 0 if _WORD.search(paragraph, 0, start) and found["line"] is None else start
        is_label = not _WORD.search(rest) and not _WORD.search(paragraph, start, found.start())
        runs_on = is_label or rest.rstrip("*_ \n").endswith(":")
        return Parted(paragraph[:start].rstrip(), (*asides, paragraph[start:].strip()), runs_on)
    return Parted(paragraph, tuple(asides))


def _closed(text: str, opening: int) -> int | None:
    depth = 0
    for at in range(opening, len(text)):
        depth += (text[at] == text[opening]) - (text[at] == _CLOSERS[text[opening]])
        if not depth:
            return at + 1
    return None


def opens_with_aside(paragraph: str) -> bool:
    found = _ASIDE.match(paragraph)
    return bool(found and not _WORD.search(parted(paragraph).public))


def suspect_lines(text: str) -> list[str]:
    """Those that may be meant for the keeper, though nothing marks them clearly enough to hold them back."""
    return [line.strip() for line in text.split("\n") if _SUSPECT.search(line)]
