"""The results of a study that both editions share: the language roll, a look-up, and a raised skill."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, percentile_shown
from app.engine.play import Play
from app.engine.setup import Setup
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.books.library import Spell, Tome, known_spell, reading_of
from app.features.books.study import Study, begin_next, make_due_again
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, against
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import LANGUAGES, Term, Words, _

OCCULT = "occult"


def language_skill(table: Table, sheet: Sheet, tome: Tome) -> str:
    """A sheet does not name its own language, which is taken to be the campaign's unless that is among its skills."""
    if not tome.tongue:
        return "own_language"
    key = sheet.key_for(f"language:{tome.tongue}")
    is_native = key not in sheet.skills and LANGUAGES[table.the(Setup).language].matches(tome.tongue)
    return "own_language" if is_native else key


class PageRolled(Fact, tag="percentile.page_rolled"):
    topic: ClassVar = "books"

    purpose: Literal["language", "lookup"]
    success: bool
    roll: Roll
    # For a look-up, only the keeper's line has it, since it is the tome's rating.
    value: int | None = None
    pushed: bool = False
    luck: int = 0
    # What gave it a bonus die.
    helped_by: tuple[Term | str, ...] = ()

    @property
    def is_notable(self) -> bool:
        return self.purpose == "lookup" or not self.success

    def told(self) -> Telling:
        if self.purpose == "language":
            text = _("Makes out the language") if self.success else _("Cannot make out the language")
        else:
            text = _("The book has the answer") if self.success else _("The book has no answer")
        why: list[Words] = [] if self.value is None else [against(self.value)]
        if self.luck:
            why.append(_("rolled {roll}, spent {luck} Luck", roll=self.roll.total, luck=self.luck))
        else:
            why += [*self.helped_by, *percentile_shown(self.roll)]
        why += [_("pushed")] if self.pushed else []
        return Telling(text, tuple(why), "good" if self.success else "bad", self.roll.total - self.luck)


class Learned(Fact, tag="percentile.learned"):
    topic: ClassVar = "books"
    notable: ClassVar = True

    skill: Term | str
    points: int
    # The smaller gain, for one who already knows as much as the book.
    beyond_it: bool = False

    def told(self) -> Telling:
        if not self.points:
            return Telling(_("Learns nothing new"), tone="quiet")
        why = (_("already knows as much as its rating"),) if self.beyond_it else ()
        return Telling(_("{name} {by}", name=self.skill, by=f"+{self.points}"), why, "mad")


def can_finish(table: Table, study: Study) -> bool:
    """Whether the study can still be finished. The table may have changed while its roll waited."""
    sheet = table.get(Sheet, study.reader)
    return study.forced or not (sheet.unable() or sheet.in_bout)


def can_learn(table: Table, reader: str, spell: str, study: Study | None, forced: bool) -> bool:
    """Whether the roll to learn a spell can still be made."""
    if study and not can_finish(table, study):
        return False
    return table.find(Spell, spell) is not None and (forced or not known_spell(table, reader, spell))


def withdraw_learning(play: Play, reader: str, spell: str, study: Study | None) -> None:
    """The roll to learn a spell will not be made. Unless they know it by now, their study is due again."""
    if known_spell(play.table, reader, spell):
        if not play.is_rewinding:
            begin_next(play, reader)
    elif study:
        make_due_again(play, study)


class StudyStep(Step):
    study: Study

    def applies(self, table: Table) -> bool:
        return can_finish(table, self.study) and reading_of(table, self.investigator, self.study.tome) is not None

    def withdrawn(self, play: Play) -> None:
        make_due_again(play, self.study)


class LookUp(StudyStep, tag="percentile.look_up"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    rating: int

    def question(self, table: Table) -> Question:
        return Question(_("Is the answer in the book?"), ROLL, (self.study.subject(table),), CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        sheet, roll = play.get(Sheet, self.investigator), play.dice.percentile(self.investigator, "check")
        fact = PageRolled(purpose="lookup", success=sheet.rules.grade(roll.total, self.rating) == "success", roll=roll)
        play.tell(sheet, fact.but(value=self.rating), fact)
        begin_next(play, self.investigator)
        return ()


class SpellMissed(Fact, tag="percentile.spell_missed"):
    topic: ClassVar = "books"
    notable: ClassVar = True

    name: str

    def told(self) -> Telling:
        return Telling(_("Does not grasp the spell: {name}", name=self.name), tone="bad")
