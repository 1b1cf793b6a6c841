"""One roll of a skill, a characteristic or Luck, and the second chances after a failure."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.board.finds import earn_clue
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, can_roll
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.attempts import Attempt, against
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, LEVELS, Check, Difficulty, extra_dice, needed
from app.rulesets.seventh.rolls.edges import Edges, Occasion
from app.rulesets.seventh.rolls.extras import Extra, extra_dice_shown, penalties, total
from app.rulesets.seventh.rolls.luck import luck_to_spend
from app.rulesets.seventh.sheets.sheet import Sheet
from app.rulesets.seventh.sheets.skills import is_combat
from app.words import Words, _

Bonus = Annotated[int, Field(ge=-9, le=9, description="Bonus dice, or penalty dice if negative."), WHOLE]


def roll_question(
    table: Table,
    sheet: Body,
    skill: str,
    bonus: int = 0,
    difficulty: Difficulty = "regular",
    spared: bool = False,
    extras: tuple[Extra, ...] = (),
    occasion: Occasion = "",
) -> Question:
    number, hindered = sheet.number(skill), penalties(table, sheet, skill, spared)
    extras = Edges.of(table).dice(table, sheet, skill, extras, occasion)
    text = (
        against(Check(0, number.current, difficulty)),
        *extra_dice_shown(extra_dice(bonus + total(extras) - len(hindered))),
        *(each.told() for each in hindered),
        *(each.told() for each in extras),
    )
    return Question(_("Roll {skill}", skill=number.name), ROLL, text, CHECK_DIE)


class SkillRoll(Step, tag="seventh.skill_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"
    occasion: ClassVar[Occasion] = ""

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
        told = "regular" if options(table).hidden_difficulty else self.difficulty
        return roll_question(table, sheet, self.skill, self.bonus, told, self.fleeing, occasion=self.occasion)

    def aside(self, table: Table) -> tuple[Words, ...]:
        hidden = options(table).hidden_difficulty and self.difficulty != "regular"
        return (DIFFICULTIES[self.difficulty],) if hidden else ()

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.get(Body, self.investigator)
        attempt = Attempt.throw(play, sheet, self.skill, self.bonus, self.fleeing, occasion=self.occasion)
        attempt = attempt.but(difficulty=self.difficulty, pushed=self.pushed, secret=self.secret)
        attempt.report(play)
        attempt.tick(play)
        if self.secret:
            earn_clue(play, sheet.id, self.clue if attempt.check(sheet).success else None)
            return ()
        play.withdraw(SecondChance, sheet.id)
        # The offer comes last, or any question that follows from the roll would withdraw it.
        follows = self.rolled(play, attempt.check(sheet))
        return [*follows, SecondChance(investigator=sheet.id, first=self, attempt=attempt)]

    def rolled(self, play: Play, check: Check) -> Sequence[Step]:
        """The steps that follow each throw, pushed or not."""
        if check.success:
            self.succeed(play, check)
        return ()

    def succeed(self, play: Play, check: Check) -> None:
        """The effect of a success, even one bought with Luck."""
        earn_clue(play, self.investigator, self.clue)


class SecondChance(Step, tag="seventh.second_chance"):
    asks: ClassVar = "player"
    lapses: ClassVar = "with_the_round"

    first: Annotated[SkillRoll, WRITE_TAG, READ_TAG]
    attempt: Attempt
    # Where pushes need the keeper's leave: the answer, and what failing will cost.
    leave: Literal["unasked", "given", "refused"] = "unasked"
    stake: str = ""

    def applies(self, table: Table) -> bool:
        if not table.find(Sheet, self.investigator):
            return False
        return self.first.applies(table) and len(self.question(perceive(table, [self.investigator])).choices) > 1

    def question(self, table: Table) -> Question:
        sheet = table.get(Sheet, self.investigator)
        choices = [Choice("accept", _("Keep the failure"))]
        if can_push := self._can_push(sheet):
            choices.append(Choice("push", _("Ask to push") if self._needs_leave(table) else _("Push")))
        luck = [
            Choice(f"luck_{level}", _("{cost} Luck: {verdict}", cost=cost, verdict=LEVELS[level]))
            for level, cost in self._luck_costs(table, sheet).items()
        ]
        return Question(
            _("A second chance at {skill}?", skill=sheet.number(self.first.skill).name),
            (*choices, *luck[:1]),
            (self.stake or _("A pushed roll that fails costs dearly."),) if can_push else (),
            CHECK_DIE if can_push and not self._needs_leave(table) else (),
            tuple(luck[1:]),
            words=_("To push, say what you do") if can_push and self._needs_leave(table) else None,
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice == "push" and self._needs_leave(play.table) and not play.by_keeper:
            play.tell_player(play.get(Sheet, self.investigator), PushDiscussed(said="asked", text=reply.text))
            play.wait(AllowPush(investigator=self.investigator, offer=self, how=reply.text))
        elif reply.choice == "push":
            play.take(self.first.but(pushed=True), Reply())
        elif reply.choice:
            costs = self._luck_costs(play.table, play.believed(play.get(Sheet, self.investigator)))
            lucky = self.attempt.with_luck(
                play, next(n for level, n in costs.items() if reply.choice == f"luck_{level}")
            )
            self.first.succeed(play, lucky.check(play.get(Sheet, self.investigator)))
        return ()

    def _needs_leave(self, table: Table) -> bool:
        return options(table).pushes == "approved" and self.leave == "unasked"

    def _can_push(self, sheet: Sheet) -> bool:
        check, skill = self.attempt.check(sheet), self.first.skill
        barred = self.first.pushed or self.leave == "refused" or skill == LUCK or is_combat(sheet, skill)
        return not (check.success or check.level == "fumble" or barred)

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


class PushDiscussed(Fact, tag="seventh.push_discussed"):
    said: Literal["asked", "given", "refused"]
    text: str

    def told(self) -> Telling:
        texts = {"asked": _("Asks to push"), "given": _("May push"), "refused": _("May not push")}
        return Telling(texts[self.said], tone="quiet", quote=self.text or None)


class AllowPush(Step, tag="seventh.allow_push"):
    """The player has the last word, once they know what is at stake."""

    asks: ClassVar = "keeper"
    single: ClassVar = True

    offer: SecondChance
    how: str

    def applies(self, table: Table) -> bool:
        return self.offer.applies(table)

    def question(self, table: Table) -> Question:
        skill = table.get(Sheet, self.investigator).number(self.offer.first.skill).name
        return Question(
            _("Wants to push {skill}", skill=skill),
            (Choice("allow", _("Allow")), Choice("decline", _("Decline"))),
            (self.how,) if self.how else (),
            words=_("What failing will cost"),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        leave: Literal["given", "refused"] = "refused" if reply.choice else "given"
        play.tell_player(play.get(Sheet, self.investigator), PushDiscussed(said=leave, text=reply.text))
        play.withdraw(SecondChance, self.investigator)
        if (offer := self.offer.but(leave=leave, stake=reply.text)).applies(play.table):
            play.wait(offer)
        return ()
