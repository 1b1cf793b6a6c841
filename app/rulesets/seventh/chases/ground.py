"""Terrains: the hazards that are rolled for on the way, and how far drivers see."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from app.content import load
from app.dice.notation import parse
from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.models.fields import Name
from app.engine.play import Play
from app.features.chases.commands import WhichChase
from app.features.chases.routes import lay
from app.features.chases.track import FARTHEST, aboard, chase_meant, obstacles_in, runners_in
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.facts import SawAhead
from app.rulesets.seventh.chases.track import Chase, Conditions, Obstacle, Runner
from app.rulesets.seventh.rolls.checks import Difficulty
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


def random_hazard(play: Play, chase: Chase, after: int, difficulty: Difficulty) -> Obstacle:
    """One of the terrain's hazards, and if possible one that the chase has not met yet."""
    met = {each.name for each in obstacles_in(play.table, Obstacle, chase.id).values()}
    known = TERRAINS[chase.terrain].hazards
    fresh = [each for each in known if each.name not in met] or known
    hazard = fresh[play.dice.chance.randint(0, len(fresh) - 1)]
    return Obstacle(chase=chase.id, after=after, name=hazard.name, skills=hazard.skills, difficulty=difficulty)


def roll_ground(play: Play, chase: Chase) -> None:
    """Roll once for each empty gap, up to a little past what anyone can see."""
    if chase.rolled_to is None:
        return
    runners = runners_in(play.table, Runner, chase.id)
    until = min(FARTHEST, max(each.location + max(each.sees, _ROLLED_AHEAD) for each in runners))
    first = max(chase.rolled_to, min(each.location for each in runners if each.side == "quarry"))
    for after in range(first, until):
        if after not in obstacles_in(play.table, Obstacle, chase.id):
            roll = play.dice.percentile("", "ground", CONDITIONS[chase.conditions][0]).total
            if difficulty := next((each for each, least in _LEAST_ROLL.items() if roll >= least), None):
                lay(play, random_hazard(play, chase, after, difficulty))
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
