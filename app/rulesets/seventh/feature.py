"""What this ruleset adds to the features."""

from app.engine.feature import Feature
from app.features.afflictions.afflictions import Expose
from app.features.books.commands import StartStudy
from app.features.fights.armour import WearArmour
from app.rulesets.percentile.downtime.treatment import SetTreatment
from app.rulesets.seventh.books.casting import CastSeventhSpell, SetBelief
from app.rulesets.seventh.books.library import AddSeventhTome
from app.rulesets.seventh.books.reading import ResolveStudy
from app.rulesets.seventh.creation.stages import CreateSeventhInvestigator
from app.rulesets.seventh.downtime.self_help import SelfHelp
from app.rulesets.seventh.fights.attack import SeventhAttack
from app.rulesets.seventh.rolls.opposed import OpposedCheck
from app.rulesets.seventh.rolls.skill_rolls import GroupLuck, SkillCheck
from app.rulesets.seventh.sanity.bouts import StartBout
from app.rulesets.seventh.sheets.editing import AddSeventhInvestigator

OWN = Feature(
    commands=(
        *(AddSeventhInvestigator, CreateSeventhInvestigator, SkillCheck, OpposedCheck, GroupLuck, StartBout, Expose),
        *(StartStudy, AddSeventhTome, ResolveStudy, CastSeventhSpell, SetBelief),
        *(SelfHelp, SetTreatment, SeventhAttack, WearArmour),
    )
)
