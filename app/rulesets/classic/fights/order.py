"""The order of a round in edition 5.5: by DEX, in three sequences."""

from collections.abc import Sequence
from typing import Self

from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.features.fights.order import Place, Stance
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.fights import order
from app.rulesets.percentile.fights.weapons import Weapon
from app.words import Phrase, Words, _

PRECISION = "precision"
LEFT_HAND = "left_hand"
LATE_AIM = "late_aim"


class Grip(Frozen):
    """A hold on an opponent's weapon, which a second Grapple turns into a disarming."""

    weapon: str
    # It was taken in an earlier round.
    ripe: bool = False


class Fighter(order.Fighter, tag="classic.fighter"):
    left_hand: bool = False
    grip: Grip | None = None

    def places(self, table: Table) -> Sequence[Place]:
        who, gun = table.get(ClassicBody, self.who), self.gun(table)
        dexterity = who.characteristics["DEX"] // (2 if self.surprise != "none" else 1)
        if gun is None:
            return [Place(dexterity, sequence=2)] * who.attacks_per_round
        if self.aiming:
            return [Place(dexterity // 2)]
        return [Place(dexterity, sequence=shot + 1) for shot in range(gun.shots)]

    def stances(self, table: Table) -> Sequence[Stance]:
        stances, gun, who = list(super().stances(table)), self.gun(table), table.get(ClassicBody, self.who)
        if gun and gun.kind == "rifle":
            stances.append(Stance(PRECISION, _("Precision shot"), self.aiming))
        if self.left_hand or who.part("right_arm").effect:
            stances.append(Stance(LEFT_HAND, _("Left hand"), self.left_hand))
        return stances

    def with_stance(self, table: Table, key: str, on: bool) -> Self:
        if key == LEFT_HAND:
            return self.but(left_hand=on)
        if key == PRECISION:
            after = self.but(aiming=on)
            if not self.spent or on == self.aiming or LATE_AIM in self.used:
                return after
            # An aim declared after a plain shot can be taken back. An aimed shot is the only one of its round.
            return after.using(LATE_AIM) if on else after.but(spent=len(after.places(table)))
        return super().with_stance(table, key, on)

    def marks(self) -> Sequence[Words]:
        said = (
            (self.ready and self.aiming, _("precision shot")),
            ("parry" in self.used, _("has parried")),
            ("dodge" in self.used, _("has dodged")),
            (self.grip, _("grips a weapon")),
        )
        return [*super().marks(), *(word for shown, word in said if shown)]

    def barred(self, table: Table) -> Phrase | None:
        return super().barred(table) or table.get(ClassicBody, self.who).dazed()

    def takes_precise_aim(self, weapon: Weapon) -> bool:
        return self.aiming and self.ready and self.wielded == weapon.id

    def next_round(self, table: Table) -> Self:
        after = super().next_round(table)
        grip = self.grip.but(ripe=True) if self.grip and not self.grip.ripe else None
        return after.but(grip=grip, aiming=self.aiming and after.ready and after.wielded == self.wielded)
