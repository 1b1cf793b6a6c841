"""How much of a chase a seat may know."""

from typing import NamedTuple

from app.engine.characters import Character, Investigator
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.chases.track import FARTHEST, Chase, Obstacle, Runner, obstacles_in, runners_in
from app.features.presence.whereabouts import in_sight, is_split, present


class KnownChase(NamedTuple):
    chase: Chase
    runners: list[Runner]
    # By gap.
    obstacles: dict[int, Obstacle]
    # The farthest location that the seat can see.
    horizon: int


def known_chases(viewer: Viewer) -> list[KnownChase]:
    table, seat = viewer.perceived, viewer.seat
    if not (chases := table.all(Chase)) or seat.role == "invitation":
        return []
    if seat.is_keeper:
        return [_up_to(table, each, runners_in(table, Runner, each.id), FARTHEST) for each in chases]
    mine = viewer.mine if seat.role == "player" else []
    begun = [each for each in chases if each.begun]
    own = [known for each in begun if (known := _seen_by_runners(table, each, mine))]
    return own or [known for each in begun if (known := _seen_by_onlookers(table, each, mine))]


def _up_to(table: Table, chase: Chase, runners: list[Runner], horizon: int) -> KnownChase:
    obstacles = {after: each for after, each in obstacles_in(table, Obstacle, chase.id).items() if after < horizon}
    return KnownChase(chase, runners, obstacles, horizon)


def _seen_by_runners(table: Table, chase: Chase, mine: list[str]) -> KnownChase | None:
    """The chase as a player's own runners see it, if they have any in it."""
    runners = runners_in(table, Runner, chase.id)
    if not (own := [each for each in runners if each.who in mine]):
        return None
    seen = [each for each in runners if in_sight(table, table.get(Character, each.who), [one.who for one in own])]
    return _up_to(table, chase, seen, max(each.location + each.sees for each in own))


def _seen_by_onlookers(table: Table, chase: Chase, mine: list[str]) -> KnownChase | None:
    """The chase for other players and the shared screen: only what every investigator in it can see."""
    party = [each.id for each in present(table)]
    onlookers = mine or ([] if is_split(table) else party)
    people = {each.who: table.get(Character, each.who) for each in runners_in(table, Runner, chase.id)}
    seen = [
        each
        for each in runners_in(table, Runner, chase.id)
        if in_sight(table, people[each.who], onlookers) and (len(party) == 1 or not people[each.who].figment)
    ]
    eyes = [each.location + each.sees for each in seen if isinstance(people[each.who], Investigator)]
    return _up_to(table, chase, seen, min(eyes, default=0)) if seen else None
