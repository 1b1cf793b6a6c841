"""A plain D100 against a number."""

from typing import ClassVar

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, percentile_shown, percentile_thrown
from app.engine.play import Play
from app.engine.steps import Choice
from app.engine.table import Table
from app.features.delusions.lies import believe_ticked
from app.features.rolls.asking import RollSeen
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import LUCK, TRACKS, Body, Outcome
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, Term, _

CHECK_DIE = (Choice("check", _("D100")),)
CON_DIE = (Choice("con", _("D100")),)
OUTCOMES: dict[Outcome, Phrase] = {"success": _("success"), "failure": _("failure"), "fumble": _("fumble")}


def against(value: int) -> Phrase:
    return _("against {value}", value=value)


def as_believed(verdict: Phrase, value: int) -> Phrase:
    return _("their screen says {verdict}, against {value}", verdict=verdict, value=value)


class Tested(Fact, tag="percentile.tested"):
    topic: ClassVar = "wounds"

    name: Term | str
    roll: Roll
    value: int
    success: bool

    def told(self) -> Telling:
        text = _("{skill}: {verdict}", skill=self.name, verdict=OUTCOMES["success" if self.success else "failure"])
        why = (against(self.value), *percentile_shown(self.roll))
        return Telling(
            text, why, "good" if self.success else "bad", self.roll.total, throw=percentile_thrown(self.roll)
        )


def endure(play: Play, who: Body, name: Term | str, value: int) -> bool:
    """A roll to resist harm (`con`), which earns no tick."""
    roll = play.dice.percentile(who.id, "con")
    fact = Tested(name=name, roll=roll, value=value, success=who.rules.grade(roll.total, value) == "success")
    play.tell(who, fact, fact, RollSeen(skill=name, success=fact.success))
    return fact.success


def tick(play: Play, who: str, skill: str, earned: bool, seems_earned: bool) -> None:
    """With a false skill, the tick that the player sees follows the roll that they saw."""
    sheet = play.get(Body, who)
    if isinstance(sheet, Sheet) and sheet.can_be_ticked(skill):
        believe_ticked(play, who, skill, seems_earned or skill in play.believed(sheet).ticks)
        if earned:
            play.put(sheet.with_tick(skill, True))


def rollable(who: Body, name: str) -> str:
    key = who.number(name).key
    if key in TRACKS and key != LUCK:
        raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=name), field="skill")
    return key


def can_roll(table: Table, investigator: str, skill: str, forced: bool) -> bool:
    """Whether the roll can still be made. Even the skill may have left the sheet while the question waited."""
    who = table.find(Body, investigator)
    if who is None or (who.unable() and not forced):
        return False
    return who.is_skill(skill) or skill in who.rules.not_skills.values()
