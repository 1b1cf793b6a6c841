from app.engine.feature import Feature
from app.features.afflictions.afflictions import AddAffliction, Affliction, RemoveAffliction, SetStruckAfflictions

FEATURE = Feature(
    things=[Affliction],
    commands=[AddAffliction, RemoveAffliction, SetStruckAfflictions],
)
