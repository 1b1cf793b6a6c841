"""A weapon is a skill and a threat."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from app.content import load
from app.engine.characters import Character
from app.engine.models.fields import WHOLE, Name
from app.engine.play import Play
from app.engine.things import Visibility
from app.features.fights import weapons
from app.features.fights.weapons import AddWeapon
from app.rulesets.metal.sheets.sheet import Sheet
from app.rulesets.metal.sheets.skills import SKILLS, known_skill
from app.words import Words, _, term

Threat = Annotated[int, Field(ge=0, le=20), WHOLE]


class Weapon(weapons.Weapon, tag="metal.weapon"):
    visibility: ClassVar = Visibility(owner=("name", "skill", "threat"))

    threat: int

    def figures(self, holder: Character, keeper: bool) -> Sequence[Words]:
        threat = _("threat {n}", n=self.threat)
        return [SKILLS[self.skill].name, threat] if isinstance(holder, Sheet) else [threat]


FISTS = Weapon(name=term("Unarmed"), skill="brawler", threat=0)
MODELS = load("metal/weapons", dict[str, Weapon])


class AddMetalWeapon(AddWeapon):
    """Give a weapon, from a `model` or from its figures, or change one."""

    skill: Name | None = None
    threat: Threat | None = None

    def written(self, play: Play, holder: Character, old: weapons.Weapon | None) -> Weapon:
        weapon = old if isinstance(old, Weapon) else FISTS
        threat = weapon.threat if self.threat is None else self.threat
        return weapon.but(skill=known_skill(self.skill or weapon.skill), threat=threat)
