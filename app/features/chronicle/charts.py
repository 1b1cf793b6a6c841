"""Each investigator's Sanity or Tension over the campaign, laid out in hundredths of the chart's width and height."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from app.engine.characters import Investigator, Track
from app.engine.chart import Level
from app.engine.journal import Fact, Landmark, Line

# Any closer, and they would overlap on a phone.
_BETWEEN_DAYS = 20
_BETWEEN_PINS = 4
_LISTED = 40
# The scale runs between multiples of this, and is no wider than it need be.
_STEP = 10

# One action at one date. Each gets the same width, since most of a campaign happens in a few of its hours.
Moment = tuple[str, datetime]


class Pin(NamedTuple):
    kind: Landmark
    at: datetime
    fact: Fact
    x: float
    y: float
    # How many are under it, at the same place.
    above: int = 0


class Day(NamedTuple):
    date: date
    x: float


class Chart(NamedTuple):
    investigator: str
    name: str
    track: Track
    first: int
    lowest: int
    highest: int
    # What the bottom, the middle and the top stand for.
    scale: tuple[int, int, int]
    # SVG path data, from the left edge to the right.
    curve: str
    pins: tuple[Pin, ...]
    # The latest landmarks, including those that had no room for a pin.
    landmarks: tuple[Pin, ...]
    days: tuple[Day, ...]


def charts(sheets: Sequence[Investigator], lines: Sequence[Line]) -> list[Chart]:
    """From the sheets as the reader perceives them, and that reader's lines. All share one scale of time."""
    ids = {sheet.id for sheet in sheets}
    moments = dict.fromkeys((line.action, line.at) for line in lines if line.about in ids)
    places = {moment: round(100 * n / (len(moments) + 1), 1) for n, moment in enumerate(moments, 1)}
    days = _days(places)
    return [_chart(sheet, [line for line in lines if line.about == sheet.id], places, days) for sheet in sheets]


def _chart(sheet: Investigator, lines: Sequence[Line], places: Mapping[Moment, float], days: tuple[Day, ...]) -> Chart:
    track = sheet.tracks()[0]
    levels = [line.fact for line in lines if isinstance(line.fact, Level)]
    value = first = levels[0].before if levels else track.current
    values = [first, *(level.after for level in levels), track.current]
    bottom, top = min(values) // _STEP * _STEP, max(values) // _STEP * _STEP + _STEP
    scale = bottom, (bottom + top) // 2, top

    def height(value: int) -> float:
        return round(100 * (top - value) / (top - bottom), 1)

    steps, landmarks = {}, []
    for line in lines:
        x = places[line.action, line.at]
        if isinstance(line.fact, Level):
            steps[x] = value = line.fact.after
        elif kind := line.fact.landmark:
            landmarks.append(Pin(kind, line.at, line.fact, x, height(value)))
    steps[100] = track.current
    curve = f"M0 {height(first)}" + "".join(f"H{x}V{height(value)}" for x, value in steps.items())
    listed = tuple(landmarks[-_LISTED:])
    return Chart(
        investigator=sheet.id,
        name=sheet.name,
        track=track,
        first=first,
        lowest=min(values),
        highest=max(values),
        scale=scale,
        curve=curve,
        pins=_spaced(landmarks),
        landmarks=listed,
        days=days,
    )


def _spaced(landmarks: Sequence[Pin]) -> tuple[Pin, ...]:
    """Keeps one pin of each kind at a place, and stacks those of different kinds."""
    kept = {(pin.x // _BETWEEN_PINS, pin.kind): pin for pin in landmarks}
    under: Counter[float] = Counter()
    pins = []
    for (place, _kind), pin in kept.items():
        pins.append(pin._replace(above=under[place]))
        under[place] += 1
    return tuple(pins)


def _days(places: Mapping[Moment, float]) -> tuple[Day, ...]:
    days: list[Day] = []
    today = None
    for (_action, at), x in places.items():
        if at.date() != today and (not days or x - days[-1].x >= _BETWEEN_DAYS):
            days.append(Day(at.date(), x))
        today = at.date()
    return tuple(days)
