"""What a feature declares, once, for all shared code to read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from app.engine.commands import Command
from app.engine.rules import Part
from app.engine.things import Thing
from app.engine.views.api import CampaignFields, SheetFields
from app.engine.views.layout import Act, Dialog, Sections
from app.engine.views.screens import Scope, Screen, Viewer


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A ruleset's own additions are declared in the same way."""

    # One kind for each table of the database.
    things: Sequence[type[Thing]] = ()
    commands: Sequence[type[Command]] = ()
    # What fills the slots of the live pages.
    regions: Mapping[Scope, Callable[[Viewer], Screen]] = field(default_factory=dict)
    sections: Sections | None = None
    acts: Sequence[Act] = ()
    dialogs: Sequence[Dialog] = ()
    api: Sequence[type[CampaignFields | SheetFields]] = ()
    # What it supplies to the engine or to other features.
    parts: Sequence[Part] = ()
    # What every ruleset must supply: its side of this feature, commands that are sent by their type, and templates.
    needs_parts: Sequence[type[Part]] = ()
    needs_commands: Sequence[str] = ()
    needs_templates: Sequence[str] = ()
