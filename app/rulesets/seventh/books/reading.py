"""What comes of a finished study: Mythos and its price, an answer, or a spell."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import parse
from app.dice.rolling import Roll
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Score
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.books.library import Reading, Spell, known_spell, learn_spell, reading_of
from app.features.books.study import Study, begin_next, take_due
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.books.reading import (
    OCCULT,
    Learned,
    LookUp,
    PageRolled,
    SpellMissed,
    StudyStep,
    can_finish,
    can_learn,
    language_skill,
    withdraw_learning,
)
from app.rulesets.percentile.horrors.insanity import go_permanent
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.rulesets.seventh.books.library import SeventhTome
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.attempts import against, criticals_for
from app.rulesets.seventh.rolls.checks import LEVELS, Check, Difficulty, extra_dice
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra, total
from app.rulesets.seventh.rolls.luck import luck_for_a_roll
from app.rulesets.seventh.rolls.skill_rolls import SkillRoll
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _


class Unmoved(Fact, tag="seventh.unmoved"):
    def told(self) -> Telling:
        return Telling(_("Loses no Sanity"), (_("does not believe a word of it"),), "quiet")


def gain(sheet: Sheet, tome: SeventhTome, reading: Reading, aim: str) -> tuple[str, int] | None:
    """The skill raised, and by how much. None for a second initial reading, which gives and costs nothing."""
    if aim == "skim" and reading.understood:
        return None
    if not tome.is_mythos:
        return OCCULT, tome.occult if aim == "study" and not reading.times_studied else 0
    return MYTHOS, tome.mythos_full if aim == "study" and sheet.mythos < tome.rating else tome.mythos_initial


class Read(StudyStep, tag="seventh.read"):
    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        steps = self._absorb(play)
        begin_next(play, self.investigator)
        return steps

    def _absorb(self, play: Play) -> Sequence[Step]:
        sheet, tome, aim = play.get(Sheet, self.investigator), play.get(SeventhTome, self.study.tome), self.study.aim
        reading = reading_of(play.table, sheet.id, tome.id)
        assert reading
        gained = gain(sheet, tome, reading, aim)
        skill, points = gained or (MYTHOS, 0)
        fact = Learned(skill=sheet.number(skill).name, points=points)
        play.tell(sheet, fact.but(beyond_it=aim == "study" and skill == MYTHOS and sheet.mythos >= tome.rating), fact)
        if gained is None:
            return ()
        play.put(reading.but(understood=True, times_studied=reading.times_studied + (aim == "study")))
        sheet = sheet.adjusted(skill, points)
        sheet = play.put(sheet.with_tick(language_skill(play.table, sheet, tome), True) if aim == "study" else sheet)
        if not sheet.sanity:
            go_permanent(play, sheet)
        elif not sheet.believer:
            play.tell_player(sheet, Unmoved())
        else:
            return pay_sanity(play, sheet, parse(tome.loss), Cause(is_mythos=tome.is_mythos))
        return ()


class LanguageRoll(StudyStep, tag="seventh.language_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    chance: int
    difficulty: Difficulty
    pushed: bool = False

    def question(self, table: Table) -> Question:
        told = Check(0, self.chance, "regular" if options(table).hidden_difficulty else self.difficulty)
        edges = (each.told() for each in self._edges(table))
        return Question(_("Language roll"), ROLL, (self.study.subject(table), against(told), *edges), CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        roll = play.dice.percentile(self.investigator, "check", extra_dice(total(self._edges(play.table))))
        Edges.of(play.table).thrown(play, play.get(Sheet, self.investigator), self._edges(play.table))
        if self.report(play, roll):
            return [Read(investigator=self.investigator, study=self.study)]
        offer = SecondLook(investigator=self.investigator, study=self.study, first=self, failed=roll)
        return [offer] if len(offer.question(play.table).choices) > 1 else offer.take(play, Reply())

    def _edges(self, table: Table) -> tuple[Extra, ...]:
        return Edges.of(table).dice(table, table.get(Sheet, self.investigator), "language", ())

    def check(self, table: Table, roll: int, luck: int = 0) -> Check:
        return Check(roll - luck, self.chance, self.difficulty, criticals_for(table), bool(luck))

    def report(self, play: Play, roll: Roll, luck: int = 0) -> bool:
        check = self.check(play.table, roll.total, luck)
        fact = PageRolled(
            purpose="language", success=check.success, roll=roll, value=check.needed, pushed=self.pushed, luck=luck
        )
        helped_by = tuple(each.name for each in self._edges(play.table))
        play.tell_player(play.get(Sheet, self.investigator), fact.but(helped_by=helped_by))
        return check.success


class SecondLook(StudyStep, tag="seventh.second_look"):
    """A failed language roll can be pushed or bought like any other. The next study waits on the answer."""

    asks: ClassVar = "player"

    first: LanguageRoll
    failed: Roll

    def question(self, table: Table) -> Question:
        check, choices = self.first.check(table, self.failed.total), [Choice("accept", _("Keep the failure"))]
        if not (self.first.pushed or check.level == "fumble"):
            choices.append(Choice("push", _("Push")))
            cost, luck = check.roll - check.needed, luck_for_a_roll(table, table.get(Sheet, self.investigator))
            if check.needed > 1 and cost <= luck:
                choices.append(Choice("luck", _("{cost} Luck: {verdict}", cost=cost, verdict=LEVELS[check.difficulty])))
        text = (self.study.subject(table), _("A pushed roll that fails costs dearly."))
        return Question(_("Cannot make out the language"), tuple(choices), text, CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice == "push":
            return self.first.but(pushed=True).take(play, Reply())
        if reply.choice == "luck":
            cost = self.failed.total - self.first.check(play.table, self.failed.total).needed
            Edges.of(play.table).spend(play, self.investigator, cost)
            self.first.report(play, self.failed, cost)
            return [Read(investigator=self.investigator, study=self.study)]
        begin_next(play, self.investigator)
        return ()


class LearnSpell(SkillRoll, tag="seventh.learn_spell"):
    skill: str = "INT"
    difficulty: Difficulty = "hard"
    spell: str
    study: Study | None = None

    def applies(self, table: Table) -> bool:
        return can_learn(table, self.investigator, self.spell, self.study, self.forced) and super().applies(table)

    def withdrawn(self, play: Play) -> None:
        withdraw_learning(play, self.investigator, self.spell, self.study)

    def rolled(self, play: Play, check: Check) -> Sequence[Step]:
        if check.success:
            self.succeed(play, check)
        else:
            missed = SpellMissed(name=play.get(Spell, self.spell).name)
            play.tell_player(play.get(Sheet, self.investigator), missed)
        begin_next(play, self.investigator)
        return ()

    def succeed(self, play: Play, check: Check) -> None:
        learn_spell(play, play.get(Sheet, self.investigator), play.get(Spell, self.spell))


class SpellComes(StudyStep, tag="seventh.spell_comes"):
    """A spell that is learned with no roll."""

    def applies(self, table: Table) -> bool:
        return can_finish(table, self.study)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if not known_spell(play.table, self.investigator, self.study.spell):
            learn_spell(play, play.get(Sheet, self.investigator), play.get(Spell, self.study.spell))
        begin_next(play, self.investigator)
        return ()


def result(table: Table, study: Study, language_chance: int | None = None, difficulty: Difficulty = "regular") -> Step:
    if study.spell and difficulty == "regular" and not SeventhRules.of(table).spells_take_a_roll:
        return SpellComes(investigator=study.reader, study=study)
    if study.spell:
        return LearnSpell(investigator=study.reader, spell=study.spell, study=study, forced=study.forced)
    if study.aim == "lookup":
        return LookUp(investigator=study.reader, study=study, rating=table.get(SeventhTome, study.tome).rating)
    if language_chance is None:
        return Read(investigator=study.reader, study=study)
    return LanguageRoll(investigator=study.reader, study=study, chance=language_chance, difficulty=difficulty)


class ResolveStudy(Command):
    """Take the result of a study that is due: `check` for a language, a look-up or a spell, and `loss` for a tome."""

    label: ClassVar[Phrase] = _("Finishing a study")

    type: Literal["resolve_study"] = "resolve_study"
    investigator: Id
    study: Id | None = Field(default=None, description="When several are due.")
    language_chance: Score | None = Field(default=None, description="Given, a reading takes a language roll.")
    difficulty: Difficulty = Field(default="regular", description="In Pulp, `hard` asks for a spell's INT roll.")

    def apply(self, play: Play) -> None:
        study = take_due(play, self.investigator, self.study)
        play.run(
            result(play.table, study.but(forced=study.forced or self.force), self.language_chance, self.difficulty)
        )
