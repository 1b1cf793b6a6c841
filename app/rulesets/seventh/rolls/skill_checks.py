"""Calling for a roll of a skill, a characteristic or Luck."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, GroupCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.features.board.finds import clue_at_stake
from app.features.rolls.asking import roll_or_ask
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.rolls.skill_names import skill_to_roll
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.rolls.checks import Difficulty
from app.rulesets.seventh.rolls.skill_rolls import Bonus, SkillRoll
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _, fold

DIFFICULTY_WORDS: dict[str, Difficulty] = {
    **dict.fromkeys(("regular", "ordinaire"), "regular"),
    **dict.fromkeys(("hard", "majeur", "majeure", "difficile"), "hard"),
    "extreme": "extreme",
}


class SkillCheck(GroupCommand):
    """Roll a skill, a characteristic or Luck (`check`). A player rolls at once; the keeper may ask instead."""

    label: ClassVar[Phrase] = _("A skill roll")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    cue_kind: ClassVar = "roll"
    cue_label: ClassVar = ("skill",)

    type: Literal["skill_check"] = "skill_check"
    skill: Name
    difficulty: Difficulty = "regular"
    bonus: Bonus = 0
    fleeing: bool = Field(default=False, description="A phobia does not hinder flight.")
    secret: bool = False
    clue: Id | None = Field(default=None, description="A page, revealed to whoever passes. For the keeper only.")

    def apply(self, play: Play) -> None:
        if not (party := self.able(play, Sheet)):
            return
        name, difficulty = with_difficulty(party, self.skill)
        skill = skill_to_roll(play, party, name, self.force)
        shared = self.model_dump(include={"difficulty", "bonus", "fleeing", "secret"})
        shared |= {"difficulty": difficulty or self.difficulty, "clue": clue_at_stake(play, self.clue)}
        steps = [
            SkillRoll(investigator=sheet.id, skill=rollable(sheet, skill), forced=self.force, **shared)
            for sheet in party
        ]
        roll_or_ask(play, party[0].number(skill).name, steps, self.secret)


def with_difficulty(party: Sequence[Body], text: str) -> tuple[str, Difficulty | None]:
    """Scenarios write "Hard Persuade", or "Écouter (extrême)"."""
    first, _space, rest = text.partition(" ")
    start, _space, last = text.rpartition(" ")
    for word, name in ((first, rest), (last.strip("()"), start)):
        if name and fold(word) in DIFFICULTY_WORDS and not any(each.key_for(text) in each.skills for each in party):
            return name, DIFFICULTY_WORDS[fold(word)]
    return text, None


class GroupLuck(GroupCommand):
    """A Luck roll (`check`) that falls to whoever has the least."""

    label: ClassVar[Phrase] = _("A group Luck roll")

    type: Literal["group_luck"] = "group_luck"
    secret: bool = False

    def apply(self, play: Play) -> None:
        if party := self.able(play, Sheet):
            unluckiest = min(party, key=lambda sheet: sheet.luck)
            play.note(LuckFalls(name=unluckiest.name, luck=unluckiest.luck))
            shared = self.model_dump(include={"ask", "force", "secret"})
            SkillCheck(investigator=unluckiest.id, skill=LUCK, **shared).apply(play)


class LuckFalls(Fact, tag="seventh.luck_falls"):
    name: str
    luck: int

    def told(self) -> Telling:
        return Telling(_("Group Luck falls to {name}", name=self.name), (_("the lowest, with {luck}", luck=self.luck),))
