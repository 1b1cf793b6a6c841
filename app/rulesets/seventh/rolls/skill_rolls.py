"""Rolling a skill, a characteristic or Luck, and the second chances after a failure."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, GroupCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Name
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.board.finds import clue_at_stake, earn_clue
from app.features.rolls.asking import ROLL, roll_or_ask
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, can_roll, rollable
from app.rulesets.percentile.rolls.skill_names import skill_to_roll
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.rolls.attempts import Attempt, against, extra_dice_shown, penalties
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, LEVELS, Check, Difficulty, extra_dice, needed
from app.rulesets.seventh.rolls.luck import luck_to_spend
from app.rulesets.seventh.sheets.sheet import Sheet
from app.rulesets.seventh.sheets.skills import is_combat
from app.words import Phrase, _, fold

Bonus = Annotated[int, Field(ge=-9, le=9, description="Bonus dice, or penalty dice if negative."), WHOLE]
_DIFFICULTY_WORDS: dict[str, Difficulty] = {
    **dict.fromkeys(("regular", "ordinaire"), "regular"),
    **dict.fromkeys(("hard", "majeur", "majeure", "difficile"), "hard"),
    "extreme": "extreme",
}


def roll_question(
    table: Table, sheet: Body, skill: str, bonus: int, difficulty: Difficulty = "regular", spared: bool = False
) -> Question:
    number, hindered = sheet.number(skill), penalties(table, sheet, skill, spared)
    text = (
        against(Check(0, number.current, difficulty)),
        *extra_dice_shown(extra_dice(bonus - len(hindered))),
        *(each.told() for each in hindered),
    )
    return Question(_("Roll {skill}", skill=number.name), ROLL, text, CHECK_DIE)


class SkillRoll(Step, tag="seventh.skill_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    skill: str
    difficulty: Difficulty = "regular"
    bonus: int = 0
    fleeing: bool = False
    pushed: bool = False
    secret: bool = False
    forced: bool = False
    clue: str | None = None

    def applies(self, table: Table) -> bool:
        return can_roll(table, self.investigator, self.skill, self.forced)

    def question(self, table: Table) -> Question:
        sheet = table.get(Body, self.investigator)
        return roll_question(table, sheet, self.skill, self.bonus, self.difficulty, self.fleeing)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.get(Body, self.investigator)
        attempt = Attempt.throw(play, sheet, self.skill, self.bonus, self.fleeing)
        attempt = attempt.but(difficulty=self.difficulty, pushed=self.pushed, secret=self.secret)
        attempt.report(play)
        attempt.tick(play)
        if self.secret:
            earn_clue(play, sheet.id, self.clue if attempt.check(sheet).success else None)
            return ()
        play.withdraw(SecondChance, sheet.id)
        # The offer comes last, or any question that follows from the roll would withdraw it.
        follows = self.rolled(play, attempt.check(sheet).success)
        return [*follows, SecondChance(investigator=sheet.id, first=self, attempt=attempt)]

    def rolled(self, play: Play, success: bool) -> Sequence[Step]:
        """The steps that follow each throw, pushed or not."""
        if success:
            earn_clue(play, self.investigator, self.clue)
        return ()

    def succeed(self, play: Play) -> None:
        """The effect of a success, even one bought with Luck."""
        earn_clue(play, self.investigator, self.clue)


class SecondChance(Step, tag="seventh.second_chance"):
    asks: ClassVar = "player"
    lapses: ClassVar = "with_the_round"

    first: Annotated[SkillRoll, WRITE_TAG, READ_TAG]
    attempt: Attempt

    def applies(self, table: Table) -> bool:
        if not table.find(Sheet, self.investigator):
            return False
        return self.first.applies(table) and len(self.question(perceive(table, [self.investigator])).choices) > 1

    def question(self, table: Table) -> Question:
        sheet = table.get(Sheet, self.investigator)
        choices = [Choice("accept", _("Keep the failure"))]
        if can_push := self._can_push(sheet):
            choices.append(Choice("push", _("Push")))
        luck = [
            Choice(f"luck_{level}", _("{cost} Luck: {verdict}", cost=cost, verdict=LEVELS[level]))
            for level, cost in self._luck_costs(table, sheet).items()
        ]
        return Question(
            _("A second chance at {skill}?", skill=sheet.number(self.first.skill).name),
            (*choices, *luck[:1]),
            (_("A pushed roll that fails costs dearly."),) if can_push else (),
            CHECK_DIE if can_push else (),
            tuple(luck[1:]),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice == "push":
            play.take(self.first.but(pushed=True), Reply())
        elif reply.choice:
            costs = self._luck_costs(play.table, play.believed(play.get(Sheet, self.investigator)))
            self.attempt.with_luck(play, next(cost for level, cost in costs.items() if reply.choice == f"luck_{level}"))
            self.first.succeed(play)
        return ()

    def _can_push(self, sheet: Sheet) -> bool:
        check, skill = self.attempt.check(sheet), self.first.skill
        return not (check.success or check.level == "fumble" or self.first.pushed or skill == LUCK or is_combat(skill))

    def _luck_costs(self, table: Table, sheet: Sheet) -> dict[Difficulty, int]:
        check, luck = self.attempt.check(sheet), luck_to_spend(table, sheet, self.attempt)
        if check.success:
            return {}
        targets = {level: needed(check.value, level) for level in DIFFICULTIES}
        return {
            level: check.roll - target
            for level, target in targets.items()
            if 1 <= target <= check.needed and check.roll - target <= luck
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
        if name and fold(word) in _DIFFICULTY_WORDS and not any(each.key_for(text) in each.skills for each in party):
            return name, _DIFFICULTY_WORDS[fold(word)]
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
