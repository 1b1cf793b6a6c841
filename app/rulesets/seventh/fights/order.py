"""The order of a 7th-edition round: by DEX, and sooner with a gun out."""

from collections.abc import Sequence
from typing import Self

from app.engine.table import Table
from app.features.fights.order import Place, Stance
from app.rulesets.percentile.fights import order
from app.rulesets.percentile.sheets.body import Body
from app.words import Words, _, ngettext

READY_GUN = 50
AIM = "aim"


class Fighter(order.Fighter, tag="seventh.fighter"):
    # Diving for cover has cost it next round's attack.
    owes: bool = False

    def places(self, table: Table) -> Sequence[Place]:
        who = table.get(Body, self.who)
        speed = who.characteristics["DEX"] + (READY_GUN if self.gun(table) else 0)
        return [Place(speed, who.skill(self.weapon(table).skill))] * who.attacks_per_round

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
            # Given up in the round that was spent on it, it has cost nothing.
            unspent = self.but(spent=0, used=tuple(each for each in self.used if each != AIM))
            return unspent.with_stance(table, key, on)
        return after

    def marks(self) -> Sequence[Words]:
        defences = self.used.count("defence")
        said = (
            (self.aiming, _("aiming")),
            ("cover" in self.used, _("dived for cover")),
            (defences, ngettext("defended {n} time", "defended {n} times", defences)),
        )
        return [*super().marks(), *(word for shown, word in said if shown)]

    def dived(self, table: Table) -> Self:
        """After diving for cover, which costs the next attack, in this round or the next."""
        acted = self.spent >= len(self.places(table))
        return self.but(aiming=False, owes=acted, spent=self.spent + (not acted)).using("dive")

    def next_round(self, table: Table) -> Self:
        return super().next_round(table).but(spent=int(self.owes), owes=False)
