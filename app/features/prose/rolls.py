"""“A Hard Spot Hidden roll”, “Occult or Library Use (Hard)”, “un jet d’Écouter difficile”."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.engine.rules import Rules
from app.features.imports.skill_names import is_known_skill
from app.features.pages.layout import Span
from app.features.prose.orders import Difficulty, Order, Prose, Wanted
from app.features.prose.patterns import loosely
from app.words import fold

_DIFFICULTIES: dict[str, Difficulty] = {
    **dict.fromkeys(("regular", "normal", "ordinaire"), "regular"),
    **dict.fromkeys(("hard", "difficult", "difficile", "majeur", "majeure"), "hard"),
    "extreme": "extreme",
}
_NOT_SKILLS = {
    "STR": "STR Strength FOR Force",
    "CON": "CON Constitution",
    "SIZ": "SIZ Size TAI Taille",
    "DEX": "DEX Dexterity Dextérité",
    "APP": "APP Appearance Apparence",
    "INT": "INT Intelligence",
    "POW": "POW Power POU Pouvoir",
    "EDU": "EDU ÉDU Education Éducation",
    "luck": "Luck LUCK Chance",
    "idea": "Idea Idée",
    "know": "Know Knowledge Connaissance",
}
# In these cases only: “for”, “con” and “power” are ordinary words.
_KEYS = {name: key for key, names in _NOT_SKILLS.items() for name in names.split()}
_MOST_WORDS = 5
_LOOKED_BACK = 70

_LEVEL = "regular|normal|ordinaire|hard|difficult|difficile|majeure?|extr[eê]me"
_OF = r"(?:de l['’]|d['’]|de |du |en |sous )"


_WORTH_READING = loosely(rf"roll|check|test|jet|{_LEVEL}")
_WORD = re.compile(r"[^\W\d_]+")
_NAME = re.compile(r"(?:[^\W\d_]|[\s/'’-])+")
_SPECIALISED = loosely(rf"\s*\((?!{_LEVEL})[^\W\d_][^()\d]{{0,30}}\)")
_TIMES = re.compile(r"\s*[x×*]\s*([1-9])\b")
_LEVEL_AFTER = loosely(
    rf"(?: réussi)?(?:\s*\((?:difficult[yé]:? )?({_LEVEL})(?: difficulty| success)?\)"
    rf"| at (?:(?-i:(Regular|Hard|Extreme))\b(?: difficulty)?|({_LEVEL}) difficulty)"
    r"|(?: de difficulté)? (ordinaire|difficile|majeure?|extrême)\b(?! (?:à|de)\b))"
)
_OR = loosely(rf"(?:\s*/\s*|, |,? (?:or|and|ou|et) )(?:an? )?{_OF}?(?:({_LEVEL}) )?")
_ROLL_AFTER = loosely(r"(?: skill)? (?-i:[Rr]oll|[Cc]heck|[Tt]est|(?P<several>rolls|checks))\b(?![-'’])")
_LEVEL_BEFORE = loosely(rf"\b({_LEVEL})(?: difficulty)? \Z")
_JET_BEFORE = loosely(rf"\b(?:jet|test)s?(?: ({_LEVEL}))?(?: réussis?)? {_OF}\Z")
_ROLL_BEFORE = loosely(r"\b(?-i:Roll|roll(?:s|ing)?)(?: (?:for|against|under|an?|their))? \Z")
_ASKED = loosely(
    r"\b(?:successful|(?:make|makes|pass|passes|attempt|for|faire|fait|font|réussir|réussit) (?:an?|un)) \Z"
)
_NOT_ASKED = loosely(r"\b(?:no|without(?: an?| any)?|sans|aucun|pas de|nul) \Z")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])\s*\Z")


class _Mention(NamedTuple):
    start: int
    end: int
    wanted: Wanted
    # If it has one of its own.
    level: Difficulty | None
    # Its difficulty is in brackets, or after “at”, which asks for a roll with no more said.
    stands_alone: bool


def rolls_in(rules: Rules, text: str) -> Iterator[Span[Order]]:
    for chain in _chains(text, list(_mentions(rules, text))) if _WORTH_READING.search(text) else ():
        if asked := _asked(text, chain):
            start, end, level = asked
            for each in chain:
                order = rules.part(Prose).roll(rules, each.wanted._replace(difficulty=each.level or level or "regular"))
                if order:
                    yield Span(start, end, order) if len(chain) == 1 else Span(each.start, each.end, order)


def _level(found: re.Match[str] | None) -> Difficulty | None:
    word = next(filter(None, found.groups()), None) if found else None
    return _DIFFICULTIES[fold(word)] if word else None


@lru_cache(maxsize=16384)
def _is_skill(rules: Rules, name: str) -> bool:
    """In any ruleset. One that this ruleset lacks gets no button, but its alternatives do."""
    return is_known_skill(name) or rules.part(Prose).roll(rules, Wanted(name)) is not None


def _mentions(rules: Rules, text: str) -> Iterator[_Mention]:
    """Of anything that can be rolled, the longest name first."""
    words, done = list(_WORD.finditer(text)), 0
    for at, first in enumerate(words):
        ends = [word.end() for word in words[at : at + _MOST_WORDS] if _NAME.fullmatch(text, first.start(), word.end())]
        ends += [found.end() for end in ends if (found := _SPECIALISED.match(text, end))]
        for end in sorted(ends, reverse=True) if first.start() >= done else ():
            name = " ".join(text[first.start() : end].split())
            times = _TIMES.match(text, end) if name in _KEYS else None
            wanted = Wanted(name, _KEYS.get(name), times=int(times[1]) if times else None)
            if wanted.key or _is_skill(rules, name):
                level = _LEVEL_AFTER.match(text, done := times.end() if times else end)
                done = level.end() if level else done
                yield _Mention(first.start(), done, wanted, _level(level), bool(level and not level[4]))
                break


def _chains(text: str, mentions: Sequence[_Mention]) -> list[list[_Mention]]:
    """Alternatives share the words that ask for them."""
    chains: list[list[_Mention]] = []
    for each in mentions:
        joint = _OR.fullmatch(text, chains[-1][-1].end, each.start) if chains else None
        if joint and each.wanted.name[0].isupper() == chains[-1][-1].wanted.name[0].isupper():
            chains[-1].append(each._replace(level=each.level or _level(joint)))
        else:
            chains.append([each])
    return chains


def _asked(text: str, chain: Sequence[_Mention]) -> tuple[int, int, Difficulty | None] | None:
    """Where the words that ask for these rolls start and end, and the difficulty that they give to all."""
    first, last = chain[0], chain[-1]

    def before(pattern: re.Pattern[str], end: int) -> re.Match[str] | None:
        return pattern.search(text, max(0, end - _LOOKED_BACK), end)

    jet, level = before(_JET_BEFORE, first.start), before(_LEVEL_BEFORE, first.start)
    start = lead.start() if (lead := jet or level) else first.start
    roll = _ROLL_AFTER.match(text, last.end)
    trailing = _LEVEL_AFTER.match(text, roll.end()) if roll else None
    is_sure = bool(lead and _level(lead)) or bool(before(_ASKED, start))
    if first.wanted.name[0].isupper():
        # “History rolls on.”
        is_verb = roll and roll["several"] and before(_SENTENCE_START, first.start)
        is_asked = bool(jet or (roll and not is_verb) or last.stands_alone or before(_ROLL_BEFORE, start))
    else:
        is_asked = bool(jet or (roll and roll[0].endswith("roll"))) and (is_sure or " " in first.wanted.name)
    if not is_asked or before(_NOT_ASKED, start):
        return None
    end = trailing.end() if trailing else roll.end() if roll else last.end
    # In French it follows the last of the alternatives.
    return start, end, _level(trailing) or _level(lead) or (last.level if jet and not last.stands_alone else None)
