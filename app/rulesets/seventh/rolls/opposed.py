"""Opposed rolls, between two investigators or against anyone the keeper has a number for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.rolling import Roll
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Label, Name, Score
from app.engine.models.tagged import Frozen
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.rolls.asking import SOMEONE
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rolls.rolls import can_roll, rollable
from app.rulesets.percentile.rolls.skill_names import skill_to_roll
from app.rulesets.seventh.rolls.attempts import Attempt, SkillRolled, criticals_for
from app.rulesets.seventh.rolls.checks import Check, extra_dice
from app.rulesets.seventh.rolls.luck import LuckOffer, Wording
from app.rulesets.seventh.rolls.skill_rolls import Bonus, roll_question
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Term, _


class Side(Frozen):
    investigator: str
    skill: str
    bonus: int
    attempt: Attempt | None = None


class Stranger(Frozen):
    """Someone without a sheet, whose name and numbers only the keeper learns."""

    name: Term | str
    value: int
    bonus: int
    roll: Roll | None = None

    def rolled(self, play: Play, name: str) -> "Stranger":
        roll = play.dice.percentile("", name, self.bonus)
        play.note(
            SkillRolled(
                skill=self.name,
                value=self.value,
                difficulty="regular",
                bonus=self.bonus,
                penalties=(),
                roll=roll,
                luck=0,
                pushed=False,
                criticals=criticals_for(play.table),
            )
        )
        return self.but(roll=roll)


class Contest(Frozen):
    sides: tuple[Side, ...]
    stranger: Stranger | None
    secret: bool
    forced: bool

    def stands(self, table: Table) -> bool:
        return all(can_roll(table, side.investigator, side.skill, self.forced) for side in self.sides)

    def side_of(self, investigator: str) -> Side:
        return next(side for side in self.sides if side.investigator == investigator)

    def checks(self, table: Table) -> list[Check]:
        checks = [side.attempt.check(table.get(Sheet, side.investigator)) for side in self.sides if side.attempt]
        if self.stranger and self.stranger.roll:
            checks.append(Check(self.stranger.roll.total, self.stranger.value, criticals=criticals_for(table)))
        return checks

    def winner(self, table: Table) -> int | None:
        first, second = (check.rank for check in self.checks(table))
        return None if first == second else int(second > first)

    def with_attempt(self, attempt: Attempt) -> "Contest":
        sides = (
            side.but(attempt=attempt) if side.investigator == attempt.investigator else side for side in self.sides
        )
        return self.but(sides=tuple(sides))

    def go_on(self, play: Play) -> Sequence[Step]:
        for side in self.sides:
            if side.attempt is None:
                step = OpposedRoll(investigator=side.investigator, contest=self)
                return step.take(play, Reply()) if self.secret else [step]
        contest = self.but(stranger=self.stranger and self.stranger.rolled(play, "opposing"))
        offers = (
            [] if self.secret else [LuckToWin(investigator=side.investigator, contest=contest) for side in self.sides]
        )
        return [offer for offer in offers if offer.cost(play.table)][:1] or contest.conclude(play)

    def conclude(self, play: Play) -> Sequence[Step]:
        perceived = play.table if self.secret else perceive(play.table, [side.investigator for side in self.sides])
        winner, seeming_winner = self.winner(play.table), self.winner(perceived)
        seen = None if self.secret else self._verdict(perceived)
        play.tell(play.get(Sheet, self.sides[0].investigator), self._verdict(play.table, known=True), seen, seen)
        if seeming_winner is None:
            return self.but(sides=tuple(side.but(attempt=None) for side in self.sides)).go_on(play)
        for index, side in enumerate(self.sides):
            if side.attempt:
                side.attempt.tick(play, won=index == winner, seems_won=index == seeming_winner)
        return ()

    def _verdict(self, table: Table, known: bool = False) -> "ContestEnded":
        names: list[Term | str] = [table.get(Sheet, side.investigator).name for side in self.sides]
        names += [self.stranger.name if known else SOMEONE] if self.stranger else []
        winner, (first, second) = self.winner(table), self.checks(table)
        return ContestEnded(winner=None if winner is None else names[winner], same_level=first.level == second.level)


class ContestEnded(Fact, tag="seventh.contest_ended"):
    topic: ClassVar = "opposed"

    winner: Term | str | None
    same_level: bool

    def told(self) -> Telling:
        if self.winner is None:
            return Telling(_("Opposed roll: a dead heat, to be rolled again"))
        why = _("same level, higher value") if self.same_level else _("the better level")
        return Telling(_("Opposed roll: {name} wins", name=self.winner), (why,))


class OpposedRoll(Step, tag="seventh.opposed_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    contest: Contest

    @property
    def side(self) -> Side:
        return self.contest.side_of(self.investigator)

    def applies(self, table: Table) -> bool:
        return self.contest.stands(table)

    def question(self, table: Table) -> Question:
        question = roll_question(table, table.get(Sheet, self.investigator), self.side.skill, self.side.bonus)
        return replace(question, text=(*question.text, _("opposed")))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        attempt = Attempt.throw(play, play.get(Sheet, self.investigator), self.side.skill, self.side.bonus)
        attempt = attempt.but(secret=self.contest.secret)
        attempt.report(play)
        return self.contest.with_attempt(attempt).go_on(play)


class LuckToWin(LuckOffer, tag="seventh.luck_offer"):
    contest: Contest

    def applies(self, table: Table) -> bool:
        return self.contest.stands(table)

    def rolled(self) -> Attempt:
        attempt = self.contest.side_of(self.investigator).attempt
        assert attempt
        return attempt

    def is_enough(self, table: Table, attempt: Attempt) -> bool:
        place = self.contest.sides.index(self.contest.side_of(self.investigator))
        return self.contest.with_attempt(attempt).winner(table) == place

    def wording(self, table: Table, cost: int) -> Wording:
        return Wording(_("You are about to lose the opposed roll"), _("{cost} Luck: win", cost=cost))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        return self.contest.with_attempt(attempt).conclude(play)


class ContestBegun(Fact, tag="seventh.contest_begun"):
    names: tuple[Term | str, ...]

    def told(self) -> Telling:
        return Telling(_("Opposed roll"), self.names, "quiet")


class OpposedCheck(Command):
    """An investigator (`check`) against another, or against a bare value (`opposing`)."""

    label: ClassVar[Phrase] = _("An opposed roll")

    type: Literal["opposed_check"] = "opposed_check"
    investigator: Id
    skill: Name
    bonus: Bonus = 0
    opponent: Id | None = None
    opponent_skill: Name | None = Field(default=None, description="By default, the same skill.")
    opponent_name: Label = ""
    opponent_value: Score | None = None
    opponent_bonus: Bonus = 0
    secret: bool = False

    def apply(self, play: Play) -> None:
        sides, stranger = [self._side(play, self.investigator, self.skill, self.bonus, "skill")], None
        if self.opponent == self.investigator:
            raise Refusal(Code.SAME_SIDE, _("An opposed roll takes two."), field="opponent")
        if self.opponent:
            theirs = self.opponent_skill or sides[0].skill
            sides.append(self._side(play, self.opponent, theirs, self.opponent_bonus, "opponent_skill"))
        elif self.opponent_value is None:
            raise Refusal(Code.INVALID, _("Name another investigator, or give a value."), field="opponent_value")
        else:
            name, bonus = self.opponent_name or SOMEONE, extra_dice(self.opponent_bonus)
            stranger = Stranger(name=name, value=self.opponent_value, bonus=bonus)
        names = [play.get(Sheet, side.investigator).name for side in sides]
        play.note(ContestBegun(names=(*names, stranger.name) if stranger else tuple(names)))
        play.run(*Contest(sides=tuple(sides), stranger=stranger, secret=self.secret, forced=self.force).go_on(play))

    def _side(self, play: Play, investigator: str, name: str, bonus: int, field: str) -> Side:
        sheet = play.get(Sheet, investigator)
        if reason := sheet.unable():
            play.forbid(Code.UNABLE, reason)
        skill = skill_to_roll(play, [sheet], name, self.force, field)
        return Side(investigator=sheet.id, skill=rollable(sheet, skill), bonus=bonus)
