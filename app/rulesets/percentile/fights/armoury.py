"""Ordinary weapons of the 1920s, and writing down one's own."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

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
from app.words import Term, _

SILENCER_LIFE = parse("1D100+10")


def _melee(kind: Kind, damage: str, hit_points: int, size: int) -> dict[str, Any]:
    return {"kind": kind, "damage": damage, "bonus": "full", "hit_points": hit_points, "size": size}


def _gun(kind: Kind, damage: str, metres: int, shots: int, capacity: int, jam: int, works: Mechanism) -> dict[str, Any]:
    rate = {"shots": shots, "capacity": capacity, "loaded": capacity}
    return {"kind": kind, "damage": damage, "range": metres, "malfunction": jam, "mechanism": works, **rate}


_MODELS: dict[str, tuple[Term, dict[str, Any]]] = {
    "knife": (Term("Knife", "Couteau"), _melee("blade", "1D4+2", 15, 1)),
    "club": (Term("Club", "Gourdin"), _melee("blunt", "1D6", 15, 2)),
    "hatchet": (Term("Hatchet", "Hachette"), _melee("blade", "1D6+1", 12, 2)),
    "sabre": (Term("Sabre", "Sabre"), _melee("blade", "1D8+1", 20, 3)),
    "pocket_pistol": (Term(".32 automatic", "Automatique 7,65"), _gun("handgun", "1D8", 15, 3, 8, 99, "magazine")),
    "revolver": (Term(".38 revolver", "Revolver .38"), _gun("handgun", "1D10", 15, 2, 6, 100, "revolver")),
    "pistol": (Term(".45 automatic", "Automatique .45"), _gun("handgun", "1D10+2", 15, 1, 7, 100, "magazine")),
    "carbine": (Term("Lever carbine", "Carabine à levier"), _gun("rifle", "2D6", 50, 1, 6, 98, "tube")),
    "rifle": (Term("Bolt-action rifle", "Fusil à verrou"), _gun("rifle", "2D6+4", 100, 1, 5, 100, "bolt")),
    "shotgun": (Term("12-gauge shotgun", "Fusil de chasse"), _gun("shotgun", "4D6/2D6/1D6", 10, 2, 2, 100, "barrels")),
    "submachine_gun": (Term("Submachine gun", "Mitraillette"), _gun("automatic", "1D10+2", 20, 1, 20, 96, "magazine")),
}


def models(skills: Mapping[str, str]) -> dict[str, Weapon]:
    """`skills` has the edition's skill for each model's key, or else for its kind."""
    return {
        key: Weapon(name=name, skill=skills.get(key) or skills[figures["kind"]], **figures)
        for key, (name, figures) in _MODELS.items()
    }


def bare(name: Term, skill: str, damage: str) -> Weapon:
    return Weapon(name=name, skill=skill, kind="hands", damage=damage, bonus="full")


def missile(skill: str = "throw") -> Weapon:
    """Whatever comes to hand."""
    return Weapon(name=Term("Thrown stone", "Pierre lancée"), skill=skill, kind="blunt", damage="1D4", bonus="half")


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
        weapon = Weapon(name=self.name or "", **given)
        return weapon if self.bonus or weapon.is_firearm else weapon.but(bonus="full")
