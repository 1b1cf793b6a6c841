"""One throw of the dice at a skill: its penalties, its journal lines and its tick."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, percentile_shown, percentile_thrown
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.features.afflictions.afflictions import gripping
from app.features.rolls.asking import RollSeen
from app.rulesets.percentile.rolls import rolls
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, OMENS, Check, Difficulty, extra_dice
from app.rulesets.seventh.sheets.sheet import Sheet
from app.rulesets.seventh.sheets.skills import is_combat
from app.words import Phrase, Term, _, ngettext, signed


class Penalty(Frozen):
    kind: Literal["phobia", "mania"]
    # None when it comes from the bout itself.
    name: Term | str | None = None

    def told(self) -> Phrase:
        return _("penalty die: {cause}", cause=self.name or _("bout of madness"))


def penalties(table: Table, sheet: Body, skill: str, spared: bool) -> tuple[Penalty, ...]:
    """At most one die for phobias and one for manias. Luck is no action, and takes none.

    Whoever fights or flees is `spared` their phobias, whatever the skill.
    """
    if skill == LUCK or not isinstance(sheet, Sheet):
        return ()
    found = {}
    for each in gripping(table, sheet):
        if not (each.kind == "phobia" and (spared or is_combat(skill))):
            found[each.kind] = Penalty(kind=each.kind, name=each.name)
    for kind in ("phobia", "mania"):
        if sheet.bout and sheet.bout.kind == kind:
            found[kind] = Penalty(kind=kind)
    return tuple(found.values())


Cause = Literal[
    "outnumbered", "surprised", "build", "point_blank", "aimed", "large", "small", "cover", "hidden", "running",
    "hurried", "loading", "into_melee", "volley", "keeper", "rest", "care",
]  # fmt: skip
_CAUSES: dict[Cause, Phrase] = {
    "outnumbered": _("outnumbered"),
    "surprised": _("surprised"),
    "build": _("a lesser Build"),
    "point_blank": _("point blank"),
    "aimed": _("a round of aiming"),
    "large": _("a large target"),
    "small": _("a small target"),
    "cover": _("dived for cover"),
    "hidden": _("half hidden"),
    "running": _("a running target"),
    "hurried": _("several shots"),
    "loading": _("loading and firing"),
    "into_melee": _("firing into melee"),
    "volley": _("a later volley"),
    "keeper": _("the keeper's decision"),
    "rest": _("resting"),
    "care": _("under medical care"),
}


class Extra(Frozen):
    """Bonus dice, or penalty dice if negative, and what brings them."""

    cause: Cause
    dice: int

    def told(self) -> Phrase:
        return _("{name} {by}", name=_CAUSES[self.cause], by=signed(self.dice))


def extras(dice: Mapping[Cause, int]) -> tuple[Extra, ...]:
    return tuple(Extra(cause=cause, dice=count) for cause, count in dice.items() if count)


def reasons(extras: tuple[Extra, ...], hindered: tuple[Penalty, ...]) -> list[Phrase]:
    return [each.told() for each in extras] + [each.told() for each in hindered]


def extra_dice_shown(bonus: int) -> tuple[Phrase, ...]:
    if bonus > 0:
        return (ngettext("{n} bonus die", "{n} bonus dice", bonus),)
    return (ngettext("{n} penalty die", "{n} penalty dice", -bonus),) if bonus else ()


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

    @property
    def skill_rolled(self) -> Term | str:
        return self.skill

    def told(self) -> Telling:
        check = Check(self.roll.total - self.luck, self.value, self.difficulty)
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
            why.append(as_believed(Check(check.roll, self.believed, self.difficulty)))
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
    ) -> "Attempt":
        hindered = penalties(play.table, sheet, skill, spared)
        bonus = extra_dice(bonus + sum(each.dice for each in extras) - len(hindered))
        roll = play.dice.percentile(sheet.id, name, bonus)
        return cls(investigator=sheet.id, skill=skill, bonus=bonus, penalties=hindered, roll=roll, extras=extras)

    def check(self, sheet: Body) -> Check:
        return Check(self.roll.total - self.luck, sheet.number(self.skill).current, self.difficulty)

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
        )
        if self.secret:
            play.tell(sheet, fact.but(secret=True))
        else:
            both_sides = fact if believed == true else fact.but(believed=believed.value)
            seen = RollSeen(skill=fact.skill, success=believed.success)
            play.tell(sheet, both_sides, fact.but(value=believed.value), seen)

    def tick(self, play: Play, won: bool = True, seems_won: bool = True) -> None:
        """A secret roll earns none: the tick would give it away."""
        if not (self.secret or self.luck or self.bonus > 0):
            sheet = play.get(Body, self.investigator)
            earned, seems_earned = self.check(sheet).success, self.check(play.believed(sheet)).success
            rolls.tick(play, sheet.id, self.skill, won and earned, seems_won and seems_earned)

    def with_luck(self, play: Play, points: int) -> "Attempt":
        play.put(play.get(Sheet, self.investigator).adjusted(LUCK, -points))
        lucky = self.but(luck=points)
        lucky.report(play)
        return lucky
