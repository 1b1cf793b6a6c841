from app.engine.feature import Feature
from app.features.whispers.whispers import MessageKeeper, Whisper

FEATURE = Feature(
    commands=[Whisper, MessageKeeper],
)
