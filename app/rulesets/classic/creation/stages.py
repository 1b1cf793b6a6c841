"""Making an investigator for edition 5.5."""

from typing import Any, ClassVar

from app.features.creation.occupations import OccupationKey
from app.features.creation.person import Story
from app.features.creation.stages import Stage
from app.features.sheets.sheets import AddInvestigator
from app.rulesets.classic.sheets.editing import AddClassicInvestigator
from app.rulesets.percentile.creation.characteristics import Makings
from app.rulesets.percentile.creation.draft import Occupation, PercentileDraft, Trade, trade
from app.rulesets.percentile.creation.skills import SkillPoints
from app.words import Term

_LATIN = Term("language:Latin", "language:latin")
_SINGING = Term("art:Singing", "art:chant")
_BOAT = Term("pilot:Boat", "pilot:bateau")

TRADES: dict[OccupationKey, Trade] = {
    "dealer": trade("accounting archaeology bargain fast_talk history library_use occult spot_hidden", credit=40),
    "detective": trade("fast_talk handgun hide law locksmith psychology sneak spot_hidden", forte="DEX", credit=20),
    "doctor": trade("biology first_aid listen medicine persuade pharmacy psychology", _LATIN, credit=50),
    "gamekeeper": trade(
        "first_aid hide listen natural_history shotgun sneak spot_hidden track", forte="CON", credit=15
    ),
    "idler": trade("bargain drive_auto fast_talk history occult ride shotgun swim", forte="APP", credit=70),
    "lecturer": trade("anthropology archaeology history library_use occult persuade psychology", _LATIN, credit=40),
    "librarian": trade("accounting history law library_use listen occult spot_hidden", _LATIN, credit=20),
    "mechanic": trade(
        "bargain club drive_auto electrical_repair heavy_machinery listen locksmith mechanical_repair",
        forte="DEX",
        credit=20,
    ),
    "missionary": trade(
        "anthropology first_aid medicine natural_history occult persuade psychology", _LATIN, forte="POW", credit=15
    ),
    "performer": trade("conceal disguise dodge fast_talk persuade psychology throw", _SINGING, forte="APP", credit=15),
    "reporter": trade("fast_talk law library_use listen persuade photography psychology spot_hidden", credit=20),
    "sailor": trade("climb fist knife mechanical_repair navigate spot_hidden swim", _BOAT, forte="STR", credit=15),
}


class CreateClassicInvestigator(PercentileDraft):
    """Make an investigator by the rules. Age changes nothing."""

    trades: ClassVar = TRADES
    standard: ClassVar = (16, 14, 12, 12, 10, 10, 10, 8)

    def points(self) -> tuple[int, int]:
        return 20 * self.characteristics["EDU"], 10 * self.characteristics["INT"]

    def written_up(self) -> AddInvestigator:
        return AddClassicInvestigator(name=self.name, characteristics=self.characteristics, skills=self.skills)


STAGES: tuple[Stage[Any], ...] = (Occupation(), Makings(), SkillPoints(), Story())
