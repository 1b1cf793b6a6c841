"""Commands are the only way that anything changes. Pages and the API send the same ones."""

import builtins
from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, TypeVar

from pydantic import Field

from app.engine.characters import Character
from app.engine.given_dice import Rolls
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Ids
from app.engine.models.tagged import Frozen
from app.engine.perception import Company
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.table import Table
from app.engine.things import Thing
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Words, _

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Character)

CueKind = Literal[
    "horror", "roll", "handout", "creature", "book", "whisper", "delusion",
    "clue", "person", "place", "blow", "award", "dice",
]  # fmt: skip

KEEPER_ONLY: frozenset[Role] = frozenset({"keeper"})
KEEPER_OR_PLAYER: frozenset[Role] = frozenset({"keeper", "player"})
ANYONE: frozenset[Role] = frozenset({"keeper", "player", "invitation"})


@dataclass(frozen=True, slots=True)
class Made:
    """What a command made, for whoever sent it."""

    id: str | None = None
    seat: str | None = None
    token: str | None = None


@dataclass(frozen=True, slots=True)
class Forecast:
    """What a command may do to one investigator."""

    name: str
    # A Fraction is a chance.
    figures: tuple[tuple[Phrase, Fraction | float], ...]
    why: tuple[Words, ...] = ()


class Command(Frozen):
    # Names the action when it stands in the way of an undo.
    label: ClassVar[Phrase]
    senders: ClassVar[frozenset[Role]] = KEEPER_ONLY
    undoable: ClassVar[bool] = True
    needs_history: ClassVar[bool] = False
    # From a player it holds their own words, which the keeper is asked about before undoing them.
    is_writing: ClassVar[bool] = False
    # It is played with false wounds on the sheets. One that must see or restore the truth is not.
    wears_illusions: ClassVar[bool] = True
    # What it is on the run sheet, if it can be written ahead, and the fields that name it there.
    cue_kind: ClassVar[CueKind | None] = None
    cue_label: ClassVar[tuple[str, ...]] = ()

    type: str
    rolls: Rolls = Field(default={}, description='Real dice by name, such as {"check": 80} or {"<id>.check": 80}.')
    ask: bool | Literal["keeper"] = Field(
        default=False, description="Wait for answers: true for everyone's, \"keeper\" for the keeper's decisions only."
    )
    force: bool = Field(default=False, description="The keeper overrules a rule's refusal.")

    @abstractmethod
    def apply(self, play: Play) -> Made | None: ...

    @property
    def may_be_long(self) -> bool:
        """Whether a server should work it out aside, where no other table waits for it."""
        return False

    def parties(self) -> Collection[str]:
        """As for a step."""
        return ()

    def named(self, table: Table) -> Sequence[str]:
        """The investigators whose odds `foresee` gives."""
        return ()

    def foresee(self, table: Table) -> Sequence[Forecast]:
        """Its exact odds, worked out before it is sent."""
        return ()


class WritingCommand(Command):
    """One that makes a thing, or rewrites the one whose id it is given."""

    whole: bool = Field(
        default=False, description="When rewriting, what is left out stays. With this, it goes back to its default."
    )

    def rewritten(self, old: T, fields: Mapping[str, object]) -> T:
        return old.but(**{name: each for name, each in fields.items() if self.whole or name in self.model_fields_set})


class Skipped(Fact, tag="skipped"):
    def told(self) -> Telling:
        return Telling(_("Left out: in no state to roll"), tone="quiet")


class GroupCommand(Command):
    investigator: Id | None = None
    investigators: Ids | None = Field(default=None, description="Left out, it means all who are present.")

    def named(self, table: Table) -> Sequence[str]:
        if self.investigator is None and self.investigators is None:
            return [each.id for each in Company.of(table).present(table)]
        return list(dict.fromkeys(filter(None, [self.investigator, *(self.investigators or ())])))

    def chosen(self, play: Play, kind: builtins.type[S]) -> list[S]:
        if not (named := self.named(play.table)):
            raise Refusal(Code.NOBODY, _("Choose at least one investigator."))
        return [play.sheet(kind, id) for id in named]

    def able(self, play: Play, kind: builtins.type[S]) -> list[S]:
        """Those who can roll. Alone, one who cannot is refused; in a group, they are skipped with a note."""
        chosen = self.chosen(play, kind)
        if len(chosen) == 1 and (reason := chosen[0].unable()):
            play.forbid(Code.UNABLE, reason)
        skipped = [] if play.force else [each for each in chosen if each.unable()]
        for each in skipped:
            play.tell(each, Skipped())
        return [each for each in chosen if each not in skipped]


class PrivateCommand(GroupCommand):
    """A command whose targets must be named: leaving them out means nobody, not everyone."""

    investigators: Ids = ()
