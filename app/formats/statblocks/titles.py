"""Who a stat block is about, from the lines above its characteristics."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.formats.damage import DIE
from app.formats.statblocks.fields import true_labels
from app.formats.statblocks.labels import ASIDES, BACKSTORY, PERSONAL

_MOST_LINES = 40
_LONGEST_TITLE = 160
_TABLE_WORD = (
    r"(?:char(?:acteristics?|s)?|stat(?:istic|istique)?s?|stat ?block|attribut(?:e?s)?|averages?|avg|roll ?s?|values?"
    r"|scores?|regular|full|half|fifth|carac(?:t[eé]ristiques?)?|moyennes?|jets?|tirages?|d[eé]s|valeurs?|name|nom)\b"
)
_TABLE_HEAD = re.compile(rf"(?:(?<![^ |#]){_TABLE_WORD}(?:[ |.:&/]|et |and |\([^()]{{0,30}}\))*+)++$", re.IGNORECASE)
_COLUMN_NUMBER = re.compile(r"(?:#|n[°o])?[0-9]{1,2}|[A-Z]")
_STATISTIC = re.compile(rf"[0-9] ?%(?:,? ?\([0-9/ ]{{3,9}}\))?|(?<!\w){DIE}(?: ?[+-] ?\w{{1,4}}){{0,4}}", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[a-zé]{4})[.!?] ")
_AGE = re.compile(
    r"\b(?:[aâ]ged?|[aâ]g[ée]e? de) ?:? ?([0-9]{1,3})\b|\b([0-9]{1,3}) ?(?:ans|years?[ -]old)\b", re.IGNORECASE
)
_INITIAL = re.compile(r"(?i) (?:\w|jr|sr)\.$")
_PARTS = re.compile(r",| - |: | ?[()|]")


@dataclass(frozen=True, slots=True)
class Title:
    start: int
    name: str = ""
    age: str = ""
    occupation: str = ""
    # A name or a number for each column.
    members: tuple[str, ...] = ()


def find_title(above: str, is_first: bool, columns: int, loss: str) -> Title:
    """`above` goes back to the characteristics of the block before, if there is one."""
    lines = list(_lines(above, 0 if is_first else _end_of_statistics(above)))[-_MOST_LINES:]
    members: tuple[str, ...] = ()
    start = len(above)
    if columns > 1 and lines:
        rest, members = _members(lines[-1][1], columns, has_title_above=len(lines) > 1)
        start = lines[-1][0] if members else start
        lines[-1] = (lines[-1][0], rest)
    titles = list(_candidates(lines))
    # “… to see a hunting horror” tells the name from a subtitle.
    named = [(at, line) for at, line in titles[:3] if _AGE.search(line) or _name(line).lower() in loss.lower()]
    headed = [(at, line) for at, line in titles[:2] if line.startswith("# ") or _capitalised(line)]
    under_heading = headed if headed and headed[0][1].startswith("# ") else []
    for at, line in named + under_heading + titles:
        return _title(at, line, members)
    return Title(start, members=members)


def _end_of_statistics(text: str) -> int:
    labels = (each.end for each in true_labels(text) if each.kind not in PERSONAL | BACKSTORY | ASIDES)
    last = max((0, *labels, *(match.end() for match in _STATISTIC.finditer(text))))
    if (line_end := text.find("\n", last)) >= 0:
        return line_end
    # All on one line: the name starts at the next word.
    word = re.compile(r"(?<!\w)[^\W\d]{2}").search(text, last)
    return word.start() if word else len(text)


def _lines(text: str, start: int) -> Iterator[tuple[int, str]]:
    for line in re.compile(r"[^\n]+").finditer(text, start):
        skipped = 0
        if line.end() == len(text):
            skipped = max((match.end() for match in _SENTENCE_END.finditer(line[0].rstrip())), default=0)
        if line[0][skipped:].strip(" |"):
            yield line.start() + skipped, line[0][skipped : skipped + 2 * _LONGEST_TITLE].strip()


def _members(line: str, columns: int, has_title_above: bool) -> tuple[str, tuple[str, ...]]:
    """What is left of the line, and the heads of the columns."""
    line = _TABLE_HEAD.sub("", line)
    cells, words = [cell.strip() for cell in line.split("|") if cell.strip()], line.split()
    if len(cells) >= columns:
        return " ".join(cells[:-columns]), tuple(cells[-columns:])
    if len(words) >= columns and all(_COLUMN_NUMBER.fullmatch(word) for word in words[-columns:]):
        return " ".join(words[:-columns]), tuple(words[-columns:])
    if len(words) == columns and has_title_above:
        return "", tuple(words)
    return line, ()


def _candidates(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The nearest first."""
    past_prose = False
    for at, whole_line in reversed(lines):
        line = _TABLE_HEAD.sub("", whole_line).strip(" :")
        label = next(true_labels(whole_line.removeprefix("# ")), None)
        if (label and label.start == 0) or line.startswith(("|", "[", "(")) or not re.search(r"[^\W\d]", line):
            continue
        name = _name(line)
        is_sentence = line.endswith((".", "!", "?", ",")) and not (_AGE.search(line) or _capitalised(line))
        if is_sentence or len(line) > _LONGEST_TITLE or len(name.split()) > 8:
            past_prose = True
        elif name and (not past_prose or line.startswith("# ") or _capitalised(line)):
            yield at, line


def _name(line: str) -> str:
    name = _PARTS.split(_AGE.sub(",", line.removeprefix("# ")), maxsplit=1)[0].strip()
    return name if _INITIAL.search(name) else name.strip(" .")


def _capitalised(line: str) -> bool:
    """As names are, and sentences are not."""
    words = _name(line).split()
    ends = words[:1] + words[-1:]
    return not any(word[0].islower() for word in [*ends, *(word for word in words if len(word) > 3)])


def _title(at: int, line: str, members: tuple[str, ...]) -> Title:
    parts = [part.strip(" .") for part in _PARTS.split(_AGE.sub(",", line))[1:] if part.strip(" .")]
    stated = _AGE.search(line)
    age = stated[1] or stated[2] if stated else next((part for part in parts if part.isdigit()), "")
    return Title(at, _name(line), age, ", ".join(part for part in parts if part != age), members)
