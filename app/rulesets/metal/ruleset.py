"""The Métal adaptation, as the table meets it."""

from app.engine.ruleset import Ruleset, by_type
from app.features.afflictions.afflictions import Expose
from app.features.books.commands import BOOK_COMMANDS
from app.features.campaigns.shared import SHARED_COMMANDS, SHARED_ROLLS
from app.features.creation.at_random import RandomInvestigator
from app.features.fights.armour import WearArmour
from app.rulesets.metal.api import MetalSheet
from app.rulesets.metal.books.books import MetalBooks, StartReading
from app.rulesets.metal.books.library import AddCursedBook, AddMetalSpell
from app.rulesets.metal.books.reading import ResolveReading
from app.rulesets.metal.creation.stages import STAGES, CreateMetalInvestigator
from app.rulesets.metal.demo import DEMO
from app.rulesets.metal.downtime.experience import AwardExperience
from app.rulesets.metal.fights.blows import MetalAttack, MetalDamage
from app.rulesets.metal.fights.combat import MetalCombat
from app.rulesets.metal.fights.creatures import AddMetalSpecies
from app.rulesets.metal.fights.weapons import AddMetalWeapon
from app.rulesets.metal.importer import MetalLanding
from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.rolls.calculations import ReadPool
from app.rulesets.metal.rolls.effort import BuyEffort, RestoreEffort
from app.rulesets.metal.rolls.opposed import CastMetalSpell, OpposedPools
from app.rulesets.metal.rolls.rolls import PoolCheck
from app.rulesets.metal.sheets import view
from app.rulesets.metal.sheets.body import SetMetalCondition
from app.rulesets.metal.sheets.editing import AddMetalInvestigator, EditMetalSheet
from app.rulesets.metal.tension.events import SetEvents
from app.rulesets.metal.tension.reality import DOUBT_COSTS, RealityRoll
from app.rulesets.metal.tension.tension import MetalTime, SetShaken, TensionCheck
from app.words import Term, _

METAL = Ruleset(
    key="metal",
    name=Term("Métal", "Métal"),
    pitch=_("Pools of D6, aspects, and Tension in place of Sanity."),
    options=MetalOptions,
    commands=by_type(
        *SHARED_COMMANDS,
        *(AddMetalInvestigator, CreateMetalInvestigator, RandomInvestigator, EditMetalSheet),
        *(PoolCheck, RestoreEffort, BuyEffort),
        *(TensionCheck, SetShaken, SetEvents),
        *(OpposedPools, AwardExperience, Expose),
        *(AddMetalSpecies, AddMetalWeapon, MetalAttack, MetalDamage, SetMetalCondition, WearArmour),
        *BOOK_COMMANDS,
        *(AddCursedBook, AddMetalSpell, StartReading, ResolveReading, CastMetalSpell),
    ),
    player_rolls=SHARED_ROLLS | {"pool"},
    keeper_rolls=frozenset({"opposing"}),
    calculations={"roll": ReadPool},
    api_sheet=MetalSheet,
    time=MetalTime(),
    books=MetalBooks(),
    combat=MetalCombat(),
    landing=MetalLanding(),
    creation=STAGES,
    reality_roll=lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced),
    doubt_costs=DOUBT_COSTS,
    demo=DEMO,
    blocks=view.blocks,
    public_signs=view.public_signs,
    own_signs=view.own_signs,
    keeper_signs=view.keeper_signs,
    catalogue=view.CATALOGUE,
    dashboard=view.dashboard,
)
