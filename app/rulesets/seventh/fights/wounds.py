"""Major wounds, and dying round by round."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from app.dice.notation import parse
from app.engine.clock import HOUR
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.fights.order import fighter_of
from app.features.fights.pacing import Pacing
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.false_wounds import braced, wounded
from app.rulesets.percentile.fights.wounds import keep, tell_hurt
from app.rulesets.percentile.rolls.rolls import CON_DIE, against
from app.rulesets.percentile.sheets.body import Body, Wound
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra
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
    armour = who.armour if blow.armour_counts else 0
    if who.armour_dice and blow.armour_counts:
        armour = max(0, play.dice.roll(who.id, "armour", parse(who.armour_dice)).total)
    if blow.armour_counts and blow.from_outside:
        armour += Pacing.of(play.table).shelter(play.table, who.id) or 0
    return Wounding.of(play.table).take(play, who, max(0, blow.amount - armour), min(armour, blow.amount))


class Wounding(Part):
    """What a blow does once it is through the armour."""

    def take(self, play: Play, who: Body, amount: int, armour: int) -> Sequence[Step]:
        who, lost = braced(play, who, amount, min(who.hit_points - 1, (who.most_hit_points - 1) // 2))
        after = who.adjusted("hit_points", -lost)
        if taken := who.hit_points - after.hit_points:
            after = wounded(play, after, Wound(damage=lost, left=taken, minute=play.clock.minute))
        tell_hurt(play, after, lost, armour)
        if not lost:
            return ()
        if (fighter := fighter_of(play.table, Fighter, who.id)) and fighter.aiming:
            play.put(fighter.but(aiming=False))
        swerves = Pacing.of(play.table).badly_hurt(play, who.id) if 2 * lost >= who.most_hit_points else ()
        return [*self.judge(play, play.put(after), lost), *swerves]

    def judge(self, play: Play, who: Body, lost: int) -> Sequence[Step]:
        """What follows from having lost so many hit points at once."""
        if major := 2 * lost >= who.most_hit_points:
            play.tell_player(who, Felled(outright=lost > who.most_hit_points))
        if lost > who.most_hit_points:
            self.die(play, who.but(heals_at=None))
            return ()
        who = who.with_conditions("major_wound").but(heals_at=None) if major else who
        if who.hit_points:
            keep(play, who)
        else:
            self.pass_out(play, dying(who) if "major_wound" in who.conditions else who.with_conditions("unconscious"))
        return [StayConscious(investigator=who.id)] if major and who.hit_points else ()

    def pass_out(self, play: Play, unconscious: Body) -> None:
        keep(play, unconscious)

    def die(self, play: Play, who: Body) -> None:
        keep(play, who.with_conditions("dead"))


def dying(who: B) -> B:
    """The character, now dying. The first CON roll comes at the end of the next round."""
    grace = who.grace if "dying" in who.conditions else 1
    return who.with_conditions("unconscious", "dying", without=["stabilised"]).but(grace=grace, heals_at=None)


def roused(who: B) -> B:
    down = not who.hit_points or {"dying", "stabilised"} & set(who.conditions)
    return who if down else who.with_conditions(without=["unconscious"]).but(wakes_at=None)


class ConRoll(Ordeal):
    roll: ClassVar = "con"
    stake: ClassVar[Phrase]

    def at_stake(self) -> Phrase:
        return self.stake

    def helps(self, who: Body) -> tuple[Extra, ...]:
        return ()

    def question(self, table: Table) -> Question:
        who = table.get(Body, self.investigator)
        number = who.number("CON")
        helps = (each.told() for each in Edges.of(table).dice(table, who, "CON", self.helps(who)))
        text = (self.stake, against(number.current), *helps)
        return Question(_("Roll {skill}", skill=number.name), ROLL, text, CON_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(Body, self.investigator)
        return self.judge(play, Attempt.throw(play, who, "CON", extras=self.helps(who), name="con", is_action=False))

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
            out = who.with_conditions("unconscious").but(wakes_at=play.clock.minute + HOUR)
            Wounding.of(play.table).pass_out(play, out)


class StayAlive(ConRoll, tag="seventh.stay_alive"):
    """The CON roll of the dying. Once asked it must be made, even if care comes first."""

    stake: ClassVar = _("to stay alive")
    urgent: ClassVar = True
    vital: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).dead

    def rolled(self, play: Play, who: Body, check: Check) -> None:
        if not check.success:
            Wounding.of(play.table).die(play, who)


def round_ends(play: Play, who: Body) -> None:
    if "dying" in who.conditions and who.grace:
        play.put(who.but(grace=who.grace - 1))
    elif "dying" in who.conditions:
        play.run(StayAlive(investigator=who.id))
