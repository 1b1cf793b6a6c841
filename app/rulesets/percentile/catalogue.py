"""The lists that an edition's forms offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from app.dice.notation import Expression
from app.engine.options import Options
from app.features.fights.weapons import Weapon
from app.rulesets.percentile.downtime.treatment import TREATMENTS
from app.rulesets.percentile.fights.weapons import MECHANISMS, Kind
from app.rulesets.percentile.horrors.insanity import INSANITIES
from app.rulesets.percentile.sheets.body import Condition
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key
from app.rulesets.percentile.sheets.skills import Skill
from app.words import Phrase, Term


@dataclass(frozen=True, kw_only=True)
class Catalogue:
    characteristics: ClassVar = CHARACTERISTICS
    insanities: ClassVar = INSANITIES
    treatments: ClassVar = TREATMENTS
    mechanisms: ClassVar = MECHANISMS

    options: Options
    dice: Mapping[Key, Expression]
    # Whether a characteristic is shown with its half and its fifth.
    graded_characteristics: bool = False
    # What is rolled beside skills and characteristics.
    rolls: Sequence[Term] = ()
    # The skills on every sheet, and then the same with the rare ones.
    skills: Mapping[str, Skill]
    known_skills: Mapping[str, Skill]
    groups: Mapping[str, Skill]
    never_ticked: frozenset[str]
    conditions: Mapping[Condition, Phrase]
    models: Mapping[str, Weapon]
    kinds: Mapping[Kind, Phrase]
    # What is worn in the era, with its dice.
    armours: Mapping[Term, str] = field(default_factory=dict)
    surprise: Phrase
    damage_bonus: Term
    # Hit locations.
    locations: Mapping[str, object] = field(default_factory=dict)
