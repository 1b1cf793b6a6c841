"""What Pulp keeps beside a hero's sheet, or a foe's."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal

from app.engine.characters import Character
from app.engine.clock import Clock, Minute
from app.engine.journal import Fact, Telling
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE, Thing, Visibility
from app.features.fights.creatures import Creature, Species
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.talents import Talent
from app.rulesets.seventh.rolls.edges import Edges
from app.words import Phrase, Term, _

Rank = Literal["ordinary", "mook", "lieutenant", "villain"]

RANKS: dict[Rank, Phrase] = {
    "ordinary": _("An ordinary foe"),
    "mook": _("A mook: out of the fight at half its hit points"),
    "lieutenant": _("A lieutenant: Luck of half its POW"),
    "villain": _("A villain: Luck equal to its POW"),
}


class OwedDie(Frozen):
    """A bonus die that waits for the next roll."""

    name: Term | str
    # With none, any roll will do.
    skills: tuple[str, ...] = ()


class Shrug(Frozen):
    """The damage that can still be ignored in one round."""

    minute: Minute
    round: int
    left: int

    def is_current(self, table: Table) -> bool:
        clock = table.the(Clock)
        return (self.minute, self.round) == (clock.minute, clock.round)


class Heroics(Thing, tag="seventh.heroics"):
    """Its owner is an investigator, a creature, or a whole species. It is kept, unused, while Pulp is off."""

    shelf: ClassVar[str] = "heroics"
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner=("archetype", "talents", "owed"))

    archetype: str = ""
    talents: tuple[Talent, ...] = ()
    owed: tuple[OwedDie, ...] = ()
    shrug: Shrug | None = None
    # The Luck last paid to stay awake, and whether the cause was a heavy blow rather than 0 hit points.
    holding_on: int = 0
    reeling: bool = False
    last_stand: bool = False
    # When they last had a pep talk, and the friends who fumbled one and may not try again.
    talked_to: Minute | None = None
    deaf_to: tuple[str, ...] = ()

    # For a foe.
    standing: Rank = "ordinary"
    luck: int = 0

    def settle(self, play: Play) -> None:
        who, now = play.table.find(Character, self.owner), play.table.find(Heroics, self.id)
        if now and not (who or play.table.find(Species, self.owner)):
            play.remove(now)
        elif now and who and (now.holding_on or now.last_stand) and who.unable():
            play.put(now.but(holding_on=0, reeling=False, last_stand=False))

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def heroics_of(table: Table, who: str) -> Heroics:
    return next(iter(table.owned(Heroics, who)), None) or Heroics(owner=who)


def talents_of(table: Table, who: str) -> tuple[Talent, ...]:
    return heroics_of(table, who).talents if options(table).pulp else ()


def talent(table: Table, who: str, effect: str) -> Talent | None:
    return next((each for each in talents_of(table, who) if each.effect == effect), None)


def rank_of(table: Table, who: Character) -> Rank:
    """A creature's own, or else that of its species."""
    if not isinstance(who, Creature):
        return "ordinary"
    return next((each.standing for id in (who.id, who.species) for each in table.owned(Heroics, id)), "ordinary")


def luck_of(table: Table, who: str) -> int:
    return Edges.of(table).luck(table, table.get(Body, who))


class LuckSpent(Fact, tag="seventh.luck_spent"):
    topic: ClassVar = "pulp"

    on: Term | str
    luck: int

    def told(self) -> Telling:
        return Telling(self.on, (_("{cost} Luck", cost=self.luck),), "good")


def pay_luck(play: Play, who: str, luck: int, on: Term | str) -> None:
    Edges.of(play.table).spend(play, who, luck)
    play.tell_player(play.get(Body, who), LuckSpent(on=on, luck=luck))


def check_pulp(table: Table, rule_is_on: bool = True) -> None:
    if not (options(table).pulp and rule_is_on):
        raise Refusal(Code.NOT_PLAYED, _("This campaign does not play that rule."))
