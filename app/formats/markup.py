"""HTML, reduced to its text."""

import html
import re

from app.formats.decoding import printable

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+|!)[^<>]*+>")
_BREAKS = frozenset({"p", "div", "br", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote"})
_UNSEEN = frozenset({"script", "style", "title"})
_NO_SUCH_LETTER = re.compile(r"&#[0-9]{9,}+;?")
_FOUNDRY_LINK = re.compile(r"@[\w.]{1,20}\[[^\[\]]{0,300}\]\{([^{}]{0,300})\}")


def without_tags(text: str) -> str:
    pieces, at, unseen = [], 0, False
    for tag in _TAG.finditer(text):
        if not unseen:
            pieces.append(text[at : tag.start()])
        name, at = tag[2].lower(), tag.end()
        if name in _UNSEEN:
            unseen = not tag[1]
        pieces.append("\n" if name in _BREAKS else " | " if name in ("td", "th") and tag[1] else "")
    pieces.append("" if unseen else text[at:])
    return printable(html.unescape(_NO_SUCH_LETTER.sub("", "".join(pieces))))


def plain(text: str) -> str:
    lines = _FOUNDRY_LINK.sub(r"\1", without_tags(text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())
