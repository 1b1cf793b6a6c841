"""An attack in a chase: what it costs, whom it can reach, tripping, and shooting at tyres."""

from collections.abc import Sequence
from typing import ClassVar

from pydantic import Field

from app.engine.characters import Character
from app.engine.models.fields import Label
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.fights import weapons
from app.features.fights.order import Fighter
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.actions import acting, check_is_real, check_keeper_only, spend
from app.rulesets.seventh.chases.crashes import lose_build, suffer_hazard
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.obstacles import read_harm
from app.rulesets.seventh.chases.track import NO_HARM, Runner, runner_of, running, vehicle_of
from app.rulesets.seventh.fights.attack import SeventhAttack
from app.rulesets.seventh.fights.firearms import Mark
from app.rulesets.seventh.fights.melee import is_thrown
from app.rulesets.seventh.rolls.extras import Extra, extras
from app.words import _

TYRE_ARMOUR, BURSTS_AT = 3, 2
HARM_DESCRIPTION = (
    "For the keeper: what a manoeuvre in a chase does beside the delay. Dice, or a crash such as `minor`."
)


def is_placed(table: Table, who: str) -> bool:
    runner = runner_of(table, who)
    return bool(runner and runner.fighter)


def spend_an_attack(play: Play, who: str, actions: int) -> None:
    """Spend the actions, and one of the attacks that they have in a round."""
    runner = acting(play, who)
    fighter = play.get(Fighter, runner.fighter)
    if fighter.is_out_of_turns(play.table):
        name = play.get(Body, who).name
        play.forbid(Code.NO_TURN_LEFT, _("{name} has no attack left this round.", name=name))
    play.put(fighter.but(spent=fighter.spent + 1))
    spend(play, runner, actions)


def check_within_reach(play: Play, attacker: Runner, target: str) -> None:
    other = runner_of(play.table, target)
    if other and (other.chase, other.location) != (attacker.chase, attacker.location):
        play.forbid(Code.OUT_OF_REACH, _("{name} is at another location.", name=play.get(Body, target).name))


class Tripped(Step, tag="seventh.tripped"):
    """The effect of a successful manoeuvre. `investigator` is its target."""

    harm: str

    def applies(self, table: Table) -> bool:
        return runner_of(table, self.investigator) is not None

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        suffer_hazard(play, self.investigator, self.harm)
        return ()


class TyreHit(Hit, tag="seventh.tyre_hit"):
    def land(self, play: Play, victim: Body, amount: int) -> Sequence[Step]:
        runner = runner_of(play.table, victim.id)
        driver = runner and running(play.table, runner.rides_with or runner.who)
        if not (driver and (vehicle := driver.vehicle) and vehicle.tyres):
            return ()
        punctured = vehicle.punctured + max(0, amount - TYRE_ARMOUR)
        bursts = punctured >= BURSTS_AT
        play.put(driver.but(vehicle=vehicle.but(punctured=0 if bursts else punctured, tyres=vehicle.tyres - bursts)))
        tell(play, driver.who, "burst" if bursts else "punctured")
        if bursts:
            lose_build(play, driver.who, 1)
        return ()


class ChaseAttack(SeventhAttack):
    __doc__ = SeventhAttack.__doc__
    at_a_tyre: ClassVar = _("Only a gun that impales can burst a tyre, and only on a vehicle that has some.")

    on_the_move: bool | None = Field(
        default=None, description="In a chase, a shot for no action and a penalty die. Left out, it is so in a vehicle."
    )
    tyre: bool = Field(default=False, description="Shoot at a tyre of the target's vehicle.")
    hold: bool = Field(default=False, description="In a chase, a manoeuvre is for something other than a `delay`.")
    harm: Label = Field(default="", description=HARM_DESCRIPTION)

    def spend_turn(self, play: Play, attacker: Character, weapon: weapons.Weapon) -> None:
        assert isinstance(weapon, Weapon)
        check_keeper_only(play, self.harm)
        if self.tyre:
            vehicle = vehicle_of(play.table, self.target)
            if not (vehicle and vehicle.tyres and weapon.is_firearm and weapon.impales):
                raise Refusal(Code.NO_WAY, self.at_a_tyre, field="tyre")
            check_is_real(play, attacker.id)
        if not is_placed(play.table, attacker.id):
            super().spend_turn(play, attacker, weapon)
            return
        if not (weapon.is_firearm or is_thrown(weapon)):
            check_within_reach(play, running(play.table, attacker.id), self.target)
        spend_an_attack(play, attacker.id, actions=0 if self._is_moving(play.table) else 1)

    def _is_moving(self, table: Table) -> bool:
        if not (is_placed(table, self.attacker) and self.arm(table, Weapon).is_firearm):
            return False
        vehicle = vehicle_of(table, self.attacker)
        usual = bool(vehicle and vehicle.build_left and not vehicle.stalled)
        # A passenger cannot choose to stop.
        return usual if self.on_the_move is None or running(table, self.attacker).rides_with else self.on_the_move

    def circumstances(self, table: Table) -> tuple[Extra, ...]:
        return extras({"on_the_move": -self._is_moving(table), "tyre": -self.tyre})

    def aim(self, table: Table) -> Step | None:
        trips = self.manoeuvre and not self.hold and is_placed(table, self.target)
        return Tripped(investigator=self.target, harm=read_harm(self.harm) or NO_HARM) if trips else None

    def mark(self) -> Mark:
        return TyreHit(investigator=self.attacker, victim=self.target, dice="0") if self.tyre else None
