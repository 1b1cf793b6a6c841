"""The weapons that come with Lucid, and writing down one's own."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from app.content import load
from app.dice.notation import parse
from app.engine.characters import Character
from app.engine.models.fields import WHOLE, DiceText, Name, Points, Score
from app.engine.play import Play
from app.features.fights import weapons
from app.features.fights.weapons import AddWeapon
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.weapons import Kind, Mechanism, Share, Weapon, read_damage
from app.rulesets.percentile.rolls.skill_names import skill_meant
from app.rulesets.percentile.sheets.body import Body
from app.words import Term, _, term

SILENCER_LIFE = parse("1D100+10")


def models(skills: Mapping[str, str]) -> dict[str, Weapon]:
    """`skills` has the edition's skill for each model's key, or else for its kind."""
    return {
        key: model({"skill": skills.get(key) or skills[figures["kind"]], **figures})
        for key, figures in load("percentile/weapons", dict[str, dict[str, Any]]).items()
    }


def model(figures: Mapping[str, Any]) -> Weapon:
    """Guns come loaded."""
    return Weapon(loaded=figures.get("capacity", 0), **figures)


def bare(name: Term, skill: str, damage: str) -> Weapon:
    return Weapon(name=name, skill=skill, kind="hands", damage=damage, bonus="full")


def missile(skill: str = "throw") -> Weapon:
    """An improvised thrown weapon."""
    return Weapon(name=term("Thrown stone"), skill=skill, kind="blunt", damage="1D4", bonus="half")


class AddPercentileWeapon(AddWeapon):
    """Give a weapon, from a `model` or from its figures, or change one. A new silencer's life is `duration`."""

    kind: Kind | None = None
    skill: Name | None = None
    damage: DiceText | None = Field(default=None, description="Dice, or dice by range: `4D6/2D6/1D6`.")
    bonus: Share | None = Field(default=None, description="How much of the damage bonus it adds.")
    hit_points: Score | None = None
    size: Score | None = None
    range: Points | None = Field(default=None, description="Metres.")
    shots: Annotated[int, Field(ge=1, le=3), WHOLE] | None = Field(default=None, description="In a round.")
    capacity: Score | None = None
    loaded: Score | None = None
    spare: Points | None = Field(default=None, description="Left out, spare ammunition is not counted.")
    malfunction: Annotated[int, Field(ge=1, le=101), WHOLE] | None = None
    mechanism: Mechanism | None = None
    silencer: bool | None = None

    def written(self, play: Play, holder: Character, old: weapons.Weapon | None) -> Weapon:
        assert isinstance(holder, Body)
        given = self.model_dump(include=set(Weapon.model_fields) - {"name", "silencer"}, exclude_none=True)
        if self.skill:
            own = holder.key_for(self.skill)
            given["skill"] = skill_meant(play.table, [holder], self.skill, self.force) if holder.is_skill(own) else own
            if not holder.is_skill(given["skill"]):
                raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=self.skill), field="skill")
        if self.damage:
            given["damage"] = read_damage(self.damage, "damage")
        if self.kind and self.kind not in (kinds := holder.rules.weapon_kinds):
            raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(kinds)), field="kind")
        weapon = old.but(**given) if isinstance(old, Weapon) else self._new(given)
        if weapon.is_firearm and not (weapon.range and weapon.capacity):
            raise Refusal(Code.INVALID, _("This is required."), field="capacity" if weapon.range else "range")
        # The form sends one for a knife too.
        weapon = weapon.but(mechanism=(weapon.mechanism or "revolver") if weapon.is_firearm else None)
        full = self.loaded is None and not self.weapon
        weapon = weapon.but(loaded=weapon.capacity if full else min(weapon.loaded, weapon.capacity))
        if self.silencer is None or self.silencer == bool(weapon.silencer):
            return weapon
        return weapon.but(
            silencer=play.dice.roll(holder.id, "duration", SILENCER_LIFE).total if self.silencer else None
        )

    def _new(self, given: dict[str, Any]) -> Weapon:
        if missing := next((field for field in ("kind", "skill", "damage") if field not in given), None):
            raise Refusal(Code.INVALID, _("This is required."), field=missing)
        weapon = Weapon(name=self.name or "", loading=0 if self.kind == "bow" else None, **given)
        return weapon if self.bonus or weapon.is_firearm else weapon.but(bonus="full")
