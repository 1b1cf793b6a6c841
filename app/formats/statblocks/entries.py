"""Lists of skills and attacks, taken apart into names, chances and what follows them."""

import re
from dataclasses import dataclass, field

from app.features.imports.limits import LONGEST_NAME
from app.formats.damage import DAMAGE, DIE, ROLLED_DAMAGE
from app.formats.statblocks.fields import Section

_DAMAGE_WORD = r"(?:damage|dmg|dam|dommages?|d[ée]g[âa]ts?)\b"
_SHARES = r",? ?\( ?(?:hard ?)?[0-9]{1,3} ?%? ?/ ?(?:extreme ?)?[0-9]{1,3} ?%? ?\)"
_COUNT = r"[0-9]{1,4}(?:/[0-9]{1,4}){0,2}"
_UNIT = r"(?: ?(?:yards?|yds?|feet|ft|m[eè]t(?:er|re)s?|m)\b)"
_TOKEN = re.compile(
    rf"(?P<chance>(?<![\w.+/-])[0-9]{{1,3}})(?: ?%(?P<shares>{_SHARES})?|(?P<only_shares>{_SHARES}))"
    rf"|\b{_DAMAGE_WORD}(?! bonus)\.? ?[:=]?\s?(?P<stated>{DAMAGE})(?![\w%])"
    r"|(?P<bonus_alone>\bdamage bonus\b)"
    rf"|(?<![\w.])(?P<rolled>{ROLLED_DAMAGE})(?!\w)(?: (?:points? )?(?:of |de )?{_DAMAGE_WORD})?"
    rf"|\b(?:base range|range|port[ée]e) ?:? ?(?P<range>{_COUNT}{_UNIT}?|touch)"
    rf"|\b(?:shots|rof|cadence|tirs) ?:? ?(?P<shots>{_COUNT}(?: ?\([0-9]{{1,2}}\))?)"
    r"|\b(?:ammo|ammunition|bullets|capacity|munitions|capacit[ée]) ?:? ?(?P<ammunition>[0-9]{1,3})\b"
    r"|\b(?:malf?(?:unction)?|panne|enrayement)\.? ?:? ?(?P<malfunction>[0-9]{2,3})\b%?"
    r"|(?P<aside>\([^()]{0,200}\))"
    r"|(?P<pause>[,;|\n]|(?<=[\w%)]{3})(?<!\bcal)\.(?!\w))"
    r"|(?P<word>[^\s,;|(:.]+|[.:(])",
    re.IGNORECASE,
)
# “Listen (50%)” and “Fist 70% (1D3)” bracket what others write bare.
_BRACKETED = re.compile(
    rf"(?<!bonus) ?\(((?:{_DAMAGE_WORD}:? ?)?{DIE}[^()]{{0,80}}|[0-9]{{1,3}} ?%[^()/]{{0,80}})\)", re.IGNORECASE
)
_NO_PERCENT = re.compile(r"(?<![\w.(/+-])([0-9]{1,3})(?= ?(?:[,;|]|\.?$))", re.MULTILINE)
_BARE_DODGE = re.compile(r"\b((?:dodge|esquiver?)[ :|]{1,3}[0-9]{1,3})(?![0-9]| ?[%(])", re.IGNORECASE)
_NO_DODGE = re.compile(r"\b(?:dodge|esquiver?)[ :]{1,3}(?:n/a|none|-)(?!\w)", re.IGNORECASE)
_SHARES_IN_CELLS = re.compile(r"(?<=\| )([0-9]{1,3})%? \| ([0-9]{1,3})%? \| ([0-9]{1,3})%?(?= \|)")
_A_PROPORTION = re.compile(
    r" (?:chances?|of|de|du|des|to|per|par|more|less|or more|or less|plus|moins)\b", re.IGNORECASE
)
_BEFORE_THE_BONUS = re.compile(rf"(?i)(?<=[0-9]) (?:points? )?(?:of |de )?{_DAMAGE_WORD}(?= ?\+)")
_ROLLED = re.compile(ROLLED_DAMAGE, re.IGNORECASE)
_JOINING = frozenset({"and", "or", "with", "et", "ou", "avec", "&", "+", "-", ":", "#", "."})
_ALTERNATIVE = frozenset({"or", "with", "ou", "avec"})
_MOST_WORDS = 6


@dataclass(slots=True)
class Entry:
    name: str
    chance: str = ""
    # Those of the other people in a table.
    other_chances: list[str] = field(default_factory=list)
    # Printed with its half and fifth, as attacks are.
    has_shares: bool = False
    damage: str = ""
    details: dict[str, str] = field(default_factory=dict)
    note: list[str] = field(default_factory=list)


def read_entries(text: str, section: Section) -> tuple[list[Entry], list[str]]:
    """Also the chances that were given to nothing."""
    text = _BARE_DODGE.sub(r"\1%", _NO_DODGE.sub(",", _SHARES_IN_CELLS.sub(_shares, text)))
    text = _BRACKETED.sub(r" \1,", _BEFORE_THE_BONUS.sub("", text))
    if section in ("skills", "languages") and "%" not in text:
        text = _NO_PERCENT.sub(r"\1%", text)
    reader = _Reader(section)
    for token in _TOKEN.finditer(text):
        reader.take(token)
    reader.pause("\n")
    return reader.entries, reader.unread


def _shares(cells: re.Match[str]) -> str:
    full, half, fifth = map(int, cells.groups())
    return f"{full}% ({half}/{fifth})" if (half, fifth) == (full // 2, full // 5) else cells[0]


class _Reader:
    """Words are held until what comes next shows whether they name a new entry or trail the last."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.entries: list[Entry] = []
        self.unread: list[str] = []
        self.words: list[str] = []
        # The words before the last pause, for a value in the next cell or on the next line.
        self.held: list[str] = []
        self.current: Entry | None = None
        self.on_its_line = False
        self.after_comma = False

    def take(self, token: re.Match[str]) -> None:
        kind = str(token.lastgroup)
        if token["chance"]:
            self.chance(token)
        elif kind in ("stated", "rolled", "bonus_alone"):
            self.damage(token[kind], is_stated=kind != "rolled")
        elif kind == "pause":
            self.pause(token[0])
        elif kind == "aside" and not self.words:
            self.trail([token[0]])
        elif kind in ("word", "aside"):
            glued = self.words and len(self.words[-1]) < LONGEST_NAME and not token.string[token.start() - 1].isspace()
            self.words.append(self.words.pop() + token[0] if glued else token[0])
        elif self.current:
            self.current.details.setdefault(kind, token[kind])

    def pause(self, mark: str) -> None:
        # A list of skills wraps anywhere, even inside a name.
        if mark == "\n" and self.after_comma and self.words and self.section in ("skills", "languages"):
            return
        if self.words:
            self.trail(self.words)
            self.held, self.words = self.words, []
            self.current = self.current if self.on_its_line else None
        self.after_comma = mark == "," or (mark == "\n" and self.after_comma)
        self.on_its_line = self.on_its_line and mark not in "\n."

    def trail(self, words: list[str]) -> None:
        if self.current and self.on_its_line:
            self.current.note += words

    def chance(self, token: re.Match[str]) -> None:
        has_shares, words = bool(token["shares"] or token["only_shares"]), self.words or self.held
        if self.current and self.on_its_line and not words and not (self.current.chance and self.current.damage):
            self.current.other_chances += [token["chance"]] if self.current.chance else []
            self.current.chance = self.current.chance or token["chance"]
            return
        # “Bite: 1D6 (50%)” gives the damage first.
        damage = self.words.pop() if len(self.words) > 1 and _ROLLED.fullmatch(self.words[-1]) else ""
        name = self.name()
        if name and (has_shares or not _A_PROPORTION.match(token.string, token.end())):
            self.start(Entry(name, token["chance"], has_shares=has_shares, damage=damage))
        else:
            self.unread.append(" ".join([*words[-3:], token[0]]))
            self.current = None

    def damage(self, text: str, is_stated: bool) -> None:
        current, words = self.current, self.words or self.held
        if current and not current.damage and (not words or (self.on_its_line and (is_stated or not self.words))):
            self.trail(self.words)
            current.damage, self.words, self.held, self.on_its_line = text, [], [], True
            return
        # “Brawl 50%, damage 1D3, or knife 1D4” gives the knife the same chance.
        shared = current.chance if current and words and words[0].lower() in _ALTERNATIVE else ""
        is_weapon = shared or (self.section == "attacks" and words and words[0] not in "+&")
        if is_weapon and len(words) <= _MOST_WORDS - 2 + bool(is_stated) and (name := self.name()):
            self.start(Entry(name, shared, damage=text))
        else:
            self.words.append(text)

    def name(self) -> str:
        """Uses up the words. Nothing, if there are too many to be a name."""
        words = self.words or self.held
        if self.current and not self.words and self.current.note[-len(words) :] == words:
            del self.current.note[-len(words) :]
        # On a single line, only a capital shows where one attack's tail gives way to the next.
        if self.current and self.current.damage and self.on_its_line and self.words and not words[0][0].isupper():
            first = next((at for at, word in enumerate(words) if word[0].isupper()), 0)
            if words[0] == "+" or (words[0].isalpha() and words[0].lower() not in _JOINING):
                self.trail(words[:first])
                words = words[first:]
        self.words, self.held = [], []
        while words and words[0].lower() in _JOINING:
            words = words[1:]
        return " ".join(words).strip(" :=-") if len(words) <= _MOST_WORDS else ""

    def start(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.current, self.on_its_line, self.after_comma = entry, True, False
