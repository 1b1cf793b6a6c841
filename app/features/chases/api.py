"""Chases in the API."""

from pydantic import BaseModel, Field

from app.engine.characters import Character
from app.engine.views.api import CampaignFields, Named, Said, Values
from app.engine.views.screens import Viewer
from app.features.chases.sight import KnownChase, known_chases
from app.features.chases.track import Kind, Runner, Side
from app.features.chases.views import knows_numbers


class RunnerOut(Named):
    side: Side
    location: int
    vehicle: Said | None
    rides_with: str | None = Field(description="The driver, for a passenger.")
    move: int | None = Field(default=None, description="Null for a creature, but to the keeper. So are the next three.")
    actions: int | None = Field(default=None, description="Left this round.")
    debt: int | None = None
    build: int | float | None = Field(default=None, description="What is left of their vehicle's.")


class ObstacleOut(BaseModel):
    id: str
    after: int
    kind: Kind
    name: Said
    figures: list[Said]


class ChaseOut(BaseModel):
    id: str
    rounds_left: int | None = Field(description="For a race against time.")
    runners: list[RunnerOut]
    obstacles: list[ObstacleOut] = Field(description="Those that this seat can see.")


class ChasesInCampaign(CampaignFields):
    chase: ChaseOut | None = Field(description="The first of `chases`.")
    chases: list[ChaseOut] = Field(description="One appears once its speed rolls are in.")

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        chases = [_chase(viewer, each) for each in known_chases(viewer) if each.chase.begun]
        return {"chase": next(iter(chases), None), "chases": chases}


def _chase(viewer: Viewer, known: KnownChase) -> Values:
    table, keeper = viewer.perceived, viewer.seat.is_keeper
    return {
        "id": known.chase.id,
        "rounds_left": known.chase.rounds_left,
        "runners": [_runner(viewer, each) for each in known.runners],
        "obstacles": [
            {
                "id": each.id,
                "after": after,
                "kind": each.kind,
                "name": each.title,
                "figures": each.figures(table, keeper),
            }
            for after, each in sorted(known.obstacles.items())
        ],
    }


def _runner(viewer: Viewer, runner: Runner) -> Values:
    return {
        "id": runner.who,
        "name": viewer.perceived.get(Character, runner.who).name,
        "side": runner.side,
        "location": runner.location,
        "vehicle": runner.vehicle_name,
        "rides_with": runner.rides_with,
        **(runner.numbers() if knows_numbers(viewer, runner) else {}),
    }
