"""A chase, its runners, and what lies between its locations."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field

from app.engine.characters import Character, Investigator
from app.engine.clock import Minute
from app.engine.models.fields import WHOLE
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import RULES_ONLY, THE_ONLY_ONE, Thing
from app.features.chases.chasing import Chasing
from app.features.presence.whereabouts import place, present, whereabouts
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, Words, _

FARTHEST = 200
Location = Annotated[int, Field(ge=0, le=FARTHEST), WHOLE]
Side = Literal["quarry", "pursuer"]
Kind = Literal["hazard", "barrier"]

KINDS: dict[Kind, Phrase] = {"hazard": _("Hazard"), "barrier": _("Barrier")}


class Chase(Thing, tag="chase"):
    shelf: ClassVar[str] = "chases"
    counted_as: ClassVar = _("chases")
    most: ClassVar[int] = 10
    visibility: ClassVar = RULES_ONLY

    # It ends when the clock moves.
    minute: Minute
    # Every runner has been given a starting location.
    begun: bool = False
    # For a race against time, which needs no pursuer.
    rounds_left: int | None = None

    def branching_at(self, location: int) -> "Chase":
        """The chase that starts at that location when some of the runners go another way."""
        return self

    def settle(self, play: Play) -> None:
        if not play.is_rewinding and play.table.find(Chase, self.id):
            _keep_together(play, self.id)
            Chasing.of(play.table).settle(play, self.id)


class Runner(Thing, tag="runner"):
    """One character's part in a chase. The character is its owner."""

    shelf: ClassVar[str] = "runners"
    counted_as: ClassVar = _("runners")
    most: ClassVar[int] = 100
    visibility: ClassVar = RULES_ONLY

    chase: str
    side: Side
    location: Location = 0
    # How many gaps ahead they can see.
    sees: int = 1
    # The driver, for a passenger.
    rides_with: str | None = None
    # In a ruleset whose chases have turns: the id of their `Fighter`, once they are placed.
    fighter: str | None = None

    @property
    def who(self) -> str:
        assert self.owner
        return self.owner

    @property
    def vehicle_name(self) -> Term | str | None:
        return None

    def signs(self, in_full: bool) -> Sequence[Words]:
        """What the strip says under them. Numbers are only for the keeper, and for their own side's players."""
        return ()

    def numbers(self) -> Mapping[str, object]:
        """For the API."""
        return {}

    def at(self, location: int) -> "Runner":
        return self.but(location=location)

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.chase, self.rides_with, self.fighter

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def timers(self) -> Collection[Hashable]:
        return ["chase"]


class Obstacle(Thing, tag="obstacle"):
    shelf: ClassVar[str] = "obstacles"
    counted_as: ClassVar = _("obstacles")
    most: ClassVar[int] = Chase.most * FARTHEST
    visibility: ClassVar = RULES_ONLY

    chase: str
    # It lies between this location and the next.
    after: Location
    kind: Kind = "hazard"
    name: Term | str = ""
    # For the keeper.
    note: str = ""

    @property
    def title(self) -> Words:
        return self.name or KINDS[self.kind]

    def figures(self, table: Table, keeper: bool) -> Sequence[Words]:
        return [self.note] if keeper and self.note else []

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.chase,)

    def unique_keys(self) -> Collection[Hashable]:
        return [(self.chase, self.after)]


C = TypeVar("C", bound=Chase)
R = TypeVar("R", bound=Runner)
O = TypeVar("O", bound=Obstacle)  # noqa: E741


def chase_meant(table: Table, kind: type[C], id: str | None) -> C:
    """The chase with that id. With no id, the only one under way."""
    chases = table.all(kind)
    if id is None and len(chases) > 1:
        raise Refusal(Code.INVALID, _("Several chases are under way. Say which."), field="chase")
    if id is None and not chases:
        raise NotFound(_("No chase is under way."))
    return table.get(kind, id) if id else chases[0]


def runner_of(table: Table, kind: type[R], who: str | None) -> R | None:
    return next(iter(table.owned(kind, who or "")), None)


def running(table: Table, kind: type[R], who: str) -> R:
    """As `runner_of`, but refuses someone who is in no chase."""
    if (runner := runner_of(table, kind, who)) is None:
        raise Refusal(Code.NOT_RUNNING, _("{name} is not in a chase.", name=table.get(Character, who).name))
    return runner


def runners_in(table: Table, kind: type[R], chase: str, side: Side | None = None) -> list[R]:
    return [each for each in table.all(kind) if each.chase == chase and side in (None, each.side)]


def tags_along(table: Table, runner: Runner) -> bool:
    """It is a phantom among people who cannot see it, so it must decide nothing for them."""
    if not (figment := table.get(Character, runner.who).figment):
        return False
    others = (table.get(Character, each.who) for each in runners_in(table, Runner, runner.chase))
    return any((each.figment.victim if each.figment else each.id) != figment.victim for each in others)


def _keep_together(play: Play, chase: str) -> None:
    """All in one chase see one another. When the party splits, its creatures go with its investigators."""
    table = play.table
    people = [table.get(Character, each.who) for each in runners_in(table, Runner, chase)]
    party = [each for each in present(table) if each in people]
    places = [whereabouts(table, each.id) for each in party]
    if len(groups := {each.group for each in places}) == 1:
        for each in people:
            if not isinstance(each, Investigator):
                place(play, each.id, group=min(groups))
    elif any(each.id in play.changes for each in places):
        names = tuple(each.name for each in party)
        reason = _("{names} are in one chase. Split it first, with “Join or split”, or end it.", names=names)
        raise Refusal(Code.SPLIT, reason)


def aboard(table: Table, runner: R) -> list[R]:
    """The runner and all who share their vehicle, the driver first."""
    driver = runner.rides_with or runner.who
    together = (each for each in table.all(type(runner)) if driver in (each.who, each.rides_with))
    return sorted(together, key=lambda each: each.who != driver)


def obstacles_in(table: Table, kind: type[O], chase: str) -> dict[int, O]:
    return {each.after: each for each in table.all(kind) if each.chase == chase}


def go_to(play: Play, runner: Runner, location: int) -> None:
    for each in aboard(play.table, runner):
        play.put(each.at(location))
