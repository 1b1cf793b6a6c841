"""What comes of a finished study: Mythos and its price, a glimpse, an answer, or a spell."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.dice.notation import Expression, parse
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Score
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.books.library import Spell, learn_spell, reading_of
from app.features.books.study import Study, begin_next, report, take_due
from app.features.rolls.asking import ROLL
from app.rulesets.classic.books.library import ClassicTome, SkimmedReading, editions
from app.rulesets.classic.rolls.checks import Multiple, SkillRoll
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.books.reading import (
    OCCULT,
    Learned,
    LookUp,
    PageRolled,
    SpellMissed,
    StudyStep,
    can_learn,
    withdraw_learning,
)
from app.rulesets.percentile.horrors.insanity import go_permanent
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, against
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Phrase, _

ORIGINAL = 3
LEARNING = 3


def understood(table: Table, reader: str, tome: ClassicTome) -> list[ClassicTome]:
    """The editions of it that they have understood."""
    return [each for each in editions(table, tome) if (read := reading_of(table, reader, each.id)) and read.understood]


def is_familiar(table: Table, study: Study) -> bool:
    """Whether its price in Sanity has been paid before."""
    skimmed = study.aim == "skim" and isinstance(reading_of(table, study.reader, study.tome), SkimmedReading)
    return skimmed or bool(understood(table, study.reader, table.get(ClassicTome, study.tome)))


def gain(table: Table, reader: str, tome: ClassicTome) -> tuple[str, int]:
    known = understood(table, reader, tome)
    if not tome.mythos:
        return OCCULT, max(0, tome.occult - max((each.occult for each in known), default=0))
    if not known or tome in known:
        return MYTHOS, 0 if known else tome.mythos
    return MYTHOS, max(0, tome.mythos - max(each.mythos for each in known)) + (ORIGINAL if tome.original else 0)


def _pay(play: Play, reader: str, tome: ClassicTome, dice: Expression, share: Fraction | int = 1) -> Sequence[Step]:
    return pay_sanity(play, play.get(Sheet, reader), dice, Cause(is_mythos=tome.mythos > 0), share)


class Skimmed(Fact, tag="classic.skimmed"):
    topic: ClassVar = "books"
    notable: ClassVar = True

    has_spells: bool

    def told(self) -> Telling:
        why = _("it holds spells") if self.has_spells else _("it holds no spells")
        return Telling(_("Gets the drift of it"), (why,))


class Read(StudyStep, tag="classic.read"):
    # The language roll has failed.
    baffled: bool = False

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        tome = play.get(ClassicTome, self.study.tome)
        loss, familiar = parse(tome.loss), is_familiar(play.table, self.study)
        if self.baffled:
            loss = Expression(plus=loss.least)
        elif self.study.aim == "skim":
            self._skim(play, tome)
        else:
            self._absorb(play, tome)
        sheet, share = play.get(Sheet, self.investigator), Fraction(1, 2 if self.study.aim == "skim" else 1)
        if not sheet.sanity:
            go_permanent(play, sheet)
        steps = _pay(play, sheet.id, tome, loss, share) if sheet.sanity and not familiar else ()
        begin_next(play, sheet.id)
        return steps

    def _skim(self, play: Play, tome: ClassicTome) -> None:
        play.tell_player(play.get(Sheet, self.investigator), Skimmed(has_spells=bool(tome.spells)))
        reading = reading_of(play.table, self.investigator, tome.id)
        if reading and not isinstance(reading, SkimmedReading):
            play.remove(reading)
            play.put(SkimmedReading.model_validate(dict(reading) | {"id": play.new_id()}))

    def _absorb(self, play: Play, tome: ClassicTome) -> None:
        sheet, reading = play.get(Sheet, self.investigator), reading_of(play.table, self.investigator, tome.id)
        assert reading
        skill, points = gain(play.table, sheet.id, tome)
        play.tell_player(sheet, Learned(skill=sheet.number(skill).name, points=points))
        play.put(reading.but(understood=True, times_studied=reading.times_studied + 1))
        play.put(sheet.adjusted(skill, points) if points else sheet)


class LanguageRoll(StudyStep, tag="classic.language_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    chance: int
    # Real dice that the keeper gave before this was asked.
    loss: int | None = None

    def question(self, table: Table) -> Question:
        dice = (*CHECK_DIE, Choice("loss", _("Loss"))) if self.loss is None else CHECK_DIE
        return Question(_("Language roll"), ROLL, (self.study.subject(table), against(self.chance)), dice)

    def keeping_loss(self, play: Play) -> Self:
        if not play.dice.holds(self.investigator, "loss"):
            return self
        return self.but(loss=play.dice.roll(self.investigator, "loss", self._dice(play)).total)

    def _dice(self, play: Play) -> Expression:
        return parse(play.get(ClassicTome, self.study.tome).loss)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        # The book may have been rewritten meanwhile.
        if self.loss is not None and self._dice(play).can_give(self.loss):
            play.dice.set_aside(self.investigator, "loss", self.loss)
        sheet, roll = play.get(Sheet, self.investigator), play.dice.percentile(self.investigator, "check")
        success = sheet.rules.grade(roll.total, self.chance) == "success"
        play.tell_player(sheet, PageRolled(purpose="language", success=success, roll=roll, value=self.chance))
        return [Read(investigator=sheet.id, study=self.study, baffled=not success)]


class LearnSpell(SkillRoll, tag="classic.learn_spell"):
    skill: str = "INT"
    spell: str
    # The lessons that go on, week after week, until it is learned.
    lessons: str | None
    study: Study | None = None

    def applies(self, table: Table) -> bool:
        return can_learn(table, self.investigator, self.spell, self.study, self.forced) and super().applies(table)

    def withdrawn(self, play: Play) -> None:
        withdraw_learning(play, self.investigator, self.spell, self.study)

    def rolled(self, play: Play, success: bool) -> Sequence[Step]:
        sheet, spell = play.get(Sheet, self.investigator), play.get(Spell, self.spell)
        if success:
            learn_spell(play, sheet, spell)
        else:
            play.tell_player(sheet, SpellMissed(name=spell.name))
        # Any other study of the same spell ends too.
        for study in play.table.owned(Study, sheet.id):
            if success and study.spell == spell.id:
                report(play, study, "finished" if study.id == self.lessons else "dropped")
                play.remove(study)
        begin_next(play, sheet.id)
        return ()


def result(table: Table, study: Study, language_chance: int | None = None, times: int = LEARNING) -> Step:
    if study.spell:
        lessons = study.id if study.repeats else None
        return LearnSpell(
            investigator=study.reader, spell=study.spell, study=study, lessons=lessons, times=times, forced=study.forced
        )
    if study.aim == "lookup":
        return LookUp(investigator=study.reader, study=study, rating=5 * table.get(ClassicTome, study.tome).mythos)
    if language_chance is None:
        return Read(investigator=study.reader, study=study)
    return LanguageRoll(investigator=study.reader, study=study, chance=language_chance)


class ResolveClassicStudy(Command):
    """Take the result of a study that is due: `check` for a language, a look-up or a spell, and `loss` for a book."""

    label: ClassVar[Phrase] = _("Finishing a study")

    type: Literal["resolve_study"] = "resolve_study"
    investigator: Id
    study: Id | None = Field(default=None, description="When several are due.")
    language_chance: Score | None = Field(default=None, description="Given, a reading takes a language roll.")
    times: Multiple = Field(default=LEARNING, description="The multiple of INT, for a spell.")

    def apply(self, play: Play) -> None:
        study = take_due(play, self.investigator, self.study)
        step = result(play.table, study.but(forced=study.forced or self.force), self.language_chance, self.times)
        play.run(step.keeping_loss(play) if isinstance(step, LanguageRoll) else step)
