"""The combat rules that each edition must give, and those that both share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from app.engine.characters import Character
from app.engine.clock import Clock
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.fights.combat import Combat
from app.rulesets.percentile.sheets.body import Body, CareTried, Condition
from app.words import Phrase, Term

if TYPE_CHECKING:
    from app.rulesets.percentile.fights.creatures import Creature

B = TypeVar("B", bound=Body, default=Any)

Care = Literal["first_aid", "medicine"]


class Blow(NamedTuple):
    amount: int
    # It strikes the whole body.
    area: bool = False
    armour_counts: bool = True
    # It comes from outside the vehicle that they may be in.
    from_outside: bool = True


class WoundRow(NamedTuple):
    damage: int
    left: int
    location: Term | None
    treated: bool


class BodyPart(NamedTuple):
    """A hit location."""

    key: str
    name: Term
    current: int
    most: int
    severed: bool
    effect: Phrase | None


class Injuries(NamedTuple):
    wounds: tuple[WoundRow, ...]
    armour: int | str
    resting: bool
    cared_for: bool
    parts: tuple[BodyPart, ...] = ()


class PercentileCombat(Combat, Generic[B]):
    creature: "type[Creature]"
    # Those that this edition knows.
    conditions: tuple[Condition, ...]

    @abstractmethod
    def hurt(self, play: Play, who: B, blow: Blow) -> Sequence[Step]:
        """All damage comes through here, whatever caused it, so that none skips its consequences."""

    @abstractmethod
    def wake(self, play: Play, who: B) -> None:
        """End a timed unconsciousness. Another cause may keep them unconscious."""

    @abstractmethod
    def marked(self, play: Play, who: B, condition: Condition, present: bool) -> B:
        """The character, with a condition that the keeper has set or cleared by hand."""

    @abstractmethod
    def beyond_care(self, patient: B, skill: Care, minute: int) -> Phrase | None: ...

    @abstractmethod
    def may_try_again(self, patient: B, last: CareTried, clock: Clock) -> bool:
        """A healer has one try at the same wounds, unless a life hangs on it."""

    @abstractmethod
    def tending(self, healer: str, patient: str, skill: Care, forced: bool) -> Step: ...

    @abstractmethod
    def attempt(self, play: Play, who: B, skill: str) -> bool:
        """A skill roll (`check`) with no second chance."""

    def injuries(self, who: Character, table: Table) -> Injuries:
        assert isinstance(who, Body)
        rows = tuple(WoundRow(w.damage, w.left, self.location_name(w.location), bool(w.treated)) for w in who.wounds)
        return Injuries(rows, who.armour_dice or who.armour, who.resting, who.cared_for)

    def location_name(self, key: str | None) -> Term | None:
        return None
