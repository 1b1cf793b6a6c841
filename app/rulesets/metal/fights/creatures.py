"""A Métal creature: a few scores, a threat, armour, and the Tension it inflicts."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from pydantic import Field

from app.engine.characters import Track
from app.engine.commands import Made
from app.engine.models.fields import WHOLE, Label, Percentage
from app.engine.play import Play
from app.features.fights import creatures
from app.features.fights.bestiary import AddSpecies
from app.rulesets.metal.fights.weapons import Threat, Weapon
from app.rulesets.metal.options import options
from app.rulesets.metal.sheets.body import MetalBody
from app.rulesets.metal.sheets.sheet import COUNTERS, EFFORT
from app.words import Words, _, term

Dice = Annotated[int, Field(ge=0, le=30), WHOLE]


class Creature(MetalBody, creatures.Creature, tag="metal.creature"):
    attack: int
    defence: int
    effort: int
    fatigue: int = 0

    def tracks(self) -> Sequence[Track]:
        return [Track("fatigue", COUNTERS["fatigue"], self.fatigue), Track("effort", EFFORT, self.effort)]

    def numbers(self) -> Sequence[Track]:
        return self.tracks()

    def adjusted(self, key: str, by: int) -> Self:
        return self.but(**{key: min(999, max(0, self.number(key).current + by))})

    def figures(self) -> Sequence[Words]:
        return [_("attack {n}D", n=self.attack), _("defence {n}D", n=self.defence)]


class Species(creatures.Species, tag="metal.species"):
    attack: int
    defence: int
    weapon: str
    threat: int
    armour: int
    tension: int

    def figures(self) -> Sequence[Words]:
        said = (
            (True, _("attack {n}D", n=self.attack)),
            (True, _("defence {n}D", n=self.defence)),
            (True, _("threat {n}", n=self.threat)),
            (self.armour, _("armour {n}", n=self.armour)),
            (self.tension, _("{n} Tension", n=self.tension)),
        )
        return [phrase for shown, phrase in said if shown]

    def horror(self) -> Mapping[str, object] | None:
        fields = {"type": "tension_check", "boxes": self.tension, "resist": True, "source": self.name}
        return fields if self.tension else None

    def spawn(self, play: Play, name: str) -> Creature:
        scores = self.model_dump(include={"attack", "defence", "armour"})
        creature = play.add(Creature(name=name, species=self.id, effort=options(play.table).scene_effort, **scores))
        weapon = self.weapon or term("Attack")
        play.add(Weapon(owner=creature.id, name=weapon, skill="brawler", threat=self.threat))
        return creature


class AddMetalSpecies(AddSpecies):
    """Write a creature or a character in the bestiary, or with `species` rewrite one."""

    attack: Dice = Field(default=3, description="Dice. It is also its place in the order.")
    defence: Dice = 3
    weapon: Label = ""
    threat: Threat = 0
    armour: Threat = 0
    tension: Percentage = Field(default=0, description="The boxes that seeing it ticks.")

    def apply(self, play: Play) -> Made:
        return self.write(play, Species)
