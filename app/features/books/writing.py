"""Writing tomes and spells: the part that is the same in every ruleset."""

import builtins
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Made, WritingCommand
from app.engine.models.fields import Id, Label, Lines, LongText, Name, Remark
from app.engine.play import Play
from app.features.books.library import LibraryChanged, Spell, Tome, find_spell
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, _


class AddTome(WritingCommand):
    label: ClassVar[Phrase] = _("Writing in the library")

    type: Literal["add_tome"] = "add_tome"
    tome: Id | None = None
    title: Name
    tongue: Label = Field(default="", description="Its language. Blank, it is the reader's own.")
    cover: Remark = Field(default="", description="What anyone who holds it sees.")
    contents: LongText = Field(default="", description="What a reader learns.")
    spells: Lines = Field(default=(), description="Names. One that the library lacks is added, at no cost.")

    def write(self, play: Play, kind: builtins.type[Tome], spell_kind: builtins.type[Spell], **read: object) -> Made:
        """`read` replaces the fields that are not stored as they were typed."""
        old = play.get(Tome, self.tome) if self.tome else None
        listed = old.spells if old else ()
        spells = (
            find_spell(play.table, Spell, name, listed) or play.add(spell_kind(name=name)) for name in self.spells
        )
        ids = tuple(dict.fromkeys(spell.id for spell in spells))
        fields = self.model_dump(include=set(kind.model_fields)) | read | {"spells": ids}
        tome = play.put(self.rewritten(old, fields)) if old else play.add(kind.model_validate(fields))
        play.note(LibraryChanged(name=tome.title))
        return Made(tome.id)


class AddSpell(WritingCommand):
    label: ClassVar[Phrase] = _("Writing in the library")

    type: Literal["add_spell"] = "add_spell"
    spell: Id | None = None
    name: Name
    effect: Remark = Field(default="", description="What its caster knows.")
    notes: LongText = Field(default="", description="For the keeper only.")

    def write(self, play: Play, kind: builtins.type[Spell], **read: object) -> Made:
        namesake = find_spell(play.table, Spell, self.name, [self.spell or ""])
        if namesake and namesake.id != self.spell:
            raise Conflict(Code.NAME_TAKEN, _("The library already has a spell of that name."), field="name")
        fields = self.model_dump(include=set(kind.model_fields)) | read
        old = play.get(Spell, self.spell) if self.spell else None
        spell = play.put(self.rewritten(old, fields)) if old else play.add(kind.model_validate(fields))
        play.note(LibraryChanged(name=spell.name))
        return Made(spell.id)
