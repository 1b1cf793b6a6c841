"""The stage, as each seat sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.finds import Find, FindView, find_view
from app.features.handouts.handouts import Copy, Handout, HandoutView, handout_view
from app.features.stage.exhibits import Exhibit, current_exhibit
from app.features.stage.map_views import MapView, map_view
from app.features.stage.maps import Map
from app.words import Words, _


class StageView(NamedTuple):
    id: str
    title: Words
    handout: HandoutView | None = None
    card: FindView | None = None
    picture: str | None = None
    map: MapView | None = None
    fact: Fact | None = None

    @property
    def pictures(self) -> list[str]:
        """The ids of its own picture, and then of those in its text."""
        page = self.handout or self.card
        own = (
            self.picture,
            self.map and self.map.picture,
            self.card and self.card.picture,
            self.handout and self.handout.picture and self.handout.picture.id,
        )
        return [*filter(None, own), *(id for _name, id in (page.pictures if page else ()))]


class Strip(NamedTuple):
    """The line on the dashboard that says what is on the stage, and where it is shown."""

    title: Words
    map: str | None
    on_screen: bool
    phones: int


def stage_view(table: Table, there: Exhibit, readers: Sequence[str] = ()) -> StageView:
    """The exhibit as the player of `readers` perceives it, delusions included."""
    held = {"id": there.id, "owner": next(iter(readers), None), "rank": table.highest_rank + 1}
    if there.handout:
        copy = Copy(handout=there.handout).but(**held)
        copy = perceive(table.holding(copy), readers).find(Copy, copy.id) or copy
        handout = handout_view(table, there.id, table.get(Handout, copy.handout))
        return StageView(there.id, handout.title, handout=handout)
    if there.card:
        card = perceive(table.holding(there.card.but(**held)), readers).find(Find, there.id) or there.card
        return StageView(there.id, card.title, card=find_view(there.id, card))
    if there.map:
        return StageView(there.id, _("A map"), map=map_view(perceive(table, readers), table.get(Map, there.map)))
    if there.fact:
        return StageView(there.id, there.fact.told().text, fact=there.fact)
    return StageView(there.id, _("A picture"), picture=there.picture)


def on_stage_for(viewer: Viewer) -> StageView | None:
    there, seat = current_exhibit(viewer.truth), viewer.seat
    if not there.id:
        return None
    if seat.is_keeper or (seat.role == "screen" and there.on_screen):
        return stage_view(viewer.truth, there)
    readers = sorted(viewer.mine, key=lambda id: (id not in there.phones, id != viewer.shown))
    return stage_view(viewer.truth, there, readers) if set(readers) & set(there.phones) else None


def stage_slot(viewer: Viewer) -> Screen:
    view, template = on_stage_for(viewer), "stage/screen.html" if viewer.seat.role == "screen" else "stage/phone.html"
    return {"stage": [Region(f"stage-{view.id}", template, view)] if view else []}


def strip_slot(viewer: Viewer) -> Screen:
    there, view = current_exhibit(viewer.table), on_stage_for(viewer)
    if view is None:
        return {"stage": []}
    phones = sum(viewer.table.find(Investigator, id) is not None for id in there.phones)
    return {
        "stage": [Region("stage-region", "stage/strip.html", Strip(view.title, there.map, there.on_screen, phones))]
    }
