"""What this ruleset adds to the features."""

from app.engine.feature import Feature
from app.engine.views.layout import Dialog
from app.features.creation.stages import Creation
from app.features.demo.ready_made import Demo
from app.features.fights.dialogs import everyone_dialog
from app.features.sheets.display import SheetDisplay
from app.rulesets.classic.books.books import ClassicBooks, StartClassicStudy
from app.rulesets.classic.books.library import AddClassicTome
from app.rulesets.classic.books.magic import CastClassicSpell
from app.rulesets.classic.books.reading import ResolveClassicStudy
from app.rulesets.classic.creation.stages import STAGES, CreateClassicInvestigator
from app.rulesets.classic.downtime.time import ClassicTime
from app.rulesets.classic.fights.attack import ClassicAttack
from app.rulesets.classic.fights.combat import ClassicCombat, WearClassicArmour
from app.rulesets.classic.fights.hazards import Fall, Poison, Suffocate
from app.rulesets.classic.horrors.bout_tables import LongBouts, ShortBouts
from app.rulesets.classic.horrors.mind import ClassicMind, StartClassicBout
from app.rulesets.classic.imports import ClassicImporter
from app.rulesets.classic.rolls.checks import ClassicCheck
from app.rulesets.classic.rolls.resistance import ResistanceRoll
from app.rulesets.classic.scenarios import ClassicProse, ClassicTalents
from app.rulesets.classic.sheets.editing import AddClassicInvestigator, SetTherapy
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.creation.trades import Trades, trades_of
from app.rulesets.percentile.sheets import view
from app.words import _

OWN = Feature(
    commands=[
        AddClassicInvestigator,
        CreateClassicInvestigator,
        ClassicCheck,
        ResistanceRoll,
        StartClassicBout,
        SetTherapy,
        StartClassicStudy,
        AddClassicTome,
        ResolveClassicStudy,
        CastClassicSpell,
        ClassicAttack,
        WearClassicArmour,
        Fall,
        Poison,
        Suffocate,
    ],
    dialogs=[
        Dialog("fights/dialogs/hazards.html", everyone_dialog),
        Dialog("rolls/dialogs/resistance.html", everyone_dialog, title=_("Resistance roll")),
    ],
    parts=[
        SheetDisplay[Sheet](
            blocks=view.blocks,
            public_signs=view.public_signs,
            own_signs=lambda sheet: [*view.own_signs(sheet), *sheet.as_its_player_knows().symptom()],
            keeper_signs=lambda sheet, table: [*view.keeper_signs(sheet, table), *sheet.symptom()],
        ),
        Creation(STAGES),
        Trades(trades_of("classic")),
        ShortBouts(),
        LongBouts(),
        ClassicMind(),
        ClassicBooks(),
        ClassicCombat(),
        ClassicTime(),
        ClassicImporter(),
        ClassicProse(),
        ClassicTalents(),
        Demo.load("classic/investigators"),
    ],
)
