"""The part of a page that players may read. Whatever else it holds is taken out here, and nowhere else."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from app.features.pages.markdown import (
    CALLOUT,
    ELSEWHERE,
    LINK,
    WIKILINK,
    Target,
    is_aloud,
    opening_heading,
    readable,
    reference,
    tokens_of,
)
from app.features.pages.names import name_key

_QUOTE_MARK = re.compile(r"^ {0,3}> ?")
_NOTE_DEFINED = re.compile(r"^ {0,3}\[[^\]\n]+\]: *\S+\.md\b.*$", re.MULTILINE)
_HTML_COMMENT = re.compile("<!--.*?(?:-->|\\Z)", re.DOTALL)


class Told(NamedTuple):
    """Markdown with no comment, callout, link or file name. Its pictures are called 1, 2, 3."""

    text: str = ""
    pictures: tuple[tuple[str, str], ...] = ()


def told(title: str, text: str, pictures: Mapping[str, str], only_aloud: bool = False) -> Told:
    """With `only_aloud`, a page that has read-aloud text gives nothing else."""
    return _told(title, text, tuple(pictures.items()), only_aloud)


@lru_cache(maxsize=512)
def _told(title: str, text: str, pictures: tuple[tuple[str, str], ...], only_aloud: bool) -> Told:
    # A comment that is never closed runs to the end.
    text = _HTML_COMMENT.sub("", readable(text).partition("%%")[0])
    ids, shown = dict(pictures), dict[str, str]()

    def without_name(found: re.Match[str]) -> str:
        written, is_picture = reference(found)
        if ELSEWHERE.match(written):
            return found[0]
        if is_picture:
            return f"![]({shown.setdefault(ids[written], str(len(shown) + 1))})" if written in ids else ""
        target = Target.of(written)
        return "" if found["embed"] else found["label"] or target.name.rpartition("/")[2] or target.heading

    text = _NOTE_DEFINED.sub("", _for_players(title, text, only_aloud))
    text = WIKILINK.sub(without_name, LINK.sub(without_name, text))
    return Told(text.strip("\n"), tuple((name, id) for id, name in shown.items()))


def _for_players(title: str, text: str, only_aloud: bool) -> str:
    tokens, lines = tokens_of(text), dict(enumerate(text.split("\n")))
    quotes = [(each, range(*each.map)) for each in tokens if each.type == "blockquote_open" and each.map]
    hidden = {line for quote, span in quotes if not is_aloud(quote) for line in span}
    if name_key(opening_heading(tokens)) == name_key(title) and tokens[0].map:
        hidden.update(range(*tokens[0].map))
    aloud = [span for quote, span in quotes if is_aloud(quote) and not quote.level]
    if not (only_aloud and aloud):
        return "\n".join(line for number, line in lines.items() if number not in hidden)
    passages = ("\n".join(_QUOTE_MARK.sub("", lines[n]) for n in span if n not in hidden) for span in aloud)
    return "\n\n".join(each[found.end() :] if (found := CALLOUT.match(each)) else each for each in passages)
