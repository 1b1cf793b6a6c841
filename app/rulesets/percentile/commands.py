"""The commands that both editions have."""

from app.engine.commands import Command
from app.features.books.commands import BOOK_COMMANDS
from app.features.campaigns.shared import SHARED_COMMANDS, SHARED_ROLLS
from app.features.creation.at_random import RandomInvestigator
from app.rulesets.percentile.books.spells import AddPercentileSpell
from app.rulesets.percentile.downtime.development import DevelopmentPhase
from app.rulesets.percentile.fights.armoury import AddPercentileWeapon
from app.rulesets.percentile.fights.care import SetConvalescence, Tend
from app.rulesets.percentile.fights.creatures import AddPercentileSpecies
from app.rulesets.percentile.fights.guns import RecoverWeapon, Reload
from app.rulesets.percentile.fights.wounds import Damage, SetCondition
from app.rulesets.percentile.sanity.bouts import EndBout
from app.rulesets.percentile.sanity.insanity import SetInsanity
from app.rulesets.percentile.sanity.recovery import AwardSanity
from app.rulesets.percentile.sanity.sanity import SanityCheck
from app.rulesets.percentile.sheets.editing import EditPercentileSheet

PERCENTILE_COMMANDS: tuple[type[Command], ...] = (
    *SHARED_COMMANDS,
    *BOOK_COMMANDS,
    *(RandomInvestigator, EditPercentileSheet, AddPercentileSpell, DevelopmentPhase),
    *(SanityCheck, SetInsanity, EndBout, AwardSanity),
    *(Damage, SetCondition, Tend, SetConvalescence),
    *(AddPercentileSpecies, AddPercentileWeapon, Reload, RecoverWeapon),
)
PLAYER_ROLLS = SHARED_ROLLS | {
    *("check", "loss", "idea", "gain", "improvement", "treatment", "magic_points", "power"),
    *("defence", "damage", "impale", "bonus", "con", "healing"),
}
KEEPER_ROLLS = frozenset({"duration", "bout", "rounds"})
