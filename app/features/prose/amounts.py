"""“1/1D6”, “3 cases de Tension”, “1D6 damage”, “a reward of 1D4 Sanity”, and any other dice."""

import re
from collections.abc import Iterator

from app.dice.loss import LARGEST_LOSS
from app.dice.notation import Expression, parse
from app.features.pages.layout import Span
from app.features.prose.orders import Order, Prose
from app.features.prose.patterns import loosely
from app.refusal import Refusal

_LOOKED_BACK = 50
# With no dice in it, a greater pair is somebody's Sanity out of its maximum.
_LARGEST_FLAT_LOSS = (5, 20)


_TERM = r"(?:[0-9]{0,2}d(?:100|20|12|10|[234568])|[0-9]{1,3})(?![0-9])"
_SUM = rf"{_TERM}(?:\s?\+\s?{_TERM}|[-−]{_TERM})*+"
_AMOUNT = re.compile(
    rf"(?<![\w/+×*])(?<![0-9][.,:-])(?P<first>{_SUM})(?:\s?[x×*]\s?(?P<times>[0-9]{{1,4}})\b)?"
    rf"(?P<others>(?:\s?/\s?{_SUM})*+)(?![\w/%]|[.,][0-9])",
    re.IGNORECASE,
)
_SANITY = "(?:(?-i:SAN|San|SM)|sanity|santé mentale)"
_POINTS = "(?:(?:points?|pts?) )?(?:of |de )?"
_SANITY_AFTER = loosely(rf" {_POINTS}{_SANITY}\b(?: points?\b| loss\b)?")
_SANITY_BEFORE = loosely(rf"\b(?:perte de )?{_SANITY}(?: (?:loss|roll|check|cost))?(?: of)?\s*[:(]?\s*\Z")
_TENSION_AFTER = loosely(r" (?:(?:cases?|points?|box(?:es)?) (?:de|of) tension|tension (?:box(?:es)?|points?))\b")
_DAMAGE_AFTER = loosely(rf" {_POINTS}(?:\w+ )??(?:damage|dégâts?|dommages?)\b(?! bonus)")
_DAMAGE_BEFORE = loosely(r"(?<!aux\s)(?<!de\s)\b(?:damage|dégâts|dommages)\s*:?\s*\Z")
_HIT_POINTS_AFTER = loosely(r" (?:hit points?|points? de vie|(?-i:HP|PV))\b")
# Part of a sum that the page does not give.
_BONUS_AFTER = loosely(r"\s*\+\s*(?:½|1/2|half|db|bd|damage|impact|bonus)")
_BONUS_BEFORE = loosely(r"(?:bonus|impact|\bdb|\bbd)(?: aux dommages)?\s*:?\s*[+−-]?\s*\Z")
_NEAR = r"(?:[\s:,'’]+\w+){0,4}[\s:]+\Z"
_GAINED = loosely(
    r"\b(?:re?ward\w*|award\w*|(?:re)?gain\w*|recover\w*|restor\w*|heal\w*|eras\w*|récompense\w*|(?:re)?gagn\w+"
    rf"|récup[eè]r\w+|récupér\w+|rend(?:ent)?|soign\w+|effac\w+){_NEAR}"
)
_LOST = loosely(rf"\b(?:los[est]\w*|losing|costs?|perd\w*|perte|coûte\w*){_NEAR}")
_SUFFERED = loosely(r"\b(?:tak(?:es?|ing)|suffer\w*|deal\w*|inflict\w*|caus\w+|subi\w+|inflig\w+|encaiss\w+) \Z")
_SPARED = loosely(rf"\b(?:absorb\w*|stops?|ignor\w+|reduc\w+|rédui\w+|armou?r\w*|armure){_NEAR}")


def amounts_in(prose: Prose, text: str) -> Iterator[Span[Order]]:
    for found in _AMOUNT.finditer(text):
        try:
            sides = [parse(each) for each in (found["first"], *found["others"].split("/")[1:])]
            span = _Amount(prose, text, found).read(sides)
        except Refusal:
            continue
        yield from [span] if span else ()


class _Amount:
    def __init__(self, prose: Prose, text: str, found: re.Match[str]) -> None:
        self.prose, self.text, self.found = prose, text, found

    def before(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.search(self.text, max(0, self.found.start() - _LOOKED_BACK), self.found.start())

    def after(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.found.end())

    def span(self, order: Order | None, words: re.Match[str] | None = None) -> Span[Order] | None:
        return Span(self.found.start(), (words or self.found).end(), order) if order else None

    def read(self, sides: list[Expression]) -> Span[Order] | None:
        if self.after(_BONUS_AFTER) or self.before(_BONUS_BEFORE) or any(e.most > LARGEST_LOSS for e in sides):
            return None
        if self.found["times"]:
            return self._dice(parse(f"({sides[0]})×{self.found['times']}")) if len(sides) == 1 else None
        if len(sides) == 1:
            return self._single(sides[0]) or self._dice(sides[0])
        return self._pair(*sides) if len(sides) == 2 else None

    def _pair(self, success: Expression, failure: Expression) -> Span[Order] | None:
        words = self.after(_SANITY_AFTER)
        is_named = bool(words or self.before(_SANITY_BEFORE))
        if failure.dice:
            is_loss = is_named or not (self.after(_DAMAGE_AFTER) or self.before(_DAMAGE_BEFORE))
        else:
            is_small = success.most <= _LARGEST_FLAT_LOSS[0] and failure.most <= _LARGEST_FLAT_LOSS[1]
            is_loss = is_named and is_small and not success.dice
        # A shotgun's damage falls with the range.
        rises = success.most < failure.most or (is_named and success.most == failure.most > 0)
        return self.span(self.prose.horror(f"{success}/{failure}"), words) if is_loss and rises else None

    def _single(self, amount: Expression) -> Span[Order] | None:
        gained, lost = self.before(_GAINED), self.before(_LOST)
        if amount.most <= 0 or (gained and lost):
            return None
        if words := self.after(_SANITY_AFTER):
            horror = self.prose.horror(f"{amount}/{amount}") if lost else None
            return self.span(self.prose.award(str(amount)) if gained else horror, words)
        if gained or self.before(_SPARED):
            return None
        if words := self.after(_TENSION_AFTER):
            return None if amount.dice or lost else self.span(self.prose.tension(amount.plus), words)
        if words := self.after(_DAMAGE_AFTER):
            is_blow = bool(amount.dice or self.before(_SUFFERED))
        elif words := self.after(_HIT_POINTS_AFTER):
            is_blow = bool(lost)
        else:
            is_blow = bool(amount.dice and self.before(_DAMAGE_BEFORE))
        return self.span(self.prose.blow(str(amount)), words) if is_blow else None

    def _dice(self, amount: Expression) -> Span[Order] | None:
        # “Room D4” is no die.
        is_roll = amount.dice and (self.found[0][0].isdigit() or self.found[0][0] == "d" or amount.most == 100)
        return self.span(Order("roll_dice", {"dice": str(amount)})) if is_roll else None
