"""Ground that is rolled for, how far drivers see, and hazards that come from nowhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import ClassVar, Literal

from pydantic import Field

from app.content import load
from app.dice.notation import parse
from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.models.fields import LONGEST_NAME, Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.chases.commands import WhichChase
from app.features.chases.facts import GroundChanged
from app.features.chases.routes import lay
from app.features.chases.track import FARTHEST, aboard, chase_meant, obstacles_in, runners_in
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.chases.facts import SawAhead
from app.rulesets.seventh.chases.rolls import ChaseRoll
from app.rulesets.seventh.chases.track import Chase, Conditions, Obstacle, Runner, foes_of, runner_of, running
from app.rulesets.seventh.rolls.checks import Check, Difficulty
from app.rulesets.seventh.rolls.skill_checks import LuckFalls
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, Term, _


@dataclass(frozen=True, slots=True)
class Hazard:
    name: Term
    skills: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Terrain:
    name: Term
    sight: str
    hazards: tuple[Hazard, ...]


TERRAINS = load("seventh/terrains", dict[str, Terrain])
CONDITIONS: dict[Conditions, tuple[int, Phrase]] = {
    "usual": (0, _("ordinary")),
    "easy": (1, _("easy")),
    "bad": (-1, _("bad")),
}
# More than one action at full throttle can cover.
_ROLLED_AHEAD = 6
_LEAST_ROLL: dict[Difficulty, int] = {"extreme": 96, "hard": 85, "regular": 60}


def terrain_named(key: str) -> str:
    if key not in TERRAINS:
        raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(TERRAINS)), field="terrain")
    return key


def look_ahead(play: Play, runner: Runner) -> None:
    """A driver's sight is rolled each round, and their passengers share it."""
    if runner.rides_with:
        return
    sees = 1
    if runner.vehicle:
        dice = parse(TERRAINS[play.get(Chase, runner.chase).terrain].sight)
        sees = play.dice.roll(runner.who, "sight", dice).total
        if isinstance(who := play.get(Body, runner.who), Investigator):
            play.tell(who, None, SawAhead(locations=sees))
    for each in aboard(play.table, runner):
        play.put(each.but(sees=sees))


def _any_hazard(play: Play, chase: Chase, after: int, difficulty: Difficulty) -> Obstacle:
    """Not one that the chase has met already, while there are others."""
    met = {each.name for each in obstacles_in(play.table, Obstacle, chase.id).values()}
    known = TERRAINS[chase.terrain].hazards
    fresh = [each for each in known if each.name not in met] or known
    hazard = fresh[play.dice.chance.randint(0, len(fresh) - 1)]
    return Obstacle(chase=chase.id, after=after, name=hazard.name, skills=hazard.skills, difficulty=difficulty)


def roll_ground(play: Play, chase: Chase) -> None:
    """Each gap once, a little ahead of what anyone can see. One that has an obstacle keeps it."""
    runners = runners_in(play.table, Runner, chase.id)
    if chase.rolled_to is None:
        return
    until = min(FARTHEST, max(each.location + max(each.sees, _ROLLED_AHEAD) for each in runners))
    first = max(chase.rolled_to, min(each.location for each in runners if each.side == "quarry"))
    for after in range(first, until):
        if after not in obstacles_in(play.table, Obstacle, chase.id):
            roll = play.dice.percentile("", "ground", CONDITIONS[chase.conditions][0]).total
            if difficulty := next((each for each, least in _LEAST_ROLL.items() if roll >= least), None):
                lay(play, _any_hazard(play, chase, after, difficulty))
    play.put(chase.but(rolled_to=max(chase.rolled_to, until)))


class RandomGround(Command):
    """Have each new gap rolled for (`ground`), from now on."""

    label: ClassVar[Phrase] = _("An obstacle")

    type: Literal["random_ground"] = "random_ground"
    chase: WhichChase = None
    terrain: Name | None = Field(default=None, description="`streets`, `woods`, `indoors` or `roads`.")
    conditions: Conditions = "usual"
    on: bool = True

    def apply(self, play: Play) -> None:
        chase = chase_meant(play.table, Chase, self.chase)
        lead = max(each.location for each in runners_in(play.table, Runner, chase.id))
        terrain, rolled_to = terrain_named(self.terrain or chase.terrain), max(lead, chase.rolled_to or 0)
        play.put(chase.but(terrain=terrain, conditions=self.conditions, rolled_to=rolled_to if self.on else None))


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
        play.run(TemptFate(investigator=unluckiest.id, skill=LUCK))


class TemptFate(ChaseRoll, tag="seventh.tempt_fate"):
    single: ClassVar = True

    def at_stake(self) -> Phrase:
        return _("to be the one who places a sudden hazard")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        return [(PlaceHazard if check.success else KeeperPlacesHazard)(investigator=runner.who)]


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
            hazard = lay(play, own if name else _any_hazard(play, chase, after, "regular"))
            fact = GroundChanged(names=(hazard.name,))
            play.tell(play.get(Body, self.investigator), fact, fact if self.asks == "player" else None)
        return ()


class KeeperPlacesHazard(PlaceHazard, tag="seventh.keeper_places_hazard"):
    asks: ClassVar = "keeper"  # type: ignore[assignment]

    def victims(self, table: Table) -> list[Runner]:
        runner = running(table, self.investigator)
        return runners_in(table, Runner, runner.chase, runner.side)
