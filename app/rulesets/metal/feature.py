"""What this ruleset adds to the features."""

from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.afflictions.afflictions import Expose
from app.features.creation.stages import Creation
from app.features.delusions.reality import RealityRules
from app.features.demo.ready_made import Demo
from app.features.fights.armour import WearArmour
from app.features.sheets.display import SheetDisplay
from app.features.sheets.views import party_dialog
from app.rulesets.metal.books.books import MetalBooks, StartReading
from app.rulesets.metal.books.library import AddCursedBook, AddMetalSpell
from app.rulesets.metal.books.reading import ResolveReading
from app.rulesets.metal.creation.stages import STAGES, CreateMetalInvestigator
from app.rulesets.metal.creation.trades import MetalTrades
from app.rulesets.metal.delusions import DOUBT_COSTS, RealityRoll
from app.rulesets.metal.downtime.experience import AwardExperience
from app.rulesets.metal.fights.blows import MetalAttack, MetalDamage
from app.rulesets.metal.fights.combat import MetalCombat
from app.rulesets.metal.fights.creatures import AddMetalSpecies
from app.rulesets.metal.fights.false_blows import FalseBlows
from app.rulesets.metal.fights.weapons import AddMetalWeapon, MetalArmoury
from app.rulesets.metal.horrors.dread import DREAD
from app.rulesets.metal.horrors.events import EventList, SetEvents
from app.rulesets.metal.horrors.tension import MetalTime, SetShaken, TensionCheck
from app.rulesets.metal.imports import MetalImporter
from app.rulesets.metal.rolls.effort import BuyEffort, RestoreEffort
from app.rulesets.metal.rolls.opposed import CastMetalSpell, OpposedPools
from app.rulesets.metal.rolls.rolls import PoolCheck
from app.rulesets.metal.scenarios import MetalProse, MetalTalents
from app.rulesets.metal.sheets import view
from app.rulesets.metal.sheets.body import SetMetalCondition
from app.rulesets.metal.sheets.editing import AddMetalInvestigator, EditMetalSheet
from app.rulesets.metal.sheets.sheet import Sheet
from app.rulesets.metal.sheets.skills import MetalSkills
from app.rulesets.metal.sheets.view import events_dialog, suggestion_slots
from app.words import _

OWN = Feature(
    things=[EventList, FalseBlows],
    commands=[
        AddMetalInvestigator,
        CreateMetalInvestigator,
        EditMetalSheet,
        PoolCheck,
        RestoreEffort,
        BuyEffort,
        TensionCheck,
        SetShaken,
        SetEvents,
        OpposedPools,
        AwardExperience,
        Expose,
        AddMetalSpecies,
        AddMetalWeapon,
        MetalAttack,
        MetalDamage,
        SetMetalCondition,
        WearArmour,
        AddCursedBook,
        AddMetalSpell,
        StartReading,
        ResolveReading,
        CastMetalSpell,
    ],
    regions={"keeper": suggestion_slots},
    sections=Sections("rolls/effort_button.html", {"act_bar": 10}),
    dialogs=[
        Dialog("rolls/dialogs/opposed.html", party_dialog, title=_("Opposed roll")),
        Dialog("horrors/dialogs/events.html", events_dialog),
    ],
    parts=[
        SheetDisplay[Sheet](
            blocks=view.blocks, public_signs=view.public_signs, own_signs=view.own_signs, keeper_signs=view.keeper_signs
        ),
        Creation(STAGES),
        MetalSkills(),
        MetalTrades(),
        MetalArmoury(),
        RealityRules(
            lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced),
            DOUBT_COSTS,
            "tension_check",
        ),
        DREAD,
        MetalBooks(),
        MetalCombat(),
        MetalTime(),
        MetalImporter(),
        MetalProse(),
        MetalTalents(),
        Demo.load("metal/investigators"),
    ],
)
