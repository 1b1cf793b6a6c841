from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.chases import dialogs, views
from app.features.chases.api import ChasesInCampaign
from app.features.chases.by_hand import ByHand
from app.features.chases.commands import EndChase, ForkChase, JoinChase, LeaveChase, PlaceRunner, StartChase
from app.features.chases.obstacles import AddObstacle, LayObstacles, RemoveObstacle
from app.features.chases.track import Chase, Obstacle, Runner
from app.words import _

FEATURE = Feature(
    things=[Chase, Runner, Obstacle],
    commands=[
        StartChase,
        JoinChase,
        PlaceRunner,
        LeaveChase,
        ForkChase,
        EndChase,
        AddObstacle,
        LayObstacles,
        RemoveObstacle,
    ],
    regions={"dashboard": views.keeper_strips, "player": views.player_strips, "shared_screen": views.shared_strips},
    sections=Sections("chases/sections.html", {"dashboard": 5}),
    dialogs=[
        Dialog("chases/dialogs/chase.html", dialogs.start_dialog, title=_("A chase")),
        Dialog("chases/dialogs/ground.html", dialogs.ground_dialog),
        Dialog("chases/dialogs/obstacle.html", dialogs.obstacle_dialog),
        Dialog("chases/dialogs/runners.html", dialogs.runners_dialog),
        Dialog("chases/dialogs/runner.html", dialogs.runner_dialog),
    ],
    api=[ChasesInCampaign],
    parts=[ByHand()],
)
