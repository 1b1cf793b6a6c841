"""Luck against a loss of Sanity."""

from collections.abc import Sequence
from typing import ClassVar

from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.percentile.horrors.facts import SanityLost
from app.rulesets.percentile.horrors.losses import Horror
from app.rulesets.percentile.horrors.sanity import LossRoll
from app.rulesets.percentile.sheets.sheet import SHOCK
from app.rulesets.seventh.horrors.mind import SeventhMind
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import luck_of, pay_luck, talent
from app.rulesets.seventh.rolls.luck import offer_anyway
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Term, _, term

_BUY_OFF = "buy_off_loss"
# How many smaller amounts of Luck are offered beside the largest.
_MOST_OFFERED = 20


class PulpMind(SeventhMind):
    def spared_by(self, table: Table, sheet: Sheet, horror: Horror) -> Term | str | None:
        return gift.name if horror.gore and (gift := talent(table, sheet.id, "unshockable")) else None

    def suffer(self, play: Play, loss: LossRoll, fact: SanityLost) -> Sequence[Step]:
        return LuckAgainstLoss(investigator=loss.investigator, loss=loss, fact=fact).offered(play)

    def most_halved(self, table: Table, sheet: Sheet) -> int | None:
        return sheet.luck // 2 if options(table).pulp_luck else None

    def also_develops(self, table: Table) -> tuple[str, ...]:
        return () if options(table).pulp_luck_recovery else super().also_develops(table)


class LuckAgainstLoss(Step, tag="seventh.bargain"):
    """A loss of Sanity that has been rolled, and waits while its player may spend Luck to reduce it."""

    asks: ClassVar = "player"
    urgent: ClassVar = True
    dreadful: ClassVar = True

    loss: LossRoll
    fact: SanityLost
    halved: bool = False

    def applies(self, table: Table) -> bool:
        return self.loss.applies(table)

    def offered(self, play: Play) -> Sequence[Step]:
        if self.loss.horror.secret or len(self.question(play.table).choices) == 1:
            return self.loss.suffer(play, self.fact)
        offer_anyway(play, self)
        return ()

    def _most_bought(self, table: Table) -> int:
        return (
            min(self.fact.lost, luck_of(table, self.investigator)) if talent(table, self.investigator, _BUY_OFF) else 0
        )

    def question(self, table: Table) -> Question:
        lost, most = self.fact.lost, self._most_bought(table)
        choices = [Choice("accept", _("Lose {n}", n=lost))]

        def priced(key: str, cost: int, left: int) -> Choice:
            return Choice(key, _("{cost} Luck: lose {n}", cost=cost, n=left))

        may_halve = self.loss.seems_failed and not self.halved and options(table).pulp_luck
        if may_halve and 0 < 2 * lost <= luck_of(table, self.investigator):
            choices.append(priced("halve_loss", 2 * lost, lost // 2))
        if most:
            choices.append(priced(_BUY_OFF, most, lost - most))
        return Question(
            _("You are about to lose {n} Sanity", n=lost),
            tuple(choices),
            (_("A loss of {shock} or more can break a mind.", shock=SHOCK),) if lost >= SHOCK else (),
            others=tuple(priced(f"{_BUY_OFF}_{n}", n, lost - n) for n in range(1, min(most, _MOST_OFFERED))),
            modest=True,
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        fact = self.fact
        if self.loss.shielded(play):
            return ()
        if reply.choice == "halve_loss":
            pay_luck(play, self.investigator, 2 * fact.lost, term("Halves the loss"))
            return self.but(fact=fact.but(lost=fact.lost // 2), halved=True).offered(play)
        if reply.choice and (gift := talent(play.table, self.investigator, _BUY_OFF)):
            bought = int(reply.choice.removeprefix(_BUY_OFF).lstrip("_") or self._most_bought(play.table))
            pay_luck(play, self.investigator, bought, gift.name)
            fact = fact.but(lost=fact.lost - bought)
        return self.loss.suffer(play, fact)
