"""What this ruleset adds to the features."""

from app.engine.feature import Feature
from app.features.afflictions.afflictions import Expose
from app.features.fights.armour import WearArmour
from app.rulesets.metal.books.books import StartReading
from app.rulesets.metal.books.library import AddCursedBook, AddMetalSpell
from app.rulesets.metal.books.reading import ResolveReading
from app.rulesets.metal.creation.stages import CreateMetalInvestigator
from app.rulesets.metal.downtime.experience import AwardExperience
from app.rulesets.metal.fights.blows import MetalAttack, MetalDamage
from app.rulesets.metal.fights.creatures import AddMetalSpecies
from app.rulesets.metal.fights.weapons import AddMetalWeapon
from app.rulesets.metal.rolls.effort import BuyEffort, RestoreEffort
from app.rulesets.metal.rolls.opposed import CastMetalSpell, OpposedPools
from app.rulesets.metal.rolls.rolls import PoolCheck
from app.rulesets.metal.sheets.body import SetMetalCondition
from app.rulesets.metal.sheets.editing import AddMetalInvestigator, EditMetalSheet
from app.rulesets.metal.tension.events import EventList, SetEvents
from app.rulesets.metal.tension.tension import SetShaken, TensionCheck

OWN = Feature(
    things=[EventList],
    commands=(
        *(AddMetalInvestigator, CreateMetalInvestigator, EditMetalSheet),
        *(PoolCheck, RestoreEffort, BuyEffort),
        *(TensionCheck, SetShaken, SetEvents),
        *(OpposedPools, AwardExperience, Expose),
        *(AddMetalSpecies, AddMetalWeapon, MetalAttack, MetalDamage, SetMetalCondition, WearArmour),
        *(AddCursedBook, AddMetalSpell, StartReading, ResolveReading, CastMetalSpell),
    ),
)
