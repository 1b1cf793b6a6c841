from app.engine.feature import Feature
from app.features.party.attendance import LendInvestigator, SetAway, SetOnPaper
from app.features.party.giving import Give
from app.features.party.memorial import LayToRest
from app.features.party.splitting import JoinGroup, SplitParty

FEATURE = Feature(
    commands=[SplitParty, JoinGroup, SetAway, SetOnPaper, LendInvestigator, Give, LayToRest],
)
