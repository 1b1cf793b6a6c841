"""Markdown, reduced to its lines. Plain text is Markdown with no markup."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from app.features.stat_blocks.layout.html import html_lines
from app.features.stat_blocks.layout.lines import Line, row
from app.features.stat_blocks.layout.printable import printable
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

DEEPEST = 20

# Pasted text is indented for no reason, and “[STR]: 50” defines no link.
_PARSER = MarkdownIt("commonmark", {"maxNesting": DEEPEST + 1}).enable(["table", "strikethrough"])
_PARSER.disable(["code", "reference"])
_FRONT_MATTER = re.compile(r"\s*+--- *\n(?=[\w-]+ ?:)(.*?)\n(?:---|\.\.\.) *$", re.DOTALL | re.MULTILINE)
_WEB_PAGE = re.compile(r"\s*+<(?:!doctype|html|\?xml)", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<(?:br|/?p|/?li|/?div)\b", re.IGNORECASE)
# What is struck out becomes an aside, which is shown but never taken for a value.
_SHOWN_AS = {"s_open": "(", "s_close": ")", "softbreak": "\n", "hardbreak": "\n"}
_SHORTEST_UNDERLINE = 3


@dataclass(frozen=True, slots=True)
class Markdown:
    """A parsed text. The tokens' line numbers are the text's own, front matter included."""

    source: Sequence[str]
    tokens: Sequence[Token]
    front_matter: Sequence[Line] = ()


def parse_markdown(text: str) -> Markdown:
    source, front = text.split("\n"), []
    if found := _FRONT_MATTER.match(text):
        lines = _as_they_are(found[1], text.count("\n", 0, found.start(1)) + 1)
        front = [replace(line, is_front_matter=True) for line in lines]
        text = "\n" * found[0].count("\n") + text[found.end() :]
    tokens = _PARSER.parse(text)
    # The parser drops whatever lies deeper.
    if any(token.level >= DEEPEST for token in tokens):
        raise Refusal(Code.TOO_DEEP, _("That file is nested too deeply: {most} levels at most.", most=DEEPEST))
    return Markdown(source, tokens, front)


def text_lines(text: str) -> list[Line]:
    """Of plain text, Markdown or a web page."""
    return html_lines(text) if _WEB_PAGE.match(text) else markdown_lines(parse_markdown(text))


def markdown_lines(markdown: Markdown) -> list[Line]:
    lines, tokens, source = list(markdown.front_matter), markdown.tokens, markdown.source
    for at, token in enumerate(tokens):
        start = token.map[0] if token.map else 0
        if token.type == "tr_open":
            lines += _row(tokens, at, source[start])
        elif token.type == "inline" and tokens[at - 1].tag not in ("td", "th"):
            lines += _paragraph(tokens, at, source)
        elif token.type in ("fence", "code_block"):
            lines += _as_they_are(token.content, start + 1 + (token.type == "fence"))
        elif token.type == "html_block" and not (at and tokens[at - 1].type == "html_block"):
            lines += html_lines(_html_from(tokens, at), start + 1)
        elif token.type == "list_item_open" and tokens[at + 1].type == "list_item_close":
            # A dash for no value, or the “50.” that ends a wrapped list.
            lines.append(Line(start + 1, token.info + token.markup))
    return lines


def _as_they_are(text: str, first: int) -> Iterator[Line]:
    after_gap = True
    for number, line in enumerate(text.split("\n"), first):
        if line.strip():
            yield Line(number, line.strip(), after_gap=after_gap)
        after_gap = not line.strip()


def _html_from(tokens: Sequence[Token], at: int) -> str:
    """An empty line ends a block of HTML, even in the middle of a table."""
    blocks, end = [], None
    while at < len(tokens) and tokens[at].type == "html_block":
        start, next_end = tokens[at].map or (0, 0)
        blocks += ["\n" * (start - (start if end is None else end)), tokens[at].content]
        at, end = at + 1, next_end
    return "".join(blocks)


def _paragraph(tokens: Sequence[Token], at: int, source: Sequence[str]) -> Iterator[Line]:
    opener, item = tokens[at - 1], tokens[at - 2] if at > 1 and tokens[at - 2].type == "list_item_open" else None
    start, end = opener.map or (0, 1)
    texts = _text(tokens[at], "\r").split("\n")
    level = int(opener.tag[1]) if opener.type == "heading_open" else 0
    underline = source[end - 1].strip(" >") if opener.markup in ("-", "=") else ""
    # Under several lines or a line of values, dashes are a rule. One or two are a missing value.
    if underline and (len(texts) > 1 or len(underline) < _SHORTEST_UNDERLINE or re.search("[:%|]", texts[0])):
        level, texts = 0, texts + [underline] * (len(underline) < _SHORTEST_UNDERLINE)
    after_gap = not item or tokens[at - 3].nesting > 0
    for place, text in enumerate(texts):
        for part in filter(str.strip, text.split("\r")):
            yield Line(start + place + 1, part.strip(), level, after_gap=after_gap, is_item=bool(item) and not place)
            after_gap = False


def _row(tokens: Sequence[Token], at: int, written: str) -> Iterator[Line]:
    """The parser pads or cuts a row to the width of the heads, which would hide that its cells have shifted."""
    number, cells = (tokens[at].map or [0])[0] + 1, []
    is_first = tokens[at - 1].type == "thead_open"
    while tokens[at].type != "tr_close":
        cells += [_text(tokens[at], "; ")] if tokens[at].type == "inline" else []
        at += 1
    if "|" not in written:
        yield Line(number, cells[0])
        return
    raw = escapedSplit(written.strip(" \t>").removeprefix("|").removesuffix("|"))
    extra = [_text(_PARSER.parseInline(cell)[0], "; ") for cell in raw[len(cells) :]]
    yield row(number, cells[: len(raw)] + extra, is_first)


def _text(inline: Token, line_break: str) -> str:
    pieces = []
    for child in inline.children or ():
        if child.type in ("text", "code_inline"):
            pieces.append(printable(child.content).replace("\n", " "))
        elif child.type == "html_inline":
            pieces.append(line_break if _LINE_BREAK.match(child.content) else "")
        else:
            # In “3D6*5, 2D6*5” the stars multiply.
            pieces.append("*" if child.markup == "*" else _SHOWN_AS.get(child.type, ""))
    return "".join(pieces)
