"""Declaring an attack in edition 5.5, and its chance beforehand."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from app.engine.commands import Forecast
from app.engine.models.fields import WHOLE, Id, Ids, Offset
from app.engine.play import Play
from app.engine.table import Table
from app.features.fights.attacks import Attack, Engagement
from app.features.fights.order import fighter_of, fighting
from app.refusal import Forbidden
from app.refusal_codes import Code
from app.rulesets.classic.fights.firearms import Pull, Shot
from app.rulesets.classic.fights.melee import Defend, Strike, chance_with
from app.rulesets.classic.fights.order import Fighter
from app.rulesets.classic.rolls.calculations import Bullets, Metres
from app.rulesets.classic.rolls.chances import Chance, Sights, against_size
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.fights.guns import forbid_unusable
from app.rulesets.percentile.fights.weapons import Weapon
from app.words import Words, _


class ClassicAttack(Attack):
    """Attack (`check`), then `defence`, `hits`, `damage`, `impale`, `bonus`, `location`, `resistance`, `con`."""

    modifier: Offset = 0
    defence: Literal["dodge", "parry", "disarm", "none"] | None = Field(
        default=None, description="The keeper's answer for the target."
    )
    knock_out: bool = False
    thrown: bool = False
    reach: Annotated[int, Field(ge=1, le=20), WHOLE] = Field(default=1, description="Multiplies the range of a throw.")

    distance: Metres | None = Field(default=None, description="Left out: in range, and not point blank.")
    unaimed: bool = Field(default=False, description="Or a handgun in each hand: two shots, at a fifth of the chance.")
    bullets: Bullets = Field(default=1, description="Above 1, a burst.")
    group: Ids = Field(default=(), description="Others in a tight group with the target, whom a burst may hit instead.")
    spread: dict[Id, Bullets] = Field(default={}, max_length=100, description="A burst's bullets for further targets.")

    def apply(self, play: Play) -> None:
        play.act_for(self.attacker)
        if (self.defence or self.reach > 1) and not play.by_keeper:
            raise Forbidden(_("Only the keeper can do that."))
        weapon = self.arm(play.table, Weapon)
        self.engage(play, weapon, (*self.group, *self.spread) if weapon.kind == "automatic" else ())
        engagement = Engagement(attacker=self.attacker, weapon=weapon.id, target=self.target, forced=self.force)
        if not self._chance(play.table, weapon).value:
            play.forbid(
                Code.NO_CHANCE, _("{name} has no chance with that.", name=play.get(ClassicBody, self.attacker).name)
            )
        if weapon.is_firearm:
            self._shoot(play, weapon, engagement)
        else:
            self._strike(play, weapon, engagement)

    def _strike(self, play: Play, weapon: Weapon, engagement: Engagement) -> None:
        forbid_unusable(play, weapon)
        thrown = self._is_throw(weapon)
        if self.knock_out and weapon.impales:
            play.forbid(Code.NOT_BLUNT, _("A knock-out takes bare hands or a blunt weapon."))
        if thrown and (self.distance or 0) > (reach := self._throw_range(play.get(ClassicBody, self.attacker), weapon)):
            play.forbid(Code.TOO_FAR, _("That can be thrown {metres} m at most.", metres=float(reach)))
        strike = Strike(
            investigator=self.attacker,
            engagement=engagement,
            skill="throw" if thrown else weapon.skill,
            chance=self._chance(play.table, weapon),
            knock_out=self.knock_out,
            thrown=thrown,
            defence=self.defence,
        )
        if self.defence and self.defence != "none":
            # Refused now, rather than only if the blow connects.
            Defend(investigator=self.target, strike=strike, special=False, typed=False).forbid(play, self.defence)
        self.launch(play, strike)

    def _shoot(self, play: Play, weapon: Weapon, engagement: Engagement) -> None:
        if self.knock_out:
            play.forbid(Code.NOT_BLUNT, _("A knock-out takes bare hands or a blunt weapon."))
        if self.defence not in (None, "none"):
            play.forbid(Code.CANNOT_DEFEND, _("A bullet can be neither parried nor dodged."))
        if self.bullets > 1 and weapon.kind != "automatic":
            play.forbid(Code.NO_BURST, _("{name} does not fire bursts.", name=weapon.name))
        if self.unaimed and fighting(play, Fighter, self.attacker).takes_precise_aim(weapon):
            play.forbid(Code.PRECISION, _("A precision shot cannot be unaimed."))
        pulls = self._pulls(play.table, weapon)
        # The last cartridge can be fired unaimed, though no second one follows it.
        single = self.unaimed and all(each.bullets == 1 for each in pulls)
        forbid_unusable(play, weapon, 1 if single else sum(each.bullets for each in pulls))
        self.launch(play, Shot(investigator=self.attacker, engagement=engagement, pulls=pulls))

    def _is_throw(self, weapon: Weapon) -> bool:
        return weapon.skill == "throw" or (self.thrown and weapon.kind in ("blade", "blunt"))

    def _throw_range(self, thrower: ClassicBody, weapon: Weapon) -> Fraction:
        return Fraction(max(0, thrower.characteristics["STR"] - weapon.size), 3) * self.reach

    def _chance(self, table: Table, weapon: Weapon) -> Chance:
        if weapon.is_firearm:
            return self._pulls(table, weapon)[0].chance
        who, thrown = table.get(ClassicBody, self.attacker), self._is_throw(weapon)
        chance = chance_with(table, who, weapon, "throw" if thrown else None).with_("keeper", self.modifier)
        return against_size(chance, table.get(ClassicBody, self.target).characteristics["SIZ"]) if thrown else chance

    def _pulls(self, table: Table, weapon: Weapon) -> tuple[Pull, ...]:
        automatic, times = weapon.kind == "automatic", 2 if self.unaimed else 1
        if automatic and (spread := {id: n for id, n in self.spread.items() if id != self.target}):
            # A burst that is spread over several targets adds nothing to the chance.
            each = ({self.target: self.bullets} | spread).items()
            return tuple(self._pull(table, weapon, (id,), n, 1) for id, n in each) * times
        targets = tuple(dict.fromkeys((self.target, *self.group))) if automatic and self.bullets > 1 else (self.target,)
        return (self._pull(table, weapon, targets, self.bullets, self.bullets),) * times

    def _pull(self, table: Table, weapon: Weapon, targets: tuple[str, ...], bullets: int, counted: int) -> Pull:
        who, fighter = table.get(ClassicBody, self.attacker), fighter_of(table, Fighter, self.attacker)
        sights = Sights(
            dex=-1 if self.distance is None else who.characteristics["DEX"],
            range=weapon.range,
            distance=self.distance or 0,
            target_size=table.get(ClassicBody, targets[0]).characteristics["SIZ"],
            bullets=counted,
            unaimed=self.unaimed,
            precision=bool(fighter and fighter.takes_precise_aim(weapon)),
            silencer=bool(weapon.silencer),
        )
        chance = sights.aim(chance_with(table, who, weapon).with_("keeper", self.modifier))
        return Pull(targets=targets, bullets=bullets, chance=chance, band=sights.band)

    def foresee(self, table: Table) -> Sequence[Forecast]:
        who, weapon = table.get(ClassicBody, self.attacker), self.arm(table, Weapon)
        chance = self._chance(table, weapon)
        figures = [(_("Chance"), Fraction(min(chance.value, 99), 100))]
        figures += [(_("Impale"), Fraction(min(chance.value // 5, 99), 100))] if weapon.impales else []
        why: list[Words] = [*chance.told()]
        if weapon.is_firearm:
            why.append(_("point blank within {metres} m", metres=who.characteristics["DEX"] * 10 // 3 / 10))
        elif self._is_throw(weapon):
            why.append(_("a throw carries {metres} m", metres=float(self._throw_range(who, weapon))))
        return [Forecast(who.name, tuple(figures), tuple(why))]
