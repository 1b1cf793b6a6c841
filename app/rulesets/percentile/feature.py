"""What both editions add to the features."""

from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.delusions.reality import RealityRules
from app.rulesets.percentile.books.spells import AddPercentileSpell
from app.rulesets.percentile.delusions import DOUBT_COSTS, RealityRoll
from app.rulesets.percentile.downtime.development import DevelopmentPhase
from app.rulesets.percentile.downtime.dialogs import treatment_dialog
from app.rulesets.percentile.downtime.treatment import Treatment
from app.rulesets.percentile.fights.armoury import AddPercentileWeapon
from app.rulesets.percentile.fights.care import SetConvalescence, Tend
from app.rulesets.percentile.fights.creatures import AddPercentileSpecies
from app.rulesets.percentile.fights.dialogs import tend_dialog
from app.rulesets.percentile.fights.false_wounds import FalseWounds
from app.rulesets.percentile.fights.guns import RecoverWeapon, Reload
from app.rulesets.percentile.fights.weapon_list import PercentileArmoury
from app.rulesets.percentile.fights.wounds import Damage, SetCondition
from app.rulesets.percentile.horrors.bouts import EndBout
from app.rulesets.percentile.horrors.dread import DREAD
from app.rulesets.percentile.horrors.insanity import SetInsanity
from app.rulesets.percentile.horrors.recovery import AwardSanity
from app.rulesets.percentile.horrors.sanity import SanityCheck
from app.rulesets.percentile.sheets.editing import EditPercentileSheet
from app.rulesets.percentile.sheets.skill_list import Skills
from app.rulesets.percentile.sheets.view import own_skills_slot

PERCENTILE = Feature(
    things=[Treatment, FalseWounds],
    commands=[
        EditPercentileSheet,
        AddPercentileSpell,
        DevelopmentPhase,
        SanityCheck,
        SetInsanity,
        EndBout,
        AwardSanity,
        Damage,
        SetCondition,
        Tend,
        SetConvalescence,
        AddPercentileSpecies,
        AddPercentileWeapon,
        Reload,
        RecoverWeapon,
    ],
    regions={"keeper": own_skills_slot},
    sections=Sections("downtime/treatment_button.html", {"sheet_tools": 30}),
    dialogs=[
        Dialog("downtime/dialogs/treatment.html", treatment_dialog),
        Dialog("fights/dialogs/tend.html", tend_dialog, KEEPER_OR_PLAYER),
    ],
    parts=[
        RealityRules(
            lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced),
            DOUBT_COSTS,
            "sanity_check",
        ),
        DREAD,
        Skills(),
        PercentileArmoury(),
    ],
)
_FIGHT_ROLLS = {"defence", "damage", "impale", "bonus", "con", "healing"}
PLAYER_ROLLS = frozenset(
    {"total", "check", "loss", "idea", "gain", "improvement", "treatment", "magic_points", "power", *_FIGHT_ROLLS}
)
KEEPER_ROLLS = frozenset({"duration", "bout", "rounds"})
