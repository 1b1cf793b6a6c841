"""An imported investigator, with all that they own."""

from pydantic import InstanceOf

from app.engine.characters import Investigator
from app.engine.commands import Made
from app.engine.play import Play
from app.engine.setup import Setup
from app.features.afflictions.afflictions import afflict
from app.features.backstory.backstory import Entry
from app.features.belongings.belongings import Belonging
from app.features.imports.importer import Importer
from app.features.imports.library import give_books_and_spells
from app.features.imports.notes import ARMOUR, PARTICULARS, labelled
from app.features.imports.preview import CharacterRead, Money
from app.features.imports.remarks import Remarks, quoted
from app.features.money.purses import Purse, read_sum
from app.features.sheets.sheets import AddInvestigator
from app.words import _


class _Imported(AddInvestigator):
    sheet: InstanceOf[Investigator]

    def new_sheet(self, play: Play) -> Investigator:
        return self.sheet


def import_investigator(play: Play, character: CharacterRead, portrait: str | None, remarks: Remarks) -> Made:
    sheet, weapons = Importer.of(play.table).investigator(play.table, character, remarks)
    sheet = sheet.but(occupation=character.occupation, age=character.age)
    made = _Imported(name=sheet.name, sheet=sheet, portrait=portrait).apply(play)
    sheet = play.get(Investigator, made.id)
    for weapon in weapons:
        play.add(weapon.but(owner=sheet.id))
    _write_backstory(play, sheet, character)
    _give_belongings(play, sheet, character)
    _give_money(play, sheet, character.money)
    for name in character.phobias:
        afflict(play, sheet, "phobia", name)
    for name in character.manias:
        afflict(play, sheet, "mania", name)
    Importer.of(play.table).give_talents(play, sheet.id, character, remarks)
    give_books_and_spells(play, sheet, character, remarks)
    _note_the_rest(character, remarks)
    return made


def _write_backstory(play: Play, sheet: Investigator, character: CharacterRead) -> None:
    if particulars := labelled(character, PARTICULARS, play.table.the(Setup).language):
        play.add(Entry(owner=sheet.id, heading="description", text="\n".join(particulars)))
    for written in character.backstory:
        play.add(Entry(owner=sheet.id, **written.model_dump()))


def _give_belongings(play: Play, sheet: Investigator, character: CharacterRead) -> None:
    for each in character.possessions:
        play.add(Belonging(owner=sheet.id, name=each.name, note=each.note))
    if character.armour_note:
        name = ARMOUR.said(play.table.the(Setup).language)
        play.add(Belonging(owner=sheet.id, name=name, note=character.armour_note))


def _give_money(play: Play, sheet: Investigator, money: Money) -> None:
    """Cash that is not a plain sum is kept in words, with the assets."""
    if money == Money():
        return
    counted = read_sum(money.cash)
    cents, currency = counted or (0, "$")
    assets = " · ".join(filter(None, ["" if counted else money.cash, money.assets]))
    play.add(Purse(owner=sheet.id, cents=cents, currency=currency, spending=money.spending, assets=assets))


def _note_the_rest(character: CharacterRead, remarks: Remarks) -> None:
    if character.notes:
        remarks.leave_out(_("A sheet has no place for the notes: “{text}”", text=quoted(character.notes)))
    if character.loss:
        remarks.leave_out(_("Nobody loses Sanity on seeing an investigator: {loss} was left out.", loss=character.loss))
    if character.attacks_per_round not in ("", "1"):
        remarks.leave_out(_("An investigator attacks once a round, not {n} times.", n=character.attacks_per_round))
    for weapon in character.weapons:
        if weapon.note:
            remarks.leave_out(_("{name}: a weapon has no note. “{text}”", name=weapon.name, text=weapon.note))
