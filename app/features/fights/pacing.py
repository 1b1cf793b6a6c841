"""The hooks by which a chase changes a fight. These do nothing: a ruleset with rules for chases overrides them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from app.engine.play import Play
from app.engine.rules import Part
from app.engine.steps import Step
from app.engine.table import Table
from app.words import Words

if TYPE_CHECKING:
    from app.features.fights.order import Fighter, Place


class PacedTurn(NamedTuple):
    place: "Place"
    done: bool
    # What the keeper's tracker says of it.
    marks: tuple[Words, ...]


class Pacing(Part):
    def turn(self, table: Table, fighter: "Fighter") -> PacedTurn | None:
        """A runner's one turn, in place of one for each attack."""
        return None

    def turn_ends(self, play: Play, who: str) -> None:
        return

    def round_ends(self, play: Play) -> None:
        return

    def distance(self, table: Table, one: str, other: str) -> int:
        """How many locations lie between them."""
        return 0

    def shelter(self, table: Table, who: str) -> int | None:
        """The armour of the vehicle that they are in."""
        return None

    def badly_hurt(self, play: Play, who: str) -> Sequence[Step]:
        return ()
