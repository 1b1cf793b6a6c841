"""What an import adds to the keeper's library and bestiary."""

from collections.abc import Mapping

from app.engine.characters import Investigator
from app.engine.commands import Made
from app.engine.play import Play
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.backstory.backstory import Entry
from app.features.books.library import KnownSpell, Spell, Tome, find_spell, known_spell, reading_of
from app.features.books.study import Books
from app.features.fights.creatures import Species
from app.features.imports.importer import Importer
from app.features.imports.notes import written_out
from app.features.imports.preview import CharacterRead, TomeRead
from app.features.imports.remarks import Remarks, quoted
from app.refusal import Forbidden
from app.words import _, fold


def import_species(play: Play, character: CharacterRead, remarks: Remarks) -> Made:
    _keeper_only(play)
    if any(fold(each.name) == fold(character.name) for each in play.table.all(Species)):
        remarks.guess(_("There is already one of this name. This will be another."))
    return _send(play, "add_species", species_fields(play.table, character, remarks))


def species_fields(table: Table, character: CharacterRead, remarks: Remarks) -> dict[str, object]:
    own = Importer.of(table).species(table, character, remarks)
    notes = f"{written_out(character, table.the(Setup).language)}\n\n{character.notes}"
    if character.skills or character.spells:
        remarks.guess(_("Its skills, its spells and all else that was read are kept in its notes."))
    if character.portrait:
        remarks.leave_out(_("The bestiary has no portraits."))
    return {"name": character.name, "notes": remarks.page(notes), **own}


def import_tome(play: Play, tome: TomeRead, remarks: Remarks) -> Made:
    _keeper_only(play)
    if _namesake(play, tome):
        remarks.guess(_("There is already one of this name. This will be another."))
    if tome.notes:
        remarks.leave_out(_("A book has no place for the keeper's notes: “{text}”", text=quoted(tome.notes)))
    _note_new_spells(play, tome.spells, remarks)
    shared = tome.model_dump(include={"title", "tongue", "cover", "contents", "spells"})
    return _send(play, "add_tome", {**shared, **Importer.of(play.table).tome(play.table, tome, remarks)})


def give_books_and_spells(play: Play, sheet: Investigator, character: CharacterRead, remarks: Remarks) -> None:
    if not play.by_keeper:
        _write_down(play, sheet, (*(each.title for each in character.tomes), *character.spells), remarks)
        return
    for tome in character.tomes:
        _give_book(play, sheet, tome, remarks)
    _note_new_spells(play, character.spells, remarks)
    for name in character.spells:
        known = find_spell(play.table, Spell, name)
        spell = play.get(Spell, known.id if known else _send(play, "add_spell", {"name": name}).id)
        if not known_spell(play.table, sheet.id, spell.id):
            play.add(KnownSpell(owner=sheet.id, spell=spell.id))


def _write_down(play: Play, sheet: Investigator, names: tuple[str, ...], remarks: Remarks) -> None:
    """A player's import neither reads the library nor writes in it."""
    if names:
        play.add(Entry(owner=sheet.id, heading="tomes", text=remarks.passage("\n".join(names))))
        reason = _("Only the keeper can give books and spells. These are noted in the backstory: {names}.", names=names)
        remarks.leave_out(reason)


def _give_book(play: Play, sheet: Investigator, tome: TomeRead, remarks: Remarks) -> None:
    if here := _namesake(play, tome):
        remarks.guess(_("“{name}” is taken to be the library's own copy.", name=tome.title))
    else:
        for remark in tome.guessed:
            remarks.guess(_("{name}: {text}", name=tome.title, text=remark))
        for remark in tome.left_out:
            remarks.leave_out(_("{name}: {text}", name=tome.title, text=remark))
    book = play.get(Tome, here.id if here else import_tome(play, tome, remarks).id)
    # Not by `hand_book`: they have had it for a while, and are past the shock of first seeing it.
    if not reading_of(play.table, sheet.id, book.id):
        play.add(Books.of(play.table).reading(owner=sheet.id, tome=book.id))
    remarks.guess(_("Their books arrive unread."))


def _note_new_spells(play: Play, names: tuple[str, ...], remarks: Remarks) -> None:
    if new := tuple(name for name in names if not find_spell(play.table, Spell, name)):
        remarks.guess(_("New in the library, with their costs still to be filled in: {names}.", names=new))


def _namesake(play: Play, tome: TomeRead) -> Tome | None:
    return next((each for each in play.table.all(Tome) if fold(each.title) == fold(tome.title)), None)


def _keeper_only(play: Play) -> None:
    if not play.by_keeper:
        raise Forbidden(_("Only the keeper can import creatures and books."))


def _send(play: Play, type: str, fields: Mapping[str, object]) -> Made:
    return play.table.ruleset.commands[type].model_validate(fields).apply(play) or Made()
