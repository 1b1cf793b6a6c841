"""Who has what of the case file, for the keeper."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.features.board.finds import Find
from app.features.board.postings import Posting
from app.features.handouts.handouts import Copy
from app.features.pages.index import index_of
from app.features.pages.pages import Page


class Holders(NamedTuple):
    names: tuple[str, ...] = ()
    shared: bool = False

    def __bool__(self) -> bool:
        return bool(self.names or self.shared)


def holders(table: Table) -> Mapping[str, Holders]:
    """By the id of any page."""
    found: dict[str, Holders] = defaultdict(Holders)
    held = [*((e.owner, e.page) for e in table.all(Find)), *((e.owner, e.handout) for e in table.all(Copy))]
    for owner, page in held:
        if sheet := table.find(Investigator, owner):
            found[page] = Holders((*found[page].names, sheet.name))
    for posting in table.all(Posting):
        if shared := table.get(Find, posting.find).page if posting.find else posting.handout:
            found[shared] = found[shared]._replace(shared=True)
    return found


def clues_by_source(table: Table) -> list[tuple[Page | None, list[Page]]]:
    """A clue belongs to the scenes, people and places that link to it, or else to those that it links to."""
    index, groups = index_of(table), defaultdict[str | None, list[Page]](list)
    for clue in (each for each in index.pages if each.kind == "clue"):
        candidates = (index.backlinks.get(clue.id, ()), index.links(clue))
        sources = ([each.id for each in pages if each.kind in ("scene", "person", "place")] for pages in candidates)
        for source in next(filter(None, sources), None) or (None,):
            groups[source].append(clue)
    ordered: list[Page | None] = [*sorted(index.pages, key=lambda each: each.kind != "scene"), None]
    return [(page, clues) for page in ordered if (clues := groups.get(page.id if page else None))]
