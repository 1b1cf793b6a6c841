"""The strip, for the dashboard, the phones and the shared screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.engine.characters import Character, Investigator
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.board.faces import Faces, face_of, faces_met, faces_met_by_all
from app.features.chases.chasing import Chasing, Option
from app.features.chases.endings import was_fighting
from app.features.chases.sight import KnownChase, known_chases
from app.features.chases.track import FARTHEST, Kind, Runner, Side
from app.features.fights.creatures import Creature
from app.features.fights.order import Fighter, Turn, first_open, turns
from app.features.fights.pacing import Pacing
from app.features.fights.views import known_turns, public_turns
from app.features.pictures.likeness import Likeness
from app.features.presence.whereabouts import whereabouts
from app.words import Term, Words, _

# The clear locations that the keeper is shown past the last thing on the strip.
_SPARE_LOCATIONS = 2


class Face(NamedTuple):
    id: str
    name: str
    likeness: Likeness
    current: bool
    down: bool
    is_own: bool


class Token(NamedTuple):
    """One runner, or a vehicle with all aboard."""

    side: Side
    faces: tuple[Face, ...]
    vehicle: Term | str | None
    signs: tuple[Words, ...]


class ObstacleView(NamedTuple):
    kind: Kind
    title: Words
    figures: tuple[Words, ...]


class Spot(NamedTuple):
    """A location, and the gap after it."""

    number: int
    tokens: tuple[Token, ...]
    obstacle: ObstacleView | None
    is_seen: bool


class Acting(NamedTuple):
    id: str
    name: str
    # What is left of their turn.
    marks: tuple[Words, ...]
    options: tuple[Option, ...]


class Strip(NamedTuple):
    id: str
    rounds_left: int | None
    # Empty until the chase has begun.
    spots: tuple[Spot, ...]
    acting: tuple[Acting, ...]
    # For the keeper: whoever has the turn, if they are not on this strip, and whether a fight would end with it.
    waits_for: str | None = None
    ends_a_fight: bool = False


class Flight(NamedTuple):
    party: tuple[str, ...]
    foes: tuple[str, ...]
    # The name of the only one who sees the foes, if they are all phantoms.
    alone: str | None = None


def knows_numbers(viewer: Viewer, runner: Runner) -> bool:
    table = viewer.perceived
    return viewer.seat.is_keeper or (bool(viewer.mine) and table.find(Investigator, runner.who) is not None)


def _spots(viewer: Viewer, known: KnownChase, current: str | None, met: Faces) -> tuple[Spot, ...]:
    table, keeper = viewer.perceived, viewer.seat.is_keeper
    places = [each.location for each in known.runners]
    last = (
        max([*places, *(after + 1 for after in known.obstacles)]) + _SPARE_LOCATIONS
        if keeper
        else max(*places, known.horizon)
    )

    def face(runner: Runner) -> Face:
        who = table.get(Character, runner.who)
        down = who.unable() is not None
        return Face(who.id, who.name, face_of(table, who, met), who.id == current, down, who.id in viewer.mine)

    def token(driver: Runner) -> Token:
        faces = (face(each) for each in (driver, *(e for e in known.runners if e.rides_with == driver.who)))
        return Token(driver.side, tuple(faces), driver.vehicle_name, tuple(driver.signs(knows_numbers(viewer, driver))))

    def spot(number: int) -> Spot:
        tokens = tuple(token(each) for each in known.runners if each.location == number and each.who not in riding)
        found = known.obstacles.get(number)
        obstacle = ObstacleView(found.kind, found.title, tuple(found.figures(table, keeper))) if found else None
        return Spot(number, tokens, obstacle, number < known.horizon)

    seen = {each.who for each in known.runners}
    riding = {each.who for each in known.runners if each.rides_with in seen}
    first = min(places) - 1 if keeper else min(places)
    return tuple(map(spot, range(max(0, first), min(last, FARTHEST) + 1)))


def _distance(runner: Runner, known: KnownChase) -> tuple[Words, ...]:
    """How far they are from the nearest foe, who may not fit on a phone's screen."""
    gaps = [runner.location - each.location for each in known.runners if each.side != runner.side]
    if not (gap := min(gaps, key=abs, default=0)):
        return ()
    return (_("{n} ahead", n=gap) if gap > 0 else _("{n} behind", n=-gap),)


def _acting(table: Table, runner: Runner, options: Sequence[Option], known: KnownChase) -> Acting:
    paced = Pacing.of(table).turn(table, table.get(Fighter, runner.fighter))
    marks = (*(paced.marks if paced else ()), *_distance(runner, known))
    return Acting(runner.who, table.get(Character, runner.who).name, marks, tuple(options))


def _strips(viewer: Viewer, template: str, order: Sequence[Turn], met: Faces, runs: Collection[str]) -> list[Region]:
    """A strip for each chase that the viewer knows of. `runs` is the runners whom the viewer may act for."""
    table, keeper, rules = viewer.perceived, viewer.seat.is_keeper, Chasing.of(viewer.perceived)
    regions = []
    for known in known_chases(viewer):
        # Each group of a split party plays its own round, which those who are not running share.
        here = {whereabouts(table, each.who).group for each in known.runners}
        turn = first_open([each for each in order if not keeper or whereabouts(table, each.who).group in here])
        acting = []
        for runner in (each for each in known.runners if each.who in runs):
            has_the_turn = turn and turn.who == runner.who and not turn.under_way
            if options := rules.options(table, runner, keeper) if has_the_turn else rules.asides(table, runner):
                acting.append(_acting(table, runner, options, known))
        spots = _spots(viewer, known, turn and turn.who, met) if known.chase.begun and known.runners else ()
        strip = Strip(known.chase.id, known.chase.rounds_left, spots, tuple(acting))
        if keeper:
            is_off = turn and spots and all(each.who != turn.who for each in known.runners)
            strip = strip._replace(
                waits_for=table.get(Character, turn.who).name if turn and is_off else None,
                ends_a_fight=any(was_fighting(table, each) for each in known.runners),
            )
        regions.append(Region(f"chase-{strip.id}", template, strip))
    return regions


def keeper_strips(viewer: Viewer) -> Screen:
    table = viewer.table
    runners = [each.who for each in table.all(Runner)]
    strips = _strips(viewer, "chases/keeper.html", turns(table), faces_met(table), runners) if runners else []
    return {"chases": strips, "flee": [] if runners else _ways_to_flee(table)}


def _ways_to_flee(table: Table) -> list[Region]:
    """A fight between investigators and creatures becomes a chase in one click."""
    able = [who for each in table.all(Fighter) if not (who := table.get(Character, each.who)).unable()]
    party = tuple(each.id for each in able if isinstance(each, Investigator))
    foes = [e for e in able if isinstance(e, Creature) and (not e.figment or e.figment.victim in party)]
    if not (party and foes):
        return []
    flight = Flight(party, tuple(each.id for each in foes))
    if len(seen_by := [each.figment.victim for each in foes if each.figment]) == len(foes):
        theirs = tuple(each.id for each, victim in zip(foes, seen_by, strict=True) if victim == seen_by[0])
        flight = Flight((seen_by[0],), theirs, table.get(Character, seen_by[0]).name)
    return [Region("flee-region", "chases/flee.html", flight)]


def player_strips(viewer: Viewer) -> Screen:
    if not viewer.perceived.all(Runner):
        return {"turn": []}
    order = known_turns(viewer.truth, viewer.mine)
    return {"turn": _strips(viewer, "chases/player.html", order, faces_met(viewer.table), viewer.mine)}


def shared_strips(viewer: Viewer) -> Screen:
    table = viewer.perceived
    if not table.all(Runner):
        return {"chases": []}
    return {"chases": _strips(viewer, "chases/shared.html", public_turns(table), faces_met_by_all(table), ())}
