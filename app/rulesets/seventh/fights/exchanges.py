"""The rolls of one attack, and the Luck that can still turn them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self

from app.engine.journal import Fact, Telling
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Tagged
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.luck import LuckOffer, Wording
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
        """Whether it can go on. A custom skill may have left its sheet since the roll."""
        rolled = filter(None, (self.attack, self.defence))
        return self.engagement.stands(table) and all(table.get(Body, e.investigator).is_skill(e.skill) for e in rolled)

    def winner(self, table: Table) -> Attempt | None:
        """The roll that lands a blow. On equal levels it is the attacker's, unless the target dodges."""
        if self.helpless:
            return (
                None if self.attack.check(table.get(Body, self.attack.investigator)).level == "fumble" else self.attack
            )
        attack, defence = (_level(table, each) for each in (self.attack, self.defence))
        if attack > defence or (attack and attack == defence and self.response == "fight_back"):
            return self.attack
        return self.defence if defence > attack and self.response == "fight_back" else None

    def play_out(self, play: Play) -> None:
        """Resolve the attack. Whoever is about to be hit is first offered Luck. A miss is told at once."""
        winner = self.winner(play.table)
        loser = self.defence if winner == self.attack else self.attack
        offer = LuckToEscape(investigator=loser.investigator, exchange=self) if winner and loser else None
        if offer and offer.cost(play.table):
            play.run(offer)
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

    def with_attempt(self, attempt: Attempt) -> Self:
        return self.but(**{"attack" if attempt.investigator == self.attack.investigator else "defence": attempt})

    def attempt_of(self, who: str) -> Attempt:
        return self.defence if self.defence and self.defence.investigator == who else self.attack

    def striker(self, table: Table) -> str | None:
        winner = self.winner(table)
        return winner.investigator if winner else None


def _level(table: Table, attempt: Attempt | None) -> int:
    check = attempt.check(table.get(Body, attempt.investigator)) if attempt else None
    if not (check and check.success):
        return 0
    # A 01 that was bought is no critical, but beats an extreme success that was rolled.
    return 2 * check.rank[0] + (check.bought and check.roll == 1)


def is_extreme(table: Table, attempt: Attempt) -> bool:
    """Whether it does extreme damage. If it took an extreme success to hit at all, only a critical does."""
    level = attempt.check(table.get(Body, attempt.investigator)).level
    return level == "critical" or (level == "extreme" and attempt.difficulty != "extreme")


class LuckInExchange(LuckOffer):
    exchange: Annotated[Exchange, WRITE_TAG, READ_TAG]

    def applies(self, table: Table) -> bool:
        return self.exchange.stands(table)

    def rolled(self) -> Attempt:
        return self.exchange.attempt_of(self.investigator)

    def is_enough(self, table: Table, attempt: Attempt) -> bool:
        """Whether that roll changes who gets hit. Any roll will do for the one who is already winning."""
        striker = self.exchange.striker(table)
        return striker == self.investigator or self.exchange.with_attempt(attempt).striker(table) != striker


class LuckToEscape(LuckInExchange, tag="seventh.luck_to_escape"):
    def wording(self, table: Table, cost: int) -> Wording:
        return Wording(_("You are about to be hit"), _("{cost} Luck: not hit", cost=cost), _("Take the blow"))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        self.exchange.with_attempt(attempt).conclude(play)
        return ()


class LuckAfterMiss(LuckInExchange):
    """The miss has been told already, so only a hit that is bought has anything to add."""

    def wording(self, table: Table, cost: int) -> Wording:
        return Wording(_("Spend Luck to hit?"), _("{cost} Luck: hit", cost=cost))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        if attempt.luck:
            self.exchange.with_attempt(attempt).conclude(play)
        return ()


class LuckToHit(LuckAfterMiss, tag="seventh.luck_to_hit"):
    lapses: ClassVar = "with_the_round"

    def applies(self, table: Table) -> bool:
        return super().applies(table) and not table.get(Body, self.investigator).unable() and self.cost(table) > 0
