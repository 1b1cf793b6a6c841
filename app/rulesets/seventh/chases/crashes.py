"""Harm on the way: falls, crashes and wrecks."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import Expression, parse
from app.dice.rolling import Roll
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.chases.facts import tell_of
from app.features.chases.track import aboard
from app.rulesets.percentile.fights.combat import Blow, PercentileCombat
from app.rulesets.percentile.fights.wounds import DamageRolled
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.chases.actions import delay
from app.rulesets.seventh.chases.facts import VehicleHit, VehicleState, tell
from app.rulesets.seventh.chases.rolls import ChaseRoll, driving_skill, impairment_dice, own_key
from app.rulesets.seventh.chases.track import Runner, harm_dice, runner_of, running
from app.rulesets.seventh.fights.wounds import Wounding
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import Check, Difficulty
from app.rulesets.seventh.rolls.ordeals import Ordeal
from app.rulesets.seventh.rolls.skill_rolls import roll_question
from app.words import Phrase, _

DAMAGE_A_POINT = 10
ACCIDENT, THROWN_CLEAR = parse("1D10"), parse("2D10")


def injure(play: Play, who: str, dice: Expression) -> None:
    if not (body := play.get(Body, who)).dead:
        with play.between(lambda: [who]):
            roll = play.dice.roll(who, "damage", dice)
            play.tell(body, DamageRolled(dice=str(dice), roll=roll))
            play.run(*PercentileCombat.of(play.table).hurt(play, body, Blow(max(0, roll.total), from_outside=False)))


def occupants(table: Table, driver: str) -> list[str]:
    return [each.who for each in aboard(table, running(table, driver))]


def suffer_hazard(play: Play, who: str, harm: str, difficulty: Difficulty = "regular") -> None:
    """Apply a failure at a hazard: damage or a crash, and then a delay."""
    runner = running(play.table, who)
    if dice := harm_dice(harm, difficulty, driving=runner.vehicle is not None):
        if runner.vehicle:
            crash(play, who, dice)
        else:
            injure(play, who, dice)
    delay(play, who)


def crash(play: Play, driver: str, dice: Expression) -> None:
    """Damage the vehicle and its occupants. If it is wrecked, they roll to survive instead."""
    roll = play.dice.roll(driver, "crash", dice)
    if lose_build(play, driver, roll.total, roll) != "wrecked":
        for who in occupants(play.table, driver):
            injure(play, who, dice)


def dent(play: Play, driver: str, damage: int, most: int | None = None) -> None:
    lost = damage // DAMAGE_A_POINT
    lose_build(play, driver, lost if most is None else min(lost, most))


def lose_build(play: Play, driver: str, lost: int, crash: Roll | None = None) -> VehicleState:
    runner = running(play.table, driver)
    if not ((vehicle := runner.vehicle) and vehicle.build_left):
        return "unharmed"
    after = vehicle.but(lost=vehicle.lost + lost, stalled=vehicle.stalled or crash is not None)
    play.put(runner.but(vehicle=after))
    state: VehicleState = "unharmed" if not lost else "damaged" if after.build_left else "stopped"
    state = "wrecked" if lost >= vehicle.build else state
    seen = VehicleHit(vehicle=vehicle.name, state=state)
    tell_of(play, driver, seen.but(crash=crash, lost=lost), seen)
    if state == "wrecked":
        play.run(*(Survive(investigator=who) for who in occupants(play.table, driver)))
    elif state == "stopped" and not crash:
        play.run(Accident(investigator=driver))
    return state


def wreck_on_a_barrier(play: Play, runner: Runner) -> None:
    assert runner.vehicle
    play.put(runner.but(vehicle=runner.vehicle.but(lost=int(runner.vehicle.build) + 1, stalled=True)))
    tell_of(play, runner.who, VehicleHit(vehicle=runner.vehicle.name, state="wrecked"))
    for who in occupants(play.table, runner.who):
        injure(play, who, ACCIDENT)


class Survive(Ordeal, tag="seventh.survive_a_wreck"):
    roll: ClassVar = "check"
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).dead

    def at_stake(self) -> Phrase:
        return _("to be thrown clear of the wreck")

    def _luck(self, table: Table) -> tuple[Body, str]:
        who = table.get(Body, self.investigator)
        return who, own_key(table, who, LUCK) or LUCK

    def question(self, table: Table) -> Question:
        asked = roll_question(table, *self._luck(table))
        return Question(asked.title, asked.choices, (self.at_stake(), *asked.text), asked.dice)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return self.judge(play, Attempt.throw(play, *self._luck(play.table), is_action=False))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        if not attempt.check(play.get(Body, self.investigator)).success:
            return [InTheWreck(investigator=self.investigator)]
        injure(play, self.investigator, THROWN_CLEAR)
        return ()


class InTheWreck(Step, tag="seventh.in_the_wreck"):
    asks: ClassVar = "keeper"
    decides: ClassVar = True
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).dead

    def question(self, table: Table) -> Question:
        choices = (Choice("dies", _("Dies")), Choice("hurt", _("Only hurt: {dice}", dice=str(THROWN_CLEAR))))
        return Question(_("Is caught in the wreck"), choices, dice=(Choice("damage", str(THROWN_CLEAR)),), modest=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(Body, self.investigator)
        # A phantom's doing never kills.
        if reply.choice or play.imagines(who):
            injure(play, who.id, THROWN_CLEAR)
        else:
            Wounding.of(play.table).die(play, who)
        return ()


class Accident(Step, tag="seventh.accident"):
    asks: ClassVar = "keeper"
    decides: ClassVar = True
    lapses: ClassVar = "with_the_round"

    def applies(self, table: Table) -> bool:
        runner = runner_of(table, self.investigator)
        return bool(runner and runner.has_broken_down)

    def question(self, table: Table) -> Question:
        hurts = _("An accident: {dice} each", dice=str(ACCIDENT))
        return Question(_("Their vehicle gives out"), (Choice("stops", _("It just stops")), Choice("accident", hurts)))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        for who in occupants(play.table, self.investigator) if reply.choice else ():
            injure(play, who, ACCIDENT)
        return ()


def can_lose_control(runner: Runner | None) -> bool:
    """Whether they drive a vehicle that is moving."""
    return bool(
        runner and runner.fighter and runner.vehicle and runner.vehicle.build_left and not runner.vehicle.stalled
    )


def lose_control(play: Play, driver: str) -> None:
    suffer_hazard(play, driver, "moderate")


class KeepControl(ChaseRoll, tag="seventh.keep_control"):
    urgent: ClassVar = True
    single: ClassVar = True

    @classmethod
    def of(cls, table: Table, runner: Runner) -> "KeepControl":
        assert runner.vehicle
        skill = driving_skill(table, runner.who, runner.vehicle)
        return cls(investigator=runner.who, skill=skill, difficulty="hard", extras=impairment_dice(runner.vehicle))

    def applies(self, table: Table) -> bool:
        return super().applies(table) and can_lose_control(runner_of(table, self.investigator))

    def at_stake(self) -> Phrase:
        return _("to keep control")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        if check.success:
            tell(play, runner.who, "swerves")
        else:
            lose_control(play, runner.who)
        return ()
