from app.engine.feature import Feature
from app.engine.views.layout import Act, Sections
from app.features.rolls.free_rolls import RollDice
from app.features.rolls.recent import recent_slot
from app.words import _

FEATURE = Feature(
    commands=[RollDice],
    regions={"player": recent_slot},
    sections=Sections("rolls/sections.html", {"skills": 20}),
    acts=[Act("roll", _("Ask a roll"), "R", "rolls/tab.html", 30, ticked="all", holds=(_("Other dice"),))],
    needs_templates=["rolls/act.html", "rolls/cue.html"],
)
