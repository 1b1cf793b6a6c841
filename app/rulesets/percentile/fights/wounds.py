"""Being hurt and healed: the one path that all damage takes, and what the journal says of it."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import BeforeValidator, Field

from app.dice.loss import parse_cost
from app.dice.rolling import Roll
from app.engine.commands import Command, PrivateCommand
from app.engine.journal import Fact, Telling, dice_shown
from app.engine.models.fields import DiceText, Id
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.combat import Blow, PercentileCombat
from app.rulesets.percentile.fights.false_wounds import rid_of_false_wounds, true_hit_points
from app.rulesets.percentile.sheets.body import CONDITIONS, Body, Condition
from app.words import Phrase, Term, Words, _

B = TypeVar("B", bound=Body)

Amount = Annotated[DiceText, BeforeValidator(lambda given: str(given) if type(given) is int else given)]


class ConditionSet(Fact, tag="percentile.condition_set"):
    topic: ClassVar = "wounds"

    condition: Condition
    present: bool

    @property
    def is_notable(self) -> bool:
        return self.condition in ("major_wound", "dying", "dead")

    def told(self) -> Telling:
        name = CONDITIONS[self.condition]
        if not self.present:
            return Telling(_("No longer: {state}", state=name), tone="good")
        return Telling(name, tone="good" if self.condition == "stabilised" else "bad")


def keep(play: Play, after: B) -> B:
    """Save a character, and tell which conditions began or ended. Dying, or death, speaks for what comes with it."""
    before = play.get(Body, after.id).conditions
    begun = set(after.conditions) - set(before)
    implied = begun & {"major_wound", "unconscious"} if begun & {"dying", "dead"} else set()
    for condition in CONDITIONS:
        present = condition in after.conditions
        if present != (condition in before) and (present or not after.dead) and condition not in implied:
            play.tell_all(after, ConditionSet(condition=condition, present=present))
    return play.put(after)


class Hurt(Fact, tag="percentile.hurt"):
    """Witnesses learn only whether it did damage, and where."""

    topic: ClassVar = "wounds"

    harmed: bool
    location: Term | None = None
    lost: int | None = None
    armour: int = 0
    left: int | None = None

    def told(self) -> Telling:
        why: list[Words] = [self.location] if self.location else []
        why += [_("armour stops {n}", n=self.armour)] if self.armour else []
        if not self.harmed:
            return Telling(_("Is unharmed"), tuple(why), "quiet")
        why += [] if self.left is None else [_("{left} left", left=self.left)]
        return Telling(_("Is wounded") if self.lost is None else _("Loses {n} HP", n=self.lost), tuple(why), "bad")


def tell_hurt(play: Play, after: Body, lost: int, armour: int, location: Term | None = None) -> None:
    seen = Hurt(harmed=lost > 0, location=location)
    felt = seen.but(lost=lost, armour=armour)
    play.tell(after, felt.but(left=true_hit_points(after)), felt, seen)


class Healed(Fact, tag="percentile.healed"):
    topic: ClassVar = "wounds"
    notable: ClassVar = True

    points: int
    by: Term | str | None = None

    def told(self) -> Telling:
        return Telling(_("Regains {n} HP", n=self.points), (self.by or _("healing"),), "good")


def tell_healed(play: Play, after: Body, by: Term | str | None = None) -> None:
    before = play.get(Body, after.id)
    believed, fact = play.believed(before), Healed(points=after.hit_points - before.hit_points, by=by)
    play.put(before.but(hit_points=after.hit_points))
    seen = fact.but(points=play.believed(after).hit_points - believed.hit_points)
    play.tell(after, *(each if each.points else None for each in (fact, seen)))


class ComesRound(Step, tag="percentile.comes_round"):
    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        PercentileCombat.of(play.table).wake(play, play.get(Body, self.investigator).but(wakes_at=None))
        return ()


class DamageRolled(Fact, tag="percentile.damage_rolled"):
    dice: str
    roll: Roll

    def told(self) -> Telling:
        return Telling(_("Damage: {dice}", dice=self.dice), dice_shown(self.roll), "quiet", self.roll.total)


class Damage(PrivateCommand):
    """Hurt investigators or creatures (`damage`, if it is dice), with all that follows (`con`)."""

    label: ClassVar[Phrase] = _("Damage")
    cue_kind: ClassVar = "blow"
    cue_label: ClassVar = ("amount",)

    type: Literal["damage"] = "damage"
    investigator: Id | None = Field(default=None, description="Or a creature, as in `investigators`.")
    amount: Amount = Field(description="A number, or dice rolled for each.")
    area: bool = Field(default=False, description="It strikes the whole body, like a blast.")
    ignore_armour: bool = False

    def apply(self, play: Play) -> None:
        dice = parse_cost(self.amount, "amount")
        if dice.most < 0:
            raise Refusal(
                Code.INVALID, _("Damage cannot be negative. To give hit points back, adjust them."), field="amount"
            )
        for who in living(play, self):
            roll = play.dice.roll(who.id, "damage", dice)
            play.tell(who, DamageRolled(dice=str(dice), roll=roll) if dice.dice else None)
            play.run(
                *PercentileCombat.of(play.table).hurt(
                    play, who, Blow(max(0, roll.total), self.area, not self.ignore_armour)
                )
            )


def living(play: Play, command: PrivateCommand) -> list[Body]:
    chosen = command.chosen(play, Body)
    if all(each.dead for each in chosen):
        raise Refusal(Code.DEAD, _("{name} is dead.", name=chosen[0].name))
    return [each for each in chosen if not each.dead]


class SetCondition(Command):
    """Mark or clear a bodily condition by hand. In edition 5.5, `stunned` lasts 1D6 `rounds`."""

    label: ClassVar[Phrase] = _("Changing a condition")

    type: Literal["set_condition"] = "set_condition"
    investigator: Id = Field(description="Or a creature.")
    condition: Condition
    present: bool = True

    def apply(self, play: Play) -> None:
        who, rules = play.get(Body, self.investigator), PercentileCombat.of(play.table)
        if self.condition not in rules.conditions:
            raise Refusal(
                Code.INVALID, _("This must be one of: {choices}.", choices=rules.conditions), field="condition"
            )
        if self.present != (self.condition in who.conditions):
            who = rid_of_false_wounds(play, who) if self.condition == "dying" else who
            keep(play, rules.marked(play, who, self.condition, self.present))
