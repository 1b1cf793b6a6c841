"""Who a stat block is about, from a line of text above its characteristics."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.features.stat_blocks.damage import DIE
from app.features.stat_blocks.headings import is_a_part, without_parts
from app.features.stat_blocks.labels import ASIDES, BACKSTORY, PERSONAL
from app.features.stat_blocks.page import Page
from app.features.stat_blocks.statements import NO_TEXT, Piece
from app.features.stat_blocks.text.fields import true_labels

FORM = re.compile(r"(?i)\bforme?\b")

_MOST_LINES = 40
_LONGEST_TITLE = 160
_MOST_WORDS = 8
_TABLE_WORD = (
    r"(?:char(?:acteristics?|s)?|stat(?:istic|istique)?s?|stat ?block|attribut(?:e?s)?|averages?|avg|roll ?s?|values?"
    r"|scores?|regular|full|half|fifth|carac(?:t[eé]ristiques?)?|moyennes?|jets?|tirages?|d[eé]s|valeurs?|name|nom)\b"
)
_TABLE_HEAD = re.compile(rf"(?:(?<![^ |#]){_TABLE_WORD}(?:[ |.:&/]|et |and |\([^()]{{0,30}}\))*+)++$", re.IGNORECASE)
_COLUMN_NUMBER = re.compile(r"(?:#|n[°o])?[0-9]{1,2}|[A-Z]")
_STATISTIC = re.compile(
    rf"[0-9] ?%(?:,? ?\([0-9/ ]{{3,9}}\))?|(?<!\w){DIE}(?: ?[+-] ?\w{{1,4}}){{0,4}}| \|$", re.IGNORECASE | re.MULTILINE
)
_SENTENCE_END = re.compile(r"(?<=[a-zé]{4})[.!?] ")
_AGE = re.compile(
    r"\b(?:[aâ]ged?|[aâ]g[ée]e? de) ?:? ?([0-9]{1,3})\b|\b([0-9]{1,3})[ -]?(?:ans|years?[ -]old|y/?o)\b", re.IGNORECASE
)
_INITIAL = re.compile(r"(?i) (?:\w|jr|sr)\.$")
_CLAUSE = re.compile(r"(?:(?! - |: | [x×] ?[0-9])[^,()|])++")
_HEADCOUNT = re.compile(r"(?i)(?:[x×] ?)?[0-9d+-]+(?: ?[x×]| of them| total| in all)?|[0-9]+ \w+s")
_PLURAL = re.compile(r"(?i)(?:[^s'’]s|men|folk|aux|people|children|crew|gang|mob|pack)$")
_YOUNGEST_IN_BRACKETS = 16
_LARGEST_CROWD = 24


@dataclass(frozen=True, slots=True)
class Title:
    start: int
    name: Piece = NO_TEXT
    age: Piece = NO_TEXT
    occupation: Sequence[Piece] = ()
    # With the word for it, and not just a number beside the name.
    states_age: bool = False


def read_title(line: Piece) -> Title:
    """“Odile Marsh, age 41, ferry pilot”."""
    title = without_parts(line.part(0, 2 * _LONGEST_TITLE))
    stated = _AGE.search(title.text)
    rest = replace(title, text=_AGE.sub(lambda age: "," * len(age[0]), title.text))
    clauses = [each for clause in _CLAUSE.finditer(rest.text) if (each := rest.found(clause).strip(" :-"))]
    if not clauses:
        return Title(line.start)
    name = clauses[0] if _INITIAL.search(clauses[0].text) else clauses[0].strip(" .")
    others = [each for clause in clauses[1:] if (each := clause.strip(" ."))]
    age = title.found(stated, stated.lastindex or 0) if stated else _bare_age(title, name, others)
    occupation = [each for each in others if not _HEADCOUNT.fullmatch(each.text) and not is_a_part(each.text)]
    return Title(line.start, name, age, occupation, bool(stated))


def _bare_age(title: Piece, name: Piece, clauses: Sequence[Piece]) -> Piece:
    """“Watchmen (4)” counts them."""
    for clause in (each for each in clauses if each.text.isdecimal() and len(each.text) < 4):
        number, is_bracketed = int(clause.text), title.text[clause.start - title.start - 1] == "("
        is_crowd = _PLURAL.search(name.text) and (number <= _LARGEST_CROWD or number % 10 == 0)
        has_trade = not is_bracketed and len(clauses) > 1
        if has_trade or not (is_crowd or (is_bracketed and number < _YOUNGEST_IN_BRACKETS)):
            return clause
    return NO_TEXT


def end_of_statistics(text: Piece, french: bool) -> int:
    """Of the block before, in the text between its characteristics and the next."""
    labels = (each.end for each in true_labels(text, french) if each.kind not in PERSONAL | BACKSTORY | ASIDES)
    last = max((0, *labels, *(match.end() for match in _STATISTIC.finditer(text.text))))
    if (line_end := text.text.find("\n", last)) >= 0:
        return text.start + line_end
    # All on one line: the name starts at the next word.
    word = re.compile(r"(?<!\w)[^\W\d]{2}").search(text.text, last)
    return text.start + word.start() if word else text.end


def lines_above(page: Page, start: int, end: int) -> list[Piece]:
    """The last few, less headings and tables. On the line of the characteristics, only the last sentence."""
    lines = []
    for index in page.between(start, end)[-_MOST_LINES:]:
        whole, line = page.line(index), page.lines[index]
        piece = page.piece(max(start, whole.start), min(end, whole.end))
        if whole.end > end:
            piece = piece.part(max((each.end() for each in _SENTENCE_END.finditer(piece.text.rstrip())), default=0))
        if not (line.level or line.cells or line.is_front_matter) and piece.strip():
            lines.append(piece.strip())
    return lines


def members(lines: list[Piece], people: int) -> Sequence[Piece]:
    """The heads of the columns, which are taken off the last line."""
    line = _less_heads(lines[-1])
    cells = [each for cell in re.finditer(r"[^|]+", line.text) if (each := line.found(cell).strip())]
    words = [line.found(word) for word in re.finditer(r"\S+", line.text)]
    are_numbered = len(words) >= people and all(_COLUMN_NUMBER.fullmatch(each.text) for each in words[-people:])
    if len(cells) >= people:
        heads = cells[-people:]
    elif are_numbered or (len(words) == people and len(lines) > 1):
        heads = words[-people:]
    else:
        return ()
    lines[-1] = line.part(0, heads[0].start - line.start).strip()
    return heads


def _less_heads(line: Piece) -> Piece:
    short = line.part(0, 2 * _LONGEST_TITLE)
    heads = _TABLE_HEAD.search(short.text)
    return short.part(0, heads.start() if heads else None).strip(" :|")


def find_title(lines: Sequence[Piece], loss: str, french: bool) -> Title | None:
    titles = list(_candidates(lines, french))
    # “… to see a hunting horror” tells the name from a subtitle.
    named = [each for each in titles[:3] if each.states_age or each.name.text.lower() in loss.lower()]
    # “Beast Form” is a poor name, but better than none.
    forms = [title for each in lines[-1:] if FORM.search((title := read_title(each)).name.text)]
    return next(iter(named + titles + [each for each in forms if is_capitalised(each.name.text)]), None)


def _candidates(lines: Sequence[Piece], french: bool) -> Iterator[Title]:
    """The nearest first."""
    past_prose = False
    for whole in reversed(lines):
        line, label = _less_heads(whole), next(true_labels(whole.part(0, _LONGEST_TITLE), french), None)
        if (label and label.start == 0) or line.text.startswith(("[", "(")) or not re.search(r"[^\W\d]", line.text):
            continue
        title = read_title(line)
        name, is_named = title.name.text, is_capitalised(title.name.text)
        is_sentence = line.text.endswith((".", "!", "?", ",")) and not (title.states_age or is_named)
        if (
            is_sentence
            or len(line.text) > _LONGEST_TITLE
            or len(name.split()) > _MOST_WORDS
            or (is_a_part(name) and not title.states_age)
        ):
            past_prose = True
        elif name and (not past_prose or is_named):
            yield title


def is_capitalised(name: str) -> bool:
    """As names are, and sentences are not."""
    words = name.split()
    ends = words[:1] + words[-1:]
    return not any(word[0].islower() for word in [*ends, *(word for word in words if len(word) > 3)])
