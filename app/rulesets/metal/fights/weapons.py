"""A weapon is a skill and a threat."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from app.content import load
from app.engine.cells import number_in
from app.engine.characters import Character
from app.engine.models.fields import WHOLE, Name
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.things import Visibility
from app.features.fights import weapons
from app.features.fights.weapons import AddWeapon, Armoury
from app.rulesets.metal.sheets.sheet import Sheet, known_skills
from app.rulesets.metal.sheets.skills import SKILLS, MetalSkills, check_skills, known_skill, skill_key
from app.words import Term, Words, _, term

_THREAT = _("threat")
Threat = Annotated[int, Field(ge=0, le=20), WHOLE]


class Weapon(weapons.Weapon, tag="metal.weapon"):
    visibility: ClassVar = Visibility(owner=("name", "skill", "threat"))

    threat: int

    def figures(self, holder: Character, keeper: bool) -> Sequence[Words]:
        threat = _("threat {n}", n=self.threat)
        return [holder.skill(self.skill).name, threat] if isinstance(holder, Sheet) else [threat]


FISTS = Weapon(name=term("Unarmed"), skill="brawler", threat=0)
MODELS = load("metal/weapons", dict[str, Weapon])


class AddMetalWeapon(AddWeapon):
    """Give a weapon, from a `model` or from its figures, or change one."""

    skill: Name | None = None
    threat: Threat | None = None

    def written(self, play: Play, holder: Character, old: weapons.Weapon | None) -> Weapon:
        weapon = old if isinstance(old, Weapon) else FISTS
        threat = weapon.threat if self.threat is None else self.threat
        skill = known_skill(known_skills(play.table), self.skill) if self.skill else weapon.skill
        return weapon.but(skill=skill, threat=threat)


class MetalArmoury(Armoury):
    columns = (_("skill"), _THREAT)
    example = _("Boat hook; Swordsman; 2")

    def read(
        self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: weapons.Weapon | None
    ) -> Weapon:
        (skill, threat), known = cells, {**SKILLS, **MetalSkills().entries(rules)}
        weapon = old if isinstance(old, Weapon) else FISTS
        return weapon.but(
            name=name,
            skill=skill_key(known, skill) or skill or weapon.skill,
            threat=number_in(threat, _THREAT, 0, 20, weapon.threat if old else None),
        )

    def check(self, rules: Rules, entry: weapons.Weapon, cells: Sequence[str]) -> None:
        check_skills(rules, [entry.skill])
