"""Who sits at the table. Seats and their links are outside undo."""

from dataclasses import dataclass
from hashlib import sha256
from hmac import compare_digest
from typing import ClassVar, Literal, Self

from app.engine.characters import Investigator
from app.engine.table import Table
from app.engine.things import RULES_ONLY, Thing, Visibility
from app.refusal import Forbidden
from app.words import _

# The invitation is a seat too: one from which all you can do is take another.
# From the shared screen nothing can be done at all.
Role = Literal["keeper", "player", "invitation", "screen"]


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


class Seat(Thing, tag="seat"):
    shelf: ClassVar[str] = "seats"
    counted_as: ClassVar = _("seats")
    undoable: ClassVar[bool] = False
    most: ClassVar[int] = 300
    visibility: ClassVar = Visibility(everyone=("role", "investigators", "lent"))

    role: Role
    # Empty once the link is revoked.
    token_digest: str = ""
    # Kept so that the keeper can show the link again; never the keeper's own.
    token: str | None = None
    investigators: tuple[str, ...] = ()
    # Its own, which another seat runs for the evening.
    lent: tuple[str, ...] = ()

    @property
    def is_keeper(self) -> bool:
        return self.role == "keeper"

    def require(self, investigator: str | None) -> None:
        """The keeper acts for anyone, and a player for those whom they run."""
        if not self.is_keeper and investigator not in self.investigators:
            raise Forbidden(_("That is not your investigator."))

    def opened_by(self, token: str) -> Self:
        return self.but(token_digest=digest(token), token=None if self.is_keeper else token)

    def runs(self, table: Table) -> list[Investigator]:
        # An id may outlive its investigator, whose creation was undone.
        return [each for each in table.all(Investigator) if each.id in self.investigators]

    def owns(self, table: Table) -> list[Investigator]:
        """The seat's own investigators: those lent out count, and those borrowed do not."""
        kept = [each for each in self.runs(table) if not lender(table, each.id)]
        return [*kept, *(each for each in table.all(Investigator) if each.id in self.lent)]


class Holding(Thing, tag="holding"):
    """A browser holds a seat. The owner is the digest of its cookie."""

    shelf: ClassVar[str] = "holdings"
    undoable: ClassVar[bool] = False
    visibility: ClassVar = RULES_ONLY

    seat: str


@dataclass(frozen=True, slots=True)
class Sender:
    seat: Seat
    browser: str | None = None


def seat_opened_by(table: Table, token: str) -> Seat | None:
    wanted = digest(token)
    return next((seat for seat in table.all(Seat) if compare_digest(seat.token_digest, wanted)), None)


def seats_held(table: Table, browser: str) -> list[Seat]:
    return [table.get(Seat, holding.seat) for holding in table.owned(Holding, browser)]


def seat_of(table: Table, investigator: str) -> Seat | None:
    return next((seat for seat in table.all(Seat) if investigator in seat.investigators), None)


def run_with(table: Table, investigator: str) -> tuple[str, ...]:
    """All whom that investigator's player runs."""
    seat = seat_of(table, investigator)
    return seat.investigators if seat else (investigator,)


def lender(table: Table, investigator: str) -> Seat | None:
    return next((seat for seat in table.all(Seat) if investigator in seat.lent), None)


def seat_for(table: Table, role: Literal["keeper", "invitation"]) -> Seat:
    return next(seat for seat in table.all(Seat) if seat.role == role)


def players_holding(table: Table, seat: Seat) -> list[Holding]:
    """The players' browsers at a seat. A keeper trying a player's view in a second tab does not count."""
    holdings, keeper = table.all(Holding), seat_for(table, "keeper")
    keepers = {holding.owner for holding in holdings if holding.seat == keeper.id}
    return [holding for holding in holdings if holding.seat == seat.id and holding.owner not in keepers]


def is_taken(table: Table, seat: Seat) -> bool:
    return bool(players_holding(table, seat))
