"""Lists of skills and attacks, taken apart into names, chances and what follows them."""

import re
from dataclasses import dataclass, field, replace
from typing import cast

from app.engine.models.fields import LONGEST_NAME
from app.features.imports.skill_names import is_group, is_known_skill
from app.features.imports.skills import is_dodge
from app.features.stat_blocks.cells import are_shares, numbers_in
from app.features.stat_blocks.damage import BONUS_ALONE, DAMAGE, DIE, ROLLED_DAMAGE
from app.features.stat_blocks.statements import NO_TEXT, Piece, Role, Roles, Section, Statement
from app.features.stat_blocks.text.fields import Run

_DAMAGE_WORD = r"(?:damage|dmg|dam|dommages?|d[ée]g[âa]ts?)\b"
_OF_DAMAGE = rf" (?:points? )?(?:of |de )?{_DAMAGE_WORD}"
_SHARE = r"(?:(?:hard|extreme|half|fifth):? ?)?[0-9]{1,3} ?%?"
_SHARES = rf",?\s?[(\[] ?{_SHARE} ?[/,] ?{_SHARE} ?[)\]]| ?/ ?{_SHARE} ?/ ?{_SHARE}"
_COUNT = r"[0-9]{1,4}(?:/[0-9]{1,4}){0,2}"
_UNIT = r"(?: ?(?:yards?|yds?|feet|ft|m[eè]t(?:er|re)s?|m)\b)"
_TOKEN = re.compile(
    rf"(?P<chance>(?<![\w.+/])(?<![0-9 ]-)[0-9]{{1,3}})(?: ?%(?P<shares>{_SHARES})?|(?P<only_shares>{_SHARES}))"
    rf"|\b{_DAMAGE_WORD}(?! bonus)\.? ?[:=]?\s?(?P<stated>{DAMAGE})(?![\w%])"
    rf"|(?<![\w.])(?P<rolled>{ROLLED_DAMAGE}(?:{_OF_DAMAGE} ?(?=\+){DAMAGE})?)(?!\w)(?:{_OF_DAMAGE})?"
    rf"|(?<![\w.])(?P<bonus>{BONUS_ALONE})(?!\w)"
    rf"|\b(?:base range|range|port[ée]e) ?:? ?(?P<range>{_COUNT}{_UNIT}?|touch)"
    rf"|\b(?:shots|rof|cadence|tirs) ?:? ?(?P<shots>{_COUNT}(?: ?\([0-9]{{1,2}}\))?)"
    r"|\b(?:ammo|ammunition|bullets|capacity|munitions|capacit[ée]) ?:? ?(?P<ammunition>[0-9]{1,3})\b"
    r"|\b(?:malf?(?:unction)?|panne|enrayement)\.? ?:? ?(?P<malfunction>[0-9]{2,3})\b%?"
    r"|(?P<no_dodge>\b(?:dodge|esquiver?)[ :]{1,3}(?:n/a|none|-(?! ?[0-9]))(?!\w))"
    r"|(?<![\w.+/-])(?P<bare>[0-9]{1,3})(?P<bare_shares> [0-9]{1,2} [0-9]{1,2}(?![0-9]| ?%))?(?![\w%/-]|[.,][0-9])"
    r"|(?P<aside>\((?:[^()]|\([^()]{0,40}\)){0,300}+\))"
    r"|(?P<pause>[,;|\n]|(?<=[\w%)]{3})(?<!\bcal)(?<!\belec)(?<!\bmech)\.(?!\w))"
    r"|(?P<word>[^\W\d]+(?=-[0-9]{1,3} ?%)|[^\s,;|(:.]+|[.:(])",
    re.IGNORECASE,
)
_STARTS_WITH_FIGURES = re.compile(
    rf"\((?:(?:{_DAMAGE_WORD}:? ?)?{DIE}|[0-9]{{1,3}} ?%|[0-9/]{{1,9}}\)$)", re.IGNORECASE
)
_A_CHANCE = re.compile(r"[ :=-]{0,3}[0-9]{1,3} ?(?:%|[,;\n]|$)")
_A_PROPORTION = re.compile(
    r" (?:chances?|of|de|du|des|to|per|par|more|less|or more|or less|plus|moins)\b", re.IGNORECASE
)
_ENDS_AN_ENTRY = re.compile(r" ?(?:[;|\n]|\.?$|\.\s|,(?! ?[0-9]{1,3} ?%))")
_BEFORE_DAMAGE = re.compile(rf",? (?:{_DAMAGE_WORD}|{DIE})", re.IGNORECASE)
_CHANCE_FIRST = re.compile(r"([0-9]{1,3}) ?%[ :-]{1,3}([^\W\d][^,;|\n0-9%]{1,60})")
_ROLLED = re.compile(ROLLED_DAMAGE, re.IGNORECASE)
_ONLY_SAYS_CHANCE = re.compile(r"(?i)(?:skill|chance|to hit|hit|value|comp[eé]tence|valeur)?")
_JOINING = frozenset({"and", "or", "with", "et", "ou", "avec", "&", "+", "-", ":", ".", "/"})
_ALTERNATIVE = frozenset({"or", "with", "ou", "avec"})
_MOST_WORDS = 6


@dataclass(slots=True)
class _Entry:
    name: Piece
    # One for each person of a table.
    chances: list[Piece] = field(default_factory=list)
    details: dict[Role, Piece] = field(default_factory=dict)
    note: list[Piece] = field(default_factory=list)

    def statement(self, section: Section, people: int) -> Statement:
        details: dict[Role, Piece] = {**self.details, "note": _joined(self.note)} if self.note else self.details
        chances = self.chances if len(self.chances) == people else self.chances[:1]
        values = tuple[Roles, ...]({**details, "value": chance} for chance in chances) or (details,)
        return Statement("entry", self.name, values, section=section, is_running_text=True)


def read_entries(run: Run, people: int) -> list[Statement]:
    text = run.text.strip()
    if run.section in ("skills", "languages") and _CHANCE_FIRST.match(text.text):
        pairs = _CHANCE_FIRST.finditer(text.text)
        entries = [_Entry(text.found(each, 2).strip(" ."), [text.found(each, 1)]) for each in pairs]
    else:
        reader = _Reader(run.section, "%" in text.text)
        # In “Attack: 35%, 1D4”, the label is all the name it has.
        reader.held = [run.label] if run.section == "attacks" and run.label else []
        reader.scan(text)
        reader.pause("\n")
        entries = reader.entries
    return [each.statement(run.section, people) for each in entries]


def _joined(words: list[Piece]) -> Piece:
    return Piece(" ".join(" ".join(each.text for each in words).split()), words[0].start, words[-1].end)


def _own_words(words: list[Piece]) -> int:
    """Where a name starts, when nothing parts it from the tail of what came before."""
    starts = range(max(0, len(words) - _MOST_WORDS), len(words))
    known = (at for at in starts if words[at].text[0].isupper() and is_known_skill(_joined(words[at:]).text))
    capital = next((at for at, word in enumerate(words) if word.text[0].isupper() or word.text[0] == "."), 0)
    at = next(known, capital)
    return at if is_dodge(words[at].text) or len(words) - capital > _MOST_WORDS else min(at, capital or at)


class _Reader:
    """Words are held until what comes next shows whether they name a new entry or trail the last."""

    def __init__(self, section: Section, has_percentages: bool) -> None:
        self.section, self.has_percentages = section, has_percentages
        self.is_list = section in ("skills", "languages")
        self.entries: list[_Entry] = []
        self.words: list[Piece] = []
        # The words before the last pause, for a value in the next cell or on the next line.
        self.held: list[Piece] = []
        # Inside the brackets of “Sciences (Geology 75%, Physics 45%)”.
        self.group = NO_TEXT
        self.current: _Entry | None = None
        self.on_its_line = False
        self.after_comma = False

    def scan(self, text: Piece) -> None:
        for token in _TOKEN.finditer(text.text):
            kind = "chance" if token["chance"] else "bare" if token["bare"] else str(token.lastgroup)
            piece = text.found(token, kind)
            if kind == "chance":
                shares = "shares" if token["shares"] else "only_shares" if token["only_shares"] else None
                is_proportion = not shares and _A_PROPORTION.match(text.text, token.end())
                self.chance(piece, text.found(token, shares) if shares else NO_TEXT, bool(is_proportion))
            elif kind == "bare":
                self.bare(text, token)
            elif kind in ("stated", "rolled") or (kind == "bonus" and self.awaits_damage and not self.words):
                self.damage(piece, is_stated=kind != "rolled")
            elif kind in ("pause", "no_dodge"):
                self.pause(token[0] if kind == "pause" else ",")
            elif kind == "aside":
                self.aside(piece, bool(_A_CHANCE.match(text.text, token.end())))
            elif kind in ("word", "bonus"):
                self.word(piece)
            elif self.current:
                self.current.details.setdefault(cast("Role", kind), piece)

    @property
    def awaits_damage(self) -> bool:
        return bool(self.current and self.on_its_line and "damage" not in self.current.details)

    def word(self, word: Piece) -> None:
        last = self.words[-1] if self.words else NO_TEXT
        if last and last.end == word.start and len(last.text) < LONGEST_NAME:
            self.words[-1] = Piece(last.text + word.text, last.start, word.end)
        elif word.text.strip("#"):
            self.words.append(word)

    def aside(self, aside: Piece, before_a_chance: bool) -> None:
        inside = aside.part(1, len(aside.text) - 1)
        if _STARTS_WITH_FIGURES.match(aside.text):
            # “Listen (50%)” and “Fist 70% (1D3)” bracket what others write bare. “Listen (20%) 48%” gives the base.
            if self.words and before_a_chance and "%" in aside.text:
                return None
            is_damage = self.awaits_damage and "%" not in aside.text
            if is_damage or (self.words and not before_a_chance) or (self.awaits_damage and not self.current_chance):
                self.scan(inside)
                return self.pause(",")
        elif self.words and "%" in aside.text and not before_a_chance and not self.group:
            self.group, self.held = self.name(), []
            self.scan(inside)
            self.pause(",")
            self.group = NO_TEXT
            return None
        if self.words or (before_a_chance and self.entries):
            return self.word(aside)
        return self.trail([aside])

    @property
    def current_chance(self) -> bool:
        return bool(self.current and self.current.chances)

    def pause(self, mark: str) -> None:
        # A list of skills wraps anywhere, even inside a name.
        if mark == "\n" and self.after_comma and self.words and self.is_list:
            return
        if self.words:
            self.trail(self.words)
            self.held, self.words = self.words, []
            self.current = self.current if self.on_its_line else None
        self.after_comma = mark == "," or (mark == "\n" and self.after_comma)
        self.on_its_line = self.on_its_line and mark not in "\n."

    def trail(self, words: list[Piece]) -> None:
        if self.current and self.on_its_line:
            self.current.note += words

    def bare(self, text: Piece, token: re.Match[str]) -> None:
        """A number with no % is a chance only where nothing else would make sense."""
        words = (self.words or self.held)[-_MOST_WORDS:]
        name, end = _joined(words).text.strip(" :=-") if words else "", token.end()
        shares = text.found(token, "bare_shares") if token["bare_shares"] else NO_TEXT
        is_known = is_known_skill(name) or (bool(words) and is_dodge(words[-1].text.strip(":")))
        is_listed = is_known or (self.is_list and bool(self.words or not self.has_percentages))
        goes_on = text.text[end : end + 2].strip()[:1].isupper() and (is_known or not self.has_percentages)
        if shares and not are_shares(*numbers_in(token[0])):
            fits = False
        elif _BEFORE_DAMAGE.match(text.text, end):
            fits = is_known and name.isalpha() and not self.has_percentages
        else:
            fits = is_listed and bool(_ENDS_AN_ENTRY.match(text.text, end) or goes_on)
        if fits and name and not name[-1].isdigit() and (self.section != "prose" or name[0].isupper()):
            self.chance(text.found(token, "bare"), shares, is_proportion=False)
        else:
            self.word(text.found(token))

    def chance(self, chance: Piece, shares: Piece, is_proportion: bool) -> None:
        current = self.current
        if self.words and _ONLY_SAYS_CHANCE.fullmatch(_joined(self.words).text.strip(" :")):
            self.words = []
        if current and self.on_its_line and not (self.words or self.held):
            if not (current.chances and "damage" in current.details):
                current.chances.append(chance)
                current.details |= {"half": shares} if shares and len(current.chances) == 1 else {}
            return
        details: dict[Role, Piece] = {"half": shares} if shares else {}
        # “Bite: 1D6 (50%)” gives the damage first.
        if len(self.words) > 1 and _ROLLED.fullmatch(self.words[-1].text):
            details["damage"] = self.words.pop()
        if (name := self.name()) and not is_proportion:
            self.start(_Entry(name, [chance], details))
        else:
            self.current = None

    def damage(self, damage: Piece, is_stated: bool) -> None:
        current, words = self.current, self.words or self.held
        is_its_own = not words or (self.on_its_line and (is_stated or not self.words))
        if current and "damage" not in current.details and is_its_own:
            self.trail(self.words)
            current.details["damage"], self.words, self.held, self.on_its_line = damage, [], [], True
            return
        # “Brawl 50%, damage 1D3, or knife 1D4” gives the knife the same chance.
        shared = current.chances if current and words and words[0].text.lower() in _ALTERNATIVE else []
        is_weapon = shared or (self.section == "attacks" and words and words[0].text not in "+&")
        if is_weapon and len(words) <= _MOST_WORDS - 2 + is_stated and (name := self.name(is_alternative=True)):
            self.start(_Entry(name, list(shared), {"damage": damage}))
        else:
            self.words.append(damage)

    def name(self, is_alternative: bool = False) -> Piece:
        """Uses up the words. Nothing, if there are too many to be a name."""
        words, current = self.words or self.held, self.current
        if current and not self.words and current.note[-len(words) :] == words:
            del current.note[-len(words) :]
        # On a single line, only a capital or a known name shows where one attack's tail gives way to the next.
        if current and self.on_its_line and self.words and not is_alternative:
            is_tail = not words[0].text[0].isupper() and not re.match(r"\.?[0-9]", words[0].text)
            if is_tail or is_dodge(words[-1].text.strip(":")):
                first = _own_words(words)
                self.trail([] if all(each.text.lower() in _JOINING for each in words[:first]) else words[:first])
                words = words[first:]
        self.words, self.held = [], []
        first = next((at for at, word in enumerate(words) if word.text.lower() not in _JOINING), len(words))
        if not 0 < len(words) - first <= _MOST_WORDS:
            return self.group if not words else NO_TEXT
        name = _joined(words[first:])
        return self.in_its_group(replace(name, text=name.text.strip(" :=-\"'")))

    def in_its_group(self, name: Piece) -> Piece:
        if self.group:
            return Piece(f"{self.group.text} ({name.text})", self.group.start, name.end)
        # “Art (Acting) 40%, (Singing) 30%”.
        if name.text.startswith("(") and self.entries:
            return replace(name, text=f"{self.entries[-1].name.text.partition(' (')[0]} {name.text}")
        # “Social: Charm 40%” only sorts the list.
        kind, _colon, own = name.text.partition(": ")
        return replace(name, text=own) if is_known_skill(own) and not (is_group(kind) or is_known_skill(kind)) else name

    def start(self, entry: _Entry) -> None:
        self.entries.append(entry)
        self.current, self.on_its_line, self.after_comma = entry, True, False
