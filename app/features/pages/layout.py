"""From a page's tokens to what a template shows: stretches of HTML, with links and buttons between them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from typing import Generic, NamedTuple, TypeVar
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from app.features.pages.asides import parted
from app.features.pages.markdown import ELSEWHERE, PARSER, Target, closing, is_aloud, picture_in, plain, tokens_of
from app.features.pages.names import name_key

T = TypeVar("T")

# Stands for a link, a picture or some code in a paragraph's text.
GAP = "\ufffc"
_WRAPPED = re.compile(r"[^\n]{55,}[^\n.!?:»”\"]\Z")
_RENDERER = RendererHTML()


class Link(NamedTuple):
    target: Target
    label: str


class Missing(NamedTuple):
    """A picture that is not in the case file."""

    name: str


class Aloud(NamedTuple):
    """Marks the end of a quote that is read aloud, and holds its text."""

    text: str


class Span(NamedTuple, Generic[T]):
    start: int
    end: int
    meaning: T


class Marked(NamedTuple, Generic[T]):
    label: str
    meaning: T
    # The sentence that it stands in, and the links there.
    sentence: str
    links: tuple[Target, ...]


class Ended(NamedTuple):
    """The end of a block that is inside no other: the number of its last line."""

    line: int


class Said(NamedTuple):
    """The end of a paragraph's words: the number of its first line."""

    line: int


Part = str | Link | Missing | Aloud | Ended | Said | Marked[T]
# Given a paragraph's text and the number of its first line.
Marker = Callable[[str, int], Sequence[Span[T]]]


def laid_out(tokens: Sequence[Token], pictures: Mapping[str, str], title: str, mark: Marker[T]) -> Iterator[Part[T]]:
    """A string is HTML. `title` names the pictures that have no description."""
    quotes: list[int] = []
    line = last_line = 0
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        last_line = token.map[1] if token.map and not token.level else last_line
        if token.type == "inline":
            yield from _Paragraph(token.children or (), pictures, title).parts(mark, line)
            yield Said(line)
        elif token.type == "blockquote_open":
            quotes.append(at)
            yield _quote(token)
        elif token.type == "blockquote_close":
            opening = quotes.pop()
            if is_aloud(tokens[opening]) and not quotes and (words := _words_aloud(tokens, opening)):
                yield Aloud(words)
            yield "</blockquote>"
        else:
            yield _block(tokens, at)
        if not token.level and token.nesting <= 0:
            yield Ended(last_line)


@lru_cache(maxsize=256)
def as_html(text: str, pictures: tuple[tuple[str, str], ...], title: str) -> str:
    """Plain HTML with no buttons, for what players read."""
    parts = laid_out(tokens_of(text), dict(pictures), title, lambda _text, _line: list[Span[None]]())
    return "".join(
        each if isinstance(each, str) else escape(each.label) for each in parts if isinstance(each, str | Link)
    )


def _quote(token: Token) -> str:
    title = token.meta.get("title") or ("" if is_aloud(token) else token.meta["callout"])
    label = f'<p class="label">{escape(plain(PARSER.parseInline(title)[0].children))}</p>' if title else ""
    return f'<blockquote class="{"aloud" if is_aloud(token) else "callout"}">{label}'


def _words_aloud(tokens: Sequence[Token], opening: int) -> str:
    paragraphs, at, end = [], opening + 1, closing(tokens, opening)
    while at < end:
        if tokens[at].type == "blockquote_open" and not is_aloud(tokens[at]):
            at = closing(tokens, at)
        elif tokens[at].type == "inline":
            public, asides, runs_on = parted(tokens[at].content)
            paragraphs.append(_unwrapped(plain((PARSER.parseInline(public)[0] if asides else tokens[at]).children)))
            if runs_on:
                break
        elif tokens[at].type in ("fence", "code_block"):
            paragraphs.append(tokens[at].content)
        at += 1
    return "\n\n".join(filter(None, map(str.strip, paragraphs)))


def _unwrapped(text: str) -> str:
    return "".join(line + (" " if _was_wrapped(line) else "\n") for line in text.split("\n"))


def _was_wrapped(line: str) -> bool:
    """A line ends where its writer ended it, unless it is long and stops in mid-sentence."""
    return bool(_WRAPPED.match(line))


def _block(tokens: Sequence[Token], at: int) -> str:
    token = tokens[at]
    if token.type.startswith("heading"):
        # The page's title is the second level.
        tag = f"h{min(6, max(3, int(token.tag[1]) + 1))}"
        key = name_key(plain(tokens[at + 1].children)) if token.nesting > 0 else ""
        return f'<{tag} data-heading="{escape(key)}">' if token.nesting > 0 else f"</{tag}>"
    if token.type in ("th_open", "td_open"):
        # The pages' policy allows no inline style.
        return f'<{token.tag} class="{str(token.attrs.get("style", "")).rpartition(":")[2]}">'
    if token.type in ("fence", "code_block"):
        return f"<pre>{escape(token.content)}</pre>"
    return _RENDERER.renderToken(tokens, at, PARSER.options, {})


class _Paragraph:
    """Its words are searched as one text, since emphasis may begin or end in the middle of a roll."""

    def __init__(self, tokens: Sequence[Token], pictures: Mapping[str, str], title: str) -> None:
        self.text = ""
        # What goes between the words, with its place in them.
        self.between: list[tuple[int, str | Link | Missing]] = []
        at = line_start = 0
        while at < len(tokens):
            token = tokens[at]
            if token.type == "text":
                self.text += token.content
            elif token.type.endswith("break"):
                wrapped = token.type == "softbreak" and _was_wrapped(self.text[line_start:])
                self.text += " " if wrapped else "\n"
                line_start = len(self.text)
            elif token.type == "link_open":
                end = next(place for place in range(at, len(tokens)) if tokens[place].type == "link_close")
                self._gap(_link(str(token.attrs["href"]), plain(tokens[at + 1 : end])))
                at = end
            elif token.nesting:
                self.between.append((len(self.text), f"<{'/' * (token.nesting < 0)}{token.tag}>"))
            else:
                self._gap(_inline(token, pictures, title))
            at += 1

    def _gap(self, part: str | Link | Missing) -> None:
        self.between.append((len(self.text), part))
        self.text += GAP

    def parts(self, mark: Marker[T], line: int) -> Iterator[Part[T]]:
        spans = [(span.start, 1, span) for span in mark(self.text, line)]
        done = 0
        for place, _last, part in sorted([*((at, 0, e) for at, e in self.between), *spans], key=lambda e: e[:2]):
            yield self._words(done, place)
            done = max(done, part.end if isinstance(part, Span) else place)
            yield self._marked(part) if isinstance(part, Span) else part
        yield self._words(done, len(self.text))

    def _words(self, start: int, end: int) -> str:
        return escape(self.text[start:end]).replace(GAP, "").replace("\n", "<br>")

    def _marked(self, span: Span[T]) -> Marked[T]:
        start = max(self.text.rfind(stop, 0, span.start) for stop in ".!?;\n") + 1
        end = min((at for stop in ".!?;\n" if (at := self.text.find(stop, span.end)) >= 0), default=len(self.text))
        links = tuple(part.target for at, part in self.between if start <= at < end and isinstance(part, Link))
        return Marked(self.text[span.start : span.end], span.meaning, self.text[start:end], links)


def _link(address: str, label: str) -> str | Link:
    if not ELSEWHERE.match(address):
        return Link(Target.of(unquote(address)), label or unquote(address))
    if address.lower().startswith("data:"):
        return escape(label)
    return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">{escape(label or address)}</a>'


def _inline(token: Token, pictures: Mapping[str, str], title: str) -> str | Link | Missing:
    if (name := picture_in(token)) is None:
        if token.type == "wikilink":
            return Link(Target.of(token.meta["target"]), token.content)
        return f"<code>{escape(token.content)}</code>"
    described = token.content if token.type == "image" else ""
    if ELSEWHERE.match(name):
        # Nothing loads from another site.
        return _link(str(token.attrs.get("src", name)), described)
    if name not in pictures:
        return Missing(name)
    picture = f'<img src="pictures/{escape(pictures[name])}" alt="{escape(described or title)}" loading="lazy">'
    return f'<button type="button" data-zoom>{picture}</button>'
