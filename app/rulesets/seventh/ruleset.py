"""The 7th edition, as the table meets it."""

from collections.abc import Sequence

from app.engine.characters import Sign
from app.engine.rules import Rules
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.features.creation.stages import Creation
from app.features.delusions.reality import RealityRules
from app.features.demo.ready_made import Demo
from app.features.registry import FEATURES
from app.features.sheets.display import SheetDisplay
from app.rulesets.percentile import view
from app.rulesets.percentile.feature import KEEPER_ROLLS, PERCENTILE, PLAYER_ROLLS
from app.rulesets.percentile.sanity.reality import DOUBT_COSTS, RealityRoll
from app.rulesets.percentile.sheets.body import LUCK, TRACKS
from app.rulesets.seventh.api import SeventhSheet
from app.rulesets.seventh.books.books import SeventhBooks
from app.rulesets.seventh.creation.age import AGE_DICE
from app.rulesets.seventh.creation.stages import STAGES
from app.rulesets.seventh.demo import DEMO
from app.rulesets.seventh.downtime.time import SeventhTime
from app.rulesets.seventh.feature import OWN
from app.rulesets.seventh.fights.combat import SeventhCombat
from app.rulesets.seventh.importer import SeventhImporter
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.rolls.calculations import GradeCheck, WorkOutOdds
from app.rulesets.seventh.sanity.mind import SeventhMind
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Term, _


def _keeper_signs(sheet: Sheet, table: Table) -> Sequence[Sign]:
    return [*view.keeper_signs(sheet, table), *([] if sheet.believer else [Sign(_("Non-believer"), "quiet")])]


class SeventhRules(Rules):
    display = SheetDisplay[Sheet](
        blocks=view.blocks, public_signs=view.public_signs, own_signs=view.own_signs, keeper_signs=_keeper_signs
    )
    creation = Creation(STAGES)
    mind = SeventhMind()
    reality = RealityRules(
        lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced), DOUBT_COSTS
    )
    books = SeventhBooks()
    combat = SeventhCombat()
    time = SeventhTime()
    importer = SeventhImporter()
    demo = Demo(DEMO)


SEVENTH = Ruleset(
    key="seventh",
    name=Term("7th edition", "7e édition"),
    pitch=_("Percentile skills, Luck, pushed rolls and Sanity."),
    options=SeventhOptions,
    rules=SeventhRules,
    features=(*FEATURES, PERCENTILE, OWN),
    family="percentile",
    player_rolls=PLAYER_ROLLS | set(AGE_DICE),
    keeper_rolls=KEEPER_ROLLS | {"opposing", "hours", "backlash"},
    calculations={"check": GradeCheck, "odds": WorkOutOdds},
    api_sheet=SeventhSheet,
    dashboard=view.dashboard,
    catalogue=view.catalogue(Sheet, SeventhCombat(), rolls=[TRACKS[LUCK][0]]) | {"graded_characteristics": True},
)
