"""Major wounds, and dying round by round."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from app.engine.clock import HOUR
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.fights.order import fighter_of
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.false_wounds import braced, wounded
from app.rulesets.percentile.fights.wounds import keep, tell_hurt
from app.rulesets.percentile.rolls.rolls import CON_DIE, against
from app.rulesets.percentile.sheets.body import Body, Wound
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.rolls.attempts import Attempt, Extra
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.ordeals import Ordeal
from app.words import Phrase, _

B = TypeVar("B", bound=Body)


class Felled(Fact, tag="seventh.felled"):
    topic: ClassVar = "wounds"

    outright: bool

    def told(self) -> Telling:
        if self.outright:
            return Telling(_("Is killed outright"), (_("more than their maximum hit points in one blow"),), "bad")
        return Telling(_("Falls"), (_("half their maximum hit points, or more, in one blow"),), "bad")


def hurt(play: Play, who: Body, blow: Blow) -> Sequence[Step]:
    armour = min(who.armour, blow.amount) if blow.armour_counts else 0
    most = who.most_hit_points
    who, lost = braced(play, who, blow.amount - armour, min(who.hit_points - 1, (most - 1) // 2))
    after = who.adjusted("hit_points", -lost)
    if taken := who.hit_points - after.hit_points:
        after = wounded(play, after, Wound(damage=lost, left=taken, minute=play.clock.minute))
    tell_hurt(play, after, lost, armour)
    if not lost:
        return ()
    if (fighter := fighter_of(play.table, Fighter, who.id)) and fighter.aiming:
        play.put(fighter.but(aiming=False))
    if major := 2 * lost >= most:
        play.tell_player(after, Felled(outright=lost > most))
        after = after.with_conditions("dead" if lost > most else "major_wound").but(heals_at=None)
    if not after.hit_points and not after.dead:
        after = dying(after) if "major_wound" in after.conditions else after.with_conditions("unconscious")
    keep(play, after)
    return [StayConscious(investigator=who.id)] if major else ()


def dying(who: B) -> B:
    """Now dying. The first CON roll comes at the end of the next round."""
    grace = who.grace if "dying" in who.conditions else 1
    return who.with_conditions("unconscious", "dying", without=["stabilised"]).but(grace=grace, heals_at=None)


def roused(who: B) -> B:
    down = not who.hit_points or {"dying", "stabilised"} & set(who.conditions)
    return who if down else who.with_conditions(without=["unconscious"]).but(wakes_at=None)


class ConRoll(Ordeal):
    """A CON roll is no action, so no phobia or mania gives it a penalty."""

    roll: ClassVar = "con"
    stake: ClassVar[Phrase]

    def at_stake(self) -> Phrase:
        return self.stake

    def helps(self, who: Body) -> tuple[Extra, ...]:
        return ()

    def question(self, table: Table) -> Question:
        who = table.get(Body, self.investigator)
        number, helps = who.number("CON"), (each.told() for each in self.helps(who))
        text = (self.stake, against(number.current), *helps)
        return Question(_("Roll {skill}", skill=number.name), ROLL, text, CON_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        helps = self.helps(play.get(Body, self.investigator))
        bonus = sum(each.dice for each in helps)
        roll = play.dice.percentile(self.investigator, "con", bonus)
        attempt = Attempt(
            investigator=self.investigator, skill="CON", bonus=bonus, penalties=(), roll=roll, extras=helps
        )
        return self.judge(play, attempt)

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        who = play.get(Body, self.investigator)
        self.rolled(play, who, attempt.check(who))
        return ()

    @abstractmethod
    def rolled(self, play: Play, who: Body, check: Check) -> None: ...


class StayConscious(ConRoll, tag="seventh.stay_conscious"):
    stake: ClassVar = _("to stay conscious")
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).unable()

    def rolled(self, play: Play, who: Body, check: Check) -> None:
        if not check.success:
            keep(play, who.with_conditions("unconscious").but(wakes_at=play.clock.minute + HOUR))


class StayAlive(ConRoll, tag="seventh.stay_alive"):
    """The CON roll of the dying. Once asked it must be made, even if care comes first."""

    stake: ClassVar = _("to stay alive")
    urgent: ClassVar = True
    vital: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).dead

    def rolled(self, play: Play, who: Body, check: Check) -> None:
        if not check.success:
            keep(play, who.with_conditions("dead"))


def round_ends(play: Play, who: Body) -> None:
    if "dying" in who.conditions and who.grace:
        play.put(who.but(grace=who.grace - 1))
    elif "dying" in who.conditions:
        play.run(StayAlive(investigator=who.id))
