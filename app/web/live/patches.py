"""The least that turns the screen last sent into the one that should be showing."""

from collections.abc import Iterator, Sequence

from app.engine.views.screens import Region, Screen
from app.web.rendering import Page

# An htmx swap style, the id of its target, and HTML.
Patch = tuple[str, str, str]


def patches(page: Page, sent: Screen, wanted: Screen) -> list[Patch]:
    return [
        patch
        for name, regions in wanted.items()
        if regions != sent.get(name)
        for patch in _slot_patches(page, f"slot-{name}", sent.get(name), regions)
    ]


def _slot_patches(page: Page, slot: str, sent: Sequence[Region] | None, wanted: Sequence[Region]) -> Iterator[Patch]:
    old, new = {each.id: each for each in sent or ()}, {each.id: each for each in wanted}
    if sent is None or [id for id in old if id in new] != [id for id in new if id in old]:
        yield "innerMorph", slot, page.regions(wanted)
        return
    for id in old:
        if id not in new:
            yield "delete", id, ""
    for place, region in enumerate(wanted):
        if (was := old.get(region.id)) is None:
            where = ("afterend", wanted[place - 1].id) if place else ("afterbegin", slot)
            yield *where, page.region(region)
        elif region is not was and region != was:
            yield "outerMorph", region.id, page.region(region)
