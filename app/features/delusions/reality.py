"""Reality checks. The ruleset makes the roll and charges for a failure; the rest is the same everywhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Remark
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.features.delusions.delusion import active_delusions
from app.features.delusions.reveals import reveal
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, Words, _

_DURING_A_BOUT = _("No reality check can be made during a bout of madness.")
NOTE_ONE = Choice("spoken", _("Note a delusion"))


class Doubted(Fact, tag="doubted"):
    doubt: str

    def told(self) -> Telling:
        return Telling(_("Asks: is this real?"), quote=self.doubt or None)


class CheckCalled(Fact, tag="reality_check_called"):
    def told(self) -> Telling:
        return Telling(_("A reality check is called"), tone="quiet")


class CheckDeclined(Fact, tag="reality_check_declined"):
    def told(self) -> Telling:
        return Telling(_("No reality check for now"), (_("the keeper's decision"),), "quiet")


class RealityChecked(Fact, tag="reality_checked"):
    """The player's line has no figures, which might not square with a false number on their sheet."""

    topic: ClassVar = "delusions"

    success: bool

    def told(self) -> Telling:
        if self.success:
            return Telling(_("Reality check: the mind clears"), tone="good")
        return Telling(_("Reality check: sinks deeper"), tone="bad")


class BoutToCome(Step):
    """A bout that waits for the keeper's word. For a reality check, it has begun."""


class RealityStep(Step):
    """The ruleset's roll."""

    single: ClassVar = True

    def withdrawn(self, play: Play) -> None:
        """Overtaken by a bout, it goes back to the keeper for afterwards."""
        sheet = play.table.find(Investigator, self.investigator)
        if sheet and not sheet.unable() and in_or_near_bout(play.table, sheet) and not play.is_rewinding:
            play.wait(Doubt(investigator=sheet.id, doubt=""))


@dataclass(frozen=True)
class RealityRules(Part):
    # The step that rolls a check for an investigator, perhaps against the rules, and what failing costs.
    roll: Callable[[str, bool], Step]
    costs: Phrase
    # The command that sends a horror.
    horror: str


def in_or_near_bout(table: Table, sheet: Investigator) -> bool:
    return sheet.in_bout or any(isinstance(each.step, BoutToCome) for each in table.owned(Waiting, sheet.id))


def can_doubt(table: Table, investigator: str) -> bool:
    sheet = table.get(Investigator, investigator)
    return not in_or_near_bout(table, sheet) and not sheet.unable()


def on_record(table: Table, investigator: str) -> tuple[Words, ...]:
    claims = tuple(_("false: {claim}", claim=each.lie.claim()) for each in active_delusions(table, investigator))
    return claims or (_("no delusion on record"),)


def report(play: Play, sheet: Investigator, success: bool) -> None:
    fact = RealityChecked(success=success)
    play.tell_player(sheet, fact)


def see_through(play: Play, sheet: Investigator) -> None:
    """A passed check. With nothing on record, the keeper may still have said something false."""
    step = SeeThrough(investigator=sheet.id)
    play.withdraw(SeeThrough, sheet.id)
    play.withdraw(Doubt, sheet.id)
    if sheet.insane and not sheet.lucid and not active_delusions(play.table, sheet.id):
        play.run(step)
    else:
        play.take(step, Reply())


class SeeThrough(Step, tag="see_through"):
    asks: ClassVar = "keeper"
    single: ClassVar = True

    def question(self, table: Table) -> Question:
        label = _("Reveal") if active_delusions(table, self.investigator) else _("Nothing was false")
        return Question(
            _("Passed a reality check. Did you say anything false?"), (Choice("reveal", label),), form=NOTE_ONE
        )

    def aside(self, table: Table) -> tuple[Words, ...]:
        return on_record(table, self.investigator)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet = play.put(play.get(Investigator, self.investigator).but(lucid=True))
        reveal(play, sheet, active_delusions(play.table, sheet.id))
        return ()


class Doubt(Step, tag="doubt"):
    """A player's request, waiting for the keeper. It outlasts a bout."""

    asks: ClassVar = "keeper"
    single: ClassVar = True

    doubt: str

    def applies(self, table: Table) -> bool:
        return not table.get(Investigator, self.investigator).unable()

    def question(self, table: Table) -> Question:
        return Question(
            _("Is this real?"),
            (Choice("allow", _("Let them roll")), Choice("roll", _("Roll for them")), Choice("decline", _("Decline"))),
            (_("“{text}”", text=self.doubt),) if self.doubt else (),
            form=NOTE_ONE,
        )

    def aside(self, table: Table) -> tuple[Words, ...]:
        later = () if can_doubt(table, self.investigator) else (_("to wait until the bout is over"),)
        return (*later, *on_record(table, self.investigator))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice == "decline":
            play.tell_player(play.get(Investigator, self.investigator), CheckDeclined())
            return ()
        if not can_doubt(play.table, self.investigator):
            play.forbid(Code.UNABLE, _DURING_A_BOUT)
        roll = RealityRules.of(play.table).roll(self.investigator, play.force)
        if reply.choice == "roll":
            play.take(roll, Reply())
        else:
            play.ask(roll)
        return ()


class RealityCheck(Command):
    """Roll to see through delusions. From a player it is a request, which waits for the keeper."""

    label: ClassVar[Phrase] = _("A reality check")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["reality_check"] = "reality_check"
    investigator: Id
    doubt: Remark = Field(default="", description="What the player doubts.")

    def apply(self, play: Play) -> None:
        sheet = play.sheet(Investigator, self.investigator)
        # A player does not know of a bout that is still to be chosen, so their request is taken, and waits.
        if sheet.unable() or (in_or_near_bout(play.table, sheet) if play.by_keeper else sheet.in_bout):
            play.forbid(Code.UNABLE, sheet.unable() or _DURING_A_BOUT)
        self._check_none_is_under_way(play, sheet)
        if play.by_keeper:
            play.withdraw(Doubt, sheet.id)
            play.tell(sheet, CheckCalled())
            play.run(RealityRules.of(play.table).roll(sheet.id, self.force))
        else:
            play.tell_player(sheet, Doubted(doubt=self.doubt))
            play.run(Doubt(investigator=sheet.id, doubt=self.doubt))

    def _check_none_is_under_way(self, play: Play, sheet: Investigator) -> None:
        """The keeper may still roll one that they have asked for."""
        if play.waiting(RealityStep, sheet.id) and play.asking == "everyone":
            raise Conflict(Code.ALREADY_CHECKING, _("A reality check is already waiting for its roll."))
        if play.waiting(SeeThrough, sheet.id) and play.by_keeper:
            raise Conflict(Code.ALREADY_CHECKING, _("{name} has just passed one. Say what was false.", name=sheet.name))
