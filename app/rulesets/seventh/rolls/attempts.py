"""One throw of the dice at a skill: its journal lines and its tick."""

from dataclasses import replace
from typing import ClassVar

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, percentile_shown, percentile_thrown
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.features.rolls.asking import RollSeen
from app.rulesets.percentile.rolls import rolls
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, OMENS, Check, Difficulty, extra_dice
from app.rulesets.seventh.rolls.criticals import BOOK, Criticals
from app.rulesets.seventh.rolls.edges import Edges, Occasion
from app.rulesets.seventh.rolls.extras import Extra, Penalty, extra_dice_shown, penalties, reasons, total
from app.rulesets.seventh.rules import SeventhRules
from app.words import Phrase, Term, _


class SkillRolled(Fact, tag="seventh.skill_rolled"):
    topic: ClassVar = "rolls"

    skill: Term | str
    value: int
    difficulty: Difficulty
    bonus: int
    penalties: tuple[Penalty, ...]
    roll: Roll
    luck: int
    pushed: bool
    extras: tuple[Extra, ...] = ()
    secret: bool = False
    # For the keeper, when the player's sheet shows another value.
    believed: int | None = None
    criticals: Criticals = BOOK

    @property
    def skill_rolled(self) -> Term | str:
        return self.skill

    def told(self) -> Telling:
        check = Check(self.roll.total - self.luck, self.value, self.difficulty, self.criticals, bool(self.luck))
        why = [against(check)]
        if self.luck:
            why.append(_("rolled {roll}, spent {luck} Luck", roll=self.roll.total, luck=self.luck))
        else:
            why += [*extra_dice_shown(self.bonus), *reasons(self.extras, self.penalties)]
            why += percentile_shown(self.roll)
        if self.pushed:
            why.append(_("pushed") if check.success else _("pushed: something dire follows"))
        if self.secret:
            why.append(_("secret"))
        if self.believed is not None:
            why.append(as_believed(replace(check, value=self.believed)))
        text = _("{skill}: {verdict}", skill=self.skill, verdict=check.verdict)
        throw = None if self.luck else percentile_thrown(self.roll, OMENS.get(check.level))
        return Telling(text, tuple(why), "good" if check.success else "bad", check.roll, throw=throw)


def against(check: Check) -> Phrase:
    if check.difficulty == "regular":
        return rolls.against(check.value)
    difficulty = DIFFICULTIES[check.difficulty]
    return _(
        "against {needed} ({difficulty}, from {value})", needed=check.needed, difficulty=difficulty, value=check.value
    )


def as_believed(check: Check) -> Phrase:
    return rolls.as_believed(check.verdict, check.value)


def criticals_for(table: Table, extras: tuple[Extra, ...] = ()) -> Criticals:
    criticals = SeventhRules.of(table).criticals
    return criticals.but(clumsy=True) if any(each.cause == "two_weapons" for each in extras) else criticals


class Attempt(Frozen):
    investigator: str
    skill: str
    difficulty: Difficulty = "regular"
    bonus: int
    penalties: tuple[Penalty, ...]
    roll: Roll
    luck: int = 0
    pushed: bool = False
    secret: bool = False
    extras: tuple[Extra, ...] = ()
    # How many of its bonus dice come from edges. Those do not prevent a tick.
    free_dice: int = 0
    # What a creature rolls against when it lacks the skill.
    value: int | None = None
    criticals: Criticals = BOOK

    @classmethod
    def throw(
        cls,
        play: Play,
        sheet: Body,
        skill: str,
        bonus: int = 0,
        spared: bool = False,
        extras: tuple[Extra, ...] = (),
        name: str = "check",
        occasion: Occasion = "",
        is_action: bool = True,
    ) -> "Attempt":
        """Roll the dice. No phobia or mania hinders a roll that is not an action."""
        edges, hindered = Edges.of(play.table), penalties(play.table, sheet, skill, spared) if is_action else ()
        extras = edges.dice(play.table, sheet, skill, extras, occasion)
        edges.thrown(play, sheet, extras)
        unaided = extra_dice(bonus + total(each for each in extras if each.cause != "edge") - len(hindered))
        bonus = extra_dice(bonus + total(extras) - len(hindered))
        return cls(
            investigator=sheet.id,
            skill=skill,
            bonus=bonus,
            penalties=hindered,
            roll=play.dice.percentile(sheet.id, name, bonus),
            extras=extras,
            free_dice=bonus - unaided,
            criticals=criticals_for(play.table, extras),
        )

    def check(self, sheet: Body) -> Check:
        value = sheet.number(self.skill).current if self.value is None else self.value
        return Check(self.roll.total - self.luck, value, self.difficulty, self.criticals, bool(self.luck))

    def report(self, play: Play) -> None:
        sheet = play.get(Body, self.investigator)
        true, believed = self.check(sheet), self.check(play.believed(sheet))
        fact = SkillRolled(
            skill=sheet.number(self.skill).name,
            value=true.value,
            difficulty=self.difficulty,
            bonus=self.bonus,
            penalties=self.penalties,
            roll=self.roll,
            luck=self.luck,
            pushed=self.pushed,
            extras=self.extras,
            criticals=self.criticals,
        )
        if self.secret:
            play.tell(sheet, fact.but(secret=True))
        else:
            both_sides = fact if believed == true else fact.but(believed=believed.value)
            seen = RollSeen(skill=fact.skill, success=believed.success)
            play.tell(sheet, both_sides, fact.but(value=believed.value), seen)

    def tick(self, play: Play, won: bool = True, seems_won: bool = True) -> None:
        """A secret roll earns none: the tick would give it away."""
        if not (self.secret or self.luck or self.bonus > self.free_dice):
            sheet = play.get(Body, self.investigator)
            earned, seems_earned = self.check(sheet).success, self.check(play.believed(sheet)).success
            rolls.tick(play, sheet.id, self.skill, won and earned, seems_won and seems_earned)

    def with_luck(self, play: Play, points: int) -> "Attempt":
        Edges.of(play.table).spend(play, self.investigator, points)
        lucky = self.but(luck=points)
        lucky.report(play)
        return lucky
