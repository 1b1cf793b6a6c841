"""A map as players are given it: only the markers on revealed ground, and a picture with the rest blacked out."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.features.pages.pages import digest
from app.features.pictures.likeness import Likeness, likeness
from app.features.pictures.pictures import Picture
from app.features.stage.maps import SIDE, Map, Marker

# In thousandths: the margin around the revealed part, and the smallest width or height that is shown.
_MARGIN, _LEAST = 40, 400


class MarkerView(NamedTuple):
    x: int
    y: int
    name: str
    investigator: str | None
    likeness: Likeness | None


class MapView(NamedTuple):
    # The id under which the picture is served.
    picture: str
    width: int
    height: int
    # The left, top, width and height of the part to zoom in on, in thousandths.
    frame: tuple[int, int, int, int]
    markers: tuple[MarkerView, ...]


def masked_id(plan: Map) -> str:
    """The id of the masked picture. It changes with each area, so that browsers fetch the picture again."""
    return f"{plan.id}-{digest(repr(plan.areas))}"


def _marker_view(table: Table, marker: Marker) -> MarkerView | None:
    if marker.investigator is None:
        return MarkerView(*marker.at, marker.label, None, None)
    sheet = table.find(Investigator, marker.investigator)
    return MarkerView(*marker.at, sheet.name, sheet.id, likeness(table, sheet)) if sheet else None


def _span(places: list[int]) -> tuple[int, int]:
    """Where the frame starts along one axis, and its length."""
    low, high = min(places, default=0), max(places, default=SIDE)
    length = min(SIDE, max(_LEAST, high - low + 2 * _MARGIN))
    return min(SIDE - length, max(0, (low + high - length) // 2)), length


def map_view(table: Table, plan: Map) -> MapView:
    picture = table.get(Picture, plan.picture)
    corners = [corner for area in plan.areas if not area.hidden for corner in area.corners]
    (left, width), (top, height) = _span([x for x, _y in corners]), _span([y for _x, y in corners])
    markers = (_marker_view(table, each) for each in plan.markers if plan.shows(each.at))
    frame = left, top, width, height
    return MapView(masked_id(plan), picture.width, picture.height, frame, tuple(filter(None, markers)))


def whole_map_view(table: Table, plan: Map) -> MapView:
    """The map unmasked and with all its markers, for the keeper."""
    markers = tuple(filter(None, (_marker_view(table, each) for each in plan.markers)))
    return map_view(table, plan)._replace(picture=plan.picture, frame=(0, 0, SIDE, SIDE), markers=markers)
