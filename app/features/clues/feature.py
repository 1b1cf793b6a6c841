from app.engine.feature import Feature
from app.features.clues.clues import Clue
from app.features.clues.sharing import RemoveClue, ShareHandout, WriteClue

FEATURE = Feature(
    things=[Clue],
    commands=[WriteClue, ShareHandout, RemoveClue],
)
