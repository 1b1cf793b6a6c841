"""The record of a delusion. The truth is never overwritten: a lie says how to distort it."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from app.engine.characters import Character, Investigator
from app.engine.journal import Fact, Telling
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Tagged
from app.engine.perception import Illusion
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.words import Phrase, _

Kind = Literal[
    "spoken", "whisper", "handout", "possession", "number", "clue", "person", "note",
    "wound", "horror", "creature", "face",
]  # fmt: skip
# A faded delusion is over, but its player has not been told that it was one.
State = Literal["draft", "active", "faded", "revealed"]


class Lie(Tagged):
    kind: ClassVar[Kind]
    # It is meant to show on their phone as soon as it is sprung.
    shows_at_once: ClassVar[bool] = True
    # What it wrote in their journal never happened, and a reveal strikes it through.
    has_false_lines: ClassVar[bool] = True

    # Something that exists for its victim alone.
    imagined: Annotated[Thing, WRITE_TAG, READ_TAG] | None = None
    # What they believe they have made of it, such as sharing it.
    echoes: tuple[Annotated[Thing, WRITE_TAG, READ_TAG], ...] = ()

    @abstractmethod
    def claim(self) -> Phrase:
        """What it would have them believe."""

    def reality(self) -> Phrase:
        """What a reveal says, when the keeper has written nothing."""
        return _("It never happened.")

    @property
    def hides_someone(self) -> bool:
        """Its `reality` names who was really there, which a reveal says whatever the keeper has written."""
        return False

    def wordings(self, table: Table) -> tuple[str, str]:
        """Of a document, as players would read them: the false one, and the true one if there is any."""
        return "", ""

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        """Do to the player's screen all that its true twin would, and give the keeper `record` instead."""
        play.tell(sheet, record)
        return self

    def distort(self, table: Table, investigator: str) -> Table:
        for thing in filter(None, (self.imagined, *self.echoes)):
            table = table.holding(thing)
        return table

    def aliases(self, table: Table) -> Mapping[str, str]:
        return {}

    def reads_true(self, table: Table) -> bool:
        """Of a version that they have yet to read: it is no different."""
        return False

    def ripened(self, table: Table, investigator: str) -> Self:
        """Called after every command, for one that bides its time."""
        return self

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return [id for thing in self.things for id in thing.pictures_shown]

    @property
    def things(self) -> Sequence[Thing]:
        """All that it holds."""
        return (self.imagined, *self.echoes) if self.imagined else self.echoes

    def forges(self, page: str) -> bool:
        return False

    def holds(self, table: Table, investigator: str) -> bool:
        """False once what it lies about is gone."""
        return True

    def can_be_sprung(self, table: Table, investigator: str) -> bool:
        return self.holds(table, investigator)


AnyLie = Annotated[Lie, WRITE_TAG, READ_TAG]


class DelusionFaded(Fact, tag="delusion_faded"):
    lie: AnyLie

    def told(self) -> Telling:
        return Telling(_("A delusion fades, unrevealed"), tone="quiet", quote=self.lie.claim())


class Delusion(Illusion, tag="delusion"):
    shelf: ClassVar[str] = "delusions"
    counted_as: ClassVar = _("delusions")
    travels: ClassVar[bool] = True
    # Of one that has been revealed: a player perceives no other.
    visibility: ClassVar = Visibility(owner=("state", "sprung_in", "hurt_in"))

    lie: AnyLie
    truth: str = ""
    state: State = "draft"
    # The action that sprang it, whose journal lines a reveal strikes through.
    sprung_in: str | None = None
    # The later actions in which it hurt them, as a phantom does. Their lines are as false.
    hurt_in: tuple[str, ...] = ()
    # Forced on a sane mind, by a drug, a dream or a spell, so there is no insanity for it to end with.
    forced: bool = False
    evening: int = 0
    # It has been played back to the table.
    replayed: bool = False

    @property
    def investigator(self) -> str:
        assert self.owner
        return self.owner

    @property
    def is_revealed(self) -> bool:
        return self.state == "revealed"

    @property
    def imagined(self) -> Sequence[Thing]:
        return (self.lie.imagined, *self.lie.echoes) if self.lie.imagined else self.lie.echoes

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.lie.pictures_shown

    def with_imagined(self, thing: Thing) -> Self:
        return self.but(lie=self.lie.but(echoes=(*self.lie.echoes, thing)))

    def without_imagined(self, thing: Thing) -> Self:
        if self.lie.imagined and self.lie.imagined.id == thing.id:
            return self.but(lie=self.lie.but(imagined=None))
        return self.but(lie=self.lie.but(echoes=tuple(each for each in self.lie.echoes if each.id != thing.id)))

    def distort(self, table: Table) -> Table:
        return self.lie.distort(table, self.investigator) if self.state == "active" else table

    def forges(self, id: str) -> bool:
        return self.state in ("draft", "active") and self.lie.forges(id)

    def aliases(self, table: Table) -> Mapping[str, str]:
        return self.lie.aliases(table) if self.state == "active" else {}

    def end(self, play: Play, state: State) -> None:
        self._dismiss_phantoms(play)
        play.put(self.but(state=state))

    def owner_leaves(self, play: Play) -> None:
        self._dismiss_phantoms(play)
        play.remove(self)

    def _dismiss_phantoms(self, play: Play) -> None:
        for who in play.table.all(Character):
            if who.figment and who.figment.illusion == self.id:
                play.dismiss(who)

    def fade(self, play: Play) -> None:
        self.end(play, "faded")
        play.tell(play.get(Investigator, self.owner), DelusionFaded(lie=self.lie))

    def settle(self, play: Play) -> None:
        if self.state == "active":
            recovered = play.table.get(Investigator, self.owner).insanity == "none" and not self.forced
            if recovered or not self.lie.holds(play.table, self.investigator):
                self.fade(play)
            elif (lie := self.lie.ripened(play.table, self.investigator)) is not self.lie:
                play.put(self.but(lie=lie))


def active_delusions(table: Table, investigator: str) -> list[Delusion]:
    return [each for each in table.owned(Delusion, investigator) if each.state == "active"]
