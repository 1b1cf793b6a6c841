"""CommonMark with tables, and Obsidian's links, embeds, callouts and comments. HTML stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from app.features.pages.asides import opens_with_aside
from app.features.pages.front_matter import front_matter
from app.words import fold

# In a table, the bar before a label is escaped.
WIKILINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,500}?)(?:\\?\|(?P<label>[^\[\]\n]{0,500}))?\]\]")
LINK = re.compile(
    r"(?P<embed>!?)\[(?P<label>[^\[\]\n]{0,500})\]"
    r"\( *(?:<(?P<quoted>[^<>\n]{1,500})>|(?P<target>(?:[^\s()]|\([^\s()]{0,100}\)){1,500}))"
    r"(?: +[\"'][^\n]{0,200}?[\"'])? *\)"
)
COMMENT = re.compile("%%.*?%%", re.DOTALL)
CALLOUT = re.compile(r"\[!(?P<sort>[\w -]{1,40})\][+-]? *(?P<title>.*)\n?")
PICTURE = re.compile(r"\.(?:png|jpe?g|webp|gif|avif|bmp)$", re.IGNORECASE)
ELSEWHERE = re.compile(r"(?:https?|ftp|mailto|data):|//", re.IGNORECASE)

# Callouts of these sorts are read aloud, like a plain quote. Any other is the keeper's.
_ALOUD = frozenset(
    {"quote", "cite", "citation", "read", "readaloud", "read-aloud", "aloud", "lire", "alire", "handout"}
)
# The parser drops what lies deeper, so the innermost marks are left as text.
_DEEPEST = 60
# Text from a word processor may have a no-break space there, which CommonMark does not take for a space.
_PASTED_HEADING = re.compile("^(#{1,6})[\u00a0\u202f]", re.MULTILINE)


class Target(NamedTuple):
    """Where a link leads: a page's name or path, and a heading in it. Either may be blank."""

    name: str
    heading: str = ""

    @classmethod
    def of(cls, written: str) -> "Target":
        name, _hash, heading = written.partition("#")
        return cls(name.strip(), heading.rpartition("#")[2].strip())


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token, target = state.push("wikilink", "", 0), found["target"].strip()
        token.content = found["label"] or target.lstrip("#").replace("#", " › ")
        token.meta = {"target": target, "embed": bool(found["embed"])}
    state.pos = found.end()
    return True


def _callouts(state: StateCore) -> None:
    """Takes `[!warning] A title` out of a quote's first line. A quote that opens with an aside is a callout too."""
    for quote, paragraph, inline in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        opens = (quote.type, paragraph.type) == ("blockquote_open", "paragraph_open")
        if opens and (found := CALLOUT.match(inline.content)):
            quote.meta = {"callout": found["sort"], "title": found["title"].strip()}
            inline.content = inline.content[found.end() :]
        elif opens and opens_with_aside(inline.content):
            quote.meta = {"callout": ""}


PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
PARSER.inline.ruler.before("link", "wikilink", _wikilink)
PARSER.core.ruler.after("block", "callouts", _callouts)
_FLAT_PARSER = MarkdownIt("zero")


@lru_cache(maxsize=64)
def tokens_of(text: str) -> Sequence[Token]:
    """The tokens are cached and shared, so they must not be changed."""
    tokens = PARSER.parse(_PASTED_HEADING.sub(r"\1 ", text))
    return _FLAT_PARSER.parse(text) if any(each.level >= _DEEPEST - 2 for each in tokens) else tokens


def readable(text: str) -> str:
    """The text without its front matter and comments, and with its accents composed."""
    return normalize("NFC", COMMENT.sub("", front_matter(text).rest))


def is_aloud(quote: Token) -> bool:
    return "callout" not in quote.meta or fold(quote.meta["callout"]) in _ALOUD


def closing(tokens: Sequence[Token], opening: int) -> int:
    level = tokens[opening].level
    return next(at for at in range(opening + 1, len(tokens)) if tokens[at].level == level and tokens[at].nesting < 0)


def plain(tokens: Sequence[Token] | None) -> str:
    """The words of some inline tokens."""
    return "".join(
        "\n" if each.type.endswith("break") else "" if picture_in(each) else each.content for each in tokens or ()
    )


def picture_in(token: Token) -> str | None:
    """What it calls the picture that it shows, if it shows one."""
    if token.type == "image":
        return _address(str(token.attrs["src"]))
    is_embed = token.type == "wikilink" and token.meta["embed"]
    return token.meta["target"] if is_embed and PICTURE.search(token.meta["target"]) else None


def _address(written: str) -> str:
    return normalize("NFC", unquote(written))


class Reference(NamedTuple):
    written: str
    is_picture: bool


def reference(found: re.Match[str]) -> Reference:
    if found.re is WIKILINK:
        written = normalize("NFC", found["target"].strip())
        return Reference(written, bool(found["embed"] and PICTURE.search(written)))
    return Reference(_address(found["quoted"] or found["target"]), bool(found["embed"]))


def references(text: str) -> Iterator[Reference]:
    """Its links and pictures, in order. Found without parsing, since every page is asked at once."""
    found = sorted((*WIKILINK.finditer(text), *LINK.finditer(text)), key=re.Match.start)
    return (each for each in map(reference, found) if not ELSEWHERE.match(each.written))


def opening_heading(tokens: Sequence[Token]) -> str:
    """The heading that a text starts with, if it does."""
    return " ".join(plain(tokens[1].children).split()) if tokens and tokens[0].type == "heading_open" else ""
