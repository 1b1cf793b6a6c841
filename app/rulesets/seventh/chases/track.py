"""What the 7th edition adds to a chase, a runner and an obstacle."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Literal, Self

from app.dice.notation import Expression, parse
from app.engine.table import Table
from app.features.chases import track
from app.rulesets.percentile.fights.moves import GAITS, Gait
from app.rulesets.percentile.sheets.body import LUCK, TRACKS
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.rulesets.seventh.chases.vehicles import Vehicle, build_shown
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, MOST_EXTRA_DICE, Difficulty
from app.rulesets.seventh.rules import SeventhRules
from app.words import Phrase, Term, Words, _, ngettext, term

Way = Gait | Literal["other"]
Conditions = Literal["easy", "usual", "bad"]

WAYS: dict[Way, Phrase] = {
    "foot": GAITS["foot"],
    "swim": GAITS["swim"],
    "fly": GAITS["fly"],
    "other": _("at half speed"),
}
NO_HARM = "none"
CRASHES: dict[str, tuple[str, Term]] = {
    "minor": ("1D3-1", term("minor crash")),
    "moderate": ("1D6", term("moderate crash")),
    "severe": ("1D10", term("severe crash")),
    "massive": ("2D10", term("massive crash")),
    "total": ("5D10", term("total crash")),
}
_USUAL_HARM: dict[Difficulty, tuple[str, str]] = {
    "regular": ("1D3", "minor"),
    "hard": ("1D6", "moderate"),
    "extreme": ("1D10", "severe"),
}


class Chase(track.Chase, tag="seventh.chase"):
    head_start: int = 2
    # The lowest Move that the chase has had. Each point of Move above it gives one more action.
    slowest: int = 0
    terrain: str = "streets"
    conditions: Conditions = "usual"
    # While its ground is random: the first gap that has not been rolled for.
    rolled_to: int | None = None
    # Who last called for a sudden hazard.
    called_by: Literal["keeper", "players"] | None = None
    # The route that was typed, until it is known where the quarry starts.
    route: str = ""

    def branching_at(self, location: int) -> Self:
        return self if self.rolled_to is None else self.but(rolled_to=location)

    def actions_of(self, runner: "Runner") -> int:
        if runner.rides_with:
            return 0
        return 1 if self.rounds_left is not None else 1 + max(0, runner.move - self.slowest)


class Runner(track.Runner, tag="seventh.runner"):
    # How far their speed roll has got. Rolling and placing both change it, so that undo takes them in order.
    stage: Literal["asked", "rolled", "set"] = "asked"
    # What that roll adds to their Move.
    edge: int = 0
    move: int = 0
    way: Way = "foot"
    # Only the driver has it.
    vehicle: Vehicle | None = None
    # They stay in the chase whatever their speed: they have been asked, or the keeper forced it.
    stays: bool = False
    # Settles equal DEX.
    tiebreak: int = 0

    actions: int = 0
    debt: int = 0
    done: bool = False
    waits: bool = False
    # The bonus dice bought for the next obstacle.
    care: int = 0
    # A passenger has found the way, which takes a penalty die off the next full throttle.
    guided: bool = False

    @property
    def vehicle_name(self) -> Term | str | None:
        return self.vehicle.name if self.vehicle else None

    @property
    def can_drive(self) -> bool:
        """They are the driver of a vehicle that still goes."""
        return bool(self.vehicle and self.vehicle.build_left)

    @property
    def has_broken_down(self) -> bool:
        """They are the driver of a vehicle that is out of action."""
        return bool(self.vehicle and not self.vehicle.build_left)

    @property
    def has_turn(self) -> bool:
        return not self.done and bool(self.actions or self.rides_with)

    def at(self, location: int) -> Self:
        return self.but(location=location, care=0, vehicle=self.vehicle and self.vehicle.but(stalled=False))

    def careful(self, dice: int) -> Self:
        return self.but(care=min(MOST_EXTRA_DICE, self.care + dice))

    def delayed(self, lost: int) -> Self:
        return self.but(actions=max(0, self.actions - lost), debt=self.debt + max(0, lost - self.actions))

    def marks(self) -> tuple[Words, ...]:
        said = (
            (self.move, _("Move {n}", n=self.move)),
            (self.rides_with, _("passenger")),
            (self.actions, ngettext("{n} action", "{n} actions", self.actions)),
            (self.debt, ngettext("will lose {n} action", "will lose {n} actions", self.debt)),
            (self.care, ngettext("{n} bonus die", "{n} bonus dice", self.care)),
            (self.guided, _("guided")),
            (self.waits, _("waiting")),
        )
        return tuple(words for shown, words in said if shown)

    def signs(self, in_full: bool) -> Sequence[Words]:
        if (vehicle := self.vehicle) is None:
            return [] if self.way == "foot" else [WAYS[self.way]]
        if not vehicle.build_left:
            return [_("out of action")]
        build = _("Build {left}/{full}", left=build_shown(vehicle.build_left), full=build_shown(vehicle.build))
        return [*([build] if in_full else []), *([_("impaired")] if vehicle.is_impaired else [])]

    def numbers(self) -> Mapping[str, object]:
        build = self.vehicle.build_left if self.vehicle else None
        return {"move": self.move or None, "actions": self.actions, "debt": self.debt, "build": build}


class Obstacle(track.Obstacle, tag="seventh.obstacle"):
    # Any one of them will do. With none, it takes DEX.
    skills: tuple[str, ...] = ()
    difficulty: Difficulty = "regular"
    # Dice, a crash's key, or "none". Blank, a hazard's goes by its difficulty, and a barrier has none.
    harm: str = ""
    # With none, it cannot be broken.
    hit_points: int | None = None

    @property
    def costs_time(self) -> bool:
        return self.kind == "hazard" or self.harm not in ("", NO_HARM)

    def figures(self, table: Table, keeper: bool) -> Sequence[Words]:
        told = self.difficulty != "regular" and (keeper or not options(table).hidden_difficulty)
        harm = CRASHES[self.harm][1] if self.harm in CRASHES else _("no harm") if self.harm == NO_HARM else self.harm
        skills: list[Words] = [skill_name(table, each) for each in self.skills]
        return [
            *([reduce(lambda one, other: _("{one} or {other}", one=one, other=other), skills)] if skills else []),
            *([DIFFICULTIES[self.difficulty]] if told else []),
            *([_("{n} HP", n=self.hit_points)] if self.hit_points else []),
            *([harm] if keeper and harm else []),
            *super().figures(table, keeper),
        ]


def harm_dice(harm: str, difficulty: Difficulty, driving: bool) -> Expression | None:
    """Damage for someone on foot, or a crash for a driver. A `harm` of the wrong sort gives way to the usual one."""
    if harm == NO_HARM:
        return None
    on_foot, crash = _USUAL_HARM[difficulty]
    if driving:
        return parse(CRASHES[harm if harm in CRASHES else crash][0])
    return parse(harm if harm and harm not in CRASHES else on_foot)


def skill_name(table: Table, key: str) -> Term | str:
    others = {str(each): name for each, name in CHARACTERISTICS.items()} | {LUCK: TRACKS[LUCK][0]}
    return others.get(key) or SeventhRules.of(table).skills.name(key)


def runner_of(table: Table, who: str | None) -> Runner | None:
    return track.runner_of(table, Runner, who)


def running(table: Table, who: str) -> Runner:
    return track.running(table, Runner, who)


def vehicle_of(table: Table, who: str) -> Vehicle | None:
    """The one that they drive, or ride in."""
    runner = runner_of(table, who)
    driver = runner and (runner_of(table, runner.rides_with) or runner)
    return driver.vehicle if driver else None


def obstacle_before(table: Table, runner: Runner, back: bool = False) -> Obstacle | None:
    gap = runner.location - 1 if back else runner.location
    return track.obstacles_in(table, Obstacle, runner.chase).get(gap)


def foes_of(table: Table, runner: Runner) -> list[Runner]:
    return [each for each in track.runners_in(table, Runner, runner.chase) if each.side != runner.side and each.fighter]
