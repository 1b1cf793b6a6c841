"""What else a turn can be spent on: waiting, helping, hiding, tracking, and blocking the way."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.models.fields import Id, Name, Paragraph
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Deed, Reply, Step
from app.engine.table import Table
from app.features.chases.endings import leave
from app.features.chases.routes import lay
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.actions import RunnerCommand, acting, check_is_real, check_keeper_only, spend
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.obstacles import read_line
from app.rulesets.seventh.chases.rolls import ChaseRoll, Knack, best_of, driving_skill, impairment_dice, value_of
from app.rulesets.seventh.chases.track import Obstacle, Runner, foes_of, obstacle_before, runner_of, running
from app.rulesets.seventh.rolls.checks import MOST_EXTRA_DICE, Check, Difficulty
from app.rulesets.seventh.rolls.extras import extras
from app.rulesets.seventh.rolls.skill_rolls import Bonus
from app.words import Phrase, _


class WaitTurn(RunnerCommand):
    """Let the others go first, or step in after waiting."""

    type: Literal["wait_turn"] = "wait_turn"
    waits: bool = True

    def apply(self, play: Play) -> None:
        play.act_for(self.runner)
        runner = acting(play, self.runner) if self.waits else running(play.table, self.runner)
        if runner.waits != self.waits:
            play.put(runner.but(waits=self.waits))
            tell(play, runner.who, "waits" if self.waits else "steps_in")


class Guide(ChaseRoll, tag="seventh.guide"):
    @classmethod
    def of(cls, table: Table, runner: Runner) -> "Guide":
        skill = best_of(table, runner.who, ("spot_hidden", "navigate"), otherwise="INT")
        return cls(investigator=runner.who, skill=skill, deed=Deed(attacker=runner.who))

    def at_stake(self) -> Phrase:
        return _("to guide the driver")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        if check.success and (driver := runner_of(play.table, runner.rides_with)):
            play.put(driver.but(guided=True))
        tell(play, runner.who, "guides" if check.success else "misguides")
        return ()


def can_be_helped(table: Table, helper: Runner, ally: Runner) -> bool:
    beside = (ally.chase, ally.side, ally.location) == (helper.chase, helper.side, helper.location)
    needs_it = obstacle_before(table, ally) and ally.care < MOST_EXTRA_DICE and not ally.rides_with
    return ally != helper and beside and bool(needs_it) and in_sight(table, table.get(Body, ally.who), [helper.who])


class Assist(RunnerCommand):
    """Spend an action on a bonus die for an `ally` at the same obstacle. A passenger guides the driver (`check`)."""

    type: Literal["assist"] = "assist"
    ally: Id | None = None

    def apply(self, play: Play) -> None:
        runner, ally = acting(play, self.runner), runner_of(play.table, self.ally)
        if runner.rides_with:
            spend(play, runner)
            play.take(Guide.of(play.table, runner).but(forced=self.force), Reply())
        elif ally and can_be_helped(play.table, runner, ally):
            spend(play, runner)
            play.put(ally.careful(1))
            tell(play, runner.who, "helps", play.get(Body, ally.who).name)
        else:
            raise Refusal(Code.NO_NEED, _("Only an ally who is at the same obstacle can be helped."), field="ally")


class Hiding(ChaseRoll, tag="seventh.hiding"):
    # To hide a vehicle, the one roll must pass this too.
    other_skill: str | None = None

    @classmethod
    def of(cls, table: Table, runner: Runner, bonus: int = 0, knack: Knack = "usual") -> "Hiding":
        who = perceive(table, [runner.who]).get(Body, runner.who)
        hunters = (table.get(Body, each.who) for each in foes_of(table, runner))
        eyes = [each for each in hunters if not each.unable() and (not each.figment or each.figment.victim == who.id)]
        best = max((value_of(each, "spot_hidden") for each in eyes if each.is_skill("spot_hidden")), default=0)
        difficulty: Difficulty = "regular" if best < 50 else "hard" if best < 90 else "extreme"
        skills = [best_of(table, who.id, ["stealth"])]
        skills += [driving_skill(table, who.id, runner.vehicle)] if runner.vehicle else []
        skills.sort(key=lambda key: value_of(who, key, knack))
        return cls(
            investigator=who.id,
            skill=skills[0],
            other_skill=next(iter(skills[1:]), None),
            difficulty=difficulty,
            extras=impairment_dice(runner.vehicle) + extras({"keeper": bonus}),
            knack=knack,
            deed=Deed(attacker=who.id),
        )

    def at_stake(self) -> Phrase:
        return _("to hide")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        who = play.get(Body, runner.who)
        value = value_of(who, self.other_skill, self.knack) if self.other_skill else check.value
        if check.success and Check(check.roll, value, check.difficulty, check.criticals, check.bought).success:
            leave(play, runner, "hid")
        else:
            tell(play, runner.who, "seen")
        return ()


def why_not_hide(table: Table, runner: Runner) -> Phrase | None:
    foes = [table.get(Body, each.who) for each in foes_of(table, runner) if each.location == runner.location]
    if any(not each.unable() and in_sight(table, each, [runner.who]) for each in foes):
        return _("Nobody can hide with a pursuer at the same location.")
    return None


class Hide(RunnerCommand):
    """A quarry spends an action on a Stealth roll (`check`). If it passes, their chase is over."""

    type: Literal["hide"] = "hide"
    bonus: Bonus = Field(default=0, description="For the keeper: a long lead, or good cover.")
    knack: Knack = "usual"

    def apply(self, play: Play) -> None:
        check_keeper_only(play, self.bonus, self.knack != "usual")
        runner = acting(play, self.runner)
        if runner.side != "quarry" or runner.rides_with or not foes_of(play.table, runner):
            raise Refusal(Code.NO_WAY, _("Only a quarry who is followed can hide, and a passenger not alone."))
        if reason := why_not_hide(play.table, runner):
            play.forbid(Code.OUT_OF_REACH, reason)
        spend(play, runner)
        play.take(Hiding.of(play.table, runner, self.bonus, self.knack).but(forced=self.force), Reply())


class Tracking(ChaseRoll, tag="seventh.tracking"):
    single: ClassVar = True

    def at_stake(self) -> Phrase:
        return _("to keep the trail")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        if check.success:
            tell(play, runner.who, "trail")
        else:
            leave(play, runner, "lost")
        return ()


class FollowTrail(RunnerCommand):
    """A pursuer who has lost sight of the quarry rolls Track (`check`). If it fails, their chase is over."""

    senders: ClassVar[frozenset[Role]] = frozenset({"keeper"})

    type: Literal["follow_trail"] = "follow_trail"
    knack: Knack = "usual"

    def apply(self, play: Play) -> None:
        runner, who = running(play.table, self.runner), play.get(Body, self.runner)
        if runner.side != "pursuer" or runner.rides_with:
            raise Refusal(Code.NO_WAY, _("Only a pursuer follows a trail, and a passenger not alone."))
        if reason := who.unable():
            play.forbid(Code.UNABLE, reason)
        skill = best_of(play.table, who.id, ["track"], otherwise="INT")
        play.run(Tracking(investigator=who.id, skill=skill, knack=self.knack, forced=self.force))


class Blocking(ChaseRoll, tag="seventh.blocking"):
    obstacle: Annotated[Obstacle, WRITE_TAG, READ_TAG]

    def at_stake(self) -> Phrase:
        return _("to block the way")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        if check.success:
            lay(play, self.obstacle.but(chase=runner.chase))
        tell(play, runner.who, "blocks" if check.success else "cannot_block", self.obstacle.name)
        return ()


class BlockWay(RunnerCommand):
    """A runner leaves an obstacle behind them. It takes an action, a roll (`check`), or both."""

    senders: ClassVar[frozenset[Role]] = frozenset({"keeper"})

    type: Literal["block_way"] = "block_way"
    line: Paragraph = Field(description="As for `lay_obstacles`.")
    skill: Name | None = Field(default=None, description="What they roll to make it, if anything.")
    takes_an_action: bool = True

    def apply(self, play: Play) -> None:
        runner = acting(play, self.runner) if self.takes_an_action else running(play.table, self.runner)
        who = play.get(Body, runner.who)
        check_is_real(play, who.id)
        if not runner.location:
            raise Refusal(Code.NO_WAY, _("The track goes no further."))
        obstacle = read_line(play.table, runner.chase, runner.location - 1, self.line)
        if self.takes_an_action:
            spend(play, runner)
        if self.skill:
            skill = rollable(who, skill_meant(play.table, [who], self.skill, self.force))
            deed = Deed(attacker=who.id) if self.takes_an_action else None
            play.run(Blocking(investigator=who.id, skill=skill, obstacle=obstacle, deed=deed, forced=self.force))
        else:
            lay(play, obstacle)
            tell(play, who.id, "blocks", obstacle.name)
