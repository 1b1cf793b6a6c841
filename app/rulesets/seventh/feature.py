"""What this ruleset adds to the features."""

from collections.abc import Sequence

from app.engine.characters import Sign
from app.engine.feature import Feature
from app.engine.table import Table
from app.engine.views.layout import Dialog
from app.features.afflictions.afflictions import Expose
from app.features.books.commands import StartStudy
from app.features.creation.stages import Creation
from app.features.demo.ready_made import Demo
from app.features.sheets.display import SheetDisplay
from app.features.sheets.views import party_dialog
from app.rulesets.percentile.creation.trades import trades_of
from app.rulesets.percentile.downtime.treatment import SetTreatment
from app.rulesets.percentile.sheets import view
from app.rulesets.seventh.books.books import SeventhBooks
from app.rulesets.seventh.books.casting import CastSeventhSpell, SetBelief
from app.rulesets.seventh.books.library import AddSeventhTome
from app.rulesets.seventh.books.reading import ResolveStudy
from app.rulesets.seventh.creation.stages import STAGES, CreateSeventhInvestigator
from app.rulesets.seventh.downtime.self_help import SelfHelp
from app.rulesets.seventh.downtime.time import SeventhTime
from app.rulesets.seventh.era_lists import EraArmoury, EraTrades, EraWealth
from app.rulesets.seventh.fights.armour import WearSeventhArmour
from app.rulesets.seventh.fights.combat import SeventhCombat
from app.rulesets.seventh.fights.healing import Healing
from app.rulesets.seventh.fights.wounds import Wounding
from app.rulesets.seventh.horrors.bout_tables import BoutsAlone, BoutsInCompany
from app.rulesets.seventh.horrors.bouts import StartBout
from app.rulesets.seventh.horrors.mind import SeventhMind
from app.rulesets.seventh.imports import SeventhImporter
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.opposed import OpposedCheck
from app.rulesets.seventh.rolls.skill_checks import GroupLuck, SkillCheck
from app.rulesets.seventh.scenarios import SeventhProse, SeventhTalents
from app.rulesets.seventh.sheets.editing import AddSeventhInvestigator
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import _


def _keeper_signs(sheet: Sheet, table: Table) -> Sequence[Sign]:
    return [*view.keeper_signs(sheet, table), *([] if sheet.believer else [Sign(_("Non-believer"), "quiet")])]


OWN = Feature(
    commands=[
        AddSeventhInvestigator,
        CreateSeventhInvestigator,
        SkillCheck,
        OpposedCheck,
        GroupLuck,
        StartBout,
        Expose,
        StartStudy,
        AddSeventhTome,
        ResolveStudy,
        CastSeventhSpell,
        SetBelief,
        SelfHelp,
        SetTreatment,
        WearSeventhArmour,
    ],
    dialogs=[Dialog("rolls/dialogs/opposed.html", party_dialog, title=_("Opposed roll"))],
    parts=[
        SheetDisplay[Sheet](
            blocks=view.blocks, public_signs=view.public_signs, own_signs=view.own_signs, keeper_signs=_keeper_signs
        ),
        Creation(STAGES),
        EraTrades(trades_of("seventh")),
        EraArmoury(),
        EraWealth(),
        BoutsInCompany(),
        BoutsAlone(),
        Edges(),
        Wounding(),
        Healing(),
        SeventhMind(),
        SeventhBooks(),
        SeventhCombat(),
        SeventhTime(),
        SeventhImporter(),
        SeventhProse(),
        SeventhTalents(),
        Demo.load("seventh/investigators"),
    ],
)
