"""Spending Luck on a roll whose outcome waits for the answer."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rules import SeventhRules
from app.words import Words, _


def luck_to_spend(table: Table, sheet: Body, attempt: Attempt) -> int:
    barred = attempt.skill == LUCK or attempt.pushed or attempt.check(sheet).level == "fumble"
    return 0 if barred else luck_for_a_roll(table, sheet)


def luck_for_a_roll(table: Table, who: Body) -> int:
    luck, chosen = Edges.of(table).luck(table, who), options(table)
    return min(luck, chosen.luck_limit or luck) if chosen.spend_luck else 0


class Wording(NamedTuple):
    title: Words
    spend: Words
    decline: Words = _("Keep the failure")
    text: tuple[Words, ...] = ()


class LuckOffer(Step):
    """It prices the roll, asks, and takes the Luck. A subclass says only what is at stake.

    Each has a tag of its own, which programs read as the step's `kind`.
    """

    asks: ClassVar = "player"
    decides: ClassVar = True

    @abstractmethod
    def rolled(self) -> Attempt:
        """The roll that Luck would lower."""

    @abstractmethod
    def is_enough(self, table: Table, attempt: Attempt) -> bool:
        """Whether that roll gives the spender what they want. If it does, so must any lower one."""

    @abstractmethod
    def wording(self, table: Table, cost: int) -> Wording: ...

    @abstractmethod
    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        """Go on with the final roll, whose `luck` is what was spent on it."""

    def cost(self, table: Table) -> int:
        """The least Luck that is enough, as its spender sees things. It is 0 when there is nothing to offer."""
        table, attempt = perceive(table, [self.investigator]), self.rolled()
        luck = luck_to_spend(table, table.get(Body, self.investigator), attempt)
        if (most := min(luck, attempt.roll.total - SeventhRules.of(table).lowest_bought)) < 1 or self.is_enough(
            table, attempt
        ):
            return 0
        least = bisect_left(range(most + 1), True, key=lambda luck: self.is_enough(table, attempt.but(luck=luck)))
        return least if least <= most else 0

    def question(self, table: Table) -> Question:
        cost = self.cost(table)
        words = self.wording(table, cost)
        spend = [Choice("luck", words.spend)] if cost else []
        return Question(words.title, (Choice("accept", words.decline), *spend), words.text)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        cost = self.cost(play.table) if reply.choice else 0
        return self.conclude(play, self.rolled().with_luck(play, cost) if cost else self.rolled())


def offer_anyway(play: Play, offer: Step) -> None:
    """Ask the player about Luck, even when the keeper or the clock has rolled for them."""
    asking = play.asking
    play.ask(offer)
    play.asking = asking
