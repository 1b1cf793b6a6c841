"""The keeper's library, and what each reader has had from it."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.engine.things import RULES_ONLY, Thing
from app.refusal import NotFound, Refusal
from app.words import Phrase, Term, _, fold


class Spell(Thing):
    shelf: ClassVar[str] = "spells"
    counted_as: ClassVar = _("spells")
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY

    name: str
    # For a built-in one, with the other names that it answers to.
    key: str | None = None
    aliases: tuple[str, ...] = ()
    # What its caster knows, and what only the keeper does.
    effect: str = ""
    notes: str = ""

    def unique_keys(self) -> Collection[Hashable]:
        return [fold(self.name)]


class Tome(Thing):
    shelf: ClassVar[str] = "tomes"
    counted_as: ClassVar = _("tomes")
    travels: ClassVar[bool] = True
    most: ClassVar[int] = 1000
    visibility: ClassVar = RULES_ONLY

    title: str
    key: str | None = None
    tongue: str = ""
    # What anyone who holds it sees, and what a reader learns.
    cover: str = ""
    contents: str = ""
    spells: tuple[str, ...] = ()
    # What this book calls a spell, where that is not its usual name.
    spell_names: dict[str, str] = {}

    def refers_to(self) -> tuple[str | None, ...]:
        return self.spells

    def spell_name(self, table: Table, spell: str) -> str:
        usual = table.get(Spell, spell).name
        return f"{self.spell_names[spell]} ({usual})" if spell in self.spell_names else usual

    def unique_keys(self) -> Collection[Hashable]:
        return [self.key] if self.key else ()


class Reading(Thing, tag="reading"):
    """One investigator and one book: whether they hold it, and how far they have read it."""

    shelf: ClassVar[str] = "readings"
    counted_as: ClassVar = _("books in investigators' hands")
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY

    tome: str
    held: bool = True
    # They know its contents and its spells.
    understood: bool = False
    times_studied: int = 0

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.tome

    def unique_keys(self) -> Collection[Hashable]:
        return [self.tome]


class KnownSpell(Thing, tag="known_spell"):
    shelf: ClassVar[str] = "known_spells"
    counted_as: ClassVar = _("known spells")
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY

    spell: str
    cast_before: bool = False

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.spell

    def unique_keys(self) -> Collection[Hashable]:
        return [self.spell]


class Library(Part):
    """What handing over a book, and recalling it, ask of a ruleset. `Books` has the rest."""

    reading: ClassVar[type[Reading]] = Reading

    def first_sight(self, play: Play, sheet: Any, tome: Tome) -> None:
        """What merely seeing a book does."""

    def has_read(self, table: Table, reading: Reading) -> bool:
        return reading.understood

    def lore(self, sheet: Any) -> Sequence[Term | str]:
        """What they know of the kind that books teach, apart from spells and numbers."""
        return ()


class LibraryChanged(Fact, tag="library_changed"):
    name: str
    removed: bool = False

    def told(self) -> Telling:
        if self.removed:
            return Telling(_("Taken out of the library: {name}", name=self.name), tone="quiet")
        return Telling(_("Written in the library: {name}", name=self.name), tone="quiet")


class BookHanded(Fact, tag="book_handed"):
    title: str
    held: bool

    def told(self) -> Telling:
        return Telling(
            _("Gains: {item}", item=self.title) if self.held else _("No longer has: {item}", item=self.title)
        )


class SpellLearned(Fact, tag="spell_learned"):
    name: str
    known: bool = True

    @property
    def is_notable(self) -> bool:
        return self.known

    def told(self) -> Telling:
        if not self.known:
            return Telling(_("No longer has: {item}", item=self.name))
        return Telling(_("Learns a spell: {name}", name=self.name), tone="mad")


SpellT = TypeVar("SpellT", bound=Spell)


def find_spell(table: Table, kind: type[SpellT], name: str, first: Collection[str] = ()) -> SpellT | None:
    """By its id, its key or any of its names. Imports can bring two of one name: then one in `first` wins."""
    named = (s for s in table.all(kind) if name == s.key or fold(name) in map(fold, (s.name, *s.aliases)))
    return table.find(kind, name) or min(named, key=lambda spell: spell.id not in first, default=None)


def tome_id(table: Table, id_or_key: str | None) -> str | None:
    return next((each.id for each in table.all(Tome) if each.key and each.key == id_or_key), id_or_key)


def spell_named(play: Play, kind: type[SpellT], name: str, first: Collection[str] = ()) -> SpellT:
    if (spell := find_spell(play.table, kind, name, first)) is None:
        raise no_such_spell(name)
    return play.get(kind, spell.id)


def no_such_spell(name: str) -> Refusal:
    """One refusal for a spell that does not exist and for one that is secret, so that a player learns nothing."""
    return NotFound(_("No spell called “{name}” is known here.", name=name))


def reading_of(table: Table, investigator: str, tome: str | None) -> Reading | None:
    return next((each for each in table.owned(Reading, investigator) if each.tome == tome), None)


def known_spell(table: Table, investigator: str, spell: str | None) -> KnownSpell | None:
    known = table.owned(KnownSpell, investigator) if spell else ()
    return next((each for each in known if each.spell == spell), None)


def spells_known(table: Table, investigator: str) -> list[str]:
    return [each.spell for each in table.owned(KnownSpell, investigator)]


def hand_book(play: Play, sheet: Investigator, tome: Tome, held: bool = True) -> None:
    reading = reading_of(play.table, sheet.id, tome.id)
    if held != (reading is not None and reading.held):
        fact, books = BookHanded(title=tome.title, held=held), Library.of(play.table)
        play.tell_player(sheet, fact)
        if reading:
            play.put(reading.but(held=held))
        else:
            play.add(books.reading(owner=sheet.id, tome=tome.id))
            books.first_sight(play, sheet, tome)


def learn_spell(play: Play, sheet: Investigator, spell: Spell) -> None:
    if not known_spell(play.table, sheet.id, spell.id):
        play.add(KnownSpell(owner=sheet.id, spell=spell.id))
        play.tell_player(sheet, SpellLearned(name=spell.name))


class HandTome(Command):
    """Put a book in someone's hands, or take it back. What they have learned from it stays."""

    label: ClassVar[Phrase] = _("Handing over a book")
    cue_kind: ClassVar = "book"

    type: Literal["hand_tome"] = "hand_tome"
    investigator: Id
    tome: Id
    held: bool = True

    def apply(self, play: Play) -> None:
        tome = play.get(Tome, tome_id(play.table, self.tome))
        hand_book(play, play.get(Investigator, self.investigator), tome, self.held)


class GrantSpell(Command):
    """Say that someone knows a spell, with no study, or no longer does."""

    label: ClassVar[Phrase] = _("Granting a spell")

    type: Literal["grant_spell"] = "grant_spell"
    investigator: Id
    spell: Name = Field(description="Its id or its name.")
    known: bool = True

    def apply(self, play: Play) -> None:
        sheet = play.get(Investigator, self.investigator)
        spell = spell_named(play, Spell, self.spell, spells_known(play.table, sheet.id))
        if self.known:
            learn_spell(play, sheet, spell)
        elif known := known_spell(play.table, sheet.id, spell.id):
            play.remove(known)
            fact = SpellLearned(name=spell.name, known=False)
            play.tell_player(sheet, fact)
