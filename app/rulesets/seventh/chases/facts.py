"""What the journal says of what a runner does, and of what happens to them."""

from typing import ClassVar, Literal

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, Tone, dice_shown
from app.engine.play import Play
from app.features.chases.facts import tell_of
from app.words import Phrase, Term, Words, _, ngettext, signed

Event = Literal[
    "past", "stumbled", "held", "over", "careful", "battered", "broken", "throttle", "waits", "steps_in", "helps",
    "guides", "misguides", "seen", "trail", "blocks", "cannot_block", "boards", "wheel", "way", "rams", "shoves",
    "swerves", "punctured", "burst", "stays",
]  # fmt: skip

_EVENTS: dict[Event, tuple[Phrase, Tone]] = {
    "past": (_("Gets past"), "good"),
    "stumbled": (_("Gets past, at a price"), "bad"),
    "held": (_("Cannot get past"), "bad"),
    "over": (_("Flies over"), "plain"),
    "careful": (_("Takes care"), "quiet"),
    "battered": (_("Batters at the barrier"), "plain"),
    "broken": (_("Breaks through"), "good"),
    "throttle": (_("Full throttle"), "plain"),
    "waits": (_("Waits"), "quiet"),
    "steps_in": (_("Steps in"), "quiet"),
    "helps": (_("Lends a hand"), "plain"),
    "guides": (_("Shows the driver the way"), "good"),
    "misguides": (_("Is no help to the driver"), "quiet"),
    "seen": (_("Finds nowhere to hide"), "bad"),
    "trail": (_("Keeps the trail"), "good"),
    "blocks": (_("Leaves an obstacle behind"), "plain"),
    "cannot_block": (_("Fails to block the way"), "bad"),
    "boards": (_("Climbs aboard"), "plain"),
    "wheel": (_("Takes the controls"), "plain"),
    "way": (_("Goes on another way"), "plain"),
    "rams": (_("Tries to ram"), "plain"),
    "shoves": (_("Tries to force them aside"), "plain"),
    "swerves": (_("Keeps control"), "good"),
    "punctured": (_("The tyre holds"), "quiet"),
    "burst": (_("A tyre bursts"), "bad"),
    "stays": (_("Could get away, and stays"), "plain"),
}


class ChaseEvent(Fact, tag="seventh.chase_event"):
    topic: ClassVar = "chases"

    event: Event
    # An obstacle, a vehicle or somebody.
    name: Term | str = ""
    roll: int | None = None

    def told(self) -> Telling:
        text, tone = _EVENTS[self.event]
        return Telling(text, (self.name,) if self.name else (), tone, self.roll)


def tell(play: Play, who: str, event: Event, name: Term | str = "", roll: int | None = None) -> None:
    """The name and the roll are kept from witnesses, who may not see that far."""
    tell_of(play, who, ChaseEvent(event=event, name=name, roll=roll), ChaseEvent(event=event))


class SpeedSet(Fact, tag="seventh.speed_set"):
    topic: ClassVar = "chases"

    move: int
    edge: int

    def told(self) -> Telling:
        why = (_("speed roll {by}", by=signed(self.edge)),) if self.edge else ()
        return Telling(_("Move {n}", n=self.move), why, "quiet")


class TieSettled(Fact, tag="seventh.tie_settled"):
    topic: ClassVar = "chases"

    names: tuple[str, ...]

    def told(self) -> Telling:
        return Telling(_("Equal DEX, settled by a roll"), self.names, "quiet")


class Delayed(Fact, tag="seventh.delayed"):
    topic: ClassVar = "chases"

    actions: int | None = None

    def told(self) -> Telling:
        lost = ngettext("Loses {n} action", "Loses {n} actions", self.actions) if self.actions else _("Loses time")
        return Telling(lost, tone="bad")


VehicleState = Literal["unharmed", "damaged", "stopped", "wrecked"]


class VehicleHit(Fact, tag="seventh.vehicle_hit"):
    topic: ClassVar = "vehicles"

    vehicle: Term | str
    state: VehicleState
    # Its dice, if it is a crash.
    crash: Roll | None = None
    lost: int | None = None

    @property
    def is_notable(self) -> bool:
        return self.state == "wrecked"

    def told(self) -> Telling:
        texts = {
            "unharmed": _("{name}: only scratched", name=self.vehicle),
            "damaged": _("{name}: damaged", name=self.vehicle),
            "stopped": _("{name}: out of action", name=self.vehicle),
            "wrecked": _("{name}: wrecked", name=self.vehicle),
        }
        why: list[Words] = [_("a crash"), *dice_shown(self.crash)] if self.crash else []
        why += [_("Build {n}", n=signed(-self.lost))] if self.lost else []
        return Telling(texts[self.state], tuple(why), "quiet" if self.state == "unharmed" else "bad")


class SawAhead(Fact, tag="seventh.saw_ahead"):
    topic: ClassVar = "vehicles"

    locations: int

    def told(self) -> Telling:
        text = ngettext("Sees {n} location ahead", "Sees {n} locations ahead", self.locations)
        return Telling(text, (_("a driver's view of the way, rolled each round"),), "quiet")
