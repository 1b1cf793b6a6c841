"""Pitting a characteristic against another's, or against a bare number."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.models.fields import Id, Name, Points
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.rolls.asking import ROLL, RollSeen, roll_or_ask
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.classic.rolls.chances import resistance
from app.rulesets.classic.rolls.checks import resist
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.words import Phrase, Term, Words, _, term

RESISTANCE = term("Resistance")


class ResistanceStep(Step, tag="classic.strive"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    name: Term | str
    active: int
    passive: int
    secret: bool

    def question(self, table: Table) -> Question:
        return Question(_("Resistance roll"), ROLL, (self.name,), CHECK_DIE)

    def aside(self, table: Table) -> tuple[Words, ...]:
        return (_("{active} on {passive}", active=self.active, passive=self.passive),)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        fact = resist(play, self.investigator, self.active, self.passive)
        seen = (
            (None, None) if self.secret else (fact.but(figures=None), RollSeen(skill=RESISTANCE, success=fact.success))
        )
        play.tell(play.get(ClassicBody, self.investigator), fact, *seen)
        return ()


class ResistanceRoll(Command):
    """Someone's characteristic or track, as the active side (`check`), against another's or against a value."""

    label: ClassVar[Phrase] = _("Resistance roll")

    type: Literal["resistance_roll"] = "resistance_roll"
    investigator: Id = Field(description="Or a creature.")
    characteristic: Name
    opponent: Id | None = None
    opponent_characteristic: Name | None = Field(default=None, description="By default, the same.")
    opponent_value: Points | None = None
    secret: bool = False

    def apply(self, play: Play) -> None:
        who = play.get(ClassicBody, self.investigator)
        if reason := who.unable():
            play.forbid(Code.UNABLE, reason)
        mine, passive = who.number(self.characteristic), self._passive(play)
        step = ResistanceStep(
            investigator=who.id, name=mine.name, active=mine.current, passive=passive, secret=self.secret
        )
        if 0 < resistance(mine.current, passive) < 100:
            roll_or_ask(play, RESISTANCE, [step], self.secret)
        else:
            play.take(step, Reply())

    def _passive(self, play: Play) -> int:
        if self.opponent == self.investigator:
            raise Refusal(Code.SAME_SIDE, _("An opposed roll takes two."), field="opponent")
        if self.opponent:
            return (
                play.get(ClassicBody, self.opponent).number(self.opponent_characteristic or self.characteristic).current
            )
        if self.opponent_value is None:
            raise Refusal(Code.INVALID, _("Name another investigator, or give a value."), field="opponent_value")
        return self.opponent_value
