"""Métal's side of fighting: the order goes by skill, and one aspect."""

from collections.abc import Sequence
from typing import Self

from app.content import load
from app.engine.characters import Character
from app.engine.play import Play
from app.engine.table import Table
from app.features.fights import order
from app.features.fights.combat import Combat
from app.features.fights.order import Place, Stance
from app.rulesets.metal.fights.creatures import Creature
from app.rulesets.metal.fights.weapons import FISTS, MODELS, Weapon
from app.rulesets.metal.rolls.aspects import own_assets
from app.rulesets.metal.sheets.body import MetalBody, lay_out
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import _


class Fighter(order.Fighter, tag="metal.fighter"):
    aspect: str | None = None

    def places(self, table: Table) -> Sequence[Place]:
        who = table.get(MetalBody, self.who)
        if isinstance(who, Creature):
            return [Place(who.attack)]
        assert isinstance(who, Sheet)
        xp, edge = who.xp(self.weapon(table).skill), sum(e.dice for e in own_assets(who) if e.key == self.aspect)
        return [Place(who.score(xp) + edge, xp)]

    def stances(self, table: Table) -> Sequence[Stance]:
        if not isinstance(who := table.get(MetalBody, self.who), Sheet):
            return []
        held, aspects = self.weapon(table), [each for each in own_assets(who) if not each.flaw]
        return [
            *(Stance(w.id, _("In hand: {weapon}", weapon=w.name), w == held) for w in table.owned(Weapon, who.id)),
            *(Stance(a.key, _("Quicker: {aspect}", aspect=a.told()), a.key == self.aspect) for a in aspects),
        ]

    def with_stance(self, table: Table, key: str, on: bool) -> Self:
        if table.find(Weapon, key):
            return self.but(wielded=key if on else "unarmed")
        return self.but(aspect=key if on else None)


class MetalCombat(Combat):
    fighter = Fighter
    models = MODELS
    bare_hands = {"unarmed": FISTS}
    surprise = _("The surprised do not defend. The totally surprised do not act either.")
    demo = tuple(load("metal/creatures", dict[str, dict[str, object]]).values())

    def injuries(self, who: Character, table: Table) -> int:
        """Only armour, since the sheet shows Fatigue already."""
        return who.armour

    def clock_moves(self, play: Play, who: Character) -> None:
        if isinstance(who, MetalBody) and who.down == "unconscious":
            lay_out(play, who, None)
