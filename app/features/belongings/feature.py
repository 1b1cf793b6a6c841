from app.engine.feature import Feature
from app.features.belongings.belongings import AddBelonging, Belonging, RemoveBelonging

FEATURE = Feature(
    things=[Belonging],
    commands=[AddBelonging, RemoveBelonging],
)
