"""The 7th edition, as the table meets it."""

from collections.abc import Sequence

from app.engine.characters import Sign
from app.engine.ruleset import by_type
from app.engine.table import Table
from app.features.afflictions.afflictions import Expose
from app.features.books.commands import StartStudy
from app.features.fights.armour import WearArmour
from app.rulesets.percentile import view
from app.rulesets.percentile.commands import KEEPER_ROLLS, PERCENTILE_COMMANDS, PLAYER_ROLLS
from app.rulesets.percentile.downtime.treatment import SetTreatment
from app.rulesets.percentile.edition import Edition
from app.rulesets.percentile.sanity.reality import DOUBT_COSTS, RealityRoll
from app.rulesets.percentile.sheets.body import LUCK, TRACKS
from app.rulesets.seventh.api import SeventhSheet
from app.rulesets.seventh.books.books import SeventhBooks
from app.rulesets.seventh.books.casting import CastSeventhSpell, SetBelief
from app.rulesets.seventh.books.library import AddSeventhTome
from app.rulesets.seventh.books.reading import ResolveStudy
from app.rulesets.seventh.creation.age import AGE_DICE
from app.rulesets.seventh.creation.stages import STAGES, CreateSeventhInvestigator
from app.rulesets.seventh.demo import DEMO
from app.rulesets.seventh.downtime.self_help import SelfHelp
from app.rulesets.seventh.downtime.time import SeventhTime
from app.rulesets.seventh.fights.attack import SeventhAttack
from app.rulesets.seventh.fights.combat import SeventhCombat
from app.rulesets.seventh.importer import SeventhLanding
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.rolls.calculations import GradeCheck, WorkOutOdds
from app.rulesets.seventh.rolls.opposed import OpposedCheck
from app.rulesets.seventh.rolls.skill_rolls import GroupLuck, SkillCheck
from app.rulesets.seventh.sanity.bouts import StartBout
from app.rulesets.seventh.sanity.mind import SeventhMind
from app.rulesets.seventh.sheets.editing import AddSeventhInvestigator
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Term, _


def _keeper_signs(sheet: Sheet, table: Table) -> Sequence[Sign]:
    return [*view.keeper_signs(sheet, table), *([] if sheet.believer else [Sign(_("Non-believer"), "quiet")])]


SEVENTH = Edition(
    key="seventh",
    name=Term("7th edition", "7e édition"),
    pitch=_("Percentile skills, Luck, pushed rolls and Sanity."),
    options=SeventhOptions,
    commands=by_type(
        *PERCENTILE_COMMANDS,
        *(AddSeventhInvestigator, CreateSeventhInvestigator, SkillCheck, OpposedCheck, GroupLuck, StartBout, Expose),
        *(StartStudy, AddSeventhTome, ResolveStudy, CastSeventhSpell, SetBelief),
        *(SelfHelp, SetTreatment, SeventhAttack, WearArmour),
    ),
    player_rolls=PLAYER_ROLLS | set(AGE_DICE),
    keeper_rolls=KEEPER_ROLLS | {"opposing", "hours", "backlash"},
    calculations={"check": GradeCheck, "odds": WorkOutOdds},
    api_sheet=SeventhSheet,
    time=SeventhTime(),
    books=SeventhBooks(),
    combat=SeventhCombat(),
    landing=SeventhLanding(),
    creation=STAGES,
    mind=SeventhMind(),
    reality_roll=lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced),
    doubt_costs=DOUBT_COSTS,
    demo=DEMO,
    blocks=view.blocks,
    dashboard=view.dashboard,
    public_signs=view.public_signs,
    own_signs=view.own_signs,
    keeper_signs=_keeper_signs,
    catalogue=view.catalogue(Sheet, SeventhCombat(), rolls=[TRACKS[LUCK][0]]) | {"graded_characteristics": True},
)
