"""Métal's side of study: a roll each period, for as long as the reader keeps at it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.clock import DAY
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE
from app.engine.play import Play
from app.engine.steps import Choice, Step
from app.engine.table import Table
from app.features.books.commands import StartStudy
from app.features.books.library import Reading, Spell, Tome, known_spell
from app.features.books.study import Books, Study
from app.features.notices.notices import alert_keeper
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.books.library import COMPLEXITIES, CursedBook, MetalReading, MetalSpell
from app.rulesets.metal.books.reading import (
    ReadingRoll,
    open_aspects,
    progress,
    read_to_its_end,
    spell_objection,
    would_be_lost,
)
from app.rulesets.metal.books.stock import stock
from app.rulesets.metal.horrors.tension import Horror, HorrorMet, HorrorRoll
from app.rulesets.metal.rolls.aspects import own_assets
from app.rulesets.metal.rolls.pools import chance
from app.rulesets.metal.sheets.lore import aspect_title
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import Phrase, Term, Words, _, ngettext, term

HOURS_A_DAY = 6
_TRADES_SHOWN = 6


class StartReading(StartStudy):
    """Start reading a book: each full period earns a roll. From a player it is a request, for `resume_study`."""

    hours_per_day: Annotated[int, Field(ge=0, le=24), WHOLE] = Field(
        default=HOURS_A_DAY, description="With fewer than 6, it earns nothing."
    )

    def wanted(self, play: Play, sheet: Investigator) -> Study:
        if not self.tome:
            raise Refusal(Code.INVALID, _("This is required."), field="tome")
        return super().wanted(play, sheet).but(repeats=True, idle=self.hours_per_day < HOURS_A_DAY)


class Unreadable(Fact, tag="metal.unreadable"):
    name: str
    title: str
    dice: int = 0
    threshold: int = 0

    def told(self) -> Telling:
        why = _("its complexity leaves no dice, without an aspect, another skill or a trade of Weakness")
        if self.dice:
            why = _(
                "{dice}D cannot reach {threshold}: it takes more dice, or fewer boxes ticked",
                dice=self.dice,
                threshold=self.threshold,
            )
        return Telling(_("{name} cannot read {title}", name=self.name, title=self.title), (why,), "bad")


class MetalBooks(Books[Sheet]):
    aims = {"study": term("reading"), "spell": term("learning a spell")}
    reading: ClassVar = MetalReading
    stocked_at_first: ClassVar = True
    has_teachers: ClassVar = False

    def open_aims(self, reading: Reading) -> Sequence[str]:
        return ("study",)

    def objection(self, table: Table, sheet: Sheet, study: Study, after: Sequence[Study]) -> Phrase | None:
        if not study.spell:
            return None
        reading = progress(table, sheet.id, study.tome)
        if any(each.tome == study.tome and not each.spell for each in after):
            reading = reading.but(understood=True)
        return spell_objection(table, sheet, table.get(CursedBook, study.tome), reading, study.spell)

    def is_finished(self, table: Table, study: Study) -> bool:
        return read_to_its_end(table, study)

    def has_read(self, table: Table, reading: Reading) -> bool:
        return isinstance(reading, MetalReading) and reading.is_complete(table.get(CursedBook, reading.tome))

    def lore(self, sheet: Sheet) -> Sequence[Term | str]:
        return [aspect_title(each.name) for each in sheet.aspects if not each.flaw]

    def minutes(self, play: Play, sheet: Sheet, study: Study) -> int:
        return DAY * play.get(CursedBook, study.tome).period_days

    def first_sight(self, play: Play, sheet: Sheet, tome: Tome) -> None:
        """The horror of first seeing a book. It waits for the player unless its dice were given."""
        if isinstance(tome, CursedBook) and tome.sight:
            if why_not := sheet.unable():
                # Otherwise they would hold the book, and never face the horror of first seeing it.
                play.forbid(Code.UNABLE, why_not)
            horror = Horror(boxes=tome.sight, resist=True, source=tome.title)
            play.note(HorrorMet(horror=horror))
            play.asking = "everyone"
            play.run(HorrorRoll(investigator=sheet.id, horror=horror))

    def begun(self, play: Play, sheet: Sheet, study: Study) -> None:
        dice = max(0, ReadingRoll.of(play.table, study).size(play.table, sheet))
        if not chance(dice, sheet.threshold, sheet.rules.facilite):
            title = play.get(Tome, study.tome).title
            alert_keeper(play, Unreadable(name=sheet.name, title=title, dice=dice, threshold=sheet.threshold))

    def warning(self, table: Table, sheet: Sheet, study: Study) -> Phrase | None:
        book = table.get(CursedBook, study.tome)
        if not study.spell and would_be_lost(table, sheet, book):
            return _("A success would lose {name} to the other side, for good.", name=sheet.name)
        return None

    def can_finish_unattended(self, table: Table, sheet: Sheet, study: Study) -> bool:
        return ReadingRoll.of(table, study).size(table, sheet) > 0 and not self.warning(table, sheet, study)

    def stakes(self, table: Table, sheet: Sheet, study: Study) -> Sequence[Words]:
        """The odds as they stand, and with each box of Weakness that could be traded."""
        book, roll = table.get(CursedBook, study.tome), ReadingRoll.of(table, study)
        size, said = roll.size(table, sheet), [_("{n} Tension on a success", n=book.tension)]
        said += roll.handicaps(table, sheet)
        for boxes in range(1 + min(-roll.difficulty, _TRADES_SHOWN)):
            threshold = sheet.adjusted("weakness", boxes).threshold
            odds = chance(size + boxes, threshold)
            if not boxes:
                said.append(_("{dice}D: {chance}", dice=max(0, size), chance=odds))
                if not odds and (eased := chance(size, threshold, sheet.rules.facilite)):
                    said.append(_("{name}: {value}", name=_("With facilités"), value=eased))
            elif odds:
                said.append(_("{n} Weakness: {chance}", n=boxes, chance=odds))
        return said

    def left(self, table: Table, sheet: Sheet, reading: Reading) -> Sequence[Words]:
        book, read = table.get(CursedBook, reading.tome), progress(table, sheet.id, reading.tome)
        spells = sum(not known_spell(table, sheet.id, id) for id in book.spells)
        parts = (
            (book.mythos > read.mythos, _("Mythos {points}", points=book.mythos - read.mythos)),
            (book.occult > read.occult, _("Occult {points}", points=book.occult - read.occult)),
            (spells, ngettext("{n} spell", "{n} spells", spells)),
        )
        return [*(phrase for shown, phrase in parts if shown), *map(aspect_title, open_aspects(sheet, book))]

    def offers(self, table: Table, sheet: Sheet, study: Study) -> Mapping[str, tuple[Choice, ...]]:
        using = tuple(Choice(each.key, each.told()) for each in own_assets(sheet) if not each.flaw)
        if study.spell:
            return {"using": using}
        book, reading = table.get(CursedBook, study.tome), progress(table, sheet.id, study.tome)
        spells = (id for id in book.spells if not spell_objection(table, sheet, book, reading, id))
        return {
            "using": using,
            "aspect": tuple(Choice(name, aspect_title(name)) for name in open_aspects(sheet, book)),
            "spell": tuple(Choice(id, book.spell_name(table, id)) for id in spells),
        }

    def finish(self, table: Table, study: Study) -> Step:
        return ReadingRoll.of(table, study).but(unattended=True)

    def figures(self, thing: Tome | Spell) -> Sequence[Words]:
        if isinstance(thing, MetalSpell):
            costs = (
                (thing.tension, _("{n} Tension", n=thing.tension)),
                (thing.fatigue, _("{n} Fatigue", n=thing.fatigue)),
            )
            return [phrase for boxes, phrase in costs if boxes] or [_("cost left to the keeper")]
        assert isinstance(thing, CursedBook)
        return (
            COMPLEXITIES[thing.complexity][0],
            ngettext("{n} day", "{n} days", thing.period_days),
            _("Mythos {points}", points=thing.mythos),
            *([_("Occult {points}", points=thing.occult)] if thing.occult else []),
            _("{n} Tension", n=thing.tension),
        )

    def stock(self, play: Play) -> Sequence[Tome]:
        return stock(play)
