"""What a campaign is made of."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from app.engine.models.moments import moments
from app.engine.models.tagged import Tagged
from app.words import Phrase, _

if TYPE_CHECKING:
    from app.engine.play import Play
    from app.engine.rules import Rules
    from app.engine.seats import Seat
    from app.engine.table import Table

ID = "[0-9a-f]{16}"
# The unique key of a thing that its owner, or the campaign, has one of at most.
THE_ONLY_ONE = "only"


Fields = tuple[str, ...] | Literal["all"]


@dataclass(frozen=True, kw_only=True)
class Visibility:
    """Which fields of a kind of thing the seats other than the keeper's may see."""

    everyone: Fields = ()
    # For a seat that it belongs to, or that sees something which reveals it.
    owner: Fields = ()
    # The attributes that hold the id of another thing, or several, which are seen along with it.
    reveals: tuple[str, ...] = ()
    # Whether another thing may reveal it.
    revealable: bool = False


# No player sees it, but the rules may read it to work out what they do see.
RULES_ONLY = Visibility()


class Thing(Tagged):
    # Things of one kind share a shelf, which is a table in the database.
    shelf: ClassVar[str]
    undoable: ClassVar[bool] = True
    # It comes and goes with every roll, and no sheet shows it.
    passing: ClassVar[bool] = False
    # How many a campaign may hold, and what the refusal calls them.
    most: ClassVar[int] = 5000
    counted_as: ClassVar[Phrase] = _("things of this kind")
    # Whether it goes to another campaign with an investigator who owns it, or whose things refer to it.
    travels: ClassVar[bool] = False
    # With none, it is the keeper's alone: no other seat's view is given it.
    visibility: ClassVar[Visibility | None] = None
    # Fields that mean something only beside those of the others of its kind. Undo takes them all for one field.
    relative_fields: ClassVar[tuple[str, ...]] = ()

    id: str = ""
    owner: str | None = None
    # The order in which things were added. Ids are random, and say nothing.
    rank: int = 0

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if shelf := vars(cls).get("shelf"):
            KIND_ON_SHELF[shelf] = cls
        if cls.settle is not Thing.settle:
            SHELVES_THAT_SETTLE.add(cls.shelf)

    def bound_to(self, rules: "Rules") -> Self:
        """Called as it joins a table, and when the options change, for a kind whose numbers depend on the rules."""
        return self

    def belongs_to(self, seat: "Seat") -> bool:
        return self.owner in seat.investigators

    @property
    def pictures_shown(self) -> Collection[str | None]:
        """The ids of pictures that must not be thrown away as spare."""
        return ()

    def refers_to(self) -> tuple[str | None, ...]:
        """The ids of the things that it cannot be without."""
        return (self.owner,)

    @property
    def is_incidental(self) -> bool:
        """Whether it is short-lived, like an offer. Undo ties no two actions together because of it."""
        return False

    def unique_keys(self) -> Collection[Hashable]:
        """Keys that no two of its owner's things of this kind may share. Undo brings back no duplicate."""
        return ()

    def timers(self) -> Collection[Hashable]:
        """What runs on the clock. Undo brings none back across a move of the clock."""
        return set(moments(self))

    def is_sound(self, table: "Table") -> bool:
        """Whether its fields agree, which they may not once undo has put back some of them."""
        return True

    def owner_leaves(self, play: "Play") -> None:
        """Called when its owner is removed from the campaign."""
        play.remove(self)

    def settle(self, play: "Play") -> None:
        """Called after every command, for a thing that lasts only while something else holds."""


# The kind of thing that each shelf holds.
KIND_ON_SHELF: dict[str, type[Thing]] = {}
SHELVES_THAT_SETTLE: set[str] = set()
