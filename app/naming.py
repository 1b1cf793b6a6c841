"""Finding what a name means when it is cut short or mistyped."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

from app.words import Term, fold, spellings

MOST_SUGGESTIONS = 6
_SHORTEST_PREFIX = 3
_LEAST_LIKENESS = 0.8

Names = Mapping[str, Term | str]


def begun_by(text: str, names: Names) -> list[str]:
    """The keys of the names that have all the words of the text, or else words that begin so."""
    typed = _words(text)
    whole = [key for key, words in _worded(names) if typed and set(typed) <= set(words)]
    begun = (key for key, words in _worded(names) if typed and all(_begins(word, words) for word in typed))
    return list(dict.fromkeys(whole or begun))


def resembling(text: str, names: Names) -> list[str]:
    """The keys of the names that the text may be a slip for, or that it says with words to spare."""
    typed = _words(text)
    found = (
        key
        for key, words in _worded(names)
        if typed
        and words
        and (all(_is_like(word, words) for word in typed) or all(_is_like(word, typed) for word in words))
    )
    return list(dict.fromkeys(found))


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"[^\W_]+", text)]


def _worded(names: Names) -> Iterable[tuple[str, list[str]]]:
    for key, name in names.items():
        yield from ((key, _words(each)) for each in spellings(name))


def _begins(word: str, words: Iterable[str]) -> bool:
    return any(each == word or (len(word) >= _SHORTEST_PREFIX and each.startswith(word)) for each in words)


def _is_like(word: str, words: Iterable[str]) -> bool:
    return any(SequenceMatcher(None, word, each).ratio() >= _LEAST_LIKENESS for each in words)
