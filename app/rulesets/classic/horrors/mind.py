"""Insanity in edition 5.5: short or long after an Idea roll, or for months after losing a fifth."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.dice.notation import parse
from app.engine.clock import HOUR, MONTH
from app.engine.commands import Command
from app.engine.journal import Fact, Landmark, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.afflictions.afflictions import afflict, draw
from app.features.backstory.backstory import Entry
from app.features.chases.flight import OfferChase
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.classic.horrors.bout_tables import bout_table, form_of
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.horrors.bouts import ChooseForm
from app.rulesets.percentile.horrors.insanity import InsanityChanged, enter
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.mind import Mind
from app.rulesets.percentile.sheets.sheet import SHOCK, Bout, Consequence, Form
from app.words import Phrase, Words, _, ngettext

ROUNDS, HOURS, MONTHS = parse("1D10+4"), parse("1D10×10"), parse("1D6")
BACKFIRES = 96


def _length_shown(length: int, long: bool) -> Phrase:
    if long:
        return ngettext("for {n} hour", "for {n} hours", length)
    return ngettext("for {n} round", "for {n} rounds", length)


class BoutBegan(Fact, tag="classic.bout_began"):
    topic: ClassVar = "insanity"
    notable: ClassVar = True

    kind: str
    long: bool
    length: int | None = None
    # The face of the die, unless the keeper chose.
    roll: int | None = None
    own: Form | None = None

    def discreet(self) -> Fact | None:
        """The long form is the insanity itself."""
        return None if self.long else self

    @property
    def landmark(self) -> Landmark | None:
        return "madness"

    def told(self) -> Telling:
        form = form_of(self.kind, self.long, self.own)
        why = (_length_shown(self.length, self.long),) if self.length else ()
        return Telling(_title(form, self.long), why, "mad", self.roll, form.line)


def _title(form: Form, long: bool) -> Phrase:
    return _("Long insanity: {form}", form=form.name) if long else _("Bout of madness: {form}", form=form.name)


class ChooseBout(ChooseForm, tag="classic.choose_bout"):
    kind: str = ""
    face: int | None = None
    long: bool = False
    # Rounds, or for the long form hours.
    length: int = 0
    own: Form | None = None

    def forms(self, table: Table) -> Mapping[str, Form]:
        return bout_table(self.long).entries(table.rules)

    def chosen(self, table: Table, kind: str, face: int | None = None) -> Self:
        form = self.forms(table)[kind]
        return self.but(kind=kind, face=face, own=None if form == bout_table(self.long).forms.get(kind) else form)

    @property
    def _length_roll(self) -> str:
        return "duration" if self.long else "rounds"

    def rolled(self, play: Play) -> Self:
        return self._with_form_rolled(play)._with_length_rolled(play)

    def _with_form_rolled(self, play: Play) -> Self:
        return self.chosen(play.table, *bout_table(self.long).roll(play, self.investigator))

    def _with_length_rolled(self, play: Play) -> Self:
        return self.but(
            length=play.dice.roll(self.investigator, self._length_roll, HOURS if self.long else ROUNDS).total
        )

    def question(self, table: Table) -> Question:
        form, die = form_of(self.kind, self.long, self.own), bout_table(self.long).die_asked(table.rules)
        text: list[Words] = [_length_shown(self.length, self.long), *filter(None, [form.line])]
        text += [entry.text for entry in table.owned(Entry, self.investigator) if entry.heading == form.draws_on]
        other = Choice("short", _("Short form")) if self.long else Choice("long", _("Long form"))
        return Question(
            _title(form, self.long),
            (Choice("accept", _("Accept")), Choice("reroll", _("Reroll")), other),
            tuple(text),
            (die, Choice(self._length_roll, _("Hours") if self.long else _("Rounds"))),
            tuple(Choice(kind, each.name) for kind, each in self.forms(table).items()),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice in ("reroll", "short", "long"):
            return [self.but(long=self.long if reply.choice == "reroll" else reply.choice == "long").rolled(play)]
        final = self.chosen(play.table, reply.choice) if reply.choice else self
        if not reply.choice and play.dice.holds(self.investigator, "bout"):
            final = final._with_form_rolled(play)
        if play.dice.holds(self.investigator, self._length_roll):
            final = final._with_length_rolled(play)
        final._begin(play)
        return [OfferChase(investigator=self.investigator)] if final.kind == "flight" and not final.long else ()

    def _begin(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        if not self.long:
            sheet = sheet.but(bout=Bout(kind=self.kind, own=self.own, rounds=self.length))
        elif sheet.insanity in ("none", "temporary"):
            sheet = _insane_until(sheet, play.clock.minute + self.length * HOUR)
            sheet = sheet.but(long_form=self.kind, own_long_form=self.own)
        seen = BoutBegan(kind=self.kind, long=self.long, own=self.own)
        play.tell(play.put(sheet), seen.but(length=self.length, roll=self.face), seen, None if self.long else seen)
        kind: Literal["phobia", "mania"] = "mania" if self.kind == "mania" else "phobia"
        if self.kind == kind and (lore := draw(play, sheet.id, kind)):
            afflict(play, sheet, kind, lore.key)


def _insane_until(sheet: Sheet, minute: int) -> Sheet:
    """Temporarily insane until that minute, or until a later one already set."""
    return sheet.with_insanity("temporary", max(minute, sheet.insane_until or 0))


class ClassicMind(Mind[Sheet]):
    def consequence(self, sheet: Sheet, lost: int, minute: int) -> Consequence:
        if sheet.insanity == "indefinite":
            return "nothing"
        earlier, fifth = sheet.this_hour(minute)
        return "indefinite" if earlier + lost >= fifth else "idea_roll" if lost >= SHOCK else "nothing"

    def towards_a_fifth(self, sheet: Sheet, minute: int) -> Phrase | None:
        lost, fifth = sheet.this_hour(minute)
        return _("Lost this hour: {lost} of {fifth}", lost=lost, fifth=fifth) if lost else None

    def form(self, bout: Bout) -> Form:
        return form_of(bout.kind, long=False, own=bout.own)

    def analysis_backfires(self, sheet: Sheet, roll: int, skill: int) -> bool:
        return roll >= BACKFIRES

    def can_understand(self, sheet: Sheet) -> bool:
        return sheet.insanity in ("none", "temporary")

    def understand(self, play: Play, sheet: Sheet, cause: Cause) -> Sequence[Step]:
        mad = _insane_until(sheet, play.clock.minute + HOUR)
        if sheet.insane:
            play.put(mad)
        elif not enter(play, mad, cause, InsanityChanged(insanity="temporary", reason="understood")):
            return ()
        play.withdraw(ChooseBout, sheet.id)
        return [ChooseBout(investigator=sheet.id).rolled(play)]

    def lose_a_fifth(self, play: Play, sheet: Sheet, cause: Cause) -> Sequence[Step]:
        months, minute = play.dice.roll(sheet.id, "duration", MONTHS).total, play.clock.minute
        lost, fifth = sheet.this_hour(minute)
        fact = InsanityChanged(
            insanity="indefinite", reason="fifth_in_an_hour", lost_lately=lost, fifth=fifth, months=months
        )
        enter(play, sheet.with_insanity("indefinite", minute + months * MONTH), cause, fact)
        return ()


class StartClassicBout(Command):
    """Give an insanity a form without a loss: `bout`, then `rounds` or, if `long`, `duration`."""

    label: ClassVar[Phrase] = _("Starting a bout")

    type: Literal["start_bout"] = "start_bout"
    investigator: Id
    kind: Name | None = Field(default=None, description="Left out, it is rolled.")
    long: bool = False

    def apply(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        if not sheet.insane:
            play.forbid(Code.SANE, _("{name} is not insane, and only the insane have bouts.", name=sheet.name))
        step = ChooseBout(investigator=sheet.id, long=self.long, forced=self.force).rolled(play)
        if self.kind not in (None, *step.forms(play.table)):
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="kind")
        play.withdraw(ChooseBout, sheet.id)
        play.run(step.chosen(play.table, self.kind) if self.kind else step)
