"""A feature that declares no visibility, and whose views show all that they can reach. Only a copy of Lucid has it."""

from typing import ClassVar, Literal, get_args

from app.engine.commands import Command
from app.engine.feature import Feature
from app.engine.things import Thing
from app.engine.views.api import CampaignFields, SheetFields
from app.engine.views.layout import Dialog
from app.engine.views.screens import Region, Scope
from app.words import Phrase, _


class Plot(Thing, tag="plot"):
    shelf: ClassVar[str] = "plots"
    travels: ClassVar[bool] = True

    text: str


class AddPlot(Command):
    label: ClassVar[Phrase] = _("Private notes")

    type: Literal["add_plot"] = "add_plot"
    about: str | None = None
    text: str

    def apply(self, play):
        play.add(Plot(owner=self.about, text=self.text))


def plots(viewer):
    return [each.text for table in (viewer.table, viewer.perceived, viewer.truth) for each in table.all(Plot)]


def everywhere(scope):
    slot = {"sheet": "tracks", "keeper_sheet": "delusions", "invitation": "candidates"}.get(scope, "party")
    return lambda viewer: {slot: [Region(f"plots-{scope}", "careless/plots.html", ("Plots", *plots(viewer)))]}


class PlotsInCampaign(CampaignFields):
    plots: list[str]

    @staticmethod
    def for_anyone(viewer):
        return {"plots": plots(viewer)}


class PlotsOnSheet(SheetFields):
    plots: list[str]

    @staticmethod
    def read(viewer, sheet):
        return {"plots": plots(viewer)}


FEATURE = Feature(
    things=[Plot],
    commands=[AddPlot],
    regions={scope: everywhere(scope) for scope in get_args(Scope)},
    dialogs=[
        Dialog(
            "careless/plots.html",
            lambda viewer: {"id": "plots", "view": ("Plots", *plots(viewer))},
            frozenset({"keeper", "player", "invitation", "screen"}),
        )
    ],
    api=[PlotsInCampaign, PlotsOnSheet],
)
