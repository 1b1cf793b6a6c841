"""Rolls that cannot be pushed and take effect at once, so Luck is offered before they do."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar

from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.play import Play
from app.engine.steps import Step, Waiting
from app.engine.table import Table
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import LEVELS
from app.rulesets.seventh.rolls.luck import LuckOffer, Wording, offer_anyway
from app.words import Words, _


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


class LuckToPass(LuckOffer, tag="seventh.luck_to_pass"):
    ordeal: Annotated[Ordeal, WRITE_TAG, READ_TAG]
    attempt: Attempt

    def applies(self, table: Table) -> bool:
        return self.ordeal.applies(table)

    def is_urgent(self) -> bool:
        return self.ordeal.is_urgent()

    def rolled(self) -> Attempt:
        return self.attempt

    def is_enough(self, table: Table, attempt: Attempt) -> bool:
        return attempt.check(table.get(Body, self.investigator)).success

    def wording(self, table: Table, cost: int) -> Wording:
        skill = table.get(Body, self.investigator).number(self.attempt.skill).name
        spend = _("{cost} Luck: {verdict}", cost=cost, verdict=LEVELS["regular"])
        return Wording(_("A second chance at {skill}?", skill=skill), spend, text=(self.ordeal.at_stake(),))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        return self.ordeal.conclude(play, attempt)


def withdraw_vital_rolls(play: Play, who: str) -> None:
    for waiting in play.table.owned(Waiting, who):
        step = waiting.step.ordeal if isinstance(waiting.step, LuckToPass) else waiting.step
        if isinstance(step, Ordeal) and step.vital:
            play.remove(waiting)
