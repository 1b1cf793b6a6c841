"""One spelling for what typesetters, PDFs and keyboards spell in many ways. No digit is ever taken away."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.features.stat_blocks.layout.lines import Line, row

_ABBREVIATION = r"(?:str|con|siz|dex|app|int|pow|[eé]du|for|tai|pou|san|hp|mp|db|mov|pv|pm|bd)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\s+", " "),
        (r"[‐‑‒–—―−]", "-"),
        (r"⁄", "/"),
        (r":{2,}", ":"),
        (r"(?<=[0-9)]) ?\* ?(?=5\b)|(?<=[0-9]) ?\* ?(?=\(|[0-9]{0,2}d[0-9])", "×"),
        (r"(?<=[^\W_])_(?=[^\W_])", " "),
        (r"\[\[[^\[\]|]{0,200}\||\[\[|\]\]", ""),
        (r"(?<=[0-9])[*_`†‡\\]+(?=[0-9])", " "),
        (r"[*_`†‡\\]+|'{2,}|\[[ x]\]", ""),
        # Pictographs, frames, and dots that lead the eye to a value.
        (r"[•·▪◦●│║]", "|"),
        (r"[\u2500-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]+|\.{3,}", " "),
        (rf"(?<=[^\W\d]) ?\({_ABBREVIATION}\)", ""),
        (rf"(?<=[0-9])(?={_ABBREVIATION}[ :]?[0-9])", " "),
        (r" {2,}", " "),
    )
]
_BULLET = re.compile(r"^(?:> ?)++|^[-+•·▪◦●] ?(?=[^\W\d]{2}|\.[0-9])|^[•·▪◦●] ")
_RULE = re.compile(r"(?=.*?(?:-{3}|={3}|:-|-:|[─━═]{3}))[\s|:=+\u2500-\u257f-]*+")
# DEX is never absent, so a dash after it only leads to its value.
_DASH_LEADS = re.compile(r"\bdex(?:t[eé]rit[yeé])? ?- ?[0-9]", re.IGNORECASE)
_LEADING_DASH = re.compile(r"(?<=[^\W\d]{2})(?: - |-(?=[0-9]{2}))(?=[+-]?[0-9])")
_BROKEN_WORD = re.compile(r"[^\W\d][a-zà-ÿ]-")
_ITS_END = re.compile(r"[a-zà-ÿ]{2,30}+(?![0-9])[,.:;)]? ?")


def is_rule(line: Line) -> bool:
    return not line.cells and bool(_RULE.fullmatch(line.text))


def tidy(lines: Sequence[Line]) -> list[Line]:
    tidied = list(_unbroken([each for each in map(_line, lines) if each.text]))
    if not any(_DASH_LEADS.search(line.text) for line in tidied):
        return tidied
    return [line if line.cells else replace(line, text=_LEADING_DASH.sub(": ", line.text)) for line in tidied]


def _line(line: Line) -> Line:
    if line.cells:
        return row(line.number, map(_text, line.cells), line.after_gap)
    return replace(line, text=_text(_BULLET.sub("", line.text)))


def _text(text: str) -> str:
    # A raised digit is a footnote's, and must not join the number before it.
    text = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¹²³⁴-⁹½])", " ", text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def _unbroken(lines: list[Line]) -> Iterator[Line]:
    """A word that a hyphen broke at the end of a line is put together on the first."""
    for at, line in enumerate(lines):
        after = lines[at + 1] if at + 1 < len(lines) else None
        is_broken = _BROKEN_WORD.fullmatch(line.text[-3:])
        if is_broken and after and not (after.level or after.is_item) and (end := _ITS_END.match(after.text)):
            lines[at + 1] = replace(after, text=after.text[end.end() :], after_gap=False)
            yield replace(line, text=line.text[:-1] + end[0].strip())
        elif line.text:
            yield line
