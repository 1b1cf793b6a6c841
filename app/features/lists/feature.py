from app.engine.feature import Feature
from app.engine.views.layout import Dialog
from app.features.lists.api import ListsInCampaign
from app.features.lists.views import list_dialog, lists_dialog
from app.features.lists.writing import AddToLists, WriteList, WriteSkill
from app.words import _

FEATURE = Feature(
    commands=[WriteList, AddToLists, WriteSkill],
    dialogs=[
        Dialog("lists/dialogs/lists.html", lists_dialog, title=_("The campaign's lists")),
        Dialog("lists/dialogs/list.html", list_dialog),
    ],
    api=[ListsInCampaign],
)
