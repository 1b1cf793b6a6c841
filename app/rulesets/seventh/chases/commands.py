"""Starting and joining a chase by the rules, and the keeper's corrections."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated

from pydantic import Field

from app.engine.characters import Character, Investigator
from app.engine.models.fields import WHOLE, Id, Name
from app.engine.play import Play
from app.features.chases import commands, track
from app.features.chases.commands import Cast
from app.features.chases.routes import lay_route
from app.features.chases.track import Side
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.boarding import board
from app.rulesets.seventh.chases.ground import terrain_named
from app.rulesets.seventh.chases.rolls import best_of, driving_skill, value_of
from app.rulesets.seventh.chases.speed import roll_for_speed
from app.rulesets.seventh.chases.track import Chase, Conditions, Runner, Way, running
from app.rulesets.seventh.chases.vehicles import MOST_BUILD, Vehicle, vehicle_named
from app.rulesets.seventh.sheets.sheet import Creature
from app.words import _

Count = Annotated[int, Field(ge=0, le=99), WHOLE]


def _usual_way(who: Character) -> Way:
    """On foot, unless it is a creature that only flies or swims."""
    return next(iter(who.moves), "foot") if isinstance(who, Creature) and "foot" not in who.moves else "foot"


class SeventhStartChase(commands.StartChase):
    """Roll for speed (`check`), and place everyone. If that leaves a side empty, there is no chase."""

    head_start: Annotated[int, Field(ge=1, le=20), WHOLE] = Field(default=2, description="Of the slowest quarry.")
    vehicles: Annotated[dict[Id, Name], Field(max_length=100)] = Field(default={}, description="By driver.")
    passengers: Annotated[dict[Id, Id], Field(max_length=100)] = Field(default={}, description="Their drivers.")
    quarry_vehicle: Name | None = Field(default=None, description="For all that side. The best drivers drive.")
    pursuer_vehicle: Name | None = None
    quarry_driver: Id | None = Field(default=None, description="Who drives `quarry_vehicle`, if not the best.")
    pursuer_driver: Id | None = None
    speed_skill: Name = Field(default="CON", description="For those with no vehicle.")
    rounds: Annotated[int, Field(ge=1, le=99), WHOLE] | None = Field(
        default=None, description="For a race against time, which has no pursuer."
    )
    terrain: Name | None = Field(default=None, description="As for `random_ground`. Left out, the ground is clear.")
    conditions: Conditions = "usual"

    @property
    def needs_a_pursuer(self) -> bool:
        return self.rounds is None

    def begin(self, play: Play, sides: Mapping[Side, Cast]) -> Chase:
        if self.rounds and sides["pursuer"]:
            raise Refusal(Code.INVALID, _("A race against time has no pursuer."), field="rounds")
        driven = bool(self.vehicles or self.quarry_vehicle or self.pursuer_vehicle)
        chase = play.add(
            Chase(
                **self.model_dump(include={"head_start", "conditions"}),
                minute=play.clock.minute,
                rounds_left=self.rounds,
                terrain=terrain_named(self.terrain or ("roads" if driven else "streets")),
                rolled_to=0 if self.terrain else None,
                route=self.lines,
            )
        )
        everyone = {**sides["quarry"], **sides["pursuer"]}
        if not everyone.keys() >= {*self.vehicles, *self.passengers, *self.passengers.values()}:
            raise NotFound(_("A driver or a passenger is on neither side."), field="vehicles")
        for side, cast in sides.items():
            for id, who in cast.items():
                vehicle = vehicle_named(play.table, self.vehicles[id], "vehicles") if id in self.vehicles else None
                play.add(Runner(owner=who.id, chase=chase.id, side=side, way=_usual_way(who), vehicle=vehicle))
        for id, driver in self.passengers.items():
            board(play, running(play.table, everyone[id].id), running(play.table, everyone[driver].id))
        self._drive_off(play, sides["quarry"], "quarry", self.quarry_vehicle, self.quarry_driver)
        self._drive_off(play, sides["pursuer"], "pursuer", self.pursuer_vehicle, self.pursuer_driver)
        # Try the route now, so that a bad line is refused here and not when the last player rolls.
        trial = play.trial()
        lay_route(trial, chase, 0, self.lines)
        self._roll(play, [play.get(Body, each.id) for each in everyone.values()])
        return chase

    @staticmethod
    def _drive_off(play: Play, cast: Cast, side: Side, name: str | None, driver: str | None) -> None:
        if not name:
            return
        if driver and driver not in cast:
            raise Refusal(Code.INVALID, _("Choose a driver from that side."), field=f"{side}_driver")
        vehicle = vehicle_named(play.table, name, f"{side}_vehicle")
        # A phantom shares no vehicle with anyone real.
        for figment in dict.fromkeys(each.figment for each in cast.values()):
            runners = [running(play.table, each.id) for each in cast.values() if each.figment == figment]
            _fill_vehicles(play, runners, vehicle, cast[driver].id if driver else None)

    def _roll(self, play: Play, people: Sequence[Body]) -> None:
        skill = skill_meant(play.table, people, self.speed_skill, self.force, "speed_skill")
        for who in people:
            if (reason := who.unable()) and not running(play.table, who.id).rides_with:
                play.forbid(Code.UNABLE, reason)
            roll_for_speed(play, who.id, best_of(play.table, who.id, [skill], otherwise="CON"))


def _fill_vehicles(play: Play, runners: Sequence[Runner], vehicle: Vehicle, chosen: str | None) -> None:
    """Put those on foot into as few vehicles as will hold them, with the best drivers who are fit to drive."""

    def talent(runner: Runner) -> tuple[bool, bool, bool, int]:
        who = play.believed(play.get(Body, runner.who))
        raving = isinstance(who, Investigator) and who.in_bout
        return who.id == chosen, not who.unable(), not raving, value_of(who, driving_skill(play.table, who.id, vehicle))

    walkers = sorted((each for each in runners if not (each.vehicle or each.rides_with)), key=talent, reverse=True)
    needed = ceil(len(walkers) / vehicle.carries)
    drivers = [play.put(each.but(vehicle=vehicle)) for each in walkers[:needed]]
    for seat, each in enumerate(walkers[needed:]):
        board(play, each, drivers[seat % needed])


class SeventhJoinChase(commands.JoinChase):
    """Bring someone in late, with a speed roll (`check`). A pursuer who is too slow is left out, unless forced."""

    vehicle: Name | None = None

    def join(self, play: Play, chase: track.Chase, who: Character, location: int) -> None:
        if reason := who.unable():
            play.forbid(Code.UNABLE, reason)
        vehicle = vehicle_named(play.table, self.vehicle, "vehicle") if self.vehicle else None
        runner = Runner(owner=who.id, chase=chase.id, side=self.side, location=location, stays=self.force)
        play.add(runner.but(way=_usual_way(who), vehicle=vehicle))
        roll_for_speed(play, who.id)


class SeventhPlaceRunner(commands.PlaceRunner):
    """Put someone anywhere on the strip, or correct their numbers, with no roll and at no cost."""

    actions: Count | None = None
    debt: Count | None = None
    build: Annotated[int, Field(ge=0, le=MOST_BUILD), WHOLE] | None = Field(
        default=None, description="Their vehicle's."
    )

    def apply(self, play: Play) -> None:
        super().apply(play)
        runner = running(play.table, self.runner)
        if self.actions is not None and self.actions != runner.actions and not runner.rides_with:
            runner = runner.but(actions=self.actions, done=False)
        if self.build is not None and (vehicle := runner.vehicle):
            full = max(vehicle.build, self.build)
            runner = runner.but(vehicle=vehicle.but(build=full, lost=int(full - self.build + 0.5)))
        play.put(runner if self.debt is None else runner.but(debt=self.debt))
