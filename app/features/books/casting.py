"""Casting a spell: who may, and who hears of it."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.features.books.library import Spell, SpellT, find_spell, known_spell, no_such_spell, spells_known
from app.features.books.study import Books
from app.refusal_codes import Code
from app.words import Phrase, _


class Cast(Fact, tag="spell_cast"):
    topic: ClassVar = "books"

    # The others see only that something was cast.
    name: str | None = None
    worked: bool = True
    notes: str = ""

    def told(self) -> Telling:
        if self.name is None:
            return Telling(_("Casts a spell"), tone="mad")
        if self.worked:
            return Telling(_("Casts {name}", name=self.name), tone="mad", quote=self.notes or None)
        return Telling(_("{name} does not take hold", name=self.name), tone="bad")


def spell_to_cast(play: Play, caster: Investigator, kind: type[SpellT], name: str) -> SpellT:
    spell = find_spell(play.table, kind, name, spells_known(play.table, caster.id))
    known = known_spell(play.table, caster.id, spell.id if spell else None)
    if spell is None or not (known or play.by_keeper):
        raise no_such_spell(name)
    if not known:
        play.forbid(Code.CANNOT_CAST, _("{name} has not learned that spell.", name=caster.name))
    if reason := Books.of(play.table).why_not_cast(play.table, caster):
        play.forbid(Code.CANNOT_CAST, reason)
    return spell


def take_hold(play: Play, caster: str, spell: Spell) -> None:
    if known := known_spell(play.table, caster, spell.id):
        play.put(known.but(cast_before=True))
    play.tell(play.get(Investigator, caster), Cast(name=spell.name, notes=spell.notes), Cast(name=spell.name), Cast())


class CastSpell(Command):
    label: ClassVar[Phrase] = _("Casting a spell")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["cast_spell"] = "cast_spell"
    investigator: Id
    spell: Name = Field(description="Its id, its key or its name.")
