"""A scenario's prose and its people, in the 7th edition."""

from typing import ClassVar

from app.engine.play import Play
from app.features.people.talents import Talent
from app.features.prose.orders import Difficulty, Fields, Order, Setting, Wanted
from app.rulesets.percentile.scenarios import PercentileProse, PercentileTalents
from app.rulesets.seventh.rolls.opposed import OpposedCheck, Stranger
from app.words import _

# The older editions' rolls, and their multiples of a characteristic.
_RENAMED = {"idea": "INT", "know": "EDU"}
_MULTIPLES: dict[int | None, Difficulty] = {1: "extreme", 2: "hard", 3: "hard"}


class SeventhProse(PercentileProse):
    def roll_fields(self, wanted: Wanted) -> Fields:
        skill = _RENAMED.get(wanted.key, wanted.key) if wanted.key else wanted.name
        return {"skill": skill, "difficulty": _MULTIPLES.get(wanted.times, wanted.difficulty)}

    def difficulty(self, roll: Order) -> Setting:
        levels = (("regular", _("regular")), ("hard", _("hard")), ("extreme", _("extreme")))
        return Setting("difficulty", _("Difficulty"), levels)


class SeventhTalents(PercentileTalents):
    edition: ClassVar = "seventh"

    def roll(self, play: Play, who: str, talent: Talent) -> None:
        Stranger(name=talent.named_for(who), value=talent.value, bonus=0).rolled(play, "check")

    def oppose(self, play: Play, who: str, talent: Talent, investigator: str, skill: str, secret: bool) -> None:
        OpposedCheck(
            investigator=investigator,
            skill=skill,
            opponent_name=who,
            opponent_value=talent.value,
            secret=secret,
            force=play.force,
        ).apply(play)
