"""The aspects and spells of the built-in books. Each is one thing, whichever book, name or language it came by."""

from app.content import load
from app.words import Term, fold, spellings

_LORE = load("metal/lore", dict[str, dict[str, Term]])
ASPECTS, SPELLS, HSAN_NAMES = _LORE["aspects"], _LORE["spells"], _LORE["hsan_names"]
_ASPECT_KEYS = {fold(name): key for key, term in ASPECTS.items() for name in (key, *spellings(term))}


def aspect_key(name: str) -> str | None:
    return _ASPECT_KEYS.get(fold(name))


def aspect_identity(name: str) -> str:
    return aspect_key(name) or fold(name)


def aspect_title(name: str) -> Term | str:
    return ASPECTS[key] if (key := aspect_key(name)) else name
