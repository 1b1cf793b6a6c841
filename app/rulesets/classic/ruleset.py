"""Edition 5.5, as the table meets it."""

from app.engine.ruleset import by_type
from app.rulesets.classic.api import ClassicSheet
from app.rulesets.classic.books.books import ClassicBooks, StartClassicStudy
from app.rulesets.classic.books.library import AddClassicTome
from app.rulesets.classic.books.magic import CastClassicSpell
from app.rulesets.classic.books.reading import ResolveClassicStudy
from app.rulesets.classic.calculations import GradeRoll, WorkOutResistance, WorkOutShot
from app.rulesets.classic.creation.stages import STAGES, CreateClassicInvestigator
from app.rulesets.classic.demo import DEMO
from app.rulesets.classic.downtime.time import ClassicTime
from app.rulesets.classic.fights.attack import ClassicAttack
from app.rulesets.classic.fights.combat import ClassicCombat, WearClassicArmour
from app.rulesets.classic.fights.hazards import Fall, Poison, Suffocate
from app.rulesets.classic.importer import ClassicLanding
from app.rulesets.classic.options import ClassicOptions
from app.rulesets.classic.rolls.checks import ClassicCheck
from app.rulesets.classic.rolls.resistance import ResistanceRoll
from app.rulesets.classic.sanity.mind import ClassicMind, StartClassicBout
from app.rulesets.classic.sheets.body import FIVEFOLD
from app.rulesets.classic.sheets.editing import AddClassicInvestigator, SetTherapy
from app.rulesets.classic.sheets.locations import LOCATIONS
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile import view
from app.rulesets.percentile.commands import KEEPER_ROLLS, PERCENTILE_COMMANDS, PLAYER_ROLLS
from app.rulesets.percentile.edition import Edition
from app.rulesets.percentile.sanity.reality import DOUBT_COSTS, RealityRoll
from app.words import Term, _

CLASSIC: Edition[Sheet] = Edition(
    key="classic",
    name=Term("Edition 5.5", "Édition 5.5"),
    pitch=_("Characteristics from 3 to 18, the resistance roll, and hit locations if you like."),
    options=ClassicOptions,
    commands=by_type(
        *PERCENTILE_COMMANDS,
        *(
            AddClassicInvestigator,
            CreateClassicInvestigator,
            ClassicCheck,
            ResistanceRoll,
            StartClassicBout,
            SetTherapy,
        ),
        *(StartClassicStudy, AddClassicTome, ResolveClassicStudy, CastClassicSpell),
        *(ClassicAttack, WearClassicArmour, Fall, Poison, Suffocate),
    ),
    player_rolls=PLAYER_ROLLS | {"hits", "location", "resistance"},
    keeper_rolls=KEEPER_ROLLS,
    calculations={"check": GradeRoll, "resistance": WorkOutResistance, "shot": WorkOutShot},
    api_sheet=ClassicSheet,
    time=ClassicTime(),
    books=ClassicBooks(),
    combat=ClassicCombat(),
    landing=ClassicLanding(),
    creation=STAGES,
    mind=ClassicMind(),
    reality_roll=lambda investigator, forced: RealityRoll(investigator=investigator, forced=forced),
    doubt_costs=DOUBT_COSTS,
    demo=DEMO,
    blocks=view.blocks,
    dashboard=view.dashboard,
    public_signs=view.public_signs,
    own_signs=lambda sheet: [*view.own_signs(sheet), *sheet.symptom()],
    keeper_signs=lambda sheet, table: [*view.keeper_signs(sheet, table), *sheet.symptom()],
    catalogue=view.catalogue(Sheet, ClassicCombat(), [name for name, _of in FIVEFOLD.values()])
    | {"locations": LOCATIONS, "graded_characteristics": False},
)
