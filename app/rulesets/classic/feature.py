"""What this ruleset adds to the features."""

from app.engine.feature import Feature
from app.rulesets.classic.books.books import StartClassicStudy
from app.rulesets.classic.books.library import AddClassicTome
from app.rulesets.classic.books.magic import CastClassicSpell
from app.rulesets.classic.books.reading import ResolveClassicStudy
from app.rulesets.classic.creation.stages import CreateClassicInvestigator
from app.rulesets.classic.fights.attack import ClassicAttack
from app.rulesets.classic.fights.combat import WearClassicArmour
from app.rulesets.classic.fights.hazards import Fall, Poison, Suffocate
from app.rulesets.classic.rolls.checks import ClassicCheck
from app.rulesets.classic.rolls.resistance import ResistanceRoll
from app.rulesets.classic.sanity.mind import StartClassicBout
from app.rulesets.classic.sheets.editing import AddClassicInvestigator, SetTherapy

OWN = Feature(
    commands=(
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
    )
)
