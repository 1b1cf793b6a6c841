"""Cutting a stat block's running text at its labels and headings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from app.features.stat_blocks.cells import PAIR, cells_at, qualified
from app.features.stat_blocks.labels import CHARACTERISTICS, FIGURES, NUMBERS, PERSONAL, PHRASES, Label, find_labels
from app.features.stat_blocks.statements import LISTS, NO_TEXT, Piece, Section, Statement, stating

_LOOK_BACK = 40
_LOOK_AHEAD = 200
_ASIDE = r"(?: ?\([^()\n%]{0,60}\))?"
_COLON = re.compile(rf"{_ASIDE} ?[:=] ?")
# “Skills in human form:”, “Skills (as a hound)”, “Skills & talents”.
_QUALIFIED_LIST = re.compile(
    rf"(?: [^\W\d]+| &){{1,5}}{_ASIDE} ?(?::|$)| ?\([^()\n%]{{0,60}}\)(?! ?[0-9])| -(?= )", re.MULTILINE
)
_LINE_END = re.compile(rf"{_ASIDE}[ |]{{0,3}}$", re.MULTILINE)
_AFTER_A_WORD = re.compile(r"(?<![\w/])(?!(?:none|aucune?) $)[^\W\d]+ $", re.IGNORECASE)
_IN_A_SENTENCE = re.compile(r"(?:(?<![\w/])[^\W\d]+ ){2}$")
_IN_DAMAGE = re.compile(
    r"(?:\+\s?|1/2 ?|half |demi[ -]|plus |(?:damage|dmg|d[ée]g[âa]ts|dommages?) ?:? )$", re.IGNORECASE
)
_AFTER_A_CHANCE = re.compile(r"%(?: ?\([0-9/ ]+\))?,? ?\(?$")
_AFTER_A_LOSS = re.compile(r"(?i)[0-9]/ ?[0-9]*d?[0-9]+(?:\+[0-9])? $")
_QUALIFIED = re.compile(r"(?:^|[\n,.|] ?)[^\W\d]+ $")
_ENDS_A_NAME = re.compile(r"(?i)attacks?|weapons?|armes?|languages?|langues?")
_FLAT_HEADINGS = re.compile(
    r"(?i)combat|attacks|attaques|weapons|armes|(?:\w+ )?skills|comp[eé]tences|languages|spells"
)
# Unlike “Combat rapproché 50 %” or “Armes à feu”.
_STARTS_A_LIST = re.compile(r"(?i) (?!rapproch|blanches|d['’]|(?:[àa]|de|au|and|with|are|in) |[0-9]{1,3} ?%)[\w.]")
_WORDS_FOR_A_VALUE = re.compile(r"(?: [^\s0-9]{1,20}){1,3} ?(?:\n|$)")
_PARAGRAPH = re.compile(r"\n\n|\n#|\n(?=[^\W\d][^\n:,.]{0,30}:)")
_SENTENCE_BEFORE_A_CHANCE = re.compile(r"[.;|,] (?=[^\n.;|,]{1,40}%)")
_DETAIL = re.compile(r" ?\([^()\n]{0,120}\)")


@dataclass(frozen=True, slots=True)
class Run:
    """Text in which to look for skills and attacks."""

    section: Section
    text: Piece
    # The label just before it, if it announces a list.
    label: Piece = NO_TEXT


@dataclass(slots=True)
class Fields:
    statements: list[Statement] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)


def true_labels(text: Piece, french: bool) -> Iterator[Label]:
    """Those that are not just words in a sentence. Each ends after its colon."""
    labels = [each for each in find_labels(text.text, french) if each.kind not in CHARACTERISTICS]
    last: Label | None = None
    in_skills = False
    for label, limit in zip(labels, [*(each.start for each in labels[1:]), len(text.text)], strict=False):
        if last and label.start < last.end:
            continue
        before = text.text[max(0, label.start - _LOOK_BACK) : label.start]
        if label.kind in FIGURES or label.kind == "age":
            # As in “SAN varies HP 13”.
            follows = last and last.kind in FIGURES and _WORDS_FOR_A_VALUE.fullmatch(text.text, last.end, label.start)
            end = _figure_label(label, text, "" if follows else before, limit, in_skills)
        else:
            end = _text_label(label, text.text, before)
        if end:
            last = replace(label, end=end)
            in_skills = label.kind in ("skills", "languages") or (in_skills and label.kind != "attacks")
            yield last


def _figure_label(label: Label, text: Piece, before: str, limit: int, in_skills: bool) -> int | None:
    colon, after = _COLON.match(text.text, label.end), text.part(label.end, label.end + _LOOK_AHEAD)
    if label.kind == "damage_bonus" and not colon:
        if _IN_DAMAGE.search(before) or (_AFTER_A_CHANCE.search(before) and not in_skills):
            return None
    elif label.kind == "implied" and (in_skills or _AFTER_A_WORD.search(before)):
        # In a list, Endurance or Knowledge is a skill like any other.
        return None
    if colon:
        return colon.end()
    starts_line = not before.rpartition("\n")[2].strip("#| ")
    if label.kind == "loss" and PAIR.search(after.text) and (starts_line or not _IN_A_SENTENCE.search(before)):
        return label.end
    if cells_at(after) or qualified(after):
        return None if _IN_A_SENTENCE.search(before) else label.end
    if (
        _AFTER_A_WORD.search(before)
        or label.kind == "implied"
        or (label.kind == "sanity" and _AFTER_A_LOSS.search(before))
    ):
        return None
    is_heading = label.kind in PHRASES and starts_line and _LINE_END.match(after.text)
    has_words = after.text[1:2].islower() and _WORDS_FOR_A_VALUE.match(text.text, label.end, limit)
    return label.end if is_heading or (has_words and text.text[label.start].isupper()) else None


def _text_label(label: Label, text: str, before: str) -> int | None:
    word, starts_line = text[label.start : label.end], not before.rpartition("\n")[2].strip("#| ")
    if colon := _COLON.match(text, label.end):
        # Neither “Fighting attacks: …” nor “Law 30%, Language: Latin 40%” is a heading.
        is_qualified = _QUALIFIED.search(before) and (label.kind in PERSONAL or _ENDS_A_NAME.fullmatch(word))
        is_skill = label.kind in ("languages", "occupation") and "(" in colon[0] and word[-1].lower() != "s"
        in_list = label.kind == "languages" and before.rstrip().endswith(",")
        return None if is_qualified or is_skill or in_list else colon.end()
    is_plural = label.kind != "languages" or word[-1].lower() == "s"
    if label.kind not in PERSONAL and starts_line and is_plural and (end := _LINE_END.match(text, label.end)):
        return end.end()
    # A PDF may put a whole block on one line, headings and all.
    if not _FLAT_HEADINGS.fullmatch(word):
        return None
    stands_out = not _AFTER_A_WORD.search(before) and (starts_line or word[0].isupper())
    if label.kind == "skills" and word[0].isupper() and (rest := _QUALIFIED_LIST.match(text, label.end)):
        return rest.end() if stands_out or "(" in rest[0] or starts_line else None
    if not _STARTS_A_LIST.match(text, label.end):
        return None
    return label.end if stands_out or (word[0].isupper() and text[label.end + 1].isupper()) else None


def cut(text: Piece, headings: Mapping[int, Section], people: int, french: bool) -> Fields:
    """`headings` says which section starts at each of those places in the page."""
    marks = [Label("", at - text.start, at - text.start) for at in headings if text.start <= at < text.end]
    marks = sorted([Label("", 0, 0), *marks, *true_labels(text, french)], key=lambda each: each.start)
    fields = Fields()
    section: Section = "open"
    for mark, end in zip(marks, [*(each.start for each in marks[1:]), len(text.text)], strict=True):
        kind, label, rest = mark.kind, text.part(mark.start, mark.end).strip(" :="), text.part(mark.end, end)
        taken: Sequence[Piece] = ()
        if not kind:
            section = headings.get(rest.start, section)
        elif kind in LISTS:
            section = LISTS[kind]
        elif kind in NUMBERS or kind == "age":
            taken = _figures(rest, people) or [_line(rest)]
        elif kind in PHRASES or kind in PERSONAL:
            taken = _phrase(kind, rest, people)
            section = "prose" if kind in ("armour", "loss") and section != "open" else section
        else:
            first = rest.strip()
            paragraph = first.part(0, next((each.start() for each in _PARAGRAPH.finditer(first.text)), None))
            fields.statements.append(stating(kind, label, paragraph))
            section = "prose"
        if taken:
            fields.statements.append(stating(kind, label, *taken, role=mark.role))
            rest = rest.part(taken[-1].end - rest.start)
        fields.runs.append(Run(section, rest, label if kind in LISTS else NO_TEXT))
    return fields


def _figures(text: Piece, people: int) -> list[Piece]:
    cells = [each.piece for each in cells_at(text)]
    if people > 1:
        return cells[:people]
    if roles := qualified(text):
        end = max(each.end for each in roles.values()) - text.start
        word = re.compile(r"(?: \(?[^\W\d]+\.?\)?)?").match(text.text, end)
        longer = text.part(0, word.end() if word else end)
        return [longer if qualified(text.part(0, end)) != roles else text.part(0, end)]
    if not cells:
        return []
    # “HP 2D6 7” gives both the dice and their average.
    has_average = [each.kind for each in cells_at(text)[:2]] == ["roll", "number"] and cells[0].text[0] not in "+-"
    end = cells[has_average].end - text.start
    detail = _DETAIL.match(text.text, end)
    return [text.part(cells[0].start - text.start, detail.end() if detail and "%" not in detail[0] else end)]


def _line(text: Piece) -> Piece:
    """Up to an attack or a skill that follows on the same line."""
    text = text.part(len(text.text[:3]) - len(text.text[:3].lstrip(" |\n")))
    line = text.part(0, len(text.text.partition("\n")[0]))
    if "%" in line.text:
        cells, pause = cells_at(line), _SENTENCE_BEFORE_A_CHANCE.search(line.text, 0, line.text.index("%") + 1)
        line = line.part(0, pause.start() if pause else cells[0].piece.end - line.start if cells else 0)
    return line.part(0, len(line.text.partition(" | ")[0])).strip(" |,;")


def _phrase(kind: str, text: Piece, people: int) -> list[Piece]:
    cells = [each.piece for each in cells_at(text)]
    if people > 1 and len(cells) == people:
        return cells
    line = _line(text)
    if kind == "loss" and not PAIR.search(line.text) and (pair := PAIR.search(text.text, 0, _LOOK_AHEAD)):
        # The figures come after some words, perhaps on a line of their own.
        has_none = cells and cells[0].text[0].isalpha()
        return [line if has_none else text.part(0, pair.end()).strip()]
    if kind == "armour" and re.match(r"[^.;]*%", text.text[:80].partition("\n")[0]) and not line:
        return [text.part(0, len(text.text.partition("\n")[0])).strip()]
    return [line]
