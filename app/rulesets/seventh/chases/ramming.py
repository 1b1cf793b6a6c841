"""Ramming: melee, with the driving skill in place of both Fighting and Dodge."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import parse
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.models.fields import Id, Label
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement
from app.features.fights.order import fighting
from app.features.fights.phantoms import check_they_can_meet
from app.features.fights.weapons import arms
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.actions import check_is_real, check_keeper_only
from app.rulesets.seventh.chases.attack import HARM_DESCRIPTION, Tripped, check_within_reach, is_placed, spend_an_attack
from app.rulesets.seventh.chases.crashes import dent
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.obstacles import read_harm
from app.rulesets.seventh.chases.rolls import driving_skill, impairment_dice, improvised, value_of
from app.rulesets.seventh.chases.track import NO_HARM, runner_of, running, vehicle_of
from app.rulesets.seventh.fights.attack import IMPOSSIBLE_BUILD
from app.rulesets.seventh.fights.exchanges import Exchange, Response
from app.rulesets.seventh.fights.melee import Responded, defenceless, riposte
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.rolls.attempts import Attempt, criticals_for
from app.rulesets.seventh.rolls.checks import Check, chance, extra_dice
from app.rulesets.seventh.rolls.extras import Extra, extras, total
from app.rulesets.seventh.rules import build_of
from app.words import Phrase, _


def effective_build(table: Table, who: str) -> int:
    """Their vehicle's Build, or else their own."""
    vehicle = vehicle_of(table, who)
    return int(vehicle.build_left) if vehicle else build_of(table, table.get(Body, who))


def _throw(play: Play, who: str, skill: str, dice: tuple[Extra, ...], name: str) -> Attempt:
    body = play.get(Body, who)
    return Attempt.throw(play, body, skill, spared=True, extras=dice, name=name).but(value=improvised(body, skill))


class Impact(Hit, tag="seventh.impact"):
    """A hit by a vehicle, or on one."""

    def land(self, play: Play, victim: Body, amount: int) -> Sequence[Step]:
        striker, struck = (runner_of(play.table, id) for id in (self.investigator, victim.id))
        most, steps = max(0, effective_build(play.table, victim.id)), list[Step]()
        if struck and struck.vehicle:
            # A typed `damage` roll that names nobody is the striker's, so the occupants' injuries must not use it.
            play.dice.owner = play.dice.owner or self.investigator
            dent(play, victim.id, amount)
        else:
            steps += super().land(play, victim, amount)
        if striker and striker.vehicle:
            dent(play, striker.who, amount // 2, most)
        return steps


class Ramming(Exchange, tag="seventh.ramming"):
    # Set for a manoeuvre: what it does if it succeeds.
    aim: Tripped | None = None

    def stands(self, table: Table) -> bool:
        runner = runner_of(table, self.engagement.attacker)
        return super().stands(table) and bool(runner and runner.vehicle) and is_placed(table, self.engagement.target)

    def land(self, play: Play, winner: Attempt, loser: str) -> None:
        striker, attacks = running(play.table, winner.investigator), winner == self.attack
        hit = Impact(investigator=striker.who, victim=loser, dice="0", answers=None if attacks else loser)
        if attacks and self.aim:
            play.run(self.aim)
        elif striker.vehicle:
            hit.but(dice=str(parse(striker.vehicle.ramming_dice))).follow(play, winner.roll.typed)
        elif weapon := riposte(play.table, play.get(Body, striker.who)):
            hit.but(dice=str(weapon.dice()), bonus=weapon.bonus).follow(play, winner.roll.typed)


class Evade(Step, tag="seventh.evade"):
    asks: ClassVar = "player"
    roll: ClassVar = "defence"
    decides: ClassVar = True

    ramming: Ramming

    def applies(self, table: Table) -> bool:
        return self.ramming.stands(table)

    def _skills(self, table: Table) -> dict[Response, str]:
        who, vehicle = table.get(Body, self.investigator), running(table, self.investigator).vehicle
        if defenceless(table, who.id) or (vehicle and not vehicle.build_left):
            return {}
        if vehicle:
            return dict.fromkeys(("dodge", "fight_back"), driving_skill(table, who.id, vehicle))
        return {"dodge": "dodge", **({"fight_back": weapon.skill} if (weapon := riposte(table, who)) else {})}

    def question(self, table: Table) -> Question:
        who, attacker = (table.get(Body, id) for id in (self.investigator, self.ramming.engagement.attacker))
        values = {response: value_of(who, skill) for response, skill in self._skills(table).items()}
        choices = [Choice("dodge", _("Dodge ({value})", value=values["dodge"]))] if values else []
        if "fight_back" in values:
            choices.append(Choice("fight_back", _("Fight back ({value})", value=values["fight_back"])))
        passive = (Choice("none", _("Do not defend")),)
        title = _("{name} tries to ram", name=attacker.name)
        return Question(
            title, tuple(choices) or passive, (), (Choice("defence", _("D100")),), passive if choices else ()
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, skills = play.get(Body, self.investigator), self._skills(play.table)
        response: Response = next((each for each in skills if each == (reply.choice or "dodge")), "none")
        ramming = self.ramming.but(response=response)
        ramming.attack.report(play)
        play.tell_all(who, Responded(response=response))
        if response != "none":
            play.put(fighting(play, Fighter, who.id).using("defence"))
            defence = _throw(
                play, who.id, skills[response], impairment_dice(running(play.table, who.id).vehicle), "defence"
            )
            defence.report(play)
            ramming = ramming.but(defence=defence)
        ramming.play_out(play)
        return ()


class Ram(Command):
    """Drive into someone at the same location (`check`, `defence`, `damage`), or force them aside (`delay`)."""

    label: ClassVar[Phrase] = _("An attack")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["ram"] = "ram"
    attacker: Id
    target: Id
    manoeuvre: bool = False
    harm: Label = Field(default="", description=HARM_DESCRIPTION)
    defence: Response | None = Field(default=None, description="The keeper's answer for the target.")

    def parties(self) -> Collection[str]:
        return self.attacker, self.target

    def _terms(self, table: Table) -> tuple[str, tuple[Extra, ...]]:
        vehicle = running(table, self.attacker).vehicle
        assert vehicle
        lighter = (
            min(0, effective_build(table, self.attacker) - effective_build(table, self.target)) if self.manoeuvre else 0
        )
        return driving_skill(table, self.attacker, vehicle), impairment_dice(vehicle) + extras({"build": lighter})

    def odds(self, table: Table) -> Fraction:
        skill, dice = self._terms(table)
        check = Check(0, value_of(table.get(Body, self.attacker), skill), criticals=criticals_for(table))
        return chance(check, extra_dice(total(dice)))

    def apply(self, play: Play) -> None:
        who = play.sheet(Body, self.attacker)
        check_keeper_only(play, self.harm, self.defence)
        runner, target = running(play.table, who.id), self._target(play, who)
        if not runner.can_drive:
            raise Refusal(Code.NO_WAY, _("Ramming takes a vehicle that still goes, and its driver."))
        check_is_real(play, who.id)
        check_within_reach(play, runner, target.id)
        if (
            self.manoeuvre
            and effective_build(play.table, target.id) - effective_build(play.table, who.id) >= IMPOSSIBLE_BUILD
        ):
            play.forbid(Code.TOO_BIG, _("{name} is far too big for a manoeuvre.", name=target.name))
        spend_an_attack(play, who.id, actions=1)
        tell(play, who.id, "shoves" if self.manoeuvre else "rams", target.name)
        ramming = Ramming(
            engagement=Engagement(attacker=who.id, weapon=arms(play.table, Weapon, who.id)[-1].id, target=target.id),
            attack=_throw(play, who.id, *self._terms(play.table), "check"),
            aim=Tripped(investigator=target.id, harm=read_harm(self.harm) or NO_HARM) if self.manoeuvre else None,
        )
        evade = Evade(investigator=target.id, ramming=ramming)
        if self.defence or defenceless(play.table, target.id):
            play.take(evade, Reply(self.defence))
        else:
            play.run(evade)

    def _target(self, play: Play, who: Body) -> Body:
        """To ram a passenger is to ram their driver."""
        aimed = play.get(Body, self.target)
        if not (is_placed(play.table, aimed.id) and (play.by_keeper or in_sight(play.table, aimed, [who.id]))):
            raise Refusal(Code.NOT_RUNNING, _("{name} is not in a chase.", name=aimed.name))
        target = play.get(Body, running(play.table, aimed.id).rides_with or aimed.id)
        if target == who:
            raise Refusal(Code.SAME_SIDE, _("Choose someone else to attack."), field="target")
        check_they_can_meet(play.table, who, [target])
        return target
