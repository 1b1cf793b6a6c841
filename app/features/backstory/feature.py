from app.engine.feature import Feature
from app.features.backstory.backstory import CorruptBackstory, Entry, RemoveBackstory, WriteBackstory

FEATURE = Feature(
    things=[Entry],
    commands=[WriteBackstory, RemoveBackstory, CorruptBackstory],
)
