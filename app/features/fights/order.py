"""Who is in the fight, and whose turn it is.

A fight is nothing but its fighters. Each counts its own turns, so two blows that share no one can be undone apart.
"""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Sequence
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

from app.engine.characters import Character, Investigator
from app.engine.journal import KEEPER, Fact, Telling
from app.engine.play import Play
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.things import RULES_ONLY, THE_ONLY_ONE, Thing
from app.features.fights.combat import Combat
from app.features.fights.pacing import Pacing
from app.features.fights.weapons import Weapon, arms, find_weapon
from app.features.presence.whereabouts import in_sight, place, present, whereabouts
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Words, _

Surprise = Literal["none", "surprised", "total"]

SURPRISES: dict[Surprise, Phrase] = {
    "none": _("not surprised"),
    "surprised": _("surprised"),
    "total": _("totally surprised"),
}


class Place(NamedTuple):
    """Where a turn falls in the round."""

    speed: int
    tiebreak: int = 0
    sequence: int = 1
    # Where the order is rolled for, it counts before speed.
    rank: int = 0

    @property
    def order(self) -> tuple[int, ...]:
        return self.sequence, -self.rank, -self.speed, -self.tiebreak


class Turn(NamedTuple):
    who: str
    place: Place
    done: bool
    # It has been spent on an attack that still waits for a roll or a choice.
    under_way: bool


class Stance(NamedTuple):
    """Something that a fighter can declare, such as a readied gun."""

    key: str
    label: Words
    on: bool


class Fighter(Thing):
    """One character's part in a fight. The character is its owner."""

    shelf: ClassVar[str] = "fighters"
    counted_as: ClassVar = _("fighters")
    most: ClassVar[int] = 300
    visibility: ClassVar = RULES_ONLY

    # The weapon last used, or declared.
    wielded: str | None = None
    surprise: Surprise = "none"
    # This round's turns, and what else it has used up, such as a parry.
    spent: int = 0
    used: tuple[str, ...] = ()
    # The rounds that had been counted before its fight began.
    rounds_before: int = 0

    @property
    def who(self) -> str:
        assert self.owner
        return self.owner

    @abstractmethod
    def places(self, table: Table) -> Sequence[Place]:
        """A place in the order for each of its turns in a round."""

    @abstractmethod
    def stances(self, table: Table) -> Sequence[Stance]: ...

    @abstractmethod
    def with_stance(self, table: Table, key: str, on: bool) -> Self: ...

    def settle(self, play: Play) -> None:
        if not play.is_rewinding and play.table.find(Fighter, self.id):
            _enlist_the_revived(play, self)

    def joins(self, play: Play) -> None:
        """Called once, as it enters the fight."""

    def surprised(self, table: Table, surprise: Surprise) -> Self:
        return self.but(surprise=surprise)

    def marks(self) -> Sequence[Words]:
        """What the tracker says of its round."""
        return [SURPRISES[self.surprise]] if self.surprise != "none" else []

    def barred(self, table: Table) -> Phrase | None:
        """Why it can take no turn, if it cannot."""
        who = table.get(Character, self.who)
        if self.surprise == "total":
            return who.unable() or _("{name} is totally surprised, and takes no turn this round.", name=who.name)
        return who.unable()

    def is_out_of_turns(self, table: Table) -> bool:
        return self.spent >= len(self.places(table))

    def next_round(self, table: Table) -> Self:
        return self.but(surprise="none", spent=0, used=())

    def weapon(self, table: Table) -> Weapon:
        return find_weapon(table, Weapon, self.who, self.wielded) or arms(table, Weapon, self.who)[0]

    def wielding(self, weapon: Weapon) -> Self:
        return self.but(wielded=weapon.id)

    def using(self, *what: str) -> Self:
        return self.but(used=(*self.used, *what))

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def timers(self) -> Collection[Hashable]:
        """It counts as a timer, since rounds reset its turns and moving the clock ends the fight."""
        return ["fight"]


F = TypeVar("F", bound=Fighter)


class FightChanged(Fact, tag="fight_changed"):
    change: Literal["begun", "joined", "left", "over"]
    names: tuple[str, ...] = ()

    @property
    def is_notable(self) -> bool:
        return self.change == "begun"

    def told(self) -> Telling:
        texts = {
            "begun": _("A fight begins"),
            "joined": _("Into the fight"),
            "left": _("Out of the fight"),
            "over": _("The fight is over"),
        }
        return Telling(texts[self.change], self.names, "bad" if self.change == "begun" else "quiet")


def fighter_of(table: Table, kind: type[F], who: str) -> F | None:
    return next(iter(table.owned(kind, who)), None)


def turns(table: Table) -> list[Turn]:
    found, attacking = [], {each.step.turn_of() for each in table.all(Waiting)}
    for fighter in table.all(Fighter):
        places, barred = fighter.places(table), fighter.barred(table) is not None
        if paced := Pacing.of(table).turn(table, fighter):
            under_way = fighter.who in attacking
            found.append(Turn(fighter.who, paced.place, (paced.done or barred) and not under_way, under_way))
            continue
        for number, when in enumerate(places, 1):
            under_way = fighter.who in attacking and number == min(fighter.spent, len(places))
            found.append(Turn(fighter.who, when, (number <= fighter.spent or barred) and not under_way, under_way))
    return sorted(found, key=lambda turn: turn.place.order)


def turns_near(table: Table, onlookers: Collection[str]) -> list[Turn]:
    """The turns of the fighters that the onlookers can see. Each group of a split party has its own fight."""
    seen = {each.who for each in table.all(Fighter) if in_sight(table, table.get(Character, each.who), [*onlookers])}
    return [turn for turn in turns(table) if turn.who in seen]


def first_open(order: Sequence[Turn]) -> Turn | None:
    return next((turn for turn in order if not turn.done), None)


def current_turn(table: Table, near: str | None = None) -> Turn | None:
    """The next turn to be taken: of all the fighters, or of those that `near` can see."""
    return first_open(turns_near(table, [near]) if near else turns(table))


def gather(play: Play, who: Sequence[Character]) -> None:
    """Move the creatures among them into the group of the investigators that they face."""
    _place_creatures(play, who, _group_of_the_fight(play, who))


def _place_creatures(play: Play, who: Sequence[Character], group: int) -> None:
    for each in who:
        if not isinstance(each, Investigator):
            place(play, each.id, group=group)


def enlist_silently(play: Play, who: str) -> Fighter:
    """Add them to their group's fight, with no journal line."""
    if not play.table.owned(Fighter, who):
        before = _rounds_before(play, _fighting_in(play.table, whereabouts(play.table, who).group))
        play.add(Combat.of(play.table).fighter(owner=who, rounds_before=before)).joins(play)
    return fighting(play, Fighter, who)


def _fighting_in(table: Table, group: int) -> list[Fighter]:
    return [each for each in table.all(Fighter) if whereabouts(table, each.who).group == group]


def _rounds_before(play: Play, there: Sequence[Fighter]) -> int:
    return min((each.rounds_before for each in there), default=play.clock.round)


def enlist(play: Play, who: Sequence[Character]) -> None:
    """Bring them into one fight, and announce it."""
    group = _group_of_the_fight(play, who)
    # Before any creature is moved, so that one that comes from another group's fight counts as new.
    there = _fighting_in(play.table, group)
    known = {each.who for each in there}
    new = [each for each in who if each.id not in known]
    _place_creatures(play, who, group)

    def fact_for(reader: str) -> FightChanged:
        seen = (each.name for each in new if not each.figment or reader in (KEEPER, each.figment.victim))
        return FightChanged(change="joined" if there else "begun", names=tuple(seen))

    if new:
        play.announce_each(fact_for, around=[each.id for each in new])
    before = _rounds_before(play, there)
    for each in new:
        if fighter := fighter_of(play.table, Fighter, each.id):
            play.put(fighter.but(rounds_before=before))
        else:
            play.add(Combat.of(play.table).fighter(owner=each.id, rounds_before=before)).joins(play)


def _enlist_the_revived(play: Play, beside: Fighter) -> None:
    """An investigator who was down when the fight began joins it on coming round."""
    for who in play.table.all(Investigator):
        was = play.changes[who.id].before if who.id in play.changes else None
        if isinstance(was, Investigator) and was.unable() and not who.unable():
            near = whereabouts(play.table, who.id).group == whereabouts(play.table, beside.who).group
            if near and who in present(play.table):
                enlist(play, [who])


def _group_of_the_fight(play: Play, who: Sequence[Character]) -> int:
    """The group of the investigators among them, or else that of the fight that they join."""
    table, fighters = play.table, [each.who for each in play.table.all(Fighter)]
    anchors = (
        [each.id for each in who if isinstance(each, Investigator)]
        or [each.id for each in who if each.id in fighters][:1]
        or [id for id in fighters if table.find(Investigator, id)]
    )
    places = [whereabouts(table, id) for id in anchors]
    if len({each.group for each in places}) > 1:
        raise Refusal(Code.SPLIT, _("The party is split. Choose fighters from one group."))
    return places[0].group if places else 0


def fighting(play: Play, kind: type[F], who: str) -> F:
    """As `fighter_of`, but refuses someone who is in no fight."""
    if (fighter := fighter_of(play.table, kind, who)) is None:
        raise Refusal(Code.NOT_FIGHTING, _("{name} is not in a fight.", name=play.get(Character, who).name))
    return fighter


def take_turn(play: Play, who: Character, whole_round: bool = False) -> None:
    """Spend a turn on something, if there is a fight to spend it in. The keeper may take turns in any order."""
    if (fighter := fighter_of(play.table, Fighter, who.id)) is None:
        if reason := who.unable():
            play.forbid(Code.UNABLE, reason)
        return
    check_turn(play, fighter)
    play.put(fighter.but(spent=max(fighter.spent + 1, len(fighter.places(play.table)) if whole_round else 0)))
    Pacing.of(play.table).turn_ends(play, who.id)


def check_turn(play: Play, fighter: Fighter) -> None:
    table, current = play.table, current_turn(play.table, fighter.who)
    paced, name = Pacing.of(table).turn(table, fighter), table.get(Character, fighter.who).name
    if reason := fighter.barred(table):
        play.forbid(Code.UNABLE, reason)
    elif paced.done if paced else fighter.is_out_of_turns(table):
        play.forbid(Code.NO_TURN_LEFT, _("{name} has no turn left this round.", name=name))
    elif not play.by_keeper and current and current.who != fighter.who:
        play.forbid(Code.NOT_YOUR_TURN, _("It is not your turn."))
    elif not play.by_keeper and current and current.under_way:
        waits = _("Your last action is not over yet.") if paced else _("Your last attack is not over yet.")
        play.forbid(Code.STILL_WAITING, waits)
