"""Answering the steps that wait."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Command, Forecast
from app.engine.models.fields import Id, Name, Remark
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Reply, Waiting
from app.engine.table import Table
from app.refusal import Conflict, Forbidden, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Answer(Command):
    """Answer a waiting step. The keeper may answer anyone's."""

    label: ClassVar[Phrase] = _("An answer")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["answer"] = "answer"
    step: Id
    choice: Name | None = None
    using: tuple[Name, ...] = Field(default=(), max_length=20, description="Keys from the step's `usable`.")
    text: Remark = Field(default="", description="For a step that has `words`.")

    def apply(self, play: Play) -> None:
        waiting = play.table.find(Waiting, self.step)
        if waiting is None:
            raise Conflict(Code.ALREADY_ANSWERED, _("That has already been answered, or no longer applies."))
        play.act_for(waiting.owner)
        if waiting.step.asks == "keeper" and not play.by_keeper:
            raise Forbidden(_("Only the keeper can do that."))

        play.dice.owner = waiting.owner
        _answer(play, waiting, self._reply(play.table, waiting))

    def named(self, table: Table) -> Sequence[str]:
        return [table.get(Waiting, self.step).step.investigator]

    def foresee(self, table: Table) -> Sequence[Forecast]:
        waiting = table.get(Waiting, self.step)
        return waiting.step.foresee(table, self._reply(table, waiting))

    def _reply(self, table: Table, waiting: Waiting) -> Reply:
        # Even the keeper picks among what the player was offered.
        asked_of = [waiting.step.investigator] if waiting.step.asks == "player" else []
        question = waiting.step.question(perceive(table, asked_of))
        choices = [each.key for each in (*question.choices, *question.others)]
        usable = {each.key for each in question.usable}
        if self.choice not in (None, *choices) or not usable.issuperset(self.using):
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="choice")
        return Reply(None if self.choice == choices[0] else self.choice, self.using, self.text)


class RollForAll(Command):
    """Make every roll that players have been asked for."""

    label: ClassVar[Phrase] = _("Rolling for everyone")

    type: Literal["roll_for_all"] = "roll_for_all"

    def apply(self, play: Play) -> None:
        for waiting in play.table.all(Waiting):
            if waiting.step.roll and waiting.step.applies(play.table):
                _answer(play, waiting, Reply())


class DropStep(Command):
    """Withdraw a question unanswered."""

    label: ClassVar[Phrase] = _("Withdrawing a question")

    type: Literal["drop_step"] = "drop_step"
    step: Id

    def apply(self, play: Play) -> None:
        waiting = play.get(Waiting, self.step)
        _close(play, waiting)
        waiting.step.withdrawn(play)


def _answer(play: Play, waiting: Waiting, reply: Reply) -> None:
    _close(play, waiting)
    play.take(waiting.step, reply)


def _close(play: Play, waiting: Waiting) -> None:
    play.remove(waiting)
    play.answered.add(waiting.asked_in)
