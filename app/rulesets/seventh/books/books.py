"""The 7th edition's side of study: what may be read, how long it takes, and what is at stake."""

from collections.abc import Sequence

from app.dice.notation import parse
from app.engine.clock import DAY, HOUR, WEEK
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.books.library import Reading, Spell, Tome, known_spell, reading_of
from app.features.books.study import Books, Study
from app.rulesets.percentile.books import spells
from app.rulesets.percentile.books.reading import language_skill
from app.rulesets.percentile.books.stock import stock
from app.rulesets.percentile.horrors.odds import price
from app.rulesets.seventh.books.library import SeventhTome
from app.rulesets.seventh.books.reading import gain, result
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Words, _, ngettext, term

INITIAL_READING = 8 * HOUR
_STOCK_FIGURES: Sequence[dict[str, object]] = (
    {"mythos_initial": 1, "mythos_full": 3, "rating": 12},
    {"mythos_initial": 3, "mythos_full": 8, "rating": 33},
    {},
)

# Longer than the calendar, so doubling it again would change nothing.
LONGEST_STUDY = 10**12


class SeventhBooks(Books[Sheet]):
    aims = {
        "skim": term("initial reading"),
        "study": term("full study"),
        "lookup": term("look-up"),
        "spell": term("learning a spell"),
    }

    def open_aims(self, reading: Reading) -> Sequence[str]:
        if not reading.understood:
            return ("skim", "study")
        return ("study", "lookup") if reading.times_studied else ("study",)

    def objection(self, table: Table, sheet: Sheet, study: Study, after: Sequence[Study]) -> Phrase | None:
        if known_spell(table, sheet.id, study.spell):
            return _("{name} already knows that spell.", name=sheet.name)
        if study.tome is None or study.aim == "skim":
            return None
        reading, first = reading_of(table, sheet.id, study.tome), [e.aim for e in after if e.tome == study.tome]
        if not ((reading and reading.understood) or "skim" in first):
            return _("{name} has not read that book yet: an initial reading comes first.", name=sheet.name)
        if study.aim == "lookup" and not ((reading and reading.times_studied) or "study" in first):
            return _("A look-up takes a full study of the book first.")
        if study.spell and study.spell not in table.get(Tome, study.tome).spells:
            return _("That spell is not in that book.")
        return None

    def why_not_cast(self, table: Table, sheet: Sheet) -> Phrase | None:
        doubts = None if sheet.believer else _("{name} does not believe, and so cannot cast.", name=sheet.name)
        return super().why_not_cast(table, sheet) or doubts

    def minutes(self, play: Play, sheet: Sheet, study: Study) -> int:
        if study.aim == "skim":
            return INITIAL_READING
        if study.aim == "study":
            reading = reading_of(play.table, sheet.id, study.tome)
            doubled = WEEK * play.get(SeventhTome, study.tome).weeks << (reading.times_studied if reading else 0)
            return min(doubled, LONGEST_STUDY)
        dice, unit = ("1D4", HOUR) if study.aim == "lookup" else ("2D6", WEEK) if study.tome else ("1D8", DAY)
        return unit * play.dice.roll(sheet.id, "duration", parse(dice)).total

    def stakes(self, table: Table, sheet: Sheet, study: Study) -> Sequence[Words]:
        if study.spell:
            return (_("a hard INT roll, against {value}", value=sheet.characteristics["INT"] // 2),)
        tome, reading = table.get(SeventhTome, study.tome), reading_of(table, sheet.id, study.tome)
        if study.aim == "lookup":
            return (_("against {value}", value=tome.rating),)
        if (gained := gain(sheet, tome, reading or Reading(tome=tome.id), study.aim)) is None:
            return (_("gives and costs nothing"),)
        language = sheet.number(language_skill(table, sheet, tome))
        said: list[Words] = [_("{name} {by}", name=sheet.number(gained[0]).name, by=f"+{gained[1]}")]
        said += (
            price(table, sheet.adjusted(*gained), tome.loss, tome.is_mythos)
            if sheet.believer
            else [_("does not believe a word of it")]
        )
        return [*said, _("{name} {value}%", name=language.name, value=language.current)]

    def finish(self, table: Table, study: Study) -> Step:
        return result(table, study)

    def figures(self, thing: Tome | Spell) -> Sequence[Words]:
        if isinstance(thing, spells.Spell):
            return thing.figures()
        assert isinstance(thing, SeventhTome)
        mythos = _(
            "Mythos +{first}/+{full}, rating {rating}",
            first=thing.mythos_initial,
            full=thing.mythos_full,
            rating=thing.rating,
        )
        return (
            _("{dice} Sanity", dice=thing.loss),
            mythos if thing.is_mythos else _("Occult +{points}", points=thing.occult),
            ngettext("{n} week", "{n} weeks", thing.weeks),
        )

    def stock(self, play: Play) -> Sequence[Tome]:
        return stock(play, _STOCK_FIGURES, power="5")
