from app.engine.feature import Feature
from app.features.evenings.evenings import EndEvening, Evening, EveningStock, StartEvening

FEATURE = Feature(
    things=[Evening, EveningStock],
    commands=[StartEvening, EndEvening],
)
