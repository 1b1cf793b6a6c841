"""The 7th edition, as the table meets it."""

from collections.abc import Sequence

from app.rulesets.percentile import view
from app.rulesets.percentile.body import LUCK, TRACKS
from app.rulesets.percentile.commands import KEEPER_ROLLS, PERCENTILE_COMMANDS, PLAYER_ROLLS
from app.rulesets.percentile.edition import Edition
from app.rulesets.percentile.reality import DOUBT_COSTS, RealityRoll
from app.rulesets.percentile.treatment import SetTreatment
from app.rulesets.seventh.age import AGE_DICE
from app.rulesets.seventh.api import SeventhSheet
from app.rulesets.seventh.attack import SeventhAttack
from app.rulesets.seventh.books import SeventhBooks
from app.rulesets.seventh.bouts import StartBout
from app.rulesets.seventh.calculations import GradeCheck, WorkOutOdds
from app.rulesets.seventh.casting import CastSeventhSpell, SetBelief
from app.rulesets.seventh.combat import SeventhCombat
from app.rulesets.seventh.creation import STAGES, CreateSeventhInvestigator
from app.rulesets.seventh.demo import DEMO
from app.rulesets.seventh.editing import AddSeventhInvestigator
from app.rulesets.seventh.landing import SeventhLanding
from app.rulesets.seventh.library import AddSeventhTome
from app.rulesets.seventh.mind import SeventhMind
from app.rulesets.seventh.opposed import OpposedCheck
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.reading import ResolveStudy
from app.rulesets.seventh.self_help import SelfHelp
from app.rulesets.seventh.sheet import Sheet
from app.rulesets.seventh.skill_rolls import GroupLuck, SkillCheck
from app.rulesets.seventh.time import SeventhTime
from app.table.afflictions import Expose
from app.table.books.commands import StartStudy
from app.table.characters import Sign
from app.table.fights.armour import WearArmour
from app.table.ruleset import by_type
from app.table.table import Table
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
