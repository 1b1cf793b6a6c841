"""Fitting a file's values to Lucid's fields, with a remark for each one that is changed or left out."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from app.dice.loss import parse_loss
from app.dice.notation import normalise, parse
from app.engine.models.fields import LONGEST_NAME
from app.features.imports.limits import (
    HIGHEST_PERCENTAGE,
    HIGHEST_POINTS,
    HIGHEST_SCORE,
    LONGEST_LIST,
    LONGEST_PASSAGE,
    LONGEST_TEXT,
)
from app.features.imports.preview import NAMELESS, Points
from app.refusal import Refusal
from app.words import Phrase, Words, _

Item = TypeVar("Item")

NOTHING = re.compile(
    r"(?:none|nil|nothing|no|n/?a|aucune?|acune|n[ée]ant|non|sans)(?![\w/])\.?|[-—–]++(?! ?\w)", re.IGNORECASE
)

NO_NAME = _("No name was found.")

_MOST_REMARKS = 50
_LONGEST_DICE = 300
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})? ?%?")
_FIRST_NUMBER = re.compile(r"\+?([0-9]{1,3})(?![0-9]| ?[dw][0-9]|[.,][0-9])", re.IGNORECASE)
_ARMOUR_DICE = re.compile(r"\+?([0-9]{0,2}[dw][0-9]{1,3}(?: ?\+ ?[0-9]{1,2}(?![0-9dw]))?)", re.IGNORECASE)
_ARMOUR_POINTS = re.compile(r"(?<![\w+/])((?:[0-9]{0,2}d)?[0-9]{1,3})[ -]?(?:points?|pts?)\b", re.IGNORECASE)
_TIMES_FIRST = re.compile(r"([0-9]+) ?[x×*] ?(\([^()]+\)|[0-9]*[dw][0-9]+)")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_TIMES_INSIDE = re.compile(r"\(([^()x×*]+)([x×*] ?[0-9]+)\)")


def whole(text: str) -> int | None:
    match = _WHOLE.fullmatch(normalise(text[:40]))
    return int(match[1]) if match else None


def dice(text: str) -> str | None:
    """In the notation's own spelling. None if it is neither dice nor a number."""
    written = normalise(text[:_LONGEST_DICE])
    if first := _TIMES_FIRST.fullmatch(written):
        written = f"{first[2]}×{first[1]}"
    elif inside := _TIMES_INSIDE.fullmatch(written):
        written = f"({inside[1]}){inside[2]}"
    elif inside := _BRACKETED.fullmatch(written):
        written = inside[1]
    try:
        return str(parse(written)) if len(text) <= _LONGEST_DICE else None
    except Refusal:
        return None


def quoted(text: str) -> str:
    line = " ".join(text[:200].split())
    return line if len(line) <= 40 else f"{line[:39]}…"


class Remarks:
    """The remarks on one character or book."""

    def __init__(self) -> None:
        self._doubts: list[Phrase] = []
        self._guessed: list[Phrase] = []
        self._left_out: list[Phrase] = []

    @property
    def doubts(self) -> tuple[Phrase, ...]:
        return tuple(self._doubts)

    @property
    def guessed(self) -> tuple[Phrase, ...]:
        return tuple(self._guessed)

    @property
    def left_out(self) -> tuple[Phrase, ...]:
        return tuple(self._left_out)

    def doubt(self, remark: Phrase) -> None:
        _add(self._doubts, remark)

    def guess(self, remark: Phrase) -> None:
        _add(self._guessed, remark)

    def leave_out(self, remark: Phrase) -> None:
        _add(self._left_out, remark)

    def unread(self, what: Words, text: str) -> None:
        what = quoted(what) if isinstance(what, str) else what
        self.leave_out(_("{what}: “{text}” could not be read, and was left out.", what=what, text=quoted(text)))

    def name(self, text: str) -> str:
        if not text.strip():
            self.guess(NO_NAME)
        return self.line(text) or NAMELESS

    def line(self, text: str) -> str:
        return self._cut(" ".join(text.split()), LONGEST_NAME)

    def passage(self, text: str) -> str:
        return self._cut(text.strip(), LONGEST_PASSAGE)

    def page(self, text: str) -> str:
        return self._cut(text.strip(), LONGEST_TEXT)

    def few(self, items: Iterable[Item]) -> tuple[Item, ...]:
        kept = tuple(islice(items, LONGEST_LIST + 1))
        if len(kept) > LONGEST_LIST:
            self.leave_out(_("A list was cut to its first {most} entries.", most=LONGEST_LIST))
        return kept[:LONGEST_LIST]

    def names(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.few(filter(None, map(self.line, texts)))))

    def number(self, what: Words, text: str, least: int = 0, most: int = HIGHEST_SCORE) -> int | None:
        number = whole(text)
        if number is not None and least <= number <= most:
            return number
        if text and not NOTHING.fullmatch(text):
            self.unread(what, text)
        return None

    def measure(self, text: str) -> tuple[int | None, str]:
        """The number that a text such as `7/11 flying` starts with, and the text if it says more."""
        if NOTHING.fullmatch(text):
            return 0, ""
        start = _FIRST_NUMBER.match(text)
        return int(start[1]) if start else None, "" if start and start[0] == text else self.passage(text)

    def armour(self, text: str) -> tuple[int | None, str, str]:
        """Its points or its dice, and the text if it says more."""
        points, note = self.measure(text)
        is_conditional = NOTHING.match(text) or re.search(r"(?i)regen|régén|damage|dégâts", text)
        found = _ARMOUR_DICE.match(text) or (None if is_conditional else _ARMOUR_POINTS.search(text))
        if points is not None or not found:
            return points, "", note
        if found[1].isdecimal():
            return int(found[1]), "", note
        return None, self.dice(_("Armour"), found[1]) or "", "" if found[0] == text else note

    def points(self, what: Words, current: str, most: str, usual_most: int | None = None) -> Points | None:
        now, limit = (self.number(what, each, most=HIGHEST_POINTS) for each in (current, most))
        limit = usual_most if limit is None else limit
        known = [each for each in (now, limit) if each is not None]
        return Points(current=known[0], max=max(known)) if known else None

    def sanity(self, current: str, most: str, mythos: int) -> Points | None:
        """A maximum alone says nothing: even a creature with no Sanity is given one."""
        if self.number(_("Sanity"), current) is None:
            return None
        return self.points(_("Sanity"), current, most, HIGHEST_PERCENTAGE - mythos)

    def dice(self, what: Words, text: str) -> str | None:
        read = dice(text)
        if read is None and text and not NOTHING.fullmatch(text):
            self.unread(what, text)
        return read

    def damage_bonus(self, text: str) -> str | None:
        read = "0" if NOTHING.fullmatch(text) else self.dice(_("Damage bonus"), text)
        return read if read is None or read[0] in "0-" else f"+{read}"

    def loss(self, text: str) -> str | None:
        try:
            return str(parse_loss(text[:_LONGEST_DICE]))
        except Refusal:
            if text and not NOTHING.match(text):
                self.unread(_("Sanity loss"), text)
            return None

    def _cut(self, text: str, most: int) -> str:
        if len(text) <= most:
            return text
        self.leave_out(_("“{text}” was cut to {most} characters.", text=quoted(text), most=most))
        return f"{text[: most - 1].rstrip()}…"


def _add(remarks: list[Phrase], remark: Phrase) -> None:
    if len(remarks) >= _MOST_REMARKS:
        remark = _("There is more. Compare with the original.")
    if remark not in remarks:
        remarks.append(remark)
