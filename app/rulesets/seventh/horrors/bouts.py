"""Bouts of madness: one is rolled, and the keeper may change it."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.dice.notation import D10
from app.engine.clock import HOUR
from app.engine.commands import Command
from app.engine.journal import Fact, Landmark, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.afflictions.afflictions import Kind, afflict, draw, lore_named
from app.features.backstory.backstory import Entry, OfferBackstoryChange
from app.features.chases.flight import OfferChase
from app.features.fights.order import Fighter
from app.features.presence.whereabouts import is_alone
from app.features.sheets.sheets import bare_change
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.horrors.bouts import ChooseForm
from app.rulesets.percentile.sheets.body import Wound
from app.rulesets.percentile.sheets.sheet import Bout, Form
from app.rulesets.seventh.horrors.bout_tables import bout_table, form_of, forms, shipped_form
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Words, _, ngettext

AFFLICTIONS: dict[str, Kind] = {"phobia": "phobia", "mania": "mania"}


def length_shown(length: int, alone: bool) -> Phrase:
    if alone:
        return ngettext("alone, found {n} hour later", "alone, found {n} hours later", length)
    return ngettext("for {n} round", "for {n} rounds", length)


class BoutBegan(Fact, tag="seventh.bout_began"):
    topic: ClassVar = "insanity"
    notable: ClassVar = True

    kind: str
    alone: bool
    length: int | None = None
    # The face of the die, unless the keeper chose.
    roll: int | None = None
    again: bool = False
    own: Form | None = None

    @property
    def landmark(self) -> Landmark | None:
        return "madness"

    def told(self) -> Telling:
        form = form_of(self.kind, self.alone, self.own)
        why = [length_shown(self.length, self.alone)] if self.length else []
        why += [_("already insane, so any loss brings one")] if self.again else []
        return Telling(_("Bout of madness: {form}", form=form.name), tuple(why), "mad", self.roll, form.line)


class ChooseBout(ChooseForm, tag="seventh.choose_bout"):
    kind: str = ""
    face: int | None = None
    alone: bool = False
    # Rounds in company, hours alone.
    length: int = 0
    affliction: str | None = None
    own: Form | None = None
    again: bool = False

    def rolled(self, play: Play) -> Self:
        return self._with_form_rolled(play)._with_length_rolled(play)

    def chosen(self, play: Play, kind: str, face: int | None = None) -> Self:
        lore = draw(play, self.investigator, AFFLICTIONS[kind]) if kind in AFFLICTIONS else None
        form = forms(play.table.rules, self.alone)[kind]
        own = None if form == shipped_form(kind, self.alone) else form
        return self.but(kind=kind, face=face, own=own, affliction=lore.key if lore else None)

    def _with_form_rolled(self, play: Play) -> Self:
        return self.chosen(play, *bout_table(self.alone).roll(play, self.investigator))

    def _with_length_rolled(self, play: Play) -> Self:
        return self.but(length=play.dice.roll(self.investigator, self._length_roll, D10).total)

    @property
    def _length_roll(self) -> str:
        return "hours" if self.alone else "rounds"

    def question(self, table: Table) -> Question:
        form, die = form_of(self.kind, self.alone, self.own), bout_table(self.alone).die_asked(table.rules)
        text: list[Words] = [length_shown(self.length, self.alone), *filter(None, [form.line])]
        text += [lore_named(table, AFFLICTIONS[self.kind], self.affliction).name] if self.affliction else []
        text += [entry.text for entry in table.owned(Entry, self.investigator) if entry.heading == form.draws_on]
        setting = (
            Choice("company", _("Reroll as if in company")) if self.alone else Choice("alone", _("Reroll as if alone"))
        )
        return Question(
            _("Bout of madness: {form}", form=form.name),
            (Choice("accept", _("Accept")), Choice("reroll", _("Reroll")), setting),
            tuple(text),
            (die, Choice(self._length_roll, _("Hours") if self.alone else _("Rounds"))),
            tuple(Choice(kind, each.name) for kind, each in forms(table.rules, self.alone).items()),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice == "reroll":
            return [self.rolled(play)]
        if reply.choice in ("alone", "company"):
            return [self.but(alone=reply.choice == "alone").rolled(play)]
        final = self
        if reply.choice:
            final = self.chosen(play, reply.choice)
        elif play.dice.holds(self.investigator, "bout"):
            final = self._with_form_rolled(play)
        if play.dice.holds(self.investigator, self._length_roll):
            final = final._with_length_rolled(play)
        return final.begin(play)

    def begin(self, play: Play) -> Sequence[Step]:
        until = play.clock.minute + self.length * HOUR
        bout = Bout(kind=self.kind, until=until) if self.alone else Bout(kind=self.kind, rounds=self.length)
        sheet = play.put(play.get(Sheet, self.investigator).but(bout=bout.but(own=self.own)))
        seen = BoutBegan(kind=self.kind, alone=self.alone, own=self.own)
        whole = seen.but(length=self.length, roll=self.face, again=self.again)
        play.tell(sheet, whole, seen, None if self.alone else seen)
        if self.affliction:
            afflict(play, sheet, AFFLICTIONS[self.kind], self.affliction)
        if self.kind == "battered":
            _wound_in_bout(play, sheet)
        play.withdraw(OfferBackstoryChange, sheet.id)
        flees = [OfferChase(investigator=sheet.id)] if self.kind == "flight" and not self.alone else []
        return [*flees, OfferBackstoryChange(investigator=sheet.id)]


def _wound_in_bout(play: Play, sheet: Sheet) -> None:
    """The wound from a bout spent alone. It is never a major wound, and leaves at least 1 hit point."""
    if sheet.hit_points <= 1:
        return
    believed, lost = play.believed(sheet), sheet.hit_points - sheet.hit_points // 2
    wound = Wound(damage=lost, left=lost, minute=play.clock.minute)
    hurt = play.put(sheet.adjusted("hit_points", -lost).wounded(wound))
    play.tell(hurt, bare_change(sheet, hurt, "hit_points"), bare_change(believed, play.believed(hurt), "hit_points"))


def start_bout(play: Play, sheet: Sheet, again: bool = False) -> Sequence[Step]:
    play.withdraw(ChooseBout, sheet.id)
    return [ChooseBout(investigator=sheet.id, again=again, alone=_unwitnessed(play.table, sheet)).rolled(play)]


def _unwitnessed(table: Table, sheet: Sheet) -> bool:
    """Whether the bout is told as a summary. One in a fight never is, even with nobody else there."""
    return is_alone(table, sheet) and not table.owned(Fighter, sheet.id)


class StartBout(Command):
    """Bring on a bout without a loss: `bout`, then `rounds` or, alone, `hours`."""

    label: ClassVar[Phrase] = _("Starting a bout")

    type: Literal["start_bout"] = "start_bout"
    investigator: Id
    kind: Name | None = Field(default=None, description="Left out, it is rolled.")
    alone: bool | None = Field(default=None, description="Left out, it goes by who is with them.")

    def apply(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        if not sheet.insane:
            play.forbid(Code.SANE, _("{name} is not insane, and only the insane have bouts.", name=sheet.name))
        alone = _unwitnessed(play.table, sheet) if self.alone is None else self.alone
        if self.kind not in (None, *forms(play.table.rules, alone)):
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="kind")
        play.withdraw(ChooseBout, sheet.id)
        step = ChooseBout(investigator=sheet.id, alone=alone, forced=self.force).rolled(play)
        play.run(step.chosen(play, self.kind) if self.kind else step)
