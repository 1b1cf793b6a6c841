"""A scenario's prose and its people, in edition 5.5."""

from typing import ClassVar

from app.engine.play import Play
from app.features.people.talents import Talent
from app.features.prose.orders import Difficulty, Fields, Order, Setting, Wanted, signed_choices
from app.rulesets.classic.rolls.chances import Chance
from app.rulesets.classic.rolls.checks import ClassicCheck, Rolled
from app.rulesets.classic.rolls.resistance import ResistanceRoll
from app.rulesets.percentile.scenarios import PercentileProse, PercentileTalents
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.words import _

# This edition has no levels of difficulty. These are rulings, for scenarios that were written for the 7th.
_MODIFIERS: dict[Difficulty, int] = {"regular": 0, "hard": -20, "extreme": -40}
_MULTIPLES: dict[Difficulty, int] = {"regular": 5, "hard": 3, "extreme": 1}


class ClassicProse(PercentileProse):
    def roll_fields(self, wanted: Wanted) -> Fields:
        if wanted.key and wanted.key in CHARACTERISTICS:
            return {"skill": wanted.key, "times": wanted.times or _MULTIPLES[wanted.difficulty]}
        return {"skill": wanted.key or wanted.name, "modifier": _MODIFIERS[wanted.difficulty]}

    def difficulty(self, roll: Order) -> Setting:
        if "times" in roll.fields:
            return Setting("times", _("Difficulty"), [(n, f"×{n}") for n in range(1, 11)])
        return Setting("modifier", _("Modifier"), signed_choices(range(40, -50, -10)))


class ClassicTalents(PercentileTalents):
    edition: ClassVar = "classic"

    def roll(self, play: Play, who: str, talent: Talent, name: str = "check") -> None:
        chance = Chance(skill=talent.value).with_("multiple", times=5 if talent.is_basic else 1)
        play.note(Rolled(name=talent.named_for(who), roll=play.dice.percentile("", name), chance=chance))

    def oppose(self, play: Play, who: str, talent: Talent, investigator: str, skill: str, secret: bool) -> None:
        """Characteristics meet on the resistance table. For skills each side rolls, and the keeper compares."""
        if talent.is_basic and skill in CHARACTERISTICS:
            resistance = ResistanceRoll(investigator=investigator, characteristic=skill, opponent_value=talent.value)
            resistance.but(secret=secret).apply(play)
        else:
            self.roll(play, who, talent, "opposing")
            ClassicCheck(investigator=investigator, skill=skill, secret=secret, force=play.force).apply(play)
