from app.engine.feature import Feature
from app.features.creation.at_random import RandomInvestigator
from app.features.creation.occupations import Occupations
from app.features.creation.stages import Creation

FEATURE = Feature(
    commands=[RandomInvestigator],
    needs_parts=[Creation, Occupations],
    needs_commands=["create_investigator"],
)
