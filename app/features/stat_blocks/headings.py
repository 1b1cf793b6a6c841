"""Which heading names a stat block: the one that owns it, past any that only divide a character into parts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from app.features.stat_blocks.labels import find_labels
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import LISTS, Piece, Section
from app.words import fold

_SHEET = frozenset(
    """stat stats statblock statistic statistics statistiques block bloc characteristic characteristics caracteristiques
    attribute attributes attributs mechanics mechanical mecaniques numbers profile profil sheet fiche derived derivees
    combat skills competences attacks attaques weapons armes abilities values valeurs""".split()  # noqa: SIM905
)
# Only a person or a creature has these.
_OF_A_PERSON = frozenset(
    """looks appearance apparence personality personnalite traits backstory biography biographie motivation motivations
    relationships relations roleplaying mannerisms behaviour behavior comportement identity identite""".split()  # noqa: SIM905
)
_OF_ANYTHING = frozenset(
    """notes note gm mj secrets secret description background overview summary details info information tactics spells
    sortileges equipment equipement possessions inventory appendix annexe form forme""".split()  # noqa: SIM905
)
_PLAIN = frozenset(
    """the a an of and for in on to only de du des le la les et en pour keeper keepers gardien game jeu rules regles
    call cthulhu coc appel edition ed e th pulp npc npcs pnj pnjs character characters personnage personnages monster
    monsters monstres creature creatures bestiary bestiaire investigator investigators cast dramatis personae enemies
    core basic primary secondary physical mental status data history histoire special powers pouvoirs average averages
    rolls roll char moyenne moyennes name nom value hidden private truth""".split()  # noqa: SIM905
)
_ASKS = re.compile(
    r"(?i)(?:what|who|when|if|how|why|where|in|as|at|for|his|her|their|its|si|ce|en|son|sa|ses) [a-zA-Z]"
)
_NUMBERING = re.compile(r"[# ]*+(?:[0-9]{1,2}(?:\.[0-9]{1,2})*[.)] |[0-9]{1,2}(?:\.[0-9]{1,2})+ )?")
_CLAUSE = re.compile(r": | - | \| |['’]s | (?:for|of|de|du|pour) ")
_LONGEST = 200


def _words(text: str) -> set[str]:
    return {fold(word) for word in re.findall(r"[^\W\d]+", re.sub(r"\([^()]*\)|['’]s\b", "", text[:_LONGEST]))}


def is_a_part(text: str) -> bool:
    """“Stats”, “GM Notes” or “What she knows”, which name nobody."""
    words = _words(text)
    asks = _ASKS.match(text) and not re.match(r"(?i)(?:his|her) [A-Z]\w+ [A-Z]", text)
    return bool(words & (_SHEET | _OF_A_PERSON) or words <= _PLAIN | _OF_ANYTHING or asks) or _ends_like_one(text)


def _ends_like_one(text: str) -> bool:
    return bool(_words(text.rpartition(" ")[2]) & _OF_ANYTHING)


def without_parts(title: Piece) -> Piece:
    """The name in “2. Hester Quill - Stats”, “Stats for Hester” or “NPC: Hester”."""
    numbering = _NUMBERING.match(title.text)
    title = title.part(numbering.end() if numbering else 0).strip(" :|")
    for clause in _CLAUSE.finditer(title.text[:_LONGEST]):
        before, after = title.part(0, clause.start()), title.part(clause.end())
        is_marked = not clause[0].strip().isalpha() or _words(before.text) & _SHEET
        if is_marked and clause[0][1] != "s" and is_a_part(before.text) and not is_a_part(after.text):
            return after
        if is_a_part(after.text) and _words(after.text) & _SHEET and not is_a_part(before.text):
            return before
    return title


@dataclass(eq=False, slots=True)
class Heading:
    line: Piece
    level: int
    parent: "Heading | None"
    # Of all that lies under it.
    end: int
    children: list["Heading"] = field(default_factory=list)
    is_repeated: bool = False

    @property
    def title(self) -> Piece:
        return without_parts(self.line)

    @property
    def is_part(self) -> bool:
        # “Hester Quill, keeper of notes” is judged by its name.
        return is_a_part(re.split(r", | - ", self.title.text)[0])

    @property
    def is_a_person(self) -> bool:
        """It is divided as one is."""
        return any(each.is_part and _words(each.line.text) & (_SHEET | _OF_A_PERSON) for each in self.children)

    def line_of_descent(self) -> Iterator["Heading"]:
        heading: Heading | None = self
        while heading:
            yield heading
            heading = heading.parent

    def is_part_of(self, outer: "Heading") -> bool:
        """Whatever its words, by where it stands: beside “Appearance”, or under each of several characters."""
        beside = outer.children if self.parent is outer else []
        after = beside[beside.index(self) + 1 :][:1] if beside else []
        has_its_lists_beside = any(each.is_part and _list_in(each) for each in after)
        return (
            self.is_repeated
            or has_its_lists_beside
            or any(each.is_part and _words(each.line.text) & _OF_A_PERSON for each in beside)
        )

    @property
    def section(self) -> Section:
        for each in self.line_of_descent():
            if listed := _list_in(each):
                return listed
        return "open" if _words(self.line.text) & _SHEET else "prose"


def _list_in(heading: Heading) -> Section | None:
    kinds = {each.kind for each in find_labels(heading.line.text[:_LONGEST])} & LISTS.keys()
    return LISTS[kinds.pop()] if len(kinds) == 1 else "open" if kinds else None


def outline(page: Page) -> list[Heading]:
    headings: list[Heading] = []
    above: Heading | None = None
    for index, line in enumerate(page.lines):
        if not line.level:
            continue
        while above and above.level >= line.level:
            above.end, above = page.starts[index], above.parent
        headings.append(Heading(page.line(index), line.level, above, len(page.text)))
        if above:
            above.children.append(headings[-1])
        above = headings[-1]
    counts = Counter(fold(each.title.text) for each in headings)
    for each in headings:
        each.is_repeated = counts[fold(each.title.text)] > 1
    return headings


def owners(since: Sequence[Heading], next_block: int) -> list[Heading]:
    """Those that could name a block, the likeliest first. `since` are the headings since the block before."""
    if not since:
        return []
    named = [
        each for each in since[-1].line_of_descent() if each.line.start >= since[0].line.start and not each.is_part
    ]
    while len(named) > 1 and named[1].end <= next_block and named[0].is_part_of(named[1]):
        named.pop(0)
    # Some people write every heading at one level.
    return named or [each for each in reversed(since) if not each.is_part and each.level == since[-1].level][:1]
