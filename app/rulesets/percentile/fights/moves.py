"""A creature's Move, as stat blocks write it: `8`, `7/11 flying`, `8 (10 à la nage)`."""

import re
from typing import Literal

from app.words import Phrase, _

Gait = Literal["foot", "swim", "fly"]

GAITS: dict[Gait, Phrase] = {"foot": _("on foot"), "swim": _("swimming"), "fly": _("flying")}
FASTEST = 99
_WORDS: dict[Gait, re.Pattern[str]] = {
    "swim": re.compile(r"swim|water|\bnage|\beau\b", re.IGNORECASE),
    "fly": re.compile(r"\bfl[yi]|\bair\b|\bvol", re.IGNORECASE),
}


def read_moves(text: str) -> dict[Gait, int]:
    """Move by gait. The first number with no known gait is on foot. Others, like burrowing, are left to the keeper."""
    moves: dict[Gait, int] = {}
    for part in re.split(r"[/,;(]", text):
        if number := re.search(r"[0-9]+", part):
            gait: Gait = next((gait for gait, word in _WORDS.items() if word.search(part)), "foot")
            moves.setdefault(gait, int(number[0]))
    return moves if all(each <= FASTEST for each in moves.values()) else {}
