"""What both editions add to a fighter's round."""

from collections.abc import Sequence
from typing import Self

from app.engine.play import Play
from app.engine.table import Table
from app.features.fights import order, weapons
from app.features.fights.order import Stance, fighter_of, take_turn
from app.refusal_codes import Code
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.words import Phrase, _


class Fighter(order.Fighter):
    """A fighter who may have a firearm ready."""

    ready: bool = False
    aiming: bool = False
    # The weapon that it attacked with this round. A gun counts as ready only next round, as the order is set.
    drawn: str | None = None

    @property
    def in_hand(self) -> str | None:
        return self.drawn or self.wielded

    def gun(self, table: Table) -> Weapon | None:
        """The firearm that is ready."""
        weapon = table.find(Weapon, self.wielded)
        return weapon if self.ready and weapon and weapon.is_firearm and weapon.owner == self.who else None

    def stances(self, table: Table) -> Sequence[Stance]:
        guns = [each for each in table.owned(Weapon, self.who) if each.is_firearm and each.state != "dropped"]
        out = self.in_hand if self.ready or self.drawn else None
        return [Stance(each.id, _("Ready: {weapon}", weapon=each.name), each.id == out) for each in guns]

    def with_stance(self, table: Table, key: str, on: bool) -> Self:
        if not on:
            return self.but(ready=False, aiming=False, drawn=None) if key == self.in_hand else self
        if self.spent:
            # A gun that is readied after a turn must not earn more turns in the same round.
            return self.wielding(table.get(Weapon, key))
        return self.but(wielded=key, ready=True, aiming=self.aiming and key == self.wielded, drawn=None)

    def weapon(self, table: Table) -> weapons.Weapon:
        return weapons.find_weapon(table, Weapon, self.who, self.drawn) or super().weapon(table)

    def wielding(self, weapon: weapons.Weapon) -> Self:
        same = weapon.id == self.wielded
        return self.but(drawn=weapon.id, ready=self.ready and same, aiming=self.aiming and same)

    def next_round(self, table: Table) -> Self:
        after = super().next_round(table).but(wielded=self.in_hand, ready=self.ready or bool(self.drawn), drawn=None)
        gun = after.gun(table)
        return after.but(ready=gun is not None and gun.state != "dropped")

    def barred(self, table: Table) -> Phrase | None:
        if any(each.clearing for each in table.owned(Weapon, self.who)):
            return _("{name} is busy clearing a jam.", name=table.get(Body, self.who).name)
        return super().barred(table)


def take_round(play: Play, who: Body) -> None:
    """Spend all of a round's turns on one thing."""
    fighter = fighter_of(play.table, Fighter, who.id)
    if reason := who.dazed():
        play.forbid(Code.UNABLE, who.unable() or reason)
    if fighter and 0 < fighter.spent < len(fighter.places(play.table)):
        play.forbid(Code.ROUND_BEGUN, _("That takes a whole round, and {name} has already acted.", name=who.name))
    take_turn(play, who, whole_round=True)
