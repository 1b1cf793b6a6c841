"""The pages that a text names without linking to them: “Ezra Pike”, “Handout 1”."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from app.features.pages.layout import Span
from app.features.pages.links import shared_start
from app.features.pages.names import numbering, words_of
from app.features.pages.pages import Page

_WORD = re.compile(r"[^\W_]+")
# A full stop only after an initial, a short title or a number.
_BETWEEN = re.compile(r"(?:(?<![a-zà-ÿ]{3})\.|[^\S\n]?[-–—'’,:#°]?)[^\S\n]?")
_GOES_ON = re.compile(r"[-.][0-9]|-\w")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])[\s“«\"]*\Z")
_ARTICLES = frozenset({"the", "a", "an", "le", "la", "les", "l", "un", "une"})
_TITLES = frozenset(
    {"mr", "mrs", "miss", "ms", "dr", "doctor", "professor", "m", "mme", "mlle", "docteur", "professeur"}
)
_MOST_WORDS = 12


@lru_cache(maxsize=16384)
def _key(word: str) -> str:
    return "".join(words_of(word))


def _forms(page: Page, name: str) -> Iterator[tuple[str, ...]]:
    """`Handout 1: The letter` is also `Handout 1` and `The letter`."""
    names = [name]
    if found := numbering(name):
        names += [f"{found.label} {sign} {found.number}" for sign in ("", "n", "no")] + [found.rest]
    for words in (tuple(map(_key, _WORD.findall(each))) for each in names):
        yield words
        if words and (words[0] in _ARTICLES or (page.kind == "person" and words[0] in _TITLES and words[2:])):
            yield words[1:]


class Mentions:
    def __init__(self, named: Iterable[tuple[Page, Sequence[str]]]) -> None:
        self._pages: dict[tuple[str, ...], dict[str, Page]] = defaultdict(dict)
        for page, names in named:
            for words in (form for name in names for form in _forms(page, name)):
                if 0 < len(words) <= _MOST_WORDS and not all(each.isdigit() for each in words):
                    self._pages[words][page.id] = page
        self._openings = {words[:end] for words in self._pages for end in range(1, len(words) + 1)}

    def within(self, text: str, source: Page) -> Iterator[Span[Page]]:
        """The longest name first. One that may mean either of two pages means neither."""
        words, done = list(_WORD.finditer(text)), 0
        keys = tuple(_key(each[0]) for each in words)
        for at, first in enumerate(words):
            if first.start() < done:
                continue
            end = at
            while end < len(words) and keys[at : end + 1] in self._openings:
                if end > at and not _BETWEEN.fullmatch(text, words[end - 1].end(), words[end].start()):
                    break
                end += 1
            if end := next((each for each in range(end, at, -1) if keys[at:each] in self._pages), 0):
                page, done = _nearest(self._pages[keys[at:end]].values(), source), words[end - 1].end()
                if page and _is_a_name(page, text, words[at:end]):
                    yield Span(first.start(), done, page)


def _nearest(pages: Iterable[Page], source: Page) -> Page | None:
    by_depth = defaultdict(list)
    for page in pages:
        by_depth[shared_start(page.folder.split("/"), source.folder.split("/"))].append(page)
    nearest = by_depth[max(by_depth)]
    return nearest[0] if len(nearest) == 1 else None


def _is_a_name(page: Page, text: str, words: Sequence[re.Match[str]]) -> bool:
    """As against ordinary words that happen to be a title."""
    if _GOES_ON.match(text, words[-1].end()):
        return False
    own = words[1:] if words[1:] and _key(words[0][0]) in _ARTICLES else words
    is_given, is_proper = page.kind not in ("scene", "note"), not own[-1][0][0].islower()
    if len(own) > 1:
        return is_given or is_proper
    opens_sentence = _SENTENCE_START.search(text, max(0, own[0].start() - 8), own[0].start())
    return is_given and is_proper and (page.kind == "person" or not opens_sentence)
