"""What can be corrected. A field that is not sent stays as it was read, and one that is null is emptied."""

from typing import Annotated

from pydantic import Field

from app.engine.models.fields import WHOLE, Age, DiceText, Label, Lines, LongText, Name, Percentage, Score
from app.engine.models.tagged import Frozen
from app.features.imports.limits import HIGHEST_POINTS, LONGEST_LIST
from app.features.imports.preview import Edition, Key, Kind

Amount = Annotated[int, Field(ge=0, le=HIGHEST_POINTS), WHOLE]
# In the file, from 1.
Place = Annotated[int, Field(ge=1, le=LONGEST_LIST)]


class WeaponCorrection(Frozen):
    name: Name | None = None
    chance: Score | None = None
    damage: DiceText | None = None


class Correction(Frozen):
    skip: bool = False
    name: Name | None = None
    loss: DiceText | None = None

    kind: Kind | None = None
    ruleset: Edition | None = None
    occupation: Label | None = None
    age: Age | None = None
    characteristics: dict[Key, DiceText | None] = {}
    sanity: Percentage | None = None
    hit_points: Annotated[Amount, Field(ge=1)] | None = None
    hit_points_left: Amount | None = None
    magic_points: Amount | None = None
    luck: Score | None = None
    armour: DiceText | None = None
    attacks_per_round: Annotated[Score, Field(ge=1)] | None = None
    skills: dict[Place, Score | None] = {}
    # Those that were missed: “Listen 50, Swim 40”.
    more_skills: LongText | None = None
    # A place past the last adds one, and an emptied name takes one away.
    weapons: dict[Place, WeaponCorrection] = {}

    tongue: Label | None = None
    mythos_initial: Percentage | None = None
    mythos_full: Percentage | None = None
    occult: Percentage | None = None
    rating: Score | None = None
    weeks: Score | None = None

    # Of a character or a book, one to a line.
    spells: Lines | None = None

    def given(self, *fields: str) -> dict[str, object]:
        return {name: getattr(self, name) for name in fields if name in self.model_fields_set}
