"""Edition 5.5's side of study: what may be read, how long it takes, and what is at stake."""

from collections.abc import Sequence
from math import ceil

from pydantic import Field

from app.dice.notation import parse
from app.engine.characters import Investigator
from app.engine.clock import HOUR, WEEK
from app.engine.models.fields import Offset
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.books.commands import StartStudy
from app.features.books.library import Reading, Spell, Tome, known_spell, reading_of
from app.features.books.study import Books, Study
from app.rulesets.classic.books.library import ClassicTome, SkimmedReading
from app.rulesets.classic.books.reading import LEARNING, gain, is_familiar, result
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.books import spells
from app.rulesets.percentile.books.reading import language_skill
from app.rulesets.percentile.books.stock import stock
from app.rulesets.percentile.horrors.odds import price
from app.rulesets.percentile.rolls.rolls import against
from app.words import Phrase, Words, _, term

PAGES_AN_HOUR = 100
_STOCK_FIGURES: Sequence[dict[str, object]] = (
    {"mythos": 4, "pages": 180},
    {"mythos": 11, "pages": 640},
    {"weeks": "2D6", "pages": 90},
)


class ClassicBooks(Books[Sheet]):
    aims = {
        "study": term("reading"),
        "skim": term("skimming"),
        "lookup": term("look-up"),
        "spell": term("learning a spell"),
    }

    def open_aims(self, reading: Reading) -> Sequence[str]:
        if reading.understood:
            return ("lookup",)
        return ("study", "lookup") if isinstance(reading, SkimmedReading) else ("study", "skim", "lookup")

    def objection(self, table: Table, sheet: Sheet, study: Study, after: Sequence[Study]) -> Phrase | None:
        if known_spell(table, sheet.id, study.spell):
            return _("{name} already knows that spell.", name=sheet.name)
        if study.tome is None or study.spell is None:
            return None
        reading = reading_of(table, sheet.id, study.tome)
        if not ((reading and reading.understood) or any((e.tome, e.aim) == (study.tome, "study") for e in after)):
            return _("{name} must understand that book before learning its spells.", name=sheet.name)
        return None if study.spell in table.get(Tome, study.tome).spells else _("That spell is not in that book.")

    def minutes(self, play: Play, sheet: Sheet, study: Study) -> int:
        if study.tome is None:
            return WEEK
        tome = play.get(ClassicTome, study.tome)
        if study.aim == "skim":
            return HOUR * ceil(tome.pages / PAGES_AN_HOUR)
        dice, unit = {"study": (tome.weeks, WEEK), "lookup": ("1D4", HOUR), "spell": ("2D6", WEEK)}[study.aim]
        return unit * play.dice.roll(sheet.id, "duration", parse(dice)).total

    def stakes(self, table: Table, sheet: Sheet, study: Study) -> Sequence[Words]:
        if study.spell:
            return (_("INT×{times}", times=LEARNING), against(LEARNING * sheet.characteristics["INT"]))
        tome = table.get(ClassicTome, study.tome)
        if study.aim == "lookup":
            return (against(5 * tome.mythos),)
        skill, points = gain(table, sheet.id, tome)
        gained = _("{name} {by}", name=sheet.number(skill).name, by=f"+{points}")
        if is_familiar(table, study):
            return (gained, _("no cost")) if points and study.aim == "study" else (_("gives and costs nothing"),)
        if study.aim == "skim":
            return (_("half of {dice} Sanity", dice=tome.loss),)
        language = sheet.number(language_skill(table, sheet, tome))
        risks = price(table, sheet.adjusted(skill, points), tome.loss, tome.mythos > 0)
        return [gained, *risks, _("{name} {value}%", name=language.name, value=language.current)]

    def finish(self, table: Table, study: Study) -> Step:
        return result(table, study)

    def figures(self, thing: Tome | Spell) -> Sequence[Words]:
        if isinstance(thing, spells.Spell):
            return thing.figures()
        assert isinstance(thing, ClassicTome)
        return (
            _("{dice} Sanity", dice=thing.loss),
            _("Mythos {points}", points=f"+{thing.mythos}")
            if thing.mythos
            else _("Occult +{points}", points=thing.occult),
            _("{dice} wk", dice=thing.weeks),
            _("{n} pages", n=thing.pages),
        )

    def stock(self, play: Play) -> Sequence[Tome]:
        return stock(play, _STOCK_FIGURES, power="1")


class StartClassicStudy(StartStudy):
    """Start a study (`duration`, where dice set its length). From a player it is a request, for `resume_study`."""

    research: Offset = Field(default=0, description="Weeks added to a reading's time, or taken off it.")

    def wanted(self, play: Play, sheet: Investigator) -> Study:
        study = super().wanted(play, sheet)
        if self.research and play.by_keeper and study.aim == "study" and study.needed is None:
            usual = Books.of(play.table).minutes(play, sheet, study)
            study = study.but(needed=max(HOUR, usual + self.research * WEEK))
        return study.but(repeats=study.tome is None)
