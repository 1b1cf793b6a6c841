"""The 7th edition's side of a chase, and what a chase changes in a fight."""

from collections.abc import Sequence
from typing import cast

from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.engine.views.layout import Context
from app.features.chases import track
from app.features.chases.chasing import Chasing, Option
from app.features.chases.endings import prune_chase
from app.features.chases.track import runners_in
from app.features.fights.order import Fighter
from app.features.fights.pacing import PacedTurn, Pacing
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.boarding import alight
from app.rulesets.seventh.chases.choices import Choices
from app.rulesets.seventh.chases.crashes import KeepControl, can_lose_control, lose_control
from app.rulesets.seventh.chases.ground import CONDITIONS, TERRAINS, look_ahead, roll_ground
from app.rulesets.seventh.chases.obstacles import read_line
from app.rulesets.seventh.chases.speed import line_up, place_latecomers
from app.rulesets.seventh.chases.track import (
    CRASHES,
    WAYS,
    Chase,
    Obstacle,
    Runner,
    runner_of,
    running,
    skill_name,
    vehicle_of,
)
from app.rulesets.seventh.chases.vehicles import Vehicles
from app.rulesets.seventh.rolls.checks import DIFFICULTIES
from app.words import _


class SeventhChasing(Chasing):
    def settle(self, play: Play, chase: str) -> None:
        for each in runners_in(play.table, Runner, chase):
            if can_lose_control(each) and _has_just_fallen(play, each.who):
                lose_control(play, each.who)
        if not prune_chase(play, chase):
            return
        for each in runners_in(play.table, Runner, chase):
            if each.rides_with and not runner_of(play.table, each.rides_with):
                alight(play, each)
        if play.get(Chase, chase).begun:
            place_latecomers(play, chase)
        else:
            line_up(play, chase)
        if (going := play.table.find(Chase, chase)) and going.begun and prune_chase(play, chase):
            roll_ground(play, going)

    def read_obstacle(self, table: Table, chase: track.Chase, after: int, line: str) -> Obstacle:
        return read_line(table, chase.id, after, line)

    def options(self, table: Table, runner: track.Runner, keeper: bool) -> Sequence[Option]:
        runner = cast("Runner", runner)
        return list(Choices(table, runner, keeper).all()) if _can_act(table, runner) else []

    def asides(self, table: Table, runner: track.Runner) -> Sequence[Option]:
        runner = cast("Runner", runner)
        fields = (("runner", runner.who), ("waits", False))
        return [Option(_("Step in"), "wait_turn", fields)] if runner.waits and _can_act(table, runner) else []

    def lists(self, table: Table) -> Context:
        return {
            "vehicles": [(key, each.name) for key, each in Vehicles.of(table).entries(table.rules).items()],
            "terrains": [(key, each.name) for key, each in TERRAINS.items()],
            "conditions": [(key, name) for key, (_dice, name) in CONDITIONS.items()],
            "crashes": [(key, name) for key, (_dice, name) in CRASHES.items()],
            "ways": list(WAYS.items()),
            "difficulties": list(DIFFICULTIES.items()),
            "skill_names": {key: skill_name(table, key) for each in table.all(Obstacle) for key in each.skills},
        }


def _can_act(table: Table, runner: Runner) -> bool:
    fighter = table.find(Fighter, runner.fighter)
    return fighter is not None and runner.stage == "set" and runner.has_turn and not fighter.barred(table)


def _has_just_fallen(play: Play, who: str) -> bool:
    was = play.changes[who].before if who in play.changes else None
    return isinstance(was, Body) and not was.unable() and play.get(Body, who).unable() is not None


class Pursuit(Pacing):
    def turn(self, table: Table, fighter: Fighter) -> PacedTurn | None:
        runner = runner_of(table, fighter.who)
        if not (runner and runner.fighter):
            return None
        place = fighter.places(table)[0]._replace(tiebreak=runner.tiebreak)
        return PacedTurn(place._replace(rank=-1) if runner.waits else place, not runner.has_turn, runner.marks())

    def turn_ends(self, play: Play, who: str) -> None:
        if runner := runner_of(play.table, who):
            play.put(runner.but(done=True, actions=0))

    def round_ends(self, play: Play) -> None:
        for chase in play.table.all(Chase):
            if chase.rounds_left and chase.begun:
                play.put(chase.but(rounds_left=chase.rounds_left - 1))
            for who in [each.who for each in runners_in(play.table, Runner, chase.id) if each.fighter]:
                runner = running(play.table, who)
                fresh = runner.but(actions=chase.actions_of(runner), debt=0, done=False, waits=False)
                look_ahead(play, play.put(fresh.delayed(runner.debt)))

    def distance(self, table: Table, one: str, other: str) -> int:
        first, second = runner_of(table, one), runner_of(table, other)
        return abs(first.location - second.location) if first and second else 0

    def shelter(self, table: Table, who: str) -> int | None:
        return vehicle.armour if (vehicle := vehicle_of(table, who)) else None

    def badly_hurt(self, play: Play, who: str) -> Sequence[Step]:
        runner = runner_of(play.table, who)
        return [KeepControl.of(play.table, runner)] if runner and can_lose_control(runner) else []
