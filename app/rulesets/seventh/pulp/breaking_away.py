"""Leaving a melee, with Dodge against the foe's Fighting."""

from collections.abc import Collection, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.fights.order import fighting, take_turn
from app.features.presence.whereabouts import in_sight
from app.features.rolls.asking import roll_or_ask
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.melee import defenceless, riposte
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.pulp.heroics import check_pulp
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.ordeals import Ordeal
from app.rulesets.seventh.rolls.skill_rolls import roll_question
from app.words import Phrase, _


class BrokeAway(Fact, tag="seventh.broke_away"):
    topic: ClassVar = "pulp"

    foe: str
    free: bool

    def told(self) -> Telling:
        if self.free:
            return Telling(_("Breaks away from {name}", name=self.foe), tone="good")
        return Telling(_("Cannot break away from {name}", name=self.foe), tone="bad")


class BreakingAway(Ordeal, tag="seventh.breaking_away"):
    roll: ClassVar = "check"

    foe: str

    def turn_of(self) -> str | None:
        return self.investigator

    def parties(self) -> Collection[str]:
        return self.investigator, self.foe

    def applies(self, table: Table) -> bool:
        return table.find(Body, self.foe) is not None and not table.get(Body, self.investigator).unable()

    def at_stake(self) -> Phrase:
        return _("to break away")

    def question(self, table: Table) -> Question:
        return roll_question(table, table.get(Body, self.investigator), "dodge", spared=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return self.judge(play, Attempt.throw(play, play.get(Body, self.investigator), "dodge", spared=True))

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        who, foe = play.get(Body, self.investigator), play.get(Body, self.foe)
        mine = attempt.check(who)
        free = mine.success and mine.rank[0] > self._foes_roll(play, foe).rank[0]
        attempt.tick(play, free, free)
        play.tell_all(who, BrokeAway(foe=foe.name, free=free))
        return ()

    def _foes_roll(self, play: Play, foe: Body) -> Check:
        if defenceless(play.table, foe.id) or not (weapon := riposte(play.table, foe)):
            return Check(100, 0)
        attempt = Attempt.throw(play, foe, weapon.skill, spared=True, name="defence")
        attempt.report(play)
        return attempt.check(foe)


class BreakAway(Command):
    """In Pulp: spend a turn on leaving a melee. Dodge (`check`) must beat the foe's Fighting (`defence`)."""

    label: ClassVar[Phrase] = _("Breaking away")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["break_away"] = "break_away"
    attacker: Id = Field(description="Who breaks away.")
    target: Id = Field(description="From whom.")

    def parties(self) -> Collection[str]:
        return self.attacker, self.target

    def apply(self, play: Play) -> None:
        who, foe = play.sheet(Body, self.attacker), play.get(Body, self.target)
        check_pulp(play.table)
        if who == foe:
            raise Refusal(Code.SAME_SIDE, _("That takes two."), field="target")
        if not (play.by_keeper or in_sight(play.table, foe, [who.id])):
            raise Refusal(Code.NOT_FIGHTING, _("{name} is not in a fight.", name=foe.name))
        for each in (who, foe):
            fighting(play, Fighter, each.id)
        take_turn(play, who)
        roll_or_ask(play, who.number("dodge").name, [BreakingAway(investigator=who.id, foe=foe.id)], secret=False)
