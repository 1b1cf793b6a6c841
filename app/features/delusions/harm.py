"""False wounds.

A sheet is stored without them. They are put on it while a command is played and taken off after, so that being hurt,
tended and healed is the same code whether or not the blow was real.
"""

from abc import abstractmethod
from collections.abc import Collection, Hashable
from typing import ClassVar, Generic, Self, TypeVar, cast

from app.engine.characters import Character, Investigator, SheetT
from app.engine.journal import Fact, Telling
from app.engine.perception import Illusion
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import RULES_ONLY, THE_ONLY_ONE
from app.features.delusions.delusion import Delusion, active_delusions
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _


class Harm(Illusion, Generic[SheetT]):
    """All that one investigator falsely believes has been done to their body. The ruleset says what that is."""

    shelf: ClassVar[str] = "harms"
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY
    comes_first: ClassVar[bool] = True

    # It is on the sheet, which is so only in the middle of a command.
    worn: bool = False

    @abstractmethod
    def on(self, sheet: SheetT) -> SheetT: ...

    @abstractmethod
    def off(self, sheet: SheetT) -> tuple[SheetT, Self]:
        """The true sheet, and what is left of the harm after any healing."""

    @abstractmethod
    def of_only(self, delusions: Collection[str]) -> Self | None:
        """None if nothing is left."""

    @abstractmethod
    def can_be_kept_up(self, sheet: SheetT) -> bool:
        """Not once it would have effects that the true sheet has not, such as fainting."""

    def as_seen_on(self, sheet: SheetT) -> SheetT:
        return self.on(sheet)

    def distort(self, table: Table) -> Table:
        sheet = self._sheet(table)
        return table if self.worn or not sheet else table.holding(self.as_seen_on(sheet))

    def put_on(self, play: Play) -> None:
        sheet, harm = self._sheet(play.table), self._believed(play.table)
        if sheet and harm and harm.can_be_kept_up(sheet):
            play.put(harm.on(sheet))
            play.put(harm.but(worn=True))
        else:
            play.remove(self)

    def take_off(self, play: Play) -> None:
        if self.worn and (sheet := self._sheet(play.table)):
            true, left = self.off(sheet)
            play.put(true)
            if harm := left._believed(play.table):
                play.put(harm.but(worn=False))
            else:
                play.remove(self)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def _sheet(self, table: Table) -> SheetT | None:
        return cast("SheetT | None", table.find(Investigator, self.owner))

    def _believed(self, table: Table) -> Self | None:
        return self.of_only({each.id for each in active_delusions(table, self.owner or "")})


H = TypeVar("H", bound=Harm)


def worn_by(play: Play, kind: type[H], who: str) -> H:
    """Their harm, for a false blow to add to. Its delusion notes the action, for the reveal."""
    delusion = play.table.find(Delusion, play.figment.illusion if play.figment else None)
    if delusion and play.action not in delusion.hurt_in:
        play.put(delusion.but(hurt_in=(*delusion.hurt_in, play.action)))
    return next(iter(play.table.owned(kind, who)), None) or play.add(kind(owner=who, worn=True))


def shed(play: Play, who: str) -> None:
    """Before a real blow that their false wounds would make graver than it is."""
    for harm in play.table.owned(Harm, who):
        harm.take_off(play)
        if left := play.table.find(Harm, harm.id):
            play.remove(left)


def softened(play: Play, who: Character, most: int) -> int:
    """A false blow can have no grave effects. A phantom's is cut down, and one that the keeper forges is refused."""
    if not any(each.figment == play.figment for each in play.table.all(Character)):
        reason = _(
            "{name} could believe a blow of {most} at most. A worse one would have effects that cannot be faked.",
            name=who.name,
            most=max(0, most),
        )
        raise Refusal(Code.CANNOT_BE_FALSE, reason, field="amount")
    return max(0, most)


class OnlyImagined(Fact, tag="only_imagined"):
    def told(self) -> Telling:
        return Telling(_("The blow is imagined"), (_("only their screen has it"),), "mad")
