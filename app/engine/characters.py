"""Anyone who can act or be hurt: an investigator, or one of the keeper's creatures."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from typing_extensions import TypeVar

from app.engine.journal import Tone
from app.engine.models.tagged import Frozen
from app.engine.options import Options
from app.engine.things import Thing, Visibility
from app.refusal import NotFound
from app.words import Phrase, Term, Words, _

if TYPE_CHECKING:
    from app.engine.rules import Rules
    from app.engine.seats import Seat


class Track(NamedTuple):
    """A number on the sheet that the keeper can correct."""

    key: str
    name: Term | str
    current: int
    most: int | None = None
    short: Term | None = None


@dataclass(frozen=True, slots=True)
class Sign:
    """A condition or a status, as a card or a sheet shows it."""

    text: Words
    tone: Tone = "plain"
    detail: Words | None = None
    # For the keeper: the command that ends it, and whether it calls for care.
    ended_by: str | None = None
    needs_care: bool = False


class Figment(Frozen):
    """What one investigator alone takes for real."""

    victim: str
    illusion: str
    # Whoever really stands where they see it.
    stand_in: str | None = None


class Character(Thing):
    # Each subclass has a shelf, and a character is looked for on all of them.
    shelf: ClassVar[str] = ""

    name: str
    armour: int = 0
    # Rolled for each hit in place of that, where the rules allow.
    armour_dice: str = ""

    @property
    def figment(self) -> Figment | None:
        """Whose it is, if it is a phantom."""
        return None

    @property
    def move(self) -> int | None:
        """How fast they are, where the rules say."""
        return None

    @abstractmethod
    def unable(self) -> Phrase | None:
        """Why they can make no roll, if they cannot."""

    @property
    @abstractmethod
    def dead(self) -> bool: ...

    @abstractmethod
    def signs(self, keeper: bool = False) -> Sequence[Sign]:
        """Their visible conditions. The keeper also learns how long each will last."""

    @abstractmethod
    def tracks(self) -> Sequence[Track]:
        """The gauges at the top of the sheet."""

    @abstractmethod
    def numbers(self) -> Sequence[Track]:
        """All that can be adjusted: the tracks, the skills and the rest."""

    @abstractmethod
    def adjusted(self, key: str, by: int) -> Self:
        """With `by` added to one of its numbers, which is kept in range."""

    def under(self, rules: "Rules") -> Self:
        """As they are once their campaign has taken up those rules."""
        return self.bound_to(rules)

    def number(self, name: str) -> Track:
        for number in self.numbers():
            if name == number.key or (isinstance(number.name, Term) and number.name.matches(name)):
                return number
        raise NotFound(_("There is no “{name}” on this sheet.", name=name))


Insanity = Literal["none", "temporary", "indefinite", "permanent"]


class Investigator(Character):
    shelf: ClassVar[str] = "investigators"
    counted_as: ClassVar = _("investigators")
    travels: ClassVar[bool] = True
    most: ClassVar[int] = 60
    visibility: ClassVar = Visibility(everyone=("name", "occupation", "portrait", "cameo"), owner="all")

    occupation: str = ""
    age: int | None = None
    # The id of a picture.
    portrait: str | None = None
    # The head that is drawn for want of a portrait, if they chose one.
    cameo: str = ""
    # Saw through their delusions, and has lost nothing since.
    lucid: bool = False

    def belongs_to(self, seat: "Seat") -> bool:
        return self.id in seat.investigators

    @property
    @abstractmethod
    def insanity(self) -> Insanity: ...

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return (self.portrait,)

    @property
    def insane(self) -> bool:
        return self.insanity in ("temporary", "indefinite")

    def known_insanity(self, options: Options) -> Insanity:
        """As their player is told it."""
        return "none" if self.insane and options.hides_insanity else self.insanity

    def as_its_player_knows(self) -> Self:
        """Without the symptoms that would tell of an insanity which is kept from them."""
        return self

    @property
    def in_bout(self) -> bool:
        return False

    @abstractmethod
    def can_seem_false(self, key: str) -> bool:
        """Whether a delusion may shift that number."""

    def why_not_deluded(self) -> Phrase:
        return _("{name} is sane, and only the insane have delusions.", name=self.name)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """As it looks to a player who believes that one of its numbers is off."""
        return self.adjusted(key, by)


# A ruleset's own kind of investigator, in the parts that it supplies.
SheetT = TypeVar("SheetT", bound=Investigator, default=Any)
