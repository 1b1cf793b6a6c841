"""A runner's move: clear ground, hazards and barriers, at a run or at full throttle."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from app.engine.models.fields import WHOLE, Name
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.steps import Deed, Reply, Step
from app.engine.table import Table
from app.features.chases.facts import RunnerMoved, tell_of
from app.features.chases.track import FARTHEST, go_to
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.actions import RunnerCommand, acting, check_is_real, check_keeper_only, spend
from app.rulesets.seventh.chases.crashes import suffer_hazard
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.rolls import ChaseRoll, Knack, best_of, driving_skill, impairment_dice
from app.rulesets.seventh.chases.smashing import smash
from app.rulesets.seventh.chases.track import Obstacle, Runner, obstacle_before, runner_of, running
from app.rulesets.seventh.rolls.checks import MOST_EXTRA_DICE, Check
from app.rulesets.seventh.rolls.extras import extras
from app.rulesets.seventh.rolls.skill_rolls import Bonus
from app.words import Words, _

FULL_THROTTLE = 5


class Dash(Frozen):
    """One action's move, with the locations that are still to be covered."""

    left: int = 1
    back: bool = False
    smashes: bool = False
    # The penalty dice of full throttle.
    recklessness: int = 0
    # The keeper's rulings.
    skill: str | None = None
    knack: Knack = "usual"
    bonus: int = 0
    flies: bool = False
    forced: bool = False

    @classmethod
    def flat_out(cls, runner: Runner, locations: int) -> "Dash":
        return cls(left=locations, smashes=True, recklessness=max(0, locations // 2 - runner.guided))

    def roll_at(self, table: Table, runner: Runner, obstacle: Obstacle) -> "ObstacleRoll":
        vehicle = runner.vehicle
        if vehicle and (obstacle.kind == "hazard" or not obstacle.skills):
            skill = driving_skill(table, runner.who, vehicle)
        else:
            skill = best_of(table, runner.who, obstacle.skills)
        drives = vehicle and (self.skill or skill) == driving_skill(table, runner.who, vehicle)
        return ObstacleRoll(
            investigator=runner.who,
            skill=self.skill or skill,
            difficulty=obstacle.difficulty,
            extras=impairment_dice(vehicle if drives else None)
            + extras({"caution": runner.care, "throttle": -self.recklessness, "keeper": self.bonus}),
            knack=self.knack,
            deed=Deed(attacker=runner.who),
            forced=self.forced,
            obstacle=obstacle.id,
            dash=self,
        )

    def go_on(self, play: Play, who: str) -> None:
        left, start = self.left, running(play.table, who).location
        while left:
            runner = running(play.table, who)
            obstacle = obstacle_before(play.table, runner, self.back)
            if not 0 <= self.next_from(runner) <= FARTHEST:
                break
            if obstacle and self.flies:
                tell(play, who, "over", obstacle.name)
            elif obstacle and self.smashes and obstacle.kind == "barrier":
                if not smash(play, runner, obstacle):
                    break
            elif obstacle:
                play.take(self.but(left=left).roll_at(play.table, runner, obstacle), Reply())
                return
            go_to(play, running(play.table, who), self.next_from(runner))
            left -= 1
        if (reached := running(play.table, who).location) != start:
            tell_of(play, who, RunnerMoved(location=reached))

    def next_from(self, runner: Runner) -> int:
        return runner.location + (-1 if self.back else 1)


class ObstacleRoll(ChaseRoll, tag="seventh.negotiate"):
    obstacle: str
    dash: Dash

    def applies(self, table: Table) -> bool:
        """The keeper may have moved the runner while Luck was on offer."""
        runner = runner_of(table, self.investigator)
        ahead = runner and obstacle_before(table, runner, self.dash.back)
        return ahead is not None and ahead.id == self.obstacle and super().applies(table)

    def at_stake(self) -> Words:
        return _("to get past")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        obstacle, runner = play.get(Obstacle, self.obstacle), play.put(runner.but(care=0))
        crosses = check.success or obstacle.kind == "hazard"
        if crosses:
            go_to(play, runner, self.dash.next_from(runner))
        tell(play, runner.who, "past" if check.success else "stumbled" if crosses else "held", obstacle.name)
        if check.success:
            self.dash.but(left=self.dash.left - 1).go_on(play, runner.who)
        elif obstacle.costs_time:
            suffer_hazard(play, runner.who, obstacle.harm, obstacle.difficulty)
        return ()


class ChaseMove(RunnerCommand):
    """Go one location on, or try the obstacle ahead (`check`; after a failure `damage` or `crash`, and `delay`)."""

    type: Literal["chase_move"] = "chase_move"
    care: Annotated[int, Field(ge=0, le=MOST_EXTRA_DICE), WHOLE] = Field(
        default=0, description="Actions spent first, each for a bonus die. If none is left, the try waits."
    )
    smash: bool = Field(default=False, description="Break the barrier ahead (`damage`).")
    back: bool = False
    throttle: Annotated[int, Field(ge=1, le=FULL_THROTTLE), WHOLE] = Field(
        default=1, description="The locations that a vehicle is to cover in this one action."
    )
    skill: Name | None = Field(default=None, description="For the keeper, as are the rest: another skill that will do.")
    knack: Knack = Field(default="usual", description="A creature with no such skill rolls DEX, a half, or a fifth.")
    bonus: Bonus = 0
    over: bool = Field(default=False, description="Fly over it.")

    def apply(self, play: Play) -> None:
        check_keeper_only(play, self.skill, self.knack != "usual", self.bonus, self.over)
        runner, who = acting(play, self.runner), play.get(Body, self.runner)
        dash = Dash.flat_out(runner, self.throttle) if self.throttle > 1 else Dash(smashes=self.smash)
        skill = self.skill and rollable(who, skill_meant(play.table, [who], self.skill, self.force))
        dash = dash.but(
            back=self.back, skill=skill, knack=self.knack, bonus=self.bonus, flies=self.over, forced=self.force
        )
        self._check(play, runner, who.name, dash)
        if self.care:
            runner = play.put(spend(play, runner, self.care).careful(self.care))
            tell(play, who.id, "careful")
            if not (runner.actions or self.force):
                return
        runner = spend(play, runner)
        if self.throttle > 1:
            play.put(runner.but(guided=False, care=0))
            tell(play, who.id, "throttle")
        dash.go_on(play, who.id)

    def _check(self, play: Play, runner: Runner, name: str, dash: Dash) -> None:
        obstacle = obstacle_before(play.table, runner, self.back)
        if runner.rides_with:
            raise Refusal(Code.NO_WAY, _("{name} is a passenger, and goes where the driver does.", name=name))
        if not 0 <= dash.next_from(runner) <= FARTHEST:
            raise Refusal(Code.NO_WAY, _("The track goes no further."))
        if runner.has_broken_down:
            play.forbid(Code.NO_WAY, _("That vehicle is out of action. Get out, and go on foot."))
        if self.throttle > 1 and not runner.vehicle:
            raise Refusal(Code.NO_WAY, _("Only a vehicle has a throttle."))
        if self.care and (self.smash or self.throttle > 1 or not obstacle):
            raise Refusal(Code.NO_NEED, _("Care helps only with getting past an obstacle, and not at full throttle."))
        if self.care + runner.care > MOST_EXTRA_DICE:
            raise Refusal(Code.NO_NEED, _("Care buys two bonus dice at most."))
        if self.smash and not (obstacle and obstacle.kind == "barrier" and obstacle.hit_points):
            raise Refusal(Code.NO_WAY, _("There is nothing ahead that can be broken."))
        if dash.smashes:
            check_is_real(play, runner.who)
