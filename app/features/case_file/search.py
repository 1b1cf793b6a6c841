"""Finding anything by any word. A player searches their own board, and nothing else."""

import re
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.board.views import board_of
from app.features.books.library import Spell, Tome
from app.features.fights.creatures import Species
from app.features.pages.index import aliases_in, index_of, once_each
from app.features.pages.markdown import WIKILINK
from app.features.pages.names import words_of
from app.features.pages.pages import Leaf, Page
from app.features.people.talents import Talents
from app.words import Words, spellings

MOST_RESULTS = 30
MOST_WORDS = 10
LONGEST_SEARCH = 200
# Words, on each side.
_AROUND = 9
_MARKUP = re.compile(r"^[\s>#-]+|[*`|]")


class Entry(NamedTuple):
    id: str
    # A page's or a card's, or `investigator`, `creature`, `book`, `spell`, `skill` or `command`.
    kind: str
    title: str
    text: str
    # Its names, and all its words: each word once, folded, and after a space.
    names: str
    words: str
    folder: str = ""


def _spaced(*texts: str) -> str:
    return "".join(f" {word}" for word in dict.fromkeys(words_of(" ".join(texts)))) + " "


def _entry(id: str, kind: str, title: str, text: str = "", also: Sequence[str] = (), folder: str = "") -> Entry:
    return Entry(
        id=id,
        kind=kind,
        title=title,
        text=text,
        names=_spaced(title, *also),
        words=_spaced(title, *also, text),
        folder=folder,
    )


@once_each
def _page_entry(page: Page) -> Entry:
    also = (page.file, page.seen_as if isinstance(page, Leaf) else "", *aliases_in(page.body))
    return _entry(page.id, page.kind, page.title, page.body, also, page.folder)


@once_each
def _library_entry(thing: Species | Tome | Spell) -> Entry:
    if isinstance(thing, Species):
        return _entry(thing.id, "creature", thing.name, thing.notes, [thing.seen_as])
    if isinstance(thing, Tome):
        return _entry(thing.id, "book", thing.title, f"{thing.cover}\n{thing.contents}")
    return _entry(thing.id, "spell", thing.name, f"{thing.effect}\n{thing.notes}", thing.aliases)


def _keepers(table: Table, say: Callable[[Words], str]) -> Iterator[Entry]:
    yield from (_entry(each.id, "investigator", each.name) for each in table.all(Investigator))
    yield from map(_page_entry, index_of(table).pages)
    library: list[Species | Tome | Spell] = [*table.all(Species), *table.all(Tome), *table.all(Spell)]
    yield from map(_library_entry, library)
    for skill in Talents.of(table).answers(table, None):
        yield _entry(skill.key, "skill", say(skill.name), also=spellings(skill.name))
    for act in table.ruleset.acts:
        yield from (_entry(f"act:{act.name}", "command", say(each)) for each in (act.label, *act.holds))
    yield from (_entry(f"dialog:{e.name}", "command", say(e.title)) for e in table.ruleset.dialogs.values() if e.title)


def _players(viewer: Viewer) -> Iterator[Entry]:
    cards = {card.id: card for who in viewer.mine for card in board_of(viewer, who)}
    return (_entry(each.id, each.kind, each.title, f"{each.text}\n{each.jotting}") for each in cards.values())


def search(viewer: Viewer, typed: str, say: Callable[[Words], str]) -> list[Entry]:
    """Each word typed begins one of a result's. Whole names come first, then the starts of names, then the rest."""
    starts = [f" {word}" for word in words_of(typed)[:MOST_WORDS]]
    if not starts:
        return []
    found = list(_keepers(viewer.table, say) if viewer.seat.is_keeper else _players(viewer))
    for start in starts:
        found = [each for each in found if start in each.words]
    phrase = "".join(starts)

    def distance(entry: Entry) -> int:
        if starts[0] not in entry.names:
            return 3
        return 0 if entry.names.startswith(f"{phrase} ") else 1 if all(each in entry.names for each in starts) else 2

    return nsmallest(MOST_RESULTS, found, key=distance)


def excerpt(entry: Entry, typed: str) -> str:
    """The words around the first one that was typed, unless its names have it."""
    wanted = next((f" {word}" for word in words_of(typed) if f" {word}" not in entry.names), None)
    line = next((each for each in entry.text.split("\n") if wanted in _spaced(each)), "") if wanted else ""
    words = _MARKUP.sub("", WIKILINK.sub(lambda link: link["label"] or link["target"], line)).split()
    start = max(0, next((n for n, word in enumerate(words) if wanted and wanted in _spaced(word)), 0) - _AROUND)
    end = start + 2 * _AROUND
    return "…" * (start > 0) + " ".join(words[start:end]) + "…" * (end < len(words))
