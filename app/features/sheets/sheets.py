"""Making, editing and correcting a sheet: the part that is the same in every ruleset."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character, Investigator, Track
from app.engine.commands import ANYONE, KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Age, Id, Label, Name, Offset
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.seats import Role, Seat
from app.engine.table import Table
from app.features.pictures.likeness import Head
from app.features.pictures.pictures import portrait_named
from app.features.seating.seating import own_seat, seat_investigator, sit_down
from app.refusal import Forbidden
from app.refusal_codes import Code
from app.words import Phrase, Term, _, signed


class Joined(Fact, tag="joined"):
    def told(self) -> Telling:
        return Telling(_("Joins the investigation"), tone="quiet")


class Left(Fact, tag="investigator_left"):
    def told(self) -> Telling:
        return Telling(_("Leaves the campaign"), tone="quiet")


class Shift(Frozen):
    """One number, before and after."""

    name: Term | str
    before: int
    after: int

    @classmethod
    def between(cls, before: Track, after: Track) -> "Shift":
        return cls(name=before.name, before=before.current, after=after.current)

    def told(self) -> Phrase:
        return _("{name} {before} → {after}", name=self.name, before=self.before, after=self.after)


class Adjusted(Fact, tag="adjusted"):
    """A bare change. To a player it is also all that shows of a secret loss, or of a false number."""

    name: Term | str
    by: int

    def told(self) -> Telling:
        return Telling(_("{name} {by}", name=self.name, by=signed(self.by)))


class SheetEdited(Fact, tag="sheet_edited"):
    shifts: tuple[Shift, ...]

    def told(self) -> Telling:
        return Telling(_("Sheet edited"), tuple(shift.told() for shift in self.shifts), "quiet")


def bare_change(before: Character, after: Character, key: str) -> Adjusted | None:
    shift = Shift.between(before.number(key), after.number(key))
    return Adjusted(name=shift.name, by=shift.after - shift.before) if shift.after != shift.before else None


def forbid_losing(play: Play, before: Character, after: Character) -> None:
    if (
        isinstance(before, Investigator)
        and isinstance(after, Investigator)
        and after.insanity == "permanent" != before.insanity
    ):
        play.forbid(Code.WOULD_BE_LOST, _("That would put {name} out of play for good.", name=after.name))


def check_may_write_a_sheet(table: Table, seat: Seat) -> None:
    if table.rules.options.sheet_editing == "never" and not seat.is_keeper:
        raise Forbidden(_("At this table the keeper writes the sheets."))


def is_locked(table: Table, seat: Seat) -> bool:
    """Whether a sheet's face is all that the seat may change on it."""
    return table.rules.options.sheet_editing != "always" and not seat.is_keeper


class AddInvestigator(Command):
    label: ClassVar[Phrase] = _("A new investigator")
    senders: ClassVar[frozenset[Role]] = ANYONE
    is_writing: ClassVar[bool] = True

    type: Literal["add_investigator"] = "add_investigator"
    name: Name
    occupation: Label = ""
    age: Age | None = None
    portrait: Id | None = Field(default=None, description="From `POST /campaigns/{id}/portraits`.")
    cameo: Head | None = Field(default=None, description="What is drawn for want of a portrait.")
    seat: Id | None = Field(default=None, description="Whose it is. By default a new seat, or the sender's own.")

    @abstractmethod
    def new_sheet(self, play: Play) -> Investigator: ...

    def apply(self, play: Play) -> Made:
        check_may_write_a_sheet(play.table, play.sender.seat)
        seat = self._seat(play)
        sheet = self.new_sheet(play).but(cameo=self.cameo or "")
        sheet = play.add(sheet.but(portrait=portrait_named(play, self.portrait)) if self.portrait else sheet)
        play.tell_all(sheet, Joined())
        made = seat_investigator(play, sheet.id, seat)
        return sit_down(play, made) if play.sender.seat.role == "invitation" else made

    def _seat(self, play: Play) -> Seat | None:
        sender = play.sender.seat
        if sender.is_keeper:
            return play.get(Seat, self.seat) if self.seat else None
        if self.seat not in (None, sender.id):
            raise Forbidden(_("Only the keeper can do that."))
        return sender if sender.role == "player" else own_seat(play)


class EditSheet(Command):
    label: ClassVar[Phrase] = _("Editing a sheet")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["edit_sheet"] = "edit_sheet"
    investigator: Id
    name: Name | None = None
    occupation: Label | None = None
    age: Age | None = None
    portrait: Label | None = Field(default=None, description="From `POST /campaigns/{id}/portraits`. Blank, it goes.")
    cameo: Head | None = Field(default=None, description="What is drawn for want of a portrait.")

    @abstractmethod
    def edited(self, play: Play) -> Investigator:
        """The true sheet, with the ruleset's own fields changed."""

    def written(self, sheet: Investigator) -> Sequence[Track]:
        """The numbers whose changes the journal reports."""
        return sheet.numbers()

    def apply(self, play: Play) -> None:
        before = play.sheet(Investigator, self.investigator)
        if before.insanity == "permanent" and not play.by_keeper:
            raise Forbidden(_("{name} has left play: only the keeper can change this sheet.", name=before.name))
        asked = self.model_dump(
            exclude={"investigator", "portrait", "cameo", *Command.model_fields}, exclude_defaults=True
        )
        if asked and is_locked(play.table, play.sender.seat):
            raise Forbidden(_("At this table the keeper writes the sheets."))
        believed, earlier = play.believed(before), dict(play.changes)
        details = self.model_dump(include={"name", "occupation", "age", "cameo"}, exclude_none=True)
        if self.portrait is not None:
            details["portrait"] = portrait_named(play, self.portrait) if self.portrait else None
        after = play.put(self.edited(play).but(**details))
        forbid_losing(play, before, after)
        if play.changes != earlier:
            play.tell(after, self._fact(before, after), self._fact(believed, play.believed(after)))

    def _fact(self, before: Investigator, after: Investigator) -> SheetEdited:
        old = {number.key: number for number in self.written(before)}
        pairs = [(old.get(new.key, Track(new.key, new.name, 0)), new) for new in self.written(after)]
        return SheetEdited(shifts=tuple(Shift.between(a, b) for a, b in pairs if a.current != b.current))


class Adjust(Command):
    """Correct a track or a skill, with no consequences."""

    label: ClassVar[Phrase] = _("An adjustment")

    type: Literal["adjust"] = "adjust"
    investigator: Id = Field(description="Or a creature.")
    track: Name
    by: Offset

    def apply(self, play: Play) -> None:
        before = play.get(Character, self.investigator)
        believed, key = play.believed(before), before.number(self.track).key
        after = play.put(before.adjusted(key, self.by))
        forbid_losing(play, before, after)
        play.tell(after, bare_change(before, after, key), bare_change(believed, play.believed(after), key))


class RemoveInvestigator(Command):
    """Take an investigator, and all they own, out of the campaign."""

    label: ClassVar[Phrase] = _("Removing an investigator")

    type: Literal["remove_investigator"] = "remove_investigator"
    investigator: Id

    def apply(self, play: Play) -> None:
        sheet = play.get(Investigator, self.investigator)
        play.tell(sheet, Left(), others=Left())
        play.dismiss(sheet)
