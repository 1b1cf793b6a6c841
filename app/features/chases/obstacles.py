"""Putting obstacles on the strip, and taking them off."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command, Made
from app.engine.models.fields import WHOLE, Id, Label, LongText, Remark
from app.engine.play import Play
from app.engine.table import Table
from app.features.chases.commands import WhichChase
from app.features.chases.facts import GroundChanged
from app.features.chases.routes import lay, lay_route
from app.features.chases.track import FARTHEST, Chase, Kind, Obstacle, Runner, chase_meant, obstacles_in, runners_in
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

Gap = Annotated[int, Field(ge=0, lt=FARTHEST, description="It lies between this location and the next."), WHOLE]


def first_free_gap(table: Table, chase: str) -> int:
    """The first gap that is ahead of everyone, and of every obstacle."""
    ends = [after + 1 for after in obstacles_in(table, Obstacle, chase)]
    return max([*ends, *(each.location for each in runners_in(table, Runner, chase))], default=0)


class AddObstacle(Command):
    """Put an obstacle in a gap, in place of whatever was there."""

    label: ClassVar[Phrase] = _("An obstacle")

    type: Literal["add_obstacle"] = "add_obstacle"
    chase: WhichChase = None
    after: Gap
    kind: Kind = "hazard"
    name: Label = ""
    note: Remark = Field(default="", description="For the keeper only.")

    def written(self, table: Table, chase: str) -> Obstacle:
        return Obstacle(chase=chase, after=self.after, kind=self.kind, name=self.name, note=self.note)

    def apply(self, play: Play) -> Made:
        obstacle = lay(play, self.written(play.table, chase_meant(play.table, Chase, self.chase).id))
        play.note(GroundChanged(names=(obstacle.name,) if obstacle.name else ()))
        return Made(obstacle.id)


class LayObstacles(Command):
    """Lay a route, one obstacle to a line: `Locked door: Locksmith, hard, 10 HP`. A dash is clear ground."""

    label: ClassVar[Phrase] = _("An obstacle")

    type: Literal["lay_obstacles"] = "lay_obstacles"
    chase: WhichChase = None
    lines: LongText
    after: Gap | None = Field(default=None, description="Where the first goes. Left out, ahead of all else.")

    def apply(self, play: Play) -> None:
        chase = chase_meant(play.table, Chase, self.chase)
        if not self.lines.strip():
            raise Refusal(Code.INVALID, _("This is required."), field="lines")
        lay_route(play, chase, first_free_gap(play.table, chase.id) if self.after is None else self.after, self.lines)


class RemoveObstacle(Command):
    """Clear a gap."""

    label: ClassVar[Phrase] = _("An obstacle")

    type: Literal["remove_obstacle"] = "remove_obstacle"
    obstacle: Id

    def apply(self, play: Play) -> None:
        obstacle = play.get(Obstacle, self.obstacle)
        play.remove(obstacle)
        play.note(GroundChanged(names=(obstacle.name,) if obstacle.name else (), cleared=True))
