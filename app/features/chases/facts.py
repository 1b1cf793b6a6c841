"""What the journal says of a chase. No line that a witness reads holds a number, or the name of an obstacle."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.engine.characters import Character
from app.engine.journal import KEEPER, Fact, Telling
from app.engine.play import Play
from app.features.chases.track import Runner, Side
from app.words import Phrase, Term, Words, _

Change = Literal["begun", "joined", "forked", "none", "over", "fight"]
Ending = Literal["no_quarry", "no_pursuer", "down", "time", "stopped"]
Exit = Literal["got_away", "too_slow", "hid", "lost", "left"]

_CHANGES: dict[Change, Phrase] = {
    "begun": _("A chase begins"),
    "joined": _("Into the chase"),
    "forked": _("The chase splits"),
    "none": _("There is no chase"),
    "over": _("The chase is over"),
    "fight": _("The chase turns into a fight"),
}
_ENDINGS: dict[Ending, Phrase] = {
    "no_quarry": _("nobody is left to catch"),
    "no_pursuer": _("nobody is following"),
    "down": _("one side is down"),
    "time": _("time is up"),
}
_EXITS: dict[Exit, tuple[Phrase, Phrase | None]] = {
    "got_away": (_("Gets away"), _("faster than every pursuer")),
    "too_slow": (_("Is left behind"), _("slower than every quarry")),
    "hid": (_("Hides, and is not found"), None),
    "lost": (_("Loses the trail"), None),
    "left": (_("Leaves the chase"), None),
}


class ChaseChanged(Fact, tag="chase_changed"):
    topic: ClassVar = "chases"

    change: Change
    why: Ending | None = None
    quarries: tuple[str, ...] = ()
    pursuers: tuple[str, ...] = ()

    @property
    def is_notable(self) -> bool:
        return self.change == "begun"

    def told(self) -> Telling:
        why: list[Words] = [_ENDINGS[self.why]] if self.why in _ENDINGS else []
        why += [_("fleeing: {names}", names=self.quarries)] if self.quarries else []
        why += [_("following: {names}", names=self.pursuers)] if self.pursuers else []
        return Telling(_CHANGES[self.change], tuple(why), "bad" if self.change in ("begun", "fight") else "plain")


def announce_runners(play: Play, change: Change, runners: Sequence[Runner]) -> None:
    """Tell everyone near who is running. A phantom is named only to the keeper and its victim."""

    def names(side: Side, reader: str) -> tuple[str, ...]:
        people = (play.get(Character, each.who) for each in runners if each.side == side)
        return tuple(each.name for each in people if not each.figment or reader in (KEEPER, each.figment.victim))

    play.announce_each(
        lambda reader: ChaseChanged(change=change, quarries=names("quarry", reader), pursuers=names("pursuer", reader)),
        around=[each.who for each in runners],
    )


class RunnerLeft(Fact, tag="runner_left"):
    topic: ClassVar = "chases"

    why: Exit

    def told(self) -> Telling:
        text, why = _EXITS[self.why]
        return Telling(text, (why,) if why else ())


class RunnerMoved(Fact, tag="runner_moved"):
    topic: ClassVar = "chases"

    location: int

    def told(self) -> Telling:
        return Telling(_("Reaches location {n}", n=self.location), tone="quiet")


class GroundChanged(Fact, tag="ground_changed"):
    names: tuple[Term | str, ...] = ()
    cleared: bool = False

    def told(self) -> Telling:
        return Telling(_("The way is cleared") if self.cleared else _("Obstacles laid"), self.names, "quiet")


def tell_of(play: Play, who: str, own: Fact, seen: Fact | None = None) -> None:
    """Write a journal line: `own` for the keeper and their player, and `seen`, or else `own`, for the witnesses."""
    with play.between(lambda: [who]):
        play.tell(play.get(Character, who), own, own, seen or own)
