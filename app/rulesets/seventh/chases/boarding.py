"""Changing how a runner moves: getting into or out of a vehicle, taking the wheel, swimming or flying."""

from typing import Literal

from pydantic import Field

from app.engine.models.fields import Name
from app.engine.play import Play
from app.features.chases.track import aboard
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.actions import RunnerCommand, acting, check_keeper_only
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.speed import roll_for_speed
from app.rulesets.seventh.chases.track import WAYS, Runner, Way, runner_of, running
from app.rulesets.seventh.chases.vehicles import vehicle_named
from app.words import _

WHEEL = "wheel"


def board(play: Play, passenger: Runner, driver: Runner) -> None:
    rider, host = (play.get(Body, each.who) for each in (passenger, driver))
    if not driver.vehicle or driver.chase != passenger.chase or passenger.vehicle or driver == passenger:
        raise Refusal(Code.NO_WAY, _("{name} has no seat to offer.", name=host.name))
    if rider.figment != host.figment:
        raise Refusal(Code.PHANTOM, _("A phantom shares no vehicle with anyone real."))
    if driver.side != passenger.side:
        raise Refusal(Code.SAME_SIDE, _("{name} is on the other side.", name=host.name))
    if len(aboard(play.table, driver)) >= driver.vehicle.carries:
        play.forbid(Code.FULL, _("There is no room left in: {name}.", name=driver.vehicle.name))
    play.put(passenger.but(rides_with=driver.who, location=driver.location, actions=0, debt=0, care=0, way="foot"))


class ChangeWay(RunnerCommand):
    """Swim, fly, or get into or out of a vehicle, which takes a new speed roll (`check`)."""

    type: Literal["change_way"] = "change_way"
    way: Name = Field(
        description="`foot`, `swim`, `fly`, `other`, a vehicle, the id of a driver to ride with, or for a passenger "
        "`wheel`. A player may only get out, climb aboard, or take over from a driver who is down."
    )

    def apply(self, play: Play) -> None:
        runner = running(play.table, self.runner) if play.by_keeper else acting(play, self.runner)
        driver, way = runner_of(play.table, self.way), next((each for each in WAYS if each == self.way), None)
        if self.way == WHEEL:
            self._take_the_wheel(play, runner)
        elif driver:
            if driver.location != runner.location:
                name = play.get(Body, driver.who).name
                play.forbid(Code.OUT_OF_REACH, _("{name} is at another location.", name=name))
            board(play, runner, driver)
            tell(play, runner.who, "boards", driver.vehicle_name or "")
            roll_for_speed(play, runner.who)
        elif way:
            check_keeper_only(play, way != "foot" or not (runner.vehicle or runner.rides_with))
            tell(play, runner.who, "way")
            alight(play, runner, way)
        else:
            check_keeper_only(play, True)
            vehicle = vehicle_named(play.table, self.way, "way")
            play.put(runner.but(vehicle=vehicle, rides_with=None, way="foot", guided=False))
            tell(play, runner.who, "wheel", vehicle.name)
            roll_for_speed(play, runner.who)

    def _take_the_wheel(self, play: Play, runner: Runner) -> None:
        driver, *riders = aboard(play.table, runner)
        if driver == runner:
            raise Refusal(Code.NO_WAY, _("Only a passenger can take over."))
        check_keeper_only(play, not play.get(Body, driver.who).unable())
        for each in (driver, *riders):
            play.put(each.but(vehicle=None, rides_with=runner.who, move=0, actions=0, debt=0, guided=False))
        play.put(runner.but(vehicle=driver.vehicle, rides_with=None, debt=driver.debt, done=True))
        tell(play, runner.who, "wheel", driver.vehicle_name or "")
        roll_for_speed(play, runner.who)


def alight(play: Play, runner: Runner, way: Way = "foot") -> None:
    """Get out of any vehicle, and go on in that way. Passengers get out with their driver, and all roll for speed."""
    for each in [runner] if runner.rides_with else aboard(play.table, runner):
        play.put(each.but(vehicle=None, rides_with=None, way=way, stage="rolled", guided=False))
        if each.vehicle or each.rides_with:
            roll_for_speed(play, each.who)
