from app.engine.feature import Feature
from app.engine.undo.commands import LatestUndo, Redo, Undo

FEATURE = Feature(
    things=[LatestUndo],
    commands=[Undo, Redo],
)
