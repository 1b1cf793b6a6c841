"""The insanity rules that each edition must give."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from app.engine.play import Play
from app.engine.rules import Part
from app.engine.steps import Step
from app.engine.table import Table
from app.rulesets.percentile.horrors.losses import Cause, Horror
from app.rulesets.percentile.sheets.sheet import Bout, Consequence, Form, Sheet
from app.words import Phrase, Term

if TYPE_CHECKING:
    from app.rulesets.percentile.horrors.facts import SanityLost
    from app.rulesets.percentile.horrors.sanity import LossRoll

S = TypeVar("S", bound=Sheet)


class Mind(Part, ABC, Generic[S]):
    """What a loss of Sanity leads to."""

    # Every insanity opens with a bout, during which nothing more is lost.
    bout_blocks_loss: ClassVar[bool] = False

    @abstractmethod
    def consequence(self, sheet: S, lost: int, minute: int) -> Consequence:
        """What losing that much Sanity, short of all, would bring on. The sheet has not lost it yet."""

    @abstractmethod
    def towards_a_fifth(self, sheet: S, minute: int) -> Phrase | None:
        """For the keeper: how near they are to the loss of a fifth, which brings indefinite insanity."""

    @abstractmethod
    def form(self, bout: Bout) -> Form: ...

    @abstractmethod
    def analysis_backfires(self, sheet: S, roll: int, skill: int) -> bool: ...

    @abstractmethod
    def can_understand(self, sheet: S) -> bool:
        """Whether an Idea roll could still do them harm."""

    @abstractmethod
    def understand(self, play: Play, sheet: S, cause: Cause) -> Sequence[Step]:
        """The Idea roll succeeded: go temporarily insane."""

    @abstractmethod
    def lose_a_fifth(self, play: Play, sheet: S, cause: Cause) -> Sequence[Step]: ...

    def relapse(self, play: Play, sheet: S) -> Sequence[Step]:
        """A loss has brought a new bout on someone who is already insane."""
        return ()

    def halves(self, table: Table, sheet: S) -> bool:
        return False

    def spared_by(self, table: Table, sheet: S, horror: Horror) -> Term | str | None:
        """What makes them immune to that horror, if anything does."""
        return None

    def suffer(self, play: Play, loss: "LossRoll", fact: "SanityLost") -> Sequence[Step]:
        """Apply a loss that has been rolled. A variant may first offer to reduce it."""
        return loss.suffer(play, fact)

    def most_halved(self, table: Table, sheet: S) -> int | None:
        """The greatest loss that they could pay to halve, under rules that let them."""
        return None

    def startle(
        self, play: Play, sheet: S, failed: bool, seems_failed: bool, lost: int, secret: bool
    ) -> Sequence[Step]:
        """The involuntary action at a horror, in an edition that has one."""
        return ()

    def also_develops(self, table: Table) -> tuple[str, ...]:
        """What is rolled in a development phase, after the ticked skills."""
        return ()


def mind(table: Table) -> Mind[Any]:
    return Mind.of(table)
