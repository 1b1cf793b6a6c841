"""What the dialogs of the run sheet are given."""

from app.features.books.library import Tome
from app.features.fights.creatures import Species
from app.features.run_sheet.scenes import Scene
from app.views.handouts import numbered_titles
from app.views.run_sheet import scene_view
from app.web.pages.dialogs.visit import Context, Visit


def scenes(visit: Visit) -> Context:
    table = visit.table
    return {
        "scenes": {each.id: scene_view(table, each) for each in table.all(Scene)},
        "handouts": numbered_titles(table),
        "bestiary": [(each.id, each.name) for each in table.all(Species)],
        "tomes": [(each.id, each.title) for each in table.all(Tome)],
    }
