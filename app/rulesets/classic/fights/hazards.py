"""Falls, poison and suffocation."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.dice.notation import Dice, Expression, parse
from app.engine.commands import PrivateCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Points
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.rolls.asking import ROLL
from app.rulesets.classic.fights.wounds import hurt
from app.rulesets.classic.rolls.checks import SkillRoll, resist
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.wounds import DamageRolled, SetCondition, living
from app.rulesets.percentile.rolls.rolls import CON_DIE, against, endure
from app.words import Phrase, _, term

METRES_A_DIE = 3
BREATH = term("Breath")


def _suffer(play: Play, who: ClassicBody, dice: Expression) -> Sequence[Step]:
    roll = play.dice.roll(who.id, "damage", dice)
    if dice.dice:
        play.tell_player(who, DamageRolled(dice=str(dice), roll=roll))
    return hurt(play, who, Blow(roll.total, area=True, armour_counts=False))


def _d6(count: int) -> Expression:
    return Expression((Dice(count, 6),) if count > 0 else ())


class Fell(Fact, tag="classic.fell"):
    metres: int

    def told(self) -> Telling:
        return Telling(_("Falls {n} m", n=self.metres), tone="bad")


class BreakFall(SkillRoll, tag="classic.break_fall"):
    urgent: ClassVar = True

    skill: str = "jump"
    dice: int

    def question(self, table: Table) -> Question:
        question = super().question(table)
        stakes = _("{full} damage, or {less} after a success", full=str(_d6(self.dice)), less=str(_d6(self.dice - 1)))
        return replace(question, text=(*question.text, stakes), dice=(*question.dice, Choice("damage", _("Damage"))))

    def rolled(self, play: Play, success: bool) -> Sequence[Step]:
        return _suffer(play, play.get(ClassicBody, self.investigator), _d6(self.dice - success))


class Fall(PrivateCommand):
    """A fall: 1D6 `damage` for each whole 3 metres, and one die fewer after a Jump success (`check`)."""

    label: ClassVar[Phrase] = _("A fall")

    type: Literal["fall"] = "fall"
    metres: Annotated[int, Field(ge=0, le=300), WHOLE]
    jump: bool = Field(default=True, description="They may roll Jump.")

    def apply(self, play: Play) -> None:
        dice = self.metres // METRES_A_DIE
        for who in (play.get(ClassicBody, each.id) for each in living(play, self)):
            play.tell_all(who, Fell(metres=self.metres))
            if dice and self.jump and not who.unable() and not _is_settled(play, who):
                play.run(BreakFall(investigator=who.id, dice=dice, forced=True))
            else:
                play.run(*_suffer(play, who, _d6(dice)))


def _is_settled(play: Play, who: ClassicBody) -> bool:
    """Whether damage was typed in with no Jump roll. That damage would be lost if the roll were asked for."""
    return play.asking == "everyone" and play.dice.holds(who.id, "damage") and not play.dice.holds(who.id, "check")


class Poisoned(Fact, tag="classic.poisoned"):
    overcome: bool

    def told(self) -> Telling:
        if self.overcome:
            return Telling(_("The poison takes hold"), (_("the keeper's to tell"),), "bad")
        return Telling(_("Withstands the poison"), tone="good")


class Poison(PrivateCommand):
    """A resistance roll (`check`) of potency on CON. Only the keeper is told, and says what it does."""

    label: ClassVar[Phrase] = _("Poison")

    type: Literal["poison"] = "poison"
    potency: Points

    def apply(self, play: Play) -> None:
        for who in living(play, self):
            fact = resist(play, who.id, self.potency, who.characteristics["CON"])
            play.tell(who, fact)
            play.tell(who, Poisoned(overcome=fact.success))


class Suffocate(PrivateCommand):
    """Take the air away, or give it back. Each round then rolls `con`, and `damage` from the first failure on."""

    label: ClassVar[Phrase] = _("Suffocation")

    type: Literal["suffocate"] = "suffocate"
    present: bool = True

    def apply(self, play: Play) -> None:
        for who in living(play, self):
            SetCondition(investigator=who.id, condition="suffocating", present=self.present).apply(play)


class HoldBreath(Step, tag="classic.hold_breath"):
    asks: ClassVar = "player"
    roll: ClassVar = "con"
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return "suffocating" in table.get(ClassicBody, self.investigator).conditions

    def question(self, table: Table) -> Question:
        who = table.get(ClassicBody, self.investigator)
        dice = (*CON_DIE, Choice("damage", _("Damage ({dice})", dice="1D6")))
        return Question(BREATH, ROLL, (against(who.breath * who.characteristics["CON"]),), dice)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(ClassicBody, self.investigator)
        holds = who.breath > 0 and endure(play, who, BREATH, who.breath * who.characteristics["CON"])
        who = play.put(who.but(breath=max(1, who.breath - 1) if holds else 0))
        return () if holds else _suffer(play, who, parse("1D6"))


def gasp(play: Play, who: ClassicBody) -> None:
    """One round without air. After a failed CON roll, no more are asked for."""
    if (step := HoldBreath(investigator=who.id)).applies(play.table):
        if who.breath:
            play.run(step)
        else:
            play.take(step, Reply())
