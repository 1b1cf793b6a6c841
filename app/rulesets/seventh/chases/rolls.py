"""A roll in a chase. It is never pushed, and Luck is offered before it takes effect."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import ClassVar, Literal

from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Deed, Question, Reply, Step
from app.engine.table import Table
from app.refusal import Refusal
from app.rulesets.percentile.rolls.rolls import can_roll
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.chases.track import Runner, runner_of, running
from app.rulesets.seventh.chases.vehicles import Vehicle
from app.rulesets.seventh.rolls.attempts import Attempt, criticals_for
from app.rulesets.seventh.rolls.checks import Check, Difficulty, chance, extra_dice
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra, extras, penalties, total
from app.rulesets.seventh.rolls.ordeals import Ordeal
from app.rulesets.seventh.rolls.skill_rolls import roll_question
from app.rulesets.seventh.sheets.sheet import Creature

# How well suited a creature is to something that it has no skill in. Its DEX is divided by the share.
Knack = Literal["made", "usual", "unfit"]
_SHARES: dict[Knack, int] = {"made": 1, "usual": 2, "unfit": 5}


def improvised(who: Body, skill: str, knack: Knack = "usual") -> int | None:
    """The value that a creature rolls against for a skill that it lacks. None for anyone else."""
    if isinstance(who, Creature) and who.is_skill(skill) and skill not in (*who.skills, "dodge"):
        return who.characteristics["DEX"] // _SHARES[knack]
    return None


def value_of(who: Body, skill: str, knack: Knack = "usual") -> int:
    value = improvised(who, skill, knack)
    return who.number(skill).current if value is None else value


def own_key(table: Table, who: Body, skill: str) -> str | None:
    """The key that they roll for a skill, given the era and their sheet. For Luck, a creature rolls POW."""
    if skill == LUCK and isinstance(who, Creature):
        return "POW"
    with suppress(Refusal):
        return who.number(skill_meant(table, [who], skill, insist=True)).key
    return None


def best_of(table: Table, who: str, skills: Sequence[str], otherwise: str = "DEX") -> str:
    """The one of those skills that they believe to be their best."""
    body = perceive(table, [who]).get(Body, who)
    keys = filter(None, (own_key(table, body, each) for each in skills))
    return max(keys, key=lambda key: value_of(body, key), default=otherwise)


def driving_skill(table: Table, who: str, vehicle: Vehicle) -> str:
    return best_of(table, who, [vehicle.skill], otherwise="dodge")


def impairment_dice(vehicle: Vehicle | None) -> tuple[Extra, ...]:
    return extras({"impaired": -bool(vehicle and vehicle.is_impaired)})


class ChaseRoll(Ordeal):
    roll: ClassVar = "check"

    skill: str
    difficulty: Difficulty = "regular"
    extras: tuple[Extra, ...] = ()
    knack: Knack = "usual"
    # Set if the roll is part of their turn, which it then holds open.
    deed: Deed | None = None
    forced: bool = False

    @abstractmethod
    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]: ...

    def applies(self, table: Table) -> bool:
        is_running = runner_of(table, self.investigator) is not None
        return is_running and can_roll(table, self.investigator, self.skill, self.forced)

    def question(self, table: Table) -> Question:
        who = table.get(Body, self.investigator)
        asked = roll_question(table, who, self.skill, 0, self.difficulty, self._flees(table), self.extras)
        return Question(asked.title, asked.choices, (self.at_stake(), *asked.text), asked.dice)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(Body, self.investigator)
        attempt = Attempt.throw(play, who, self.skill, spared=self._flees(play.table), extras=self.extras)
        return self.judge(play, attempt.but(difficulty=self.difficulty, value=improvised(who, self.skill, self.knack)))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        attempt.tick(play)
        who = play.get(Body, self.investigator)
        return self.outcome(play, running(play.table, who.id), attempt.check(who))

    def odds(self, table: Table) -> Fraction:
        who = table.get(Body, self.investigator)
        dice = total(Edges.of(table).dice(table, who, self.skill, self.extras))
        hindered = penalties(table, who, self.skill, self._flees(table))
        check = Check(0, value_of(who, self.skill, self.knack), self.difficulty, criticals_for(table))
        return chance(check, extra_dice(dice - len(hindered)))

    def _flees(self, table: Table) -> bool:
        """A phobia does not hinder flight."""
        return running(table, self.investigator).side == "quarry"
