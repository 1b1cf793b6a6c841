from app.engine.feature import Feature
from app.engine.seats import Holding, Seat
from app.features.seating.knocks import AnswerKnock, AskToRejoin, Knock
from app.features.seating.seating import OpenScreen, PickInvestigator, ReissueLink, RevokeLink, SeatInvestigator

FEATURE = Feature(
    things=[Seat, Holding, Knock],
    commands=[PickInvestigator, SeatInvestigator, ReissueLink, RevokeLink, OpenScreen, AskToRejoin, AnswerKnock],
)
