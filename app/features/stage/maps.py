"""A picture that is revealed an area at a time, with a few markers on it."""

from collections.abc import Collection, Hashable
from itertools import pairwise
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Name
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.things import RULES_ONLY, Thing
from app.features.pictures.pictures import Picture
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

# Places are in thousandths of the picture's width and height.
SIDE = 1000
MOST_AREAS = 300
MOST_CORNERS = 200
MOST_MARKERS = 24

Coordinate = Annotated[int, Field(ge=0, le=SIDE), WHOLE]
Point = tuple[Coordinate, Coordinate]


class Area(Frozen):
    corners: Annotated[tuple[Point, ...], Field(min_length=3, max_length=MOST_CORNERS)]
    hidden: bool = False

    def holds(self, point: Point) -> bool:
        """Whether the point is inside: a ray from it then crosses an odd number of sides."""
        x, y = (min(each, SIDE - 1) + 0.5 for each in point)
        sides = pairwise((*self.corners, self.corners[0]))
        crossed = (x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y))
        return sum(crossed) % 2 == 1


class Marker(Frozen):
    at: Point
    investigator: str | None = None
    label: str = ""


class Map(Thing, tag="map"):
    shelf: ClassVar[str] = "maps"
    counted_as: ClassVar = _("maps")
    most: ClassVar[int] = 200
    visibility: ClassVar = RULES_ONLY

    picture: str
    # It starts hidden, and each area lies over those before it.
    areas: Annotated[tuple[Area, ...], Field(max_length=MOST_AREAS)] = ()
    markers: Annotated[tuple[Marker, ...], Field(max_length=MOST_MARKERS)] = ()

    def shows(self, point: Point) -> bool:
        return next((not each.hidden for each in reversed(self.areas) if each.holds(point)), False)

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return (self.picture,)

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.picture,)

    def unique_keys(self) -> Collection[Hashable]:
        return [self.picture]

    def settle(self, play: Play) -> None:
        if not play.table.find(Picture, self.picture):
            play.remove(self)


class MapChanged(Fact, tag="map_changed"):
    change: Literal["revealed", "hidden", "removed"]

    def told(self) -> Telling:
        texts = {
            "revealed": _("More of the map is revealed"),
            "hidden": _("Part of the map is hidden again"),
            "removed": _("A map is thrown away"),
        }
        return Telling(texts[self.change], tone="quiet")


def _pairs(points: object) -> object:
    return [each.split(",") for each in points.split()] if isinstance(points, str) else points


def _box(a: Point, b: Point) -> tuple[Point, ...]:
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    return (left, top), (right, top), (right, bottom), (left, bottom)


class RevealArea(Command):
    """Reveal part of a map, or hide it again."""

    label: ClassVar[Phrase] = _("Revealing a map")

    type: Literal["reveal_area"] = "reveal_area"
    map: Id
    points: Annotated[tuple[Point, ...], Field(min_length=2, max_length=MOST_CORNERS), BeforeValidator(_pairs)] = Field(
        description="`[x, y]`, in thousandths from the top left: an outline, or two corners of a box."
    )
    hide: bool = False

    def apply(self, play: Play) -> None:
        plan = play.get(Map, self.map)
        area = Area(corners=_box(*self.points) if len(self.points) == 2 else self.points, hidden=self.hide)
        under = () if area.corners == _box((0, 0), (SIDE, SIDE)) else plan.areas
        if len(under) >= MOST_AREAS:
            reason = _("A map holds at most {most} areas. Reveal or hide all of it to start again.", most=MOST_AREAS)
            raise Refusal(Code.TOO_LARGE, reason)
        play.put(plan.but(areas=(*under, area)))
        play.note(MapChanged(change="hidden" if self.hide else "revealed"))


class PlaceMarker(Command):
    """Put an investigator or a word on a map, or move it. Players see those that stand on revealed ground."""

    label: ClassVar[Phrase] = _("A marker on a map")

    type: Literal["place_marker"] = "place_marker"
    map: Id
    investigator: Id | None = None
    name: Name | None = Field(default=None, description="For a marker that is no investigator.")
    x: Coordinate | None = Field(default=None, description="In thousandths. Left out, the marker is taken off.")
    y: Coordinate = 0

    def apply(self, play: Play) -> None:
        plan = play.get(Map, self.map)
        if not (self.investigator or self.name):
            raise Refusal(Code.INVALID, _("This is required."), field="name")
        who = play.get(Investigator, self.investigator).id if self.investigator else None
        marker = Marker(at=(self.x or 0, self.y), investigator=who, label="" if who else self.name or "")
        others = [
            each
            for each in plan.markers
            if each.but(at=marker.at) != marker and (each.label or play.table.find(Investigator, each.investigator))
        ]
        if len(markers := others if self.x is None else [*others, marker]) > MOST_MARKERS:
            raise Refusal(Code.TOO_LARGE, _("A map holds at most {most} markers.", most=MOST_MARKERS))
        play.put(plan.but(markers=tuple(markers)))


class RemoveMap(Command):
    """Forget what was revealed of a map, and its markers. Its picture stays on its page."""

    label: ClassVar[Phrase] = _("Throwing a map away")

    type: Literal["remove_map"] = "remove_map"
    map: Id

    def apply(self, play: Play) -> None:
        play.remove(play.get(Map, self.map))
        play.note(MapChanged(change="removed"))
