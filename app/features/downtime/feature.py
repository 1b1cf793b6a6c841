from app.engine.feature import Feature
from app.features.downtime.downtime import Downtime, ResumeDowntime, StartDowntime
from app.features.downtime.moving import AdvanceTime, NextRound, SetDate
from app.features.downtime.timekeeper import Timekeeper

FEATURE = Feature(
    things=[Downtime],
    commands=[AdvanceTime, NextRound, SetDate, StartDowntime, ResumeDowntime],
    needs_parts=[Timekeeper],
)
