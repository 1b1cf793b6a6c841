"""What helps a roll beside the skill: an investigator's Luck, and whatever a variant adds."""

from typing import Literal

from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.rolls.extras import Extra
from app.rulesets.seventh.sheets.sheet import Sheet

# What a roll is for, where its skill does not say.
Occasion = Literal["", "casting"]


class Edges(Part):
    def dice(
        self, table: Table, who: Body, skill: str, extras: tuple[Extra, ...], occasion: Occasion = ""
    ) -> tuple[Extra, ...]:
        """The roll's extra dice, with the character's own edges added. Calling it on its result changes nothing."""
        return extras

    def thrown(self, play: Play, who: Body, extras: tuple[Extra, ...]) -> None:
        """Use up whatever served for one roll only."""

    def luck(self, table: Table, who: Body) -> int:
        return who.luck if isinstance(who, Sheet) else 0

    def spend(self, play: Play, who: str, luck: int) -> None:
        play.put(play.get(Sheet, who).adjusted(LUCK, -luck))

    def strike(self, play: Play, hit: Hit, real_dice: bool) -> None:
        """A blow in melee has landed."""
        hit.follow(play, real_dice)

    def mishap(self, play: Play, who: Body, jammed: Weapon | None) -> None:
        """They have fumbled in melee, or their gun has jammed."""

    def backlash(self, play: Play, caster: Body) -> None:
        """A pushed casting has failed."""
