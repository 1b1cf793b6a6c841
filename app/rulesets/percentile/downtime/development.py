"""The development phase, one roll at a time on each player's phone."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.dice.notation import D10, parse
from app.dice.rolling import Roll
from app.engine.commands import GroupCommand
from app.engine.journal import Fact, Telling, percentile_shown
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.rolls.asking import ROLL
from app.refusal_codes import Code
from app.rulesets.percentile.horrors.mind import mind
from app.rulesets.percentile.horrors.recovery import gain_sanity
from app.rulesets.percentile.rolls.rolls import can_roll
from app.rulesets.percentile.sheets.body import LUCK
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, Term, _

REWARD = parse("2D6")


def _masters(sheet: Sheet, key: str, gained: int) -> bool:
    value = sheet.number(key).current
    return key not in (LUCK, *sheet.mastered) and value < sheet.rules.mastery <= value + gained


class PhaseBegan(Fact, tag="percentile.development_began"):
    ticks: int

    def told(self) -> Telling:
        return Telling(_("Development phase"), (_("ticked skills: {n}", n=self.ticks),), "quiet")


class Developed(Fact, tag="percentile.developed"):
    topic: ClassVar = "development"

    name: Term | str
    value: int
    roll: Roll
    gained: int | None

    def told(self) -> Telling:
        why = (_("had to beat {value}", value=self.value), *percentile_shown(self.roll))
        if self.gained is None:
            return Telling(_("{name} does not improve", name=self.name), why, "quiet", self.roll.total)
        text = _("{name} {before} → {after}", name=self.name, before=self.value, after=self.value + self.gained)
        return Telling(text, why, "good", self.roll.total)


class Improve(Step, tag="percentile.improve"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    # The first is rolled now.
    skills: tuple[str, ...]

    def applies(self, table: Table) -> bool:
        return bool(self._left(table))

    def _left(self, table: Table) -> tuple[str, ...]:
        return tuple(each for each in self.skills if can_roll(table, self.investigator, each, forced=False))

    def question(self, table: Table) -> Question:
        sheet, key = table.get(Sheet, self.investigator), self._left(table)[0]
        number = sheet.number(key)
        reward = [Choice("gain", str(REWARD))] if _masters(sheet, key, D10.most) else []
        return Question(
            _("Improve {skill}?", skill=number.name),
            ROLL,
            (_("over {value} gains 1D10", value=number.current), _("rolls left: {n}", n=len(self._left(table)))),
            (Choice("check", _("D100")), Choice("improvement", _("D10")), *reward),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        before, (key, *later) = play.get(Sheet, self.investigator), self._left(play.table)
        number, roll = before.number(key), play.dice.percentile(before.id, "check")
        seen = play.believed(before).number(key).current
        improves = before.rules.improves(before, key, roll.total)
        after = before.adjusted(key, play.dice.roll(before.id, "improvement", D10).total) if improves else before
        play.put(after.with_tick(key, False))
        gained = after.number(key).current - number.current
        fact = Developed(name=number.name, value=number.current, roll=roll, gained=gained if improves else None)
        play.tell(after, fact, fact.but(value=seen))
        if _masters(before, key, gained):
            play.put(play.get(Sheet, after.id).but(mastered=(*after.mastered, key)))
            gain_sanity(play, after.id, REWARD, "mastery")
        return [self.but(skills=tuple(later))]


class DevelopmentPhase(GroupCommand):
    """Roll each ticked skill (`check`, `improvement`, `gain`). Every named horror grows a point less familiar."""

    label: ClassVar[Phrase] = _("Development phase")

    type: Literal["development_phase"] = "development_phase"

    def apply(self, play: Play) -> None:
        for sheet in self.able(play, Sheet):
            if play.waiting(Improve, sheet.id):
                play.forbid(
                    Code.IN_DEVELOPMENT, _("{name} has not finished the last development phase.", name=sheet.name)
                )
                play.withdraw(Improve, sheet.id)
            play.put(sheet.but(used_to={name: lost - 1 for name, lost in sheet.used_to.items() if lost > 1}))
            fact = PhaseBegan(ticks=len(sheet.ticks))
            play.tell_player(sheet, fact)
            play.run(Improve(investigator=sheet.id, skills=(*sheet.ticks, *mind(play.table).also_develops(play.table))))
