"""Edition 5.5, as the table meets it."""

from app.engine.rules import Rules
from app.engine.ruleset import Ruleset
from app.features.creation.stages import Creation
from app.features.delusions.reality import RealityRules
from app.features.demo.ready_made import Demo
from app.features.registry import FEATURES
from app.features.sheets.display import SheetDisplay
from app.rulesets.classic.api import ClassicSheet
from app.rulesets.classic.books.books import ClassicBooks
from app.rulesets.classic.calculations import GradeRoll, WorkOutResistance, WorkOutShot
from app.rulesets.classic.creation.stages import STAGES
from app.rulesets.classic.demo import DEMO
from app.rulesets.classic.downtime.time import ClassicTime
from app.rulesets.classic.feature import OWN
from app.rulesets.classic.fights.combat import ClassicCombat
from app.rulesets.classic.importer import ClassicImporter
from app.rulesets.classic.options import ClassicOptions
from app.rulesets.classic.sanity.mind import ClassicMind
from app.rulesets.classic.sheets.body import FIVEFOLD
from app.rulesets.classic.sheets.locations import LOCATIONS
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile import view
from app.rulesets.percentile.feature import KEEPER_ROLLS, PERCENTILE, PLAYER_ROLLS
from app.rulesets.percentile.sanity.reality import DOUBT_COSTS, RealityRoll
from app.words import Term, _


class ClassicRules(Rules):
    display = SheetDisplay[Sheet](
        blocks=view.blocks,
        public_signs=view.public_signs,
        own_signs=lambda sheet: [*view.own_signs(sheet), *sheet.symptom()],
        keeper_signs=lambda sheet, table: [*view.keeper_signs(sheet, table), *sheet.symptom()],
    )
    creation = Creation(STAGES)
    mind = ClassicMind()
    reality = RealityRules(
        lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced), DOUBT_COSTS
    )
    books = ClassicBooks()
    combat = ClassicCombat()
    time = ClassicTime()
    importer = ClassicImporter()
    demo = Demo(DEMO)


CLASSIC = Ruleset(
    key="classic",
    name=Term("Edition 5.5", "Édition 5.5"),
    pitch=_("Characteristics from 3 to 18, the resistance roll, and hit locations if you like."),
    options=ClassicOptions,
    rules=ClassicRules,
    features=(*FEATURES, PERCENTILE, OWN),
    family="percentile",
    player_rolls=PLAYER_ROLLS | {"hits", "location", "resistance"},
    keeper_rolls=KEEPER_ROLLS,
    calculations={"check": GradeRoll, "resistance": WorkOutResistance, "shot": WorkOutShot},
    api_sheet=ClassicSheet,
    dashboard=view.dashboard,
    catalogue=view.catalogue(Sheet, ClassicCombat(), [name for name, _of in FIVEFOLD.values()])
    | {"locations": LOCATIONS, "graded_characteristics": False},
)
