"""Starting a chase, moving people in it by hand, and ending it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character, Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.models.fields import WHOLE, Id, Ids, Label, LongText
from app.engine.play import Play
from app.engine.seats import Role
from app.features.chases.cast import character_for, check_sides_are_real, check_they_can_run, invent_character
from app.features.chases.endings import end, leave
from app.features.chases.facts import RunnerMoved, announce_runners, tell_of
from app.features.chases.routes import lay_route
from app.features.chases.track import (
    Chase,
    Location,
    Obstacle,
    Runner,
    Side,
    aboard,
    chase_meant,
    go_to,
    obstacles_in,
    runners_in,
    running,
)
from app.features.fights.order import gather
from app.features.fights.unfinished import finish_first
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

_WHO_CAN_RUN = "Investigators, creatures, species, or pages with a stat block."
_INVENTED_RUNNER = "Somebody with no sheet, like `A guard dog, Move 12`."
WhichChase = Annotated[Id | None, Field(description="Left out, the only one.")]
# One side's characters, by the id or the text that the command named them with.
Cast = Mapping[str, Character]


class StartChase(Command):
    """Put quarries and pursuers on a strip, to be moved with `place_runner`."""

    label: ClassVar[Phrase] = _("Starting a chase")

    type: Literal["start_chase"] = "start_chase"
    quarries: Ids = Field(default=(), description=_WHO_CAN_RUN)
    pursuers: Ids = ()
    new_quarry: Label = Field(default="", description=_INVENTED_RUNNER)
    new_pursuer: Label = ""
    head_start: Annotated[int, Field(ge=1, le=20), WHOLE] = 2
    lines: LongText = Field(default="", description="The obstacles ahead of the quarry, as for `lay_obstacles`.")

    @property
    def needs_a_pursuer(self) -> bool:
        return True

    def apply(self, play: Play) -> Made:
        quarries = self._cast(play, self.quarries, self.new_quarry)
        pursuers = self._cast(play, self.pursuers, self.new_pursuer)
        if not quarries or (self.needs_a_pursuer and not pursuers):
            raise Refusal(Code.NOBODY, _("Choose who flees, and who follows."))
        everyone = [*quarries.values(), *pursuers.values()]
        check_they_can_run(play, everyone)
        check_sides_are_real(play, quarries.values(), pursuers.values())
        gather(play, everyone)
        return Made(self.begin(play, {"quarry": quarries, "pursuer": pursuers}).id)

    def begin(self, play: Play, sides: Mapping[Side, Cast]) -> Chase:
        chase = play.add(Chase(minute=play.clock.minute))
        for side, cast in sides.items():
            location = self.head_start if side == "quarry" else 0
            for who in cast.values():
                play.add(Runner(owner=who.id, chase=chase.id, side=side, location=location))
        lay_route(play, chase, self.head_start, self.lines)
        return chase

    @staticmethod
    def _cast(play: Play, ids: Sequence[str], new: str) -> Cast:
        return {id: character_for(play, id) for id in ids} | ({new: invent_character(play, new)} if new else {})


class JoinChase(Command):
    """Bring someone into a chase that is under way."""

    label: ClassVar[Phrase] = _("Joining a chase")

    type: Literal["join_chase"] = "join_chase"
    chase: WhichChase = None
    runner: Id | None = Field(default=None, description=_WHO_CAN_RUN)
    new: Label = Field(default="", description=_INVENTED_RUNNER)
    side: Side
    location: Location | None = Field(default=None, description="Left out, with the last of their side.")

    def apply(self, play: Play) -> Made:
        chase = chase_meant(play.table, Chase, self.chase)
        if not (self.runner or self.new):
            raise Refusal(Code.NOBODY, _("Choose who joins."), field="runner")
        who = invent_character(play, self.new) if self.new else character_for(play, self.runner or "")
        runners = runners_in(play.table, Runner, chase.id)
        others = [play.get(Character, each.who) for each in runners]
        check_they_can_run(play, [who], others)
        beside = [e for e in others if (e.id == who.figment.victim if who.figment else isinstance(e, Investigator))]
        gather(play, [*beside[:1], who])
        last = min((each.location for each in runners if each.side == self.side), default=0)
        self.join(play, chase, who, last if self.location is None else self.location)
        return Made(who.id)

    def join(self, play: Play, chase: Chase, who: Character, location: int) -> None:
        runner = play.add(Runner(owner=who.id, chase=chase.id, side=self.side, location=location))
        with play.between(lambda: [who.id]):
            announce_runners(play, "joined", [runner])


class PlaceRunner(Command):
    """Put someone anywhere on the strip, with no roll and at no cost."""

    label: ClassVar[Phrase] = _("A move in a chase")

    type: Literal["place_runner"] = "place_runner"
    runner: Id
    location: Location | None = None

    def apply(self, play: Play) -> None:
        runner = running(play.table, Runner, self.runner)
        if self.location is not None and self.location != runner.location:
            go_to(play, runner, self.location)
            tell_of(play, runner.who, RunnerMoved(location=self.location))


class LeaveChase(Command):
    """Give up, or take someone out. A driver's passengers go too."""

    label: ClassVar[Phrase] = _("Leaving a chase")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["leave_chase"] = "leave_chase"
    runner: Id

    def apply(self, play: Play) -> None:
        runner = running(play.table, Runner, play.sheet(Character, self.runner).id)
        if runner.side == "quarry" and not play.by_keeper:
            raise Refusal(Code.NO_WAY, _("To stop fleeing, end your turn where you are."))
        leave(play, runner, "left")


class ForkChase(Command):
    """Send some of the runners another way. Their branch is a chase of its own, with clear ground ahead."""

    label: ClassVar[Phrase] = _("Splitting a chase")

    type: Literal["fork_chase"] = "fork_chase"
    runners: Ids

    def apply(self, play: Play) -> Made:
        table = play.table
        leaving = {e.who: e for id in self.runners for e in aboard(table, running(table, Runner, id))}.values()
        chases = {each.chase for each in leaving}
        if len(chases) != 1 or len(leaving) == len(runners_in(table, Runner, min(chases))):
            raise Refusal(Code.NOBODY, _("Choose some of a chase's runners, but not all."), field="runners")
        old, fork = play.get(Chase, min(chases)), max(each.location for each in leaving)
        branch = play.add(old.branching_at(fork))
        for obstacle in obstacles_in(table, Obstacle, old.id).values():
            if obstacle.after < fork:
                play.add(obstacle.but(chase=branch.id))
        announce_runners(play, "forked", [play.put(each.but(chase=branch.id)) for each in leaving])
        return Made(branch.id)


class EndChase(Command):
    """End a chase, or turn it into a fight. Ending the fight, or moving the clock, ends it too."""

    label: ClassVar[Phrase] = _("Ending a chase")

    type: Literal["end_chase"] = "end_chase"
    chase: Id | None = Field(default=None, description="Left out, all of them.")
    fight: bool = Field(default=False, description="Its runners go on fighting, in the same round.")

    def apply(self, play: Play) -> None:
        if not self.fight:
            finish_first(play, attacks_only=True)
        for chase in [play.get(Chase, self.chase)] if self.chase else play.table.all(Chase):
            end(play, chase, "stopped", self.fight)
