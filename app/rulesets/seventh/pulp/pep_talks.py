"""A friend's pep talk."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import parse
from app.engine.clock import DAY
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Question, Step
from app.engine.table import Table
from app.features.afflictions.afflictions import Affliction, Expose
from app.features.fights.order import Fighter
from app.features.presence.whereabouts import in_sight
from app.features.rolls.asking import roll_or_ask
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.order import take_round
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.recovery import gain_sanity
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.rolls.skill_names import skill_to_roll
from app.rulesets.seventh.pulp.heroics import check_pulp, heroics_of
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.skill_rolls import SkillRoll
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _, ngettext


class Heartened(Fact, tag="seventh.heartened"):
    topic: ClassVar = "pulp"

    # How long a phobia or a mania is quiet. None means that the rest of a temporary insanity was halved.
    minutes: int | None = None

    def discreet(self) -> Fact | None:
        return self if self.minutes else None

    def told(self) -> Telling:
        if self.minutes:
            return Telling(
                ngettext("Masters it for {n} minute", "Masters it for {n} minutes", self.minutes), tone="good"
            )
        return Telling(_("The insanity will pass twice as soon"), tone="good")


class TalksTo(Fact, tag="seventh.talks_to"):
    name: str

    def told(self) -> Telling:
        return Telling(_("Gives {name} a pep talk", name=self.name), tone="quiet")


class PepRoll(SkillRoll, tag="seventh.pep_roll"):
    patient: str
    quiet: bool

    def parties(self) -> Collection[str]:
        return self.investigator, self.patient

    def applies(self, table: Table) -> bool:
        patient = table.find(Sheet, self.patient)
        return super().applies(table) and patient is not None and not patient.unable()

    def question(self, table: Table) -> Question:
        question = super().question(table)
        return replace(question, text=(table.get(Sheet, self.patient).name, *question.text))

    def rolled(self, play: Play, check: Check) -> Sequence[Step]:
        if check.level != "fumble":
            return super().rolled(play, check)
        heroics = heroics_of(play.table, self.patient)
        play.save(heroics.but(deaf_to=(*heroics.deaf_to, self.investigator)))
        return pay_sanity(play, play.get(Sheet, self.patient), parse("1D6"), Cause())

    def succeed(self, play: Play, check: Check) -> None:
        if self.quiet:
            minutes = play.dice.roll(self.patient, "duration", parse("1D6")).total
            play.tell_player(play.get(Sheet, self.patient), Heartened(minutes=minutes))
            for each in play.table.owned(Affliction, self.patient):
                Expose(affliction=each.id, exposed=False).apply(play)
            return
        gain_sanity(play, self.patient, parse("1D3"), "pep_talk")
        patient, now = play.get(Sheet, self.patient), play.clock.minute
        if patient.insanity == "temporary" and patient.insane_until is not None:
            patient = play.put(patient.but(insane_until=now + max(1, (patient.insane_until - now) // 2)))
            play.tell_player(patient, Heartened())


class PepTalk(Command):
    """In Pulp: talk a friend round (`check`, then `gain`, `duration` or `loss`). It is hard during a fight."""

    label: ClassVar[Phrase] = _("A pep talk")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["pep_talk"] = "pep_talk"
    investigator: Id
    patient: Id
    quiet: bool = Field(default=False, description="Quiet a phobia or a mania, rather than give Sanity back.")
    skill: Name | None = Field(default=None, description="By default Psychoanalysis, or what stands in for it.")

    def apply(self, play: Play) -> None:
        friend, patient = play.sheet(Sheet, self.investigator), play.get(Sheet, self.patient)
        check_pulp(play.table)
        self._check(play, friend, patient)
        usual = friend.held(friend.rules.skills.stand_in("psychoanalysis"))
        skill = rollable(friend, skill_to_roll(play, [friend], self.skill, self.force)) if self.skill else usual
        take_round(play, friend)
        play.save(heroics_of(play.table, patient.id).but(talked_to=play.clock.minute))
        play.tell_all(friend, TalksTo(name=patient.name))
        roll = PepRoll(investigator=friend.id, patient=patient.id, skill=skill, quiet=self.quiet, forced=self.force)
        hard = bool(play.table.owned(Fighter, patient.id))
        roll_or_ask(play, friend.number(skill).name, [roll.but(difficulty="hard") if hard else roll], secret=False)

    def _check(self, play: Play, friend: Sheet, patient: Sheet) -> None:
        heroics = heroics_of(play.table, patient.id)
        if self.skill and not play.by_keeper:
            raise Forbidden(_("Only the keeper can do that."))
        if friend == patient:
            raise Refusal(Code.SAME_SIDE, _("A pep talk takes two."), field="patient")
        if not (play.by_keeper or in_sight(play.table, patient, [friend.id])):
            raise Refusal(Code.APART, _("{name} is not there.", name=patient.name))
        if reason := patient.unable():
            raise Refusal(Code.UNABLE, reason)
        if friend.id in heroics.deaf_to:
            play.forbid(
                Code.ALREADY_TRIED, _("{name} no longer listens to {friend}.", name=patient.name, friend=friend.name)
            )
        if heroics.talked_to is not None and play.clock.minute < heroics.talked_to + DAY:
            play.forbid(Code.ALREADY_TRIED, _("{name} has had a pep talk today.", name=patient.name))
