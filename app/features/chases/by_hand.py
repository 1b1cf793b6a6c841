"""A chase with no rules: the keeper moves everyone, and says what happens."""

from app.engine.play import Play
from app.engine.table import Table
from app.features.chases.chasing import Chasing
from app.features.chases.endings import prune_chase
from app.features.chases.facts import announce_runners
from app.features.chases.routes import name_and_rest
from app.features.chases.track import Chase, Obstacle, Runner, runners_in


class ByHand(Chasing):
    def settle(self, play: Play, chase: str) -> None:
        if not play.get(Chase, chase).begun:
            play.put(play.get(Chase, chase).but(begun=True))
            announce_runners(play, "begun", runners_in(play.table, Runner, chase))
        prune_chase(play, chase)

    def read_obstacle(self, table: Table, chase: Chase, after: int, line: str) -> Obstacle:
        name, note = name_and_rest(line)
        return Obstacle(chase=chase.id, after=after, name=name, note=note)
