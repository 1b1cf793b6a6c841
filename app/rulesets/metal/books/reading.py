"""The reading roll, and what a success gives and costs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import Fact, Landmark, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.features.books.library import known_spell, learn_spell, reading_of, spell_named
from app.features.books.study import Study, begin_next, in_state, make_due_again, pause, take_due
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.books.library import CursedBook, MetalReading, MetalSpell
from app.rulesets.metal.horrors.tension import TensionRoll, move_counter, tell_state, tick_tension
from app.rulesets.metal.options import Small
from app.rulesets.metal.rolls.pools import Pool
from app.rulesets.metal.rolls.rolls import OfferFacilites, SkillRoll
from app.rulesets.metal.sheets.lore import aspect_identity, aspect_title
from app.rulesets.metal.sheets.sheet import Aspect, Sheet, known_skills
from app.rulesets.metal.sheets.skills import MYSTIC, MYTHOS, known_skill
from app.words import Phrase, Term, Words, _


class ExperienceGained(Fact, tag="metal.experience_gained"):
    notable: ClassVar = True

    name: Term | str
    xp: int

    def told(self) -> Telling:
        return Telling(_("{name} +{xp} XP", name=self.name, xp=self.xp), tone="good")


class FullyRead(Fact, tag="metal.fully_read"):
    notable: ClassVar = True

    title: str

    @property
    def landmark(self) -> Landmark | None:
        return "book"

    def told(self) -> Telling:
        return Telling(_("Has read to its end: {title}", title=self.title), (_("its aspects and spells remain"),))


def progress(table: Table, reader: str, tome: str | None) -> MetalReading:
    reading = reading_of(table, reader, tome)
    return reading if isinstance(reading, MetalReading) else MetalReading(tome=tome or "")


def read_to_its_end(table: Table, study: Study) -> bool:
    return not study.spell and progress(table, study.reader, study.tome).is_complete(table.get(CursedBook, study.tome))


def open_aspects(sheet: Sheet, book: CursedBook) -> list[str]:
    """The book's aspects that the reader lacks. Once all are held, those that can be raised, lowest first."""
    held = {name: aspect.xp for name in book.aspects if (aspect := sheet.aspect(name))}
    missing = [name for name in book.aspects if name not in held]
    return missing or sorted(
        (name for name, xp in held.items() if xp < book.mythos and book.tension), key=held.__getitem__
    )


def too_soon_to_deepen(sheet: Sheet, book: CursedBook, aspect: str) -> bool:
    return sheet.aspect(aspect) is not None and not all(map(sheet.aspect, book.aspects))


def would_be_lost(table: Table, sheet: Sheet, book: CursedBook) -> bool:
    """Whether one more success would put the reader out of play, if their waiting rolls succeed too."""
    steps = (each.step for each in table.all(Waiting) if each.step.investigator == sheet.id)
    rolls = (step.first if isinstance(step, OfferFacilites) else step for step in steps)
    tomes = Counter([book.id, *(roll.tome for roll in rolls if isinstance(roll, ReadingRoll) and not roll.spell)])
    mythos = sum(progress(table, sheet.id, id).next_mythos(table.get(CursedBook, id), n) for id, n in tomes.items())
    return mythos >= sheet.effective_xp("tension")


class ReadingRoll(SkillRoll, tag="metal.reading_roll"):
    skill: str = MYSTIC
    study: str
    tome: str
    aspect: str | None = None
    no_aspect: bool = False
    spell: str | None = None
    # Rolled for them in a downtime, where nobody chooses a spell.
    unattended: bool = False

    @classmethod
    def of(cls, table: Table, study: Study) -> "ReadingRoll":
        book = table.get(CursedBook, study.tome)
        penalty = progress(table, study.reader, book.id).penalty(book)
        return cls(investigator=study.reader, study=study.id, tome=book.id, spell=study.spell, difficulty=-penalty)

    def applies(self, table: Table) -> bool:
        spell_is_there = self.spell is None or table.find(MetalSpell, self.spell) is not None
        return super().applies(table) and spell_is_there and reading_of(table, self.investigator, self.tome) is not None

    def withdrawn(self, play: Play) -> None:
        if study := play.table.find(Study, self.study):
            make_due_again(play, study)

    def subject(self, table: Table) -> str:
        return table.get(CursedBook, self.tome).title

    def most_aspects(self, sheet: Sheet) -> int:
        return 1

    def needs_dice(self, play: Play) -> bool:
        return True

    def question(self, table: Table) -> Question:
        book, question = table.get(CursedBook, self.tome), super().question(table)
        aims: list[Choice] = []
        if not (self.spell or self.aspect or self.no_aspect):
            sheet, spells = table.get(Sheet, self.investigator), book.spells
            aims = [Choice(f"aspect:{book.aspects.index(n)}", aspect_title(n)) for n in open_aspects(sheet, book)]
            aims += [Choice("no_aspect", _("No aspect"))] if aims else []
            aims += [
                Choice(f"spell:{id}", _("Spell: {name}", name=book.spell_name(table, id)))
                for id in (spells if progress(table, sheet.id, book.id).understood else ())
                if not known_spell(table, sheet.id, id)
            ]
        text, dial = (book.title, self.name(table), *question.text, _("one aspect at most")), _("On a success, learn")
        if sought := self._sought(table, book):
            text += (_("{name}: {value}", name=dial, value=sought),)
        return replace(question, title=_("Reading roll"), text=text, others=tuple(aims), dial=dial)

    def _sought(self, table: Table, book: CursedBook) -> Words | None:
        """What was chosen for the reader. A spell goes unnamed until the book has been read."""
        if self.spell:
            return (
                book.spell_name(table, self.spell) if progress(table, self.investigator, book.id).understood else None
            )
        return _("No aspect") if self.no_aspect else aspect_title(self.aspect) if self.aspect else None

    def replied(self, table: Table, reply: Reply) -> "ReadingRoll":
        """Qualities change nothing here, so what the player chooses is not risks but what to learn."""
        kind, _colon, which = (reply.choice or "").partition(":")
        chosen = self.but(using=reply.using or self.using)
        if kind == "aspect":
            return chosen.but(aspect=table.get(CursedBook, self.tome).aspects[int(which)])
        if kind == "no_aspect":
            return chosen.but(no_aspect=True)
        return chosen.but(spell=which) if kind == "spell" else chosen

    def conclude(self, play: Play, pool: Pool) -> None:
        if not pool.success:
            self._put_down_if_done(play, just_finished=False)
            return
        sheet, book = play.get(Sheet, self.investigator), play.get(CursedBook, self.tome)
        before, believed = progress(play.table, sheet.id, book.id), play.believed(sheet)
        learned = self.spell is not None and not known_spell(play.table, sheet.id, self.spell)
        if self.spell:
            learn_spell(play, sheet, play.get(MetalSpell, self.spell))
            after = before
        else:
            after = self._absorb(play, book, before)
        play.put(after.but(understood=True))
        tell_state(play, sheet, believed)
        tick_tension(play, play.get(Sheet, sheet.id), book.tension)
        if not learned and after.mythos == before.mythos and book.tension:
            play.run(OfferRelief(investigator=sheet.id, boxes=book.tension))
        finished = after.but(understood=True).is_complete(book) and not before.is_complete(book)
        if finished:
            play.tell_player(sheet, FullyRead(title=book.title))
        if (study := play.table.find(Study, self.study)) and study.spell:
            play.remove(study)
        self._put_down_if_done(play, finished)
        begin_next(play, self.investigator)

    def _absorb(self, play: Play, book: CursedBook, reading: MetalReading) -> MetalReading:
        sheet = play.get(Sheet, self.investigator)
        occult, mythos = int(reading.occult < book.occult), reading.next_mythos(book)
        gains: list[tuple[Term | str, int]] = [(sheet.skill(MYSTIC).name, occult), (sheet.skill(MYTHOS).name, mythos)]
        if name := self._aspect_gained(sheet, book):
            old = sheet.aspect(name) or Aspect(name=name, xp=0)
            xp = max(old.xp, min(old.xp + book.tension, book.mythos)) if old.xp else 1
            sheet = sheet.with_aspect(old.but(xp=xp))
            gains.append((aspect_title(name), xp - old.xp))
        sheet = play.put(sheet.adjusted(MYSTIC, occult).adjusted(MYTHOS, mythos))
        for fact in (ExperienceGained(name=name, xp=xp) for name, xp in gains if xp):
            play.tell_player(sheet, fact)
        return reading.but(occult=reading.occult + occult, mythos=reading.mythos + mythos)

    def _aspect_gained(self, sheet: Sheet, book: CursedBook) -> str | None:
        """The sheet or the book may have changed since it was chosen, and then the default takes its place."""
        if self.no_aspect:
            return None
        name = self.aspect
        if name and name in book.aspects and (self.forced or not too_soon_to_deepen(sheet, book, name)):
            return name
        return next(iter(open_aspects(sheet, book)), None)

    def _put_down_if_done(self, play: Play, just_finished: bool) -> None:
        """End the study at the book's end. A rereading ends once it has nothing to give, or another study is queued."""
        study, book = play.table.find(Study, self.study), play.get(CursedBook, self.tome)
        if study is None or study.state not in ("under_way", "queued") or not read_to_its_end(play.table, study):
            return
        sheet = play.get(Sheet, self.investigator)
        has_spells = not self.unattended and any(not known_spell(play.table, sheet.id, id) for id in book.spells)
        in_the_way = study.state == "under_way" and in_state(play.table, sheet.id, "queued")
        if just_finished or in_the_way or not (has_spells or open_aspects(sheet, book)):
            pause(play, study, silently=just_finished)
            begin_next(play, sheet.id)


class OfferRelief(Step, tag="metal.offer_relief"):
    asks: ClassVar = "keeper"
    lapses: ClassVar = "with_the_clock"

    boxes: int

    def question(self, table: Table) -> Question:
        choices = (Choice("done", _("No, thanks")), Choice("grant", _("Grant a horror roll")))
        return Question(_("That reading gave no Mythos, so its Tension can be won back"), choices)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            play.ask(ReliefRoll(investigator=self.investigator, boxes=self.boxes))
        return ()


class ReliefRoll(TensionRoll, tag="metal.relief_roll"):
    boxes: int

    def worth_saving(self, eased: Pool) -> bool:
        return eased.qualities > 0

    def conclude(self, play: Play, pool: Pool) -> None:
        move_counter(play, self.investigator, "tension", -min(self.boxes, pool.qualities), "relief")


class ResolveReading(Command):
    """Make a reading roll that is due (`pool`)."""

    label: ClassVar[Phrase] = _("Finishing a study")

    type: Literal["resolve_study"] = "resolve_study"
    investigator: Id
    study: Id | None = Field(default=None, description="When several are due.")
    skill: Name = MYSTIC
    using: Name | None = Field(default=None, description="One aspect.")
    weakness: Small = Field(
        default=0, description="Boxes to tick, each buying off a penalty die for good. Rest clears none."
    )
    aspect: Name | None = Field(default=None, description="To learn or deepen. By default, the first that can be.")
    no_aspect: bool = Field(default=False, description="The reader takes none.")
    spell: Name | None = Field(default=None, description="To learn in place of all experience.")

    def apply(self, play: Play) -> None:
        study = take_due(play, self.investigator, self.study)
        book = play.get(CursedBook, study.tome)
        reading = progress(play.table, study.reader, book.id)
        if traded := min(self.weakness, reading.penalty(book)):
            play.put(reading.but(traded=reading.traded + traded))
            move_counter(play, study.reader, "weakness", traded, "trade")
        roll = ReadingRoll.of(play.table, study).but(
            skill=known_skill(known_skills(play.table), self.skill),
            using=(self.using,) if self.using else (),
            aspect=self._aspect(play, book),
            no_aspect=self.no_aspect,
            spell=self._spell(play, book, reading) or study.spell,
            forced=self.force,
        )
        # Refused now, or the study's time would be spent on a roll that cannot be made.
        if not roll.could_be_rolled(play.table):
            raise Refusal(
                Code.NO_DICE, _("That leaves {name} no dice to roll.", name=play.get(Sheet, study.reader).name)
            )
        play.run(roll)

    def _aspect(self, play: Play, book: CursedBook) -> str | None:
        if self.aspect is None:
            return None
        sheet = play.get(Sheet, self.investigator)
        name = next((each for each in book.aspects if aspect_identity(each) == aspect_identity(self.aspect)), None)
        if name is None:
            raise Refusal(Code.UNKNOWN_CHOICE, _("That aspect is not in that book."), field="aspect")
        if too_soon_to_deepen(sheet, book, name):
            play.forbid(Code.ASPECTS_MISSING, _("An aspect is deepened only once all of the book's are held."))
        return name

    def _spell(self, play: Play, book: CursedBook, reading: MetalReading) -> str | None:
        if self.spell is None:
            return None
        spell = spell_named(play, MetalSpell, self.spell, book.spells)
        if reason := spell_objection(play.table, play.get(Sheet, self.investigator), book, reading, spell.id):
            play.forbid(Code.CANNOT_STUDY, reason)
        return spell.id


def spell_objection(table: Table, sheet: Sheet, book: CursedBook, reading: MetalReading, spell: str) -> Phrase | None:
    if not reading.understood:
        return _("A spell can be sought only after a first success with the book.")
    if spell not in book.spells:
        return _("That spell is not in that book.")
    return _("{name} already knows that spell.", name=sheet.name) if known_spell(table, sheet.id, spell) else None
