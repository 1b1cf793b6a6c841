"""The order of a 7th-edition round: by DEX, and sooner with a gun out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self, cast

from app.engine.play import Play
from app.engine.table import Table
from app.features.fights.combat import Combat
from app.features.fights.order import Place, Stance, fighter_of
from app.rulesets.percentile.fights import order
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import LEVELS, Level
from app.rulesets.seventh.rules import build_of
from app.words import Phrase, Words, _, ngettext

READY_GUN = 50
AIM = "aim"


class Fighter(order.Fighter, tag="seventh.fighter"):
    # Diving for cover has cost it next round's attack.
    owes: bool = False
    # Where the order is rolled for: the level of its DEX roll, and what a bonus die makes of it.
    initiative: tuple[Level, Level] = ("regular", "regular")
    # Round ends until it can act again.
    stunned: int = 0

    def is_quick(self, table: Table) -> bool:
        return self.gun(table) is not None

    def places(self, table: Table) -> Sequence[Place]:
        who, quick = table.get(Body, self.who), self.is_quick(table)
        place = Place(who.characteristics["DEX"], who.skill(self.weapon(table).skill))
        if options(table).initiative == "rolled":
            place = place._replace(rank=list(LEVELS).index(self.initiative[quick]))
        elif quick:
            place = place._replace(speed=place.speed + READY_GUN)
        return [place] * who.attacks_per_round

    def joins(self, play: Play) -> None:
        """The bonus die is rolled now, and counts whenever a gun is ready."""
        if options(play.table).initiative != "rolled":
            return
        who = play.get(Body, self.who)
        with play.between(lambda: [who.id]):
            attempt = Attempt.throw(play, who, "DEX", name="initiative", is_action=False)
            attempt.report(play)
        check, other = attempt.check(who), 10 * play.dice.chance.randint(0, 9) + attempt.roll.total % 10 or 100
        better = check if attempt.roll.typed else replace(check, roll=min(check.roll, other))
        play.put(self.but(initiative=(check.level, better.level)))

    def barred(self, table: Table) -> Phrase | None:
        stunned = _("{name} is stunned.", name=table.get(Body, self.who).name) if self.stunned else None
        return super().barred(table) or stunned

    def is_outnumbered(self, table: Table, undecided: int) -> bool:
        """`undecided` is the attacks that it has still to answer."""
        return self.used.count("defence") + undecided >= table.get(Body, self.who).attacks_per_round

    def build_in_a_manoeuvre(self, table: Table) -> int:
        return build_of(table, table.get(Body, self.who))

    def stances(self, table: Table) -> Sequence[Stance]:
        # It takes the whole round, so it is no use after an attack.
        can_aim = self.gun(table) and (self.aiming or not (self.spent or self.barred(table)))
        aim = [Stance(AIM, _("Aim this round"), self.aiming)] if can_aim else []
        return [*super().stances(table), *aim]

    def with_stance(self, table: Table, key: str, on: bool) -> Self:
        after = self.but(aiming=on) if key == AIM else super().with_stance(table, key, on)
        if after.aiming and not self.aiming:
            return after.but(spent=len(self.places(table))).using(AIM)
        if self.aiming and not after.aiming and AIM in self.used:
            # Giving up the aim in the round that it was taken gives the turns back.
            unspent = self.but(spent=0, used=tuple(each for each in self.used if each != AIM))
            return unspent.with_stance(table, key, on)
        return after

    def marks(self) -> Sequence[Words]:
        defences = self.used.count("defence")
        said = (
            (self.aiming, _("aiming")),
            (self.stunned, _("stunned")),
            ("cover" in self.used, _("dived for cover")),
            (defences, ngettext("defended {n} time", "defended {n} times", defences)),
        )
        return [*super().marks(), *(word for shown, word in said if shown)]

    def dived(self, table: Table) -> Self:
        """After diving for cover, which costs the next attack, in this round or the next."""
        acted = self.is_out_of_turns(table)
        return self.but(aiming=False, owes=acted, spent=self.spent + (not acted)).using("dive")

    def next_round(self, table: Table) -> Self:
        return super().next_round(table).but(spent=int(self.owes), owes=False, stunned=max(0, self.stunned - 1))


def as_a_fighter(table: Table, who: str) -> Fighter:
    """Their part in the fight, or what it would be if they joined now."""
    return fighter_of(table, Fighter, who) or cast("Fighter", Combat.of(table).fighter(owner=who))
