"""All the pages of a campaign, by name and by link. It is worked out once for each state of them."""

import re
import weakref
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, wraps
from operator import attrgetter
from threading import Lock
from typing import TypeVar

from app.engine.table import Table
from app.engine.things import KIND_ON_SHELF, Thing
from app.features.pages.front_matter import front_matter
from app.features.pages.links import Directory, Named
from app.features.pages.markdown import COMMENT, Target, references
from app.features.pages.mentions import Mentions
from app.features.pages.names import name_key
from app.features.pages.pages import Page

T = TypeVar("T", bound=Thing)
V = TypeVar("V")

_MOST_KEPT = 32
_HEADING = re.compile("^#+ (.*)", re.MULTILINE)


def once_each(work_out: Callable[[T], V]) -> Callable[[T], V]:
    """Caches a function's result for as long as the thing lives. Things are frozen but not hashable, hence `id`."""
    kept: dict[int, V] = {}

    @wraps(work_out)
    def answer(thing: T) -> V:
        if (key := id(thing)) not in kept:
            kept[key] = work_out(thing)
            weakref.finalize(thing, kept.pop, key, None)
        return kept[key]

    return answer


def aliases_in(text: str) -> tuple[str, ...]:
    properties = front_matter(text).properties
    return (*properties.get("aliases", ()), *properties.get("alias", ()))


@once_each
def _names(page: Page) -> tuple[str, ...]:
    return page.file, page.title, *aliases_in(page.body)


@once_each
def _named(page: Page) -> Named:
    return Named.of(page.folder, *_names(page))


@once_each
def targets_in(page: Page) -> tuple[Target, ...]:
    found = references(COMMENT.sub("", page.body))
    return tuple(dict.fromkeys(Target.of(each.written) for each in found if not each.is_picture))


@once_each
def _headings(page: Page) -> frozenset[str]:
    return frozenset(map(name_key, _HEADING.findall(page.body)))


class Index:
    def __init__(self, table: Table) -> None:
        self.pages = sorted(table.all(Page), key=attrgetter("rank"))

    @cached_property
    def _directory(self) -> Directory[Page]:
        return Directory((_named(each), each) for each in self.pages)

    @cached_property
    def mentions(self) -> Mentions:
        return Mentions((each, _names(each)) for each in self.pages)

    def find(self, target: Target, source: Page) -> Page | None:
        if target.name:
            return self._directory.find(target.name, source.folder)
        if name_key(target.heading) in _headings(source):
            return source
        # In a file that was split, a heading has become a page.
        return self._directory.find(target.heading, source.folder) or source

    def links(self, page: Page) -> list[Page]:
        found = (self.find(each, page) for each in targets_in(page))
        return list({each.id: each for each in found if each and each.id != page.id}.values())

    @cached_property
    def backlinks(self) -> Mapping[str, Sequence[Page]]:
        """The pages that link to each, by its id."""
        found = defaultdict(list)
        for page in self.pages:
            for linked in self.links(page):
                found[linked.id].append(page)
        return found


# Each index is kept with its shelves, so that Python cannot reuse the ids in its key.
_INDEXES: OrderedDict[tuple[int, ...], tuple[object, Index]] = OrderedDict()
_LOCK = Lock()


def index_of(table: Table) -> Index:
    shelves = [things for shelf, things in table.shelves.items() if issubclass(KIND_ON_SHELF[shelf], Page)]
    key = tuple(map(id, shelves))
    with _LOCK:
        kept = _INDEXES[key] = _INDEXES.get(key) or (shelves, Index(table))
        _INDEXES.move_to_end(key)
        if len(_INDEXES) > _MOST_KEPT:
            _INDEXES.popitem(last=False)
    return kept[1]
