"""What a feature puts on the pages: sections, tabs of the keeper's act bar, and dialogs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.engine.commands import KEEPER_ONLY
from app.engine.seats import Role
from app.engine.views.screens import Viewer
from app.words import Phrase

# Each is a call of `page.sections` in one template.
KeeperPlace = Literal[
    "keeper_head",
    "keeper_nav",
    "pane",
    "act_bar",
    "showing",
    "dashboard",
    "above_party",
    "party_tools",
    "side",
    "menu",
    "sheet_tools",
    "keeper_sheet",
]
PlayerPlace = Literal[
    "player_head",
    "stage",
    "skills",
    "skills_tools",
    "mind",
    "things",
    "board",
    "journal",
    "journal_tools",
    "dock",
    "overlay",
    "player_tabs",
    "empty_seat",
]
Place = KeeperPlace | PlayerPlace | Literal["belongings", "belongings_tools"]

Context = Mapping[str, object]


class Sections(NamedTuple):
    """A template with a macro named after each of these places. The lowest number in a place comes first."""

    template: str
    places: Mapping[Place, int]


@dataclass(frozen=True, slots=True)
class Act:
    """A tab of the keeper's act bar."""

    name: str
    label: Phrase
    # Its keyboard shortcut.
    key: str
    template: str
    order: int
    # Who is ticked at first, if it chooses among the party.
    ticked: Literal["all", "insane", "none"] | None = None
    opens_first: bool = False
    # What else is in it, for the keeper's search.
    holds: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class Dialog:
    """A form that opens over a page. It is not live, so no update can eat what is typed in it."""

    template: str
    context: Callable[[Viewer], Context] = lambda viewer: {}
    roles: frozenset[Role] = KEEPER_ONLY
    # With one, the keeper's search finds it.
    title: Phrase | None = None

    @property
    def name(self) -> str:
        return self.template.rpartition("/")[2].removesuffix(".html")


def the_sheet(viewer: Viewer) -> Context:
    """For a dialog that needs only the investigator that it is about."""
    return {"sheet": viewer.sheet}
