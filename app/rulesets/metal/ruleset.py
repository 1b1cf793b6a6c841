"""The Métal adaptation, as the table meets it."""

from app.engine.rules import Rules
from app.engine.ruleset import Ruleset
from app.features.creation.stages import Creation
from app.features.delusions.reality import RealityRules
from app.features.demo.ready_made import Demo
from app.features.registry import FEATURES
from app.features.sheets.display import SheetDisplay
from app.rulesets.metal.api import MetalSheet
from app.rulesets.metal.books.books import MetalBooks
from app.rulesets.metal.creation.stages import STAGES
from app.rulesets.metal.demo import DEMO
from app.rulesets.metal.feature import OWN
from app.rulesets.metal.fights.combat import MetalCombat
from app.rulesets.metal.importer import MetalImporter
from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.rolls.calculations import ReadPool
from app.rulesets.metal.sheets import view
from app.rulesets.metal.sheets.sheet import Sheet
from app.rulesets.metal.tension.reality import DOUBT_COSTS, RealityRoll
from app.rulesets.metal.tension.tension import MetalTime
from app.words import Term, _


class MetalRules(Rules):
    display = SheetDisplay[Sheet](
        blocks=view.blocks, public_signs=view.public_signs, own_signs=view.own_signs, keeper_signs=view.keeper_signs
    )
    creation = Creation(STAGES)
    reality = RealityRules(
        lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced), DOUBT_COSTS
    )
    books = MetalBooks()
    combat = MetalCombat()
    time = MetalTime()
    importer = MetalImporter()
    demo = Demo(DEMO)


METAL = Ruleset(
    key="metal",
    name=Term("Métal", "Métal"),
    pitch=_("Pools of D6, aspects, and Tension in place of Sanity."),
    options=MetalOptions,
    rules=MetalRules,
    features=(*FEATURES, OWN),
    player_rolls=frozenset({"total", "pool"}),
    keeper_rolls=frozenset({"opposing"}),
    calculations={"roll": ReadPool},
    api_sheet=MetalSheet,
    catalogue=view.CATALOGUE,
    dashboard=view.dashboard,
)
