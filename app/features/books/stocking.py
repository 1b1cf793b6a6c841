"""Stocking the library, and taking tomes and spells out of it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.engine.commands import Command
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.things import Thing
from app.features.books.library import (
    KnownSpell,
    LibraryChanged,
    Reading,
    Spell,
    Tome,
)
from app.features.books.study import (
    Books,
    Study,
    begin_next,
)
from app.words import Phrase, _


class StockLibrary(Command):
    """Add the books and spells that come with Lucid, in the campaign's language."""

    label: ClassVar[Phrase] = _("Writing in the library")

    type: Literal["stock_library"] = "stock_library"

    def apply(self, play: Play) -> None:
        Books.of(play.table).stock(play)


class RemoveTome(Command):
    """Take a tome out of the campaign, with every study of it. What was gained from it stays."""

    label: ClassVar[Phrase] = _("Clearing the library")

    type: Literal["remove_tome"] = "remove_tome"
    tome: Id

    def apply(self, play: Play) -> None:
        tome = play.get(Tome, self.tome)
        things: list[Reading | Study] = [*play.table.all(Reading), *play.table.all(Study)]
        for thing in things:
            if thing.tome == tome.id:
                play.remove(thing)
        play.remove(tome)
        _begin_next_studies(play, things)
        play.note(LibraryChanged(name=tome.title, removed=True))


class RemoveSpell(Command):
    """Take a spell out of the campaign: from its books, and from those who know it."""

    label: ClassVar[Phrase] = _("Clearing the library")

    type: Literal["remove_spell"] = "remove_spell"
    spell: Id

    def apply(self, play: Play) -> None:
        spell = play.get(Spell, self.spell)
        things: list[KnownSpell | Study] = [*play.table.all(KnownSpell), *play.table.all(Study)]
        for thing in things:
            if thing.spell == spell.id:
                play.remove(thing)
        for tome in play.table.all(Tome):
            play.put(tome.but(spells=tuple(id for id in tome.spells if id != spell.id)))
        play.remove(spell)
        _begin_next_studies(play, things)
        play.note(LibraryChanged(name=spell.name, removed=True))


def _begin_next_studies(play: Play, things: Sequence[Thing]) -> None:
    """Each reader whose study under way has just been removed begins their next."""
    for study in things:
        if isinstance(study, Study) and study.state == "under_way" and not play.table.find(Study, study.id):
            begin_next(play, study.reader)
