"""Tending the wounded."""

from collections.abc import Collection
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role
from app.features.presence.whereabouts import in_sight
from app.features.rolls.asking import roll_or_ask
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.combat import Care, PercentileCombat
from app.rulesets.percentile.fights.order import take_round
from app.rulesets.percentile.sheets.body import Body, CareTried
from app.words import Phrase, _


class Tends(Fact, tag="percentile.tends"):
    patient: str

    def told(self) -> Telling:
        return Telling(_("Tends {name}", name=self.patient), tone="quiet")


def note_try(play: Play, healer: str, patient: str, skill: str) -> None:
    who, clock = play.get(Body, patient), play.clock
    others = (each for each in who.care_tried if (each.healer, each.skill) != (healer, skill))
    this = CareTried(healer=healer, skill=skill, minute=clock.minute, round=clock.round)
    play.put(who.but(care_tried=(*others, this)))


class Tend(Command):
    """First Aid or Medicine (`check`, `healing`), on oneself or on another. In a fight it takes the round."""

    label: ClassVar[Phrase] = _("Tending a wound")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["tend"] = "tend"
    investigator: Id = Field(description="The healer, who may be a creature.")
    patient: Id = Field(description="An investigator or a creature.")
    skill: Care = "first_aid"

    def parties(self) -> Collection[str]:
        return self.investigator, self.patient

    def apply(self, play: Play) -> None:
        healer, patient = play.sheet(Body, self.investigator), play.get(Body, self.patient)
        rules = PercentileCombat.of(play.table)
        # Checked first, since the other refusals would reveal the state of someone out of sight.
        if not (play.by_keeper or in_sight(play.table, patient, [healer.id])):
            raise Refusal(Code.APART, _("{name} is not there.", name=patient.name))
        if patient.dead:
            play.forbid(Code.DEAD, _("{name} is dead.", name=patient.name))
        elif reason := rules.beyond_care(play.perceived.get(Body, patient.id), self.skill, play.clock.minute):
            play.forbid(Code.BEYOND_CARE, reason)
        elif self._has_had_their_try(play, patient):
            skill = healer.number(self.skill).name
            play.forbid(Code.ALREADY_TRIED, _("{name} has already tried {skill}.", name=healer.name, skill=skill))
        elif not (healer.unable() or play.perceived.get(Body, healer.id).chance(self.skill)):
            skill = healer.number(self.skill).name
            play.forbid(Code.NO_CHANCE, _("{name} has no chance at {skill}.", name=healer.name, skill=skill))
        take_round(play, healer)
        play.tell_all(healer, Tends(patient=patient.name))
        step = rules.tending(healer.id, patient.id, self.skill, self.force)
        roll_or_ask(play, healer.number(self.skill).name, [step], secret=False)

    def _has_had_their_try(self, play: Play, patient: Body) -> bool:
        tries = (each for each in patient.care_tried if (each.healer, each.skill) == (self.investigator, self.skill))
        return any(not PercentileCombat.of(play.table).may_try_again(patient, each, play.clock) for each in tries)


class ConvalescenceSet(Fact, tag="percentile.convalescence_set"):
    resting: bool
    cared_for: bool

    def told(self) -> Telling:
        why = [word for word, said in ((_("resting"), self.resting), (_("under medical care"), self.cared_for)) if said]
        return Telling(_("Convalescence"), tuple(why) or (_("neither rest nor care"),), "quiet")


class SetConvalescence(Command):
    """Say whether someone rests, and is under medical care, while their wounds heal."""

    label: ClassVar[Phrase] = _("Convalescence")

    type: Literal["set_convalescence"] = "set_convalescence"
    investigator: Id
    resting: bool | None = None
    cared_for: bool | None = None

    def apply(self, play: Play) -> None:
        who = play.get(Body, self.investigator)
        who = play.put(who.but(**self.model_dump(include={"resting", "cared_for"}, exclude_none=True)))
        play.tell_player(who, ConvalescenceSet(resting=who.resting, cared_for=who.cared_for))
