"""Rolls that cannot be pushed and whose failure tells at once, so that Luck is offered before it does."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar

from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import LEVELS
from app.rulesets.seventh.rolls.skill_rolls import luck_to_spend
from app.words import Words, _


def offer_anyway(play: Play, offer: Step) -> None:
    """Luck is its player's to spend, even when the keeper or the clock has rolled for them."""
    asking = play.asking
    play.ask(offer)
    play.asking = asking


class Ordeal(Step):
    asks: ClassVar = "player"
    # A life hangs on it.
    vital: ClassVar[bool] = False

    @abstractmethod
    def at_stake(self) -> Words: ...

    @abstractmethod
    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        """What comes of the roll, once it is final."""

    def judge(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        attempt.report(play)
        offer = LuckToPass(investigator=self.investigator, ordeal=self, attempt=attempt)
        if not offer.cost(play.table):
            return self.conclude(play, attempt)
        if self.vital:
            offer_anyway(play, offer)
            return ()
        return [offer]


class LuckToPass(Step, tag="seventh.luck_to_pass"):
    asks: ClassVar = "player"

    ordeal: Annotated[Ordeal, WRITE_TAG, READ_TAG]
    attempt: Attempt

    def applies(self, table: Table) -> bool:
        return self.ordeal.applies(table)

    def is_urgent(self) -> bool:
        return self.ordeal.is_urgent()

    def cost(self, table: Table) -> int | None:
        """As its spender sees things. Luck never buys a critical."""
        who = perceive(table, [self.investigator]).get(Body, self.investigator)
        check = self.attempt.check(who)
        cost = check.roll - check.needed
        return cost if check.needed > 1 and 0 < cost <= luck_to_spend(table, who, self.attempt) else None

    def question(self, table: Table) -> Question:
        cost, skill = self.cost(table), table.get(Body, self.investigator).number(self.attempt.skill).name
        spend = (Choice("luck", _("{cost} Luck: {verdict}", cost=cost, verdict=LEVELS["regular"])),) if cost else ()
        return Question(
            _("A second chance at {skill}?", skill=skill),
            (Choice("accept", _("Keep the failure")), *spend),
            (self.ordeal.at_stake(),),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        cost = self.cost(play.table) if reply.choice else None
        return self.ordeal.conclude(play, self.attempt.with_luck(play, cost) if cost else self.attempt)


def withdraw_vital_rolls(play: Play, who: str) -> None:
    for waiting in play.table.owned(Waiting, who):
        step = waiting.step.ordeal if isinstance(waiting.step, LuckToPass) else waiting.step
        if isinstance(step, Ordeal) and step.vital:
            play.remove(waiting)
