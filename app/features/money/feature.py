from app.engine.feature import Feature
from app.features.money.purses import EditPurse, Purse

FEATURE = Feature(
    things=[Purse],
    commands=[EditPurse],
)
