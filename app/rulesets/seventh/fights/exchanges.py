"""The rolls of one attack, and the Luck that can still turn them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self

from app.engine.journal import Fact, Telling
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Tagged
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.skill_rolls import luck_to_spend
from app.words import _

Response = Literal["dodge", "fight_back", "none"]
HELPLESS = _("a helpless target: only a fumble misses")


class Missed(Fact, tag="seventh.missed"):
    topic: ClassVar = "fights"

    dodged: bool

    def told(self) -> Telling:
        return Telling(_("Is dodged") if self.dodged else _("Misses"), tone="quiet")


class HitHelpless(Fact, tag="seventh.hit_helpless"):
    topic: ClassVar = "fights"

    def told(self) -> Telling:
        return Telling(_("The blow lands"), (HELPLESS,))


class Exchange(Tagged):
    engagement: Engagement
    attack: Attempt
    response: Response = "none"
    defence: Attempt | None = None
    # Its target is hit by any roll but a fumble.
    helpless: bool = False

    @abstractmethod
    def land(self, play: Play, winner: Attempt, loser: str) -> None: ...

    def stands(self, table: Table) -> bool:
        """A skill of the table's own may have left its sheet."""
        rolled = filter(None, (self.attack, self.defence))
        return self.engagement.stands(table) and all(table.get(Body, e.investigator).is_skill(e.skill) for e in rolled)

    def winner(self, table: Table) -> Attempt | None:
        """Whoever gets a blow in. On equal levels that is the attacker, unless they are dodged."""
        if self.helpless:
            return (
                None if self.attack.check(table.get(Body, self.attack.investigator)).level == "fumble" else self.attack
            )
        attack, defence = (_level(table, each) for each in (self.attack, self.defence))
        if attack > defence or (attack and attack == defence and self.response == "fight_back"):
            return self.attack
        return self.defence if defence > attack and self.response == "fight_back" else None

    def play_out(self, play: Play) -> None:
        """Whoever is about to be hit may buy their way out first. A mere miss holds nothing up."""
        winner = self.winner(play.table)
        loser = self.defence if winner == self.attack else self.attack
        if winner and loser and self.cost(play.table, loser.investigator):
            play.run(LuckToEscape(investigator=loser.investigator, exchange=self))
            return
        self.conclude(play)
        if not winner:
            play.run(LuckToHit(investigator=self.attack.investigator, exchange=self))

    def conclude(self, play: Play) -> None:
        winner, attacker, target = self.winner(play.table), self.engagement.attacker, self.engagement.target
        dodged = winner is None and _level(play.table, self.defence) > 0
        for attempt in filter(None, (self.attack, self.defence)):
            won = attempt == winner or (dodged and attempt == self.defence)
            attempt.tick(play, won, won)
        if winner and self.helpless:
            # Whatever the roll, or the line would tell a deluded player what their skill really is.
            play.tell_all(play.get(Body, attacker), HitHelpless())
        if winner:
            self.land(play, winner, target if winner == self.attack else attacker)
        else:
            play.tell_all(play.get(Body, attacker), Missed(dodged=dodged))

    def cost(self, table: Table, who: str) -> int | None:
        """The least Luck that would change who gets hit, as its spender sees things. Luck never buys a critical."""
        table, attempt = perceive(table, [who]), self._of(who)
        most = min(luck_to_spend(table, table.get(Body, who), attempt), attempt.roll.total - 2)
        was = self._striker(table)
        if was == who:
            return None
        better = (n for n in range(1, most + 1) if self.with_attempt(attempt.but(luck=n))._striker(table) != was)
        return next(better, None)

    def bought(self, play: Play, who: str) -> Self:
        cost = self.cost(play.table, who)
        return self.with_attempt(self._of(who).with_luck(play, cost)) if cost else self

    def with_attempt(self, attempt: Attempt) -> Self:
        return self.but(**{"attack" if attempt.investigator == self.attack.investigator else "defence": attempt})

    def _of(self, who: str) -> Attempt:
        return self.defence if self.defence and self.defence.investigator == who else self.attack

    def _striker(self, table: Table) -> str | None:
        winner = self.winner(table)
        return winner.investigator if winner else None


def _level(table: Table, attempt: Attempt | None) -> int:
    check = attempt.check(table.get(Body, attempt.investigator)) if attempt else None
    return check.rank[0] if check and check.success else 0


def is_extreme(table: Table, attempt: Attempt) -> bool:
    """Where only an extreme success hits at all, it takes a 01."""
    level = attempt.check(table.get(Body, attempt.investigator)).level
    return level == "critical" or (level == "extreme" and attempt.difficulty != "extreme")


class LuckToEscape(Step, tag="seventh.luck_to_escape"):
    asks: ClassVar = "player"

    exchange: Annotated[Exchange, WRITE_TAG, READ_TAG]

    def applies(self, table: Table) -> bool:
        return self.exchange.stands(table)

    def question(self, table: Table) -> Question:
        cost = self.exchange.cost(table, self.investigator)
        spend = (Choice("luck", _("{cost} Luck: not hit", cost=cost)),) if cost else ()
        return Question(_("You are about to be hit"), (Choice("accept", _("Take the blow")), *spend))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        (self.exchange.bought(play, self.investigator) if reply.choice else self.exchange).conclude(play)
        return ()


def offer_a_hit(cost: int | None) -> Question:
    spend = (Choice("luck", _("{cost} Luck: hit", cost=cost)),) if cost else ()
    return Question(_("Spend Luck to hit?"), (Choice("accept", _("Keep the failure")), *spend))


class LuckToHit(LuckToEscape, tag="seventh.luck_to_hit"):
    lapses: ClassVar = "with_the_round"

    def applies(self, table: Table) -> bool:
        able = super().applies(table) and not table.get(Body, self.investigator).unable()
        return able and self.exchange.cost(table, self.investigator) is not None

    def question(self, table: Table) -> Question:
        return offer_a_hit(self.exchange.cost(table, self.investigator))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return super().take(play, reply) if reply.choice else ()
