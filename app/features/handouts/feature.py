from app.engine.feature import Feature
from app.features.handouts.handouts import Copy, Handout, RemoveHandout, ShowHandout, TakeHandout, WriteHandout

FEATURE = Feature(
    things=[Handout, Copy],
    commands=[WriteHandout, RemoveHandout, ShowHandout, TakeHandout],
)
