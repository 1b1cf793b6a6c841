"""Taking away what Markdown, a web page or a PDF added to the text."""

import re
import unicodedata

from app.formats.layout.markdown import text_lines

_ABBREVIATION = r"(?:str|con|siz|dex|app|int|pow|[eé]du|for|tai|pou|san|hp|mp|db|mov|pv|pm|bd)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"[^\S\n]+", " "),
        (r"[‐‑‒–—―−]", "-"),
        (r"⁄", "/"),
        (r"(?<=[0-9)]) ?\\?\* ?(?=5\b)", "×"),
        (r"[*_`†‡\\]+|\[\[|\]\]|'{2,}", ""),
        # Dots that lead the eye to a value.
        (r"\.{3,}", " "),
        (r"^[ |:=]*+(?:-{3}|={3}|:-|-:)[ |:=-]*+(?:\n|\Z)", ""),
        (r"^ ?[-+•·▪◦●] (?=[^\W\d]|\.[0-9]|[0-9]{1,3}[ -]?[^\W\d]{2})", ""),
        (r"[•·▪◦●│]", "|"),
        (rf"(?<=[^\W\d]) ?\({_ABBREVIATION}\)", ""),
        (rf"(?<=[0-9])(?={_ABBREVIATION}[ :]?[0-9])", " "),
        (r" {2,}", " "),
        (r"^ | $", ""),
        (r"\n{3,}", "\n\n"),
    )
]
# DEX is never absent, so a dash after it only leads to its value.
_DASH_LEADS = re.compile(r"\bdex(?:t[eé]rit[yeé])? ?- ?[0-9]", re.IGNORECASE)
_LEADING_DASH = re.compile(r"(?<=[^\W\d]{2})(?: - |-(?=[0-9]{2}))(?=[+-]?[0-9])")


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", _laid_out(text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _LEADING_DASH.sub(": ", text) if _DASH_LEADS.search(text) else text


def _laid_out(text: str) -> str:
    return "\n".join("\n" * line.after_gap + "# " * bool(line.level) + line.text for line in text_lines(text)).strip()
