"""The journal holds facts, each written for its readers when it happens."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from app.dice.rolling import Roll
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Tagged
from app.words import Phrase, Words, _

if TYPE_CHECKING:
    from app.engine.table import Table

# The reader of the keeper's lines. A player's have their investigator's id.
KEEPER = "keeper"
# The shared screen's lines, kept only while the campaign has one.
EVERYONE = "everyone"

Tone = Literal["plain", "good", "bad", "mad", "quiet"]
Landmark = Literal["madness", "affliction", "book"]


Omen = Literal["critical", "fumble"]


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice that Lucid rolled, for a phone to show."""

    shape: Literal["percentile", "pool"]
    # Of a D100, the tens die that counts and the units die.
    faces: tuple[int, ...]
    # Bonus or penalty dice that did not count.
    aside: tuple[int, ...] = ()
    omen: Omen | None = None


@dataclass(frozen=True, slots=True)
class Telling:
    """A fact put into words: what happened, and why."""

    text: Words
    why: tuple[Words, ...] = ()
    tone: Tone = "plain"
    roll: int | None = None
    # Somebody's own words, shown as they wrote them.
    quote: Words | None = None
    # Its reasons are a list, one to a line.
    listed: bool = False
    throw: Throw | None = None


class Fact(Tagged):
    # The template that keeps it on the player's screen until they put it away.
    notice: ClassVar[str | None] = None
    # The template that shows it on the shared screen, if the keeper can put it there.
    exhibit: ClassVar[str | None] = None
    # Its notice is short, and cannot wait for a letter to be read.
    urgent: ClassVar[bool] = False
    # Its notice is nothing without its `enclosure`, and goes when that does.
    encloses: ClassVar[bool] = False
    # Worth a line in the digest of a downtime.
    notable: ClassVar[bool] = False
    # The part of the ruleset's `reference/dialogs/rules.html` that explains it.
    topic: ClassVar[str | None] = None

    @abstractmethod
    def told(self) -> Telling: ...

    def enclosure(self, table: "Table") -> object:
        """What its notice shows beside it."""
        return None

    def discreet(self) -> "Fact | None":
        """For players who are not to know whether they are insane."""
        return self

    @property
    def is_notable(self) -> bool:
        return self.notable

    @property
    def landmark(self) -> Landmark | None:
        """How the chronicle's chart marks it, if it does."""
        return None

    @property
    def skill_rolled(self) -> Words | None:
        """The name of what was rolled, if it tells of a plain roll."""
        return None

    @property
    def sends_notice(self) -> bool:
        return self.notice is not None


AnyFact = Annotated[Fact, WRITE_TAG, READ_TAG]


# Equal only to itself, which makes it a cheap key for what is built from it.
@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One reader's version of one happening. All its versions share an id and a place in the order."""

    id: str
    order: int
    action: str
    reader: str
    at: datetime
    about: str | None
    name: str | None
    fact: Fact

    @property
    def is_imported(self) -> bool:
        """It came with an export or a duplicate, which hold nothing to undo."""
        return self.order < 0

    def at_order(self, order: int) -> "Line":
        return Line(self.id, order, self.action, self.reader, self.at, self.about, self.name, self.fact)


# Each reader's lines, oldest first.
Journal = Mapping[str, Sequence[Line]]


def dice_shown(roll: Roll) -> tuple[Phrase, ...]:
    if roll.typed:
        return (_("real dice"),)
    return (_("dice: {faces}", faces=roll.faces),) if len(roll.faces) > 1 else ()


def percentile_shown(roll: Roll) -> tuple[Phrase, ...]:
    """A lone tens die can be read off the total; only several are worth spelling out."""
    if len(roll.faces) <= 2:
        return dice_shown(roll) if roll.typed else ()
    *tens, units = roll.faces
    return (_("tens {tens}; units {units}", tens=tuple(f"{ten:02d}" for ten in tens), units=units),)


def percentile_thrown(roll: Roll, omen: Omen | None = None) -> Throw | None:
    """None for real dice, which their player has already seen land."""
    if not roll.faces:
        return None
    *tens, units = roll.faces
    tens.remove(kept := roll.total % 100 - units)
    return Throw("percentile", (kept, units), tuple(tens), omen)
