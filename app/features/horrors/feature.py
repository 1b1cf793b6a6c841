from app.engine.feature import Feature
from app.engine.views.layout import Act
from app.features.horrors.horrors import RecentHorror, recent_slot
from app.words import _

FEATURE = Feature(
    things=[RecentHorror],
    regions={"keeper": recent_slot},
    acts=[Act("horror", _("Horror"), "H", "horrors/act.html", 20, ticked="all", opens_first=True)],
    needs_templates=["horrors/form.html", "horrors/cue.html"],
)
