"""Who an investigator was before, and what madness makes of it."""

from collections.abc import Collection, Hashable, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made, WritingCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.refusal import Forbidden
from app.refusal_codes import Code
from app.words import Phrase, _

Heading = Literal[
    "description", "beliefs", "people", "places", "possessions", "traits", "scars", "afflictions", "tomes", "encounters"
]
HEADINGS: dict[Heading, Phrase] = {
    "description": _("Description"),
    "beliefs": _("Beliefs"),
    "people": _("Significant people"),
    "places": _("Meaningful places"),
    "possessions": _("Treasured possessions"),
    "traits": _("Traits"),
    "scars": _("Injuries and scars"),
    "afflictions": _("Phobias and manias"),
    "tomes": _("Tomes and spells"),
    "encounters": _("Encounters"),
}


class Entry(Thing, tag="backstory_entry"):
    shelf: ClassVar[str] = "backstory"
    counted_as: ClassVar = _("backstory entries")
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner="all")

    heading: Heading
    text: str
    key_connection: bool = False
    # Written by madness, and so not the player's to change.
    corrupted: bool = False
    former: tuple[str, ...] = ()
    # Spoiled by a failed self-help roll, until it is rewritten.
    damaged: bool = False

    def unique_keys(self) -> Collection[Hashable]:
        return ["key_connection"] if self.key_connection else ()


class BackstoryWritten(Fact, tag="backstory_written"):
    heading: Heading
    text: str
    removed: bool = False

    def told(self) -> Telling:
        heading = HEADINGS[self.heading]
        if self.removed:
            return Telling(_("Struck from the backstory: {heading}", heading=heading), tone="quiet", quote=self.text)
        return Telling(_("Backstory: {heading}", heading=heading), tone="quiet", quote=self.text)


class BackstoryCorrupted(Fact, tag="backstory_corrupted"):
    heading: Heading
    text: str
    former: str | None

    def told(self) -> Telling:
        why = (_("it was “{text}”", text=self.former),) if self.former else ()
        text = _("Madness leaves its mark: {heading}", heading=HEADINGS[self.heading])
        return Telling(text, why, "mad", quote=self.text)


class OfferBackstoryChange(Step, tag="offer_backstory_change"):
    asks: ClassVar = "keeper"
    lapses: ClassVar = "with_its_cause"

    def applies(self, table: Table) -> bool:
        return table.get(Investigator, self.investigator).insane

    def question(self, table: Table) -> Question:
        return Question(
            _("The madness may leave a mark"),
            (Choice("done", _("No, thanks")),),
            form=Choice("corrupt_backstory", _("Change the backstory")),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return ()


class WriteBackstory(WritingCommand):
    """Add a backstory entry, or rewrite one."""

    label: ClassVar[Phrase] = _("Writing backstory")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["write_backstory"] = "write_backstory"
    investigator: Id
    entry: Id | None = None
    heading: Heading
    text: Paragraph
    key_connection: bool = False

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        entry = _editable(play, self.entry) if self.entry else None
        if entry and entry.owner != sheet.id:
            raise Forbidden(_("That is not your investigator."))
        if self.key_connection:
            for other in play.table.owned(Entry, sheet.id):
                play.put(other.but(key_connection=False))
        fields = self.model_dump(include={"heading", "text", "key_connection"})
        entry = (
            play.put(self.rewritten(entry, fields).but(damaged=entry.damaged and entry.text == self.text))
            if entry
            else play.add(Entry(owner=sheet.id, **fields))
        )
        fact = BackstoryWritten(heading=self.heading, text=self.text)
        play.tell_player(sheet, fact)
        return Made(entry.id)


class RemoveBackstory(Command):
    """Remove a backstory entry."""

    label: ClassVar[Phrase] = _("Removing backstory")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["remove_backstory"] = "remove_backstory"
    entry: Id

    def apply(self, play: Play) -> None:
        entry = _editable(play, self.entry)
        play.remove(entry)
        fact = BackstoryWritten(heading=entry.heading, text=entry.text, removed=True)
        play.tell_player(play.get(Investigator, entry.owner), fact)


class CorruptBackstory(Command):
    """During an insanity, twist an entry or add one. The old text stays, struck through."""

    label: ClassVar[Phrase] = _("Corrupting backstory")

    type: Literal["corrupt_backstory"] = "corrupt_backstory"
    investigator: Id
    entry: Id | None = Field(default=None, description="The entry to twist. Left out, one is added under `heading`.")
    heading: Heading = "traits"
    text: Paragraph

    def apply(self, play: Play) -> Made:
        sheet = play.get(Investigator, self.investigator)
        if not sheet.insane:
            play.forbid(Code.SANE, _("{name} is not insane, and only madness twists a backstory.", name=sheet.name))
        old = play.get(Entry, self.entry) if self.entry else None
        if old is None:
            entry = play.add(Entry(owner=sheet.id, heading=self.heading, text=self.text, corrupted=True))
        elif old.owner != sheet.id:
            raise Forbidden(_("That is not your investigator."))
        else:
            entry = play.put(old.but(text=self.text, corrupted=True, former=(*old.former, old.text)[-20:]))
        # This command answers the offer, so undoing the madness undoes it too.
        play.answered.update(offer.asked_in for offer in play.waiting(OfferBackstoryChange, sheet.id))
        play.withdraw(OfferBackstoryChange, sheet.id)
        fact = BackstoryCorrupted(heading=entry.heading, text=entry.text, former=old.text if old else None)
        play.tell_player(sheet, fact)
        return Made(entry.id)


def _editable(play: Play, id: str) -> Entry:
    entry = play.get(Entry, id)
    play.act_for(entry.owner)
    if entry.corrupted and not play.by_keeper:
        raise Forbidden(_("Madness wrote this entry: only the keeper can change it."))
    return entry
