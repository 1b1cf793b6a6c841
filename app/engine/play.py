"""One command being played out: the table so far, the dice, and what to write down."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from app.dice.rolling import Chance
from app.engine.characters import Character, Figment, Investigator
from app.engine.chart import Chart
from app.engine.clock import Clock
from app.engine.given_dice import GivenDice
from app.engine.journal import EVERYONE, KEEPER, Fact, Line
from app.engine.perception import Company, Illusion, aliases_of, as_perceived, as_told, perceive
from app.engine.seats import Seat, Sender
from app.engine.steps import Reply, Step, Waiting
from app.engine.table import Table
from app.engine.things import Thing
from app.refusal import AgainstTheRules, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

if TYPE_CHECKING:
    from app.engine.actions import Action

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Character)

# Who is waited for: nobody (dice are rolled and defaults taken), only the keeper, or the players too.
Asking = Literal["nobody", "keeper", "everyone"]


@dataclass(frozen=True, slots=True)
class Change:
    before: Thing | None
    after: Thing | None


def campaign_full(thing: Thing) -> Refusal:
    return Refusal(
        Code.CAMPAIGN_FULL, _("A campaign holds at most {most} {things}.", most=thing.most, things=thing.counted_as)
    )


class Play:
    def __init__(
        self,
        table: Table,
        sender: Sender,
        chance: Chance,
        *,
        dice: GivenDice | None = None,
        asking: Asking = "nobody",
        force: bool = False,
        history: "Sequence[Action]" = (),
    ) -> None:
        self.table = table
        self.sender = sender
        self.dice = dice or GivenDice(chance, {})
        self.asking = asking
        self.force = force
        self.history = history
        self.action = self.new_id()

        self.changes: dict[str, Change] = {}
        self.lines: list[Line] = []
        self.chart = Chart(table, self.action)
        # What undo needs to know: the actions whose questions were answered, those taken back, and those put back.
        self.answered: set[str] = set()
        self.undone: Sequence[Action] = ()
        self.redone: frozenset[str] = frozenset()
        # Whose mind all this is happening in, and who is not to learn of it.
        self.figment: Figment | None = None
        self._unaware: str | None = None

    @property
    def is_rewinding(self) -> bool:
        return bool(self.undone or self.redone)

    def trial(self) -> "Play":
        """A play from the same table, to try something on and throw away."""
        return Play(self.table, self.sender, self.dice.chance, history=self.history)

    # Things

    def new_id(self) -> str:
        return f"{self.dice.chance.getrandbits(64):016x}"

    def new_token(self) -> str:
        return f"{self.dice.chance.getrandbits(160):040x}"

    @property
    def clock(self) -> Clock:
        return self.table.the(Clock)

    def get(self, kind: type[T], id: str | None) -> T:
        return self.table.get(kind, id)

    def numbered(self, thing: T) -> T:
        """With an id, and a rank after all that is on the table, whether or not it ever gets there."""
        imagined = [thing.rank for each in self.table.all(Illusion) for thing in each.imagined]
        return thing.but(id=self.new_id(), rank=1 + max([self.table.highest_rank, *imagined]))

    def add(self, thing: T) -> T:
        if len(self.table.shelves.get(thing.shelf, ())) >= thing.most:
            raise campaign_full(thing)
        return self.put(self.numbered(thing))

    def put(self, thing: T) -> T:
        thing = thing.bound_to(self.table.rules)
        self._record(thing, after=thing)
        self.table = self.table.holding(thing)
        return thing

    def save(self, thing: T) -> T:
        """Put it back, or add it if it has no id yet."""
        return self.put(thing) if thing.id else self.add(thing)

    def remove(self, thing: Thing) -> None:
        self._record(thing, after=None)
        self.table = self.table.without(thing)

    def dismiss(self, who: Character) -> None:
        """Take someone off the table, with all they own."""
        for thing in [each for each in self.table if each.owner == who.id]:
            thing.owner_leaves(self)
        self.remove(who)

    def _record(self, thing: Thing, after: Thing | None) -> None:
        if isinstance(thing, Clock) and self.table.all(Clock):
            # So that what a downtime brings is charted at its own date.
            self.chart.catch_up(self.table, self.lines)
        earlier = self.changes.pop(thing.id, None)
        before = earlier.before if earlier else self.table.find(type(thing), thing.id)
        if before != after:
            self.changes[thing.id] = Change(before, after)

    # People

    @property
    def by_keeper(self) -> bool:
        return self.sender.seat.is_keeper

    def act_for(self, investigator: str | None) -> None:
        self.sender.seat.require(investigator)

    def sheet(self, kind: type[S], id: str) -> S:
        """Get a character, and refuse unless the sender may act for them."""
        self.act_for(id)
        return self.get(kind, id)

    def believed(self, sheet: S) -> S:
        """The sheet as its player has it."""
        return perceive(self.table, [sheet.id]).get(type(sheet), sheet.id)

    @property
    def perceived(self) -> Table:
        """The table as the sender has it, which is what their command speaks of."""
        return as_perceived(self.table, self.sender.seat)

    def forbid(self, code: Code, reason: Phrase) -> None:
        """Refuse the command, unless the keeper has overruled the rules."""
        if not self.force:
            raise AgainstTheRules(code, reason)

    # Imagination

    @contextmanager
    def imagining(self, figment: Figment | None, unaware: str | None = None) -> Iterator[None]:
        """A lie is the true act, played so: only its victim and the keeper are told, and it does no real harm."""
        outer = self.figment, self._unaware
        self.figment, self._unaware = figment, unaware
        yield
        self.figment, self._unaware = outer

    def between(self, parties: Callable[[], Collection[str]]) -> AbstractContextManager[None]:
        """In imagination, if one of them is a phantom."""
        phantoms = {each.id: each.figment for each in self.table.all(Character) if each.figment}
        figment = next((phantoms[id] for id in parties() if id in phantoms), None) if phantoms else None
        return self.imagining(figment) if figment else nullcontext()

    def imagines(self, who: Character) -> Figment | None:
        return self.figment if self.figment and self.figment.victim == who.id else None

    # The journal

    def tell(
        self,
        about: Character,
        keeper: Fact | None,
        player: Fact | None = None,
        others: Fact | None = None,
        *,
        on_screen: bool = True,
    ) -> None:
        """Write what happened to someone, once for each audience that may know of it."""
        near = self._witnesses(about.id) if others else set()
        facts = {each.id: others for each in self.table.all(Investigator) if each.id in near}
        if isinstance(about, Investigator):
            facts[about.id] = player
        self._write(
            {**facts, KEEPER: keeper, EVERYONE: others if on_screen and self._is_on_screen(near) else None}, about
        )

    def tell_player(self, about: Character, fact: Fact | None) -> None:
        """The keeper and their player, in the same words."""
        self.tell(about, fact, fact)

    def tell_all(self, about: Character, fact: Fact) -> None:
        """The keeper, their player and the witnesses, in the same words."""
        self.tell(about, fact, fact, fact)

    def note(self, fact: Fact) -> None:
        self._write({KEEPER: fact}, None)

    def announce(self, fact: Fact, around: Collection[str] | None = None) -> None:
        """To everyone, or only to those who are around these."""
        self.announce_each(lambda _reader: fact, around)

    def announce_each(self, fact_for: Callable[[str], Fact], around: Collection[str] | None) -> None:
        readers = [each.id for each in self.table.all(Investigator)]
        if around is not None:
            near = {id for who in around for id in (who, *self._witnesses(who))}
            readers = [id for id in readers if id in near]
        readers += [EVERYONE] if self._is_on_screen(readers) else []
        self._write({reader: fact_for(reader) for reader in (KEEPER, *readers)}, None)

    def _witnesses(self, who: str) -> set[str]:
        return Company.of(self.table).witnesses(self.table, who)

    def _is_on_screen(self, readers: Collection[str]) -> bool:
        watched = bool(readers) and any(seat.role == "screen" and seat.token for seat in self.table.all(Seat))
        return watched and all(each.id in readers for each in Company.of(self.table).present(self.table))

    def _write(self, facts: dict[str, Fact | None], about: Character | None) -> None:
        id, order, now = self.new_id(), self.lines[-1].order + 1 if self.lines else 0, self.clock.now
        who = about.id if about else None
        has_aliases = any(each.aliases(self.table) for each in self.table.all(Illusion))
        for reader, fact in facts.items():
            if fact is None or self._is_kept_from(reader):
                continue
            aliases = aliases_of(self.table, reader) if has_aliases and reader != KEEPER else {}
            if told := fact if reader == KEEPER else as_told(self.table, fact, aliases):
                name = aliases.get(about.name, about.name) if about else None
                self.lines.append(
                    Line(id=id, order=order, action=self.action, reader=reader, at=now, about=who, name=name, fact=told)
                )

    def _is_kept_from(self, reader: str) -> bool:
        if self.figment and reader not in (KEEPER, self.figment.victim):
            return True
        return self._unaware is not None and reader in (self._unaware, EVERYONE)

    # Steps

    def run(self, *steps: Step) -> None:
        """Take each step and all that follows from it, leaving on the table those that must wait."""
        for step in steps:
            if not step.applies(self.table):
                continue
            if step.single:
                self.withdraw(type(step), step.investigator)
            if self._must_ask(step):
                self.wait(step)
            else:
                self.take(step, Reply())

    def take(self, step: Step, reply: Reply) -> None:
        with self.between(step.parties):
            self.run(*step.take(self, reply))

    def ask(self, step: Step) -> None:
        """Put a step to its player, even if the keeper is otherwise rolling for them."""
        if self.asking == "keeper":
            self.asking = "everyone"
        self.run(step)

    def waiting(self, kind: type[Step], investigator: str) -> list[Waiting]:
        return [each for each in self.table.owned(Waiting, investigator) if isinstance(each.step, kind)]

    def withdraw(self, kind: type[Step], investigator: str) -> None:
        for waiting in self.waiting(kind, investigator):
            self.remove(waiting)

    def wait(self, step: Step) -> None:
        """Leave a step on the table for its answer, whoever is being asked."""
        if step.asks == "player":
            # A new question ends the moment for second thoughts.
            for waiting in self.table.owned(Waiting, step.investigator):
                if waiting.step.asks == "player" and waiting.step.lapses and not waiting.step.stays_open:
                    self.remove(waiting)
        clock = self.clock
        self.add(
            Waiting(owner=step.investigator, step=step, asked_in=self.action, minute=clock.minute, round=clock.round)
        )

    def _must_ask(self, step: Step) -> bool:
        if step.asks == "nobody" or self.asking == "nobody":
            return False
        if step.roll and self.dice.holds(step.investigator, step.roll):
            return False
        if not self.table.find(Investigator, step.investigator):
            return step.decides
        # Rolling for one slow player is not rolling for their opponent.
        someone_elses = self.dice.owner not in (None, step.investigator)
        return self.asking == "everyone" or step.asks == "keeper" or step.lapses is not None or someone_elses
