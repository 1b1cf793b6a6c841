from app.engine.feature import Feature
from app.features.rolls.free_rolls import RollDice

FEATURE = Feature(
    commands=[RollDice],
)
