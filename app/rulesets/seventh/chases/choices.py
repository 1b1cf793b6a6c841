"""The options that a runner is offered on their turn, with their odds."""

from collections.abc import Iterator
from fractions import Fraction

from app.engine.characters import Investigator
from app.engine.table import Table
from app.features.chases.chasing import Option
from app.features.chases.track import FARTHEST, runners_in
from app.features.fights.order import Fighter
from app.features.fights.weapons import arms
from app.features.presence.whereabouts import in_sight
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.boarding import WHEEL
from app.rulesets.seventh.chases.moving import FULL_THROTTLE, Dash
from app.rulesets.seventh.chases.ramming import Ram, effective_build
from app.rulesets.seventh.chases.smashing import chance_to_break, smashing_dice
from app.rulesets.seventh.chases.track import Chase, Obstacle, Runner, foes_of, obstacle_before, running
from app.rulesets.seventh.chases.tricks import Guide, Hiding, can_be_helped, why_not_hide
from app.rulesets.seventh.fights.attack import IMPOSSIBLE_BUILD
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.checks import MOST_EXTRA_DICE
from app.words import Words, _


class Choices:
    def __init__(self, table: Table, runner: Runner, keeper: bool) -> None:
        self.table, self.runner, self.keeper, self.who = table, runner, keeper, table.get(Body, runner.who)
        self.foes = [each for each in foes_of(table, runner) if self._can_meet(table.get(Body, each.who))]

    def all(self) -> Iterator[Option]:
        runner, stopped = self.runner, self.runner.has_broken_down
        if runner.rides_with:
            yield from self._as_a_passenger()
        elif not stopped:
            yield from self._moves()
        if runner.vehicle:
            yield self._option(_("Get out"), "change_way", minor=not stopped, way="foot")
        yield from self._attacks()
        if not (runner.rides_with or stopped):
            yield from self._hiding_and_helping()
        yield Option(_("Pass") if self.keeper else _("End my turn"), "end_turn", (("fighter", runner.who),))
        yield from self._minor_options()

    def _can_meet(self, other: Body) -> bool:
        if self.who.figment:
            return other.id == self.who.figment.victim
        if other.figment:
            return other.figment.victim == self.who.id and not other.dead
        return not other.dead and (self.keeper or in_sight(self.table, other, [self.who.id]))

    def _option(
        self, label: Words, act: str, chance: Fraction | None = None, minor: bool = False, **fields: str | int | bool
    ) -> Option:
        return Option(label, act, (("runner", self.runner.who), *fields.items()), chance, minor)

    def _unless_secret(self, chance: Fraction) -> Fraction | None:
        """Where difficulties are hidden from players, so are the odds."""
        return chance if self.keeper or not options(self.table).hidden_difficulty else None

    def _moves(self) -> Iterator[Option]:
        runner = self.runner
        if obstacle := obstacle_before(self.table, runner):
            yield from self._at_obstacle(obstacle)
        elif runner.location < FARTHEST:
            yield self._option(_("Drive on") if runner.vehicle else _("Run"), "chase_move")
        for locations in range(2, FULL_THROTTLE + 1) if runner.vehicle and not self.who.figment else ():
            label = _("Full throttle: {n}", n=locations)
            yield self._option(
                label, "chase_move", self._odds_at_full_throttle(locations), minor=not locations % 2, throttle=locations
            )
        if runner.location:
            yield self._option(_("Go back"), "chase_move", minor=True, back=True)

    def _at_obstacle(self, obstacle: Obstacle) -> Iterator[Option]:
        runner = self.runner
        for care in range(min(MOST_EXTRA_DICE - runner.care, runner.actions) + 1):
            chance = self._unless_secret(Dash().roll_at(self.table, runner.careful(care), obstacle).odds(self.table))
            label = _("Carefully: {n} actions", n=care + 1) if care else _("Get past")
            label = _("Prepare for next round") if care == runner.actions else label
            yield self._option(label, "chase_move", chance, care=care)
        if obstacle.hit_points and not self.who.figment:
            label = _("Smash ({dice})", dice=str(smashing_dice(self.table, runner)))
            yield self._option(label, "chase_move", chance_to_break(self.table, runner, obstacle), smash=True)
        if self.keeper and runner.way == "fly":
            yield self._option(_("Fly over"), "chase_move", over=True)

    def _odds_at_full_throttle(self, locations: int) -> Fraction | None:
        """The chance of getting through whatever the driver can see on the way."""
        runner, dash = self.runner.but(care=0), Dash.flat_out(self.runner, locations)
        seen = range(runner.location, runner.location + min(locations, locations if self.keeper else runner.sees))
        met = [each for gap in seen if (each := obstacle_before(self.table, runner.but(location=gap)))]
        chance = Fraction(1)
        for each in met:
            if each.kind == "hazard":
                chance *= dash.roll_at(self.table, runner, each).odds(self.table)
            else:
                chance *= chance_to_break(self.table, runner, each) if each.hit_points else 0
        return self._unless_secret(chance) if met else None

    def _as_a_passenger(self) -> Iterator[Option]:
        driver = running(self.table, self.runner.rides_with or "")
        is_down, goes = self.table.get(Body, driver.who).unable() is not None, driver.can_drive
        if goes and is_down:
            yield self._option(_("Take over"), "change_way", way=WHEEL)
        elif goes and not driver.guided:
            yield self._option(_("Guide the driver"), "assist", Guide.of(self.table, self.runner).odds(self.table))
        yield self._option(_("Get out"), "change_way", minor=goes and not is_down, way="foot")

    def _attacks(self) -> Iterator[Option]:
        table, runner, fighter = self.table, self.runner, self.table.get(Fighter, self.runner.fighter)
        if fighter.is_out_of_turns(table):
            return
        near = [each for each in self.foes if each.location == runner.location]
        if self.foes:
            armed = any(each.is_firearm for each in arms(table, Weapon, runner.who))
            fields = (("investigator", runner.who),)
            yield Option(_("Attack"), "attack", fields, minor=not (near or armed), opens=True)
        for foe in near if runner.can_drive and not self.who.figment else ():
            if not foe.rides_with:
                ram, name = Ram(attacker=runner.who, target=foe.who), table.get(Body, foe.who).name
                sides = (("attacker", runner.who), ("target", foe.who))
                yield Option(_("Ram {name}", name=name), "ram", sides, ram.odds(table))
                if (
                    foe.vehicle
                    and effective_build(table, foe.who) - effective_build(table, runner.who) < IMPOSSIBLE_BUILD
                ):
                    chance = ram.but(manoeuvre=True).odds(table) if self.keeper else None
                    yield Option(_("Force {name} aside", name=name), "ram", (*sides, ("manoeuvre", True)), chance)

    def _hiding_and_helping(self) -> Iterator[Option]:
        table, runner = self.table, self.runner
        if runner.side == "quarry" and self.foes and not why_not_hide(table, runner):
            yield self._option(_("Hide"), "hide", self._unless_secret(Hiding.of(table, runner).odds(table)))
        for ally in runners_in(table, Runner, runner.chase, runner.side):
            name = table.get(Body, ally.who).name
            if can_be_helped(table, runner, ally):
                yield self._option(_("Help {name}", name=name), "assist", minor=True, ally=ally.who)
            room = ally.can_drive and not runner.vehicle and ally.location == runner.location
            if room and self._can_meet(table.get(Body, ally.who)):
                yield self._option(_("Ride with {name}", name=name), "change_way", minor=True, way=ally.who)

    def _minor_options(self) -> Iterator[Option]:
        if not self.runner.waits:
            yield self._option(_("Wait"), "wait_turn", minor=True)
        is_player = isinstance(self.who, Investigator)
        if is_player and self.foes and self.table.get(Chase, self.runner.chase).called_by != "players":
            yield self._option(_("Call for a sudden hazard"), "sudden_hazard", minor=True)
        if self.runner.side == "pursuer":
            yield self._option(_("Give up"), "leave_chase", minor=True)
