from app.engine.feature import Feature
from app.features.notices.notices import DismissNotice, MarkSeen, Notice

FEATURE = Feature(
    things=[Notice],
    commands=[MarkSeen, DismissNotice],
)
