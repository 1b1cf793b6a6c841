"""The commands and parts that replace the strip moved by hand."""

from app.engine.feature import Feature
from app.rulesets.seventh.chases.attack import ChaseAttack
from app.rulesets.seventh.chases.boarding import ChangeWay
from app.rulesets.seventh.chases.chasing import Pursuit, SeventhChasing
from app.rulesets.seventh.chases.commands import SeventhJoinChase, SeventhPlaceRunner, SeventhStartChase
from app.rulesets.seventh.chases.ground import RandomGround
from app.rulesets.seventh.chases.moving import ChaseMove
from app.rulesets.seventh.chases.obstacles import SeventhAddObstacle
from app.rulesets.seventh.chases.ramming import Ram
from app.rulesets.seventh.chases.sudden_hazards import SuddenHazard
from app.rulesets.seventh.chases.tricks import Assist, BlockWay, FollowTrail, Hide, WaitTurn
from app.rulesets.seventh.chases.vehicles import Vehicles

CHASES = Feature(
    commands=[
        SeventhStartChase,
        SeventhJoinChase,
        SeventhPlaceRunner,
        SeventhAddObstacle,
        RandomGround,
        SuddenHazard,
        ChaseMove,
        ChangeWay,
        WaitTurn,
        Assist,
        Hide,
        FollowTrail,
        BlockWay,
        ChaseAttack,
        Ram,
    ],
    parts=[SeventhChasing(), Pursuit(), Vehicles()],
)
