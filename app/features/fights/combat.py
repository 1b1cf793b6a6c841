"""A ruleset's side of fighting."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from app.engine.characters import Character
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.words import Phrase

if TYPE_CHECKING:
    from app.features.fights.order import Fighter
    from app.features.fights.weapons import Weapon


class Combat(Part, ABC):
    fighter: "type[Fighter]"
    # The weapons that come with Lucid, and those that need nothing but a body, by key.
    models: "Mapping[str, Weapon]"
    bare_hands: "Mapping[str, Weapon]"
    # What surprise does.
    surprise: Phrase
    # The demo's creatures: fields of `add_species`, in which any text may be a Term.
    demo: Sequence[Mapping[str, object]]

    @abstractmethod
    def injuries(self, who: Character, table: Table) -> object:
        """For the ruleset's `fights/wounds.html`."""

    def round_ends(self, play: Play, who: Character) -> None:
        return

    def clock_moves(self, play: Play, who: Character) -> None:
        """End whatever was counted in rounds, since the clock is about to move."""
        return

    def peril(self, who: Character) -> Phrase | None:
        """Why their life is in danger, if it is. The clock then stops for them."""
        return None
