"""Sudden hazards: a Luck roll decides whether the players or the keeper place one."""

from collections.abc import Sequence
from itertools import count
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.models.fields import LONGEST_NAME, Id
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.chases.commands import WhichChase
from app.features.chases.facts import GroundChanged
from app.features.chases.routes import lay
from app.features.chases.track import FARTHEST, chase_meant, obstacles_in, runners_in
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.chases.ground import (
    random_hazard,
)
from app.rulesets.seventh.chases.rolls import ChaseRoll
from app.rulesets.seventh.chases.track import Chase, Obstacle, Runner, foes_of, runner_of, running
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.skill_checks import LuckFalls
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _


class SuddenHazard(Command):
    """Call a group Luck roll (`check`). On a pass the players place a hazard, and on a failure the keeper does."""

    label: ClassVar[Phrase] = _("A sudden hazard")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["sudden_hazard"] = "sudden_hazard"
    chase: WhichChase = None
    runner: Id | None = Field(default=None, description="Who calls, if it is the players.")

    def apply(self, play: Play) -> None:
        play.act_for(self.runner)
        id = running(play.table, self.runner).chase if self.runner else self.chase
        chase, side = chase_meant(play.table, Chase, id), "players" if self.runner else "keeper"
        sheets = (play.table.find(Sheet, each.who) for each in runners_in(play.table, Runner, chase.id) if each.fighter)
        if not (party := [each for each in sheets if each and not each.unable()]):
            raise Refusal(Code.NOBODY, _("No investigator in this chase can roll Luck."))
        if chase.called_by == side:
            play.forbid(Code.ALREADY_TRIED, _("It is the other side's turn to call for a sudden hazard."))
        play.put(chase.but(called_by=side))
        unluckiest = min(party, key=lambda each: each.luck)
        play.note(LuckFalls(name=unluckiest.name, luck=unluckiest.luck))
        play.run(SuddenHazardRoll(investigator=unluckiest.id, skill=LUCK))


class SuddenHazardRoll(ChaseRoll, tag="seventh.tempt_fate"):
    single: ClassVar = True

    def at_stake(self) -> Phrase:
        return _("to be the one who places a sudden hazard")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        step = PlaceHazard if check.success else KeeperPlacesHazard
        return [step(investigator=runner.who)]


class PlaceHazard(Step, tag="seventh.place_hazard"):
    asks: ClassVar = "player"
    single: ClassVar = True

    def victims(self, table: Table) -> list[Runner]:
        foes = foes_of(table, running(table, self.investigator))
        return [each for each in foes if in_sight(table, table.get(Body, each.who), [self.investigator])]

    def applies(self, table: Table) -> bool:
        return runner_of(table, self.investigator) is not None and bool(self._choices(table))

    def _choices(self, table: Table) -> tuple[Choice, ...]:
        people = (table.get(Body, each.who) for each in self.victims(table) if not each.rides_with)
        return tuple(Choice(each.id, _("In front of {name}", name=each.name)) for each in people)

    def question(self, table: Table) -> Question:
        return Question(_("Place a sudden hazard"), self._choices(table), words=_("What is it?"))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        victim = running(play.table, reply.choice or self._choices(play.table)[0].key)
        chase, taken = play.get(Chase, victim.chase), obstacles_in(play.table, Obstacle, victim.chase)
        if (after := next(gap for gap in count(victim.location) if gap not in taken)) < FARTHEST:
            name = " ".join(reply.text.split())[:LONGEST_NAME]
            own = Obstacle(chase=chase.id, after=after, name=name)
            hazard = lay(play, own if name else random_hazard(play, chase, after, "regular"))
            fact = GroundChanged(names=(hazard.name,))
            play.tell(play.get(Body, self.investigator), fact, fact if self.asks == "player" else None)
        return ()


class KeeperPlacesHazard(PlaceHazard, tag="seventh.keeper_places_hazard"):
    asks: ClassVar = "keeper"  # type: ignore[assignment]

    def victims(self, table: Table) -> list[Runner]:
        runner = running(table, self.investigator)
        return runners_in(table, Runner, runner.chase, runner.side)
