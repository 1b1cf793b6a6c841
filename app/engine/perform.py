"""From a command to its outcome: the one way through the rules."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from app.dice.rolling import Chance
from app.engine.actions import Action
from app.engine.characters import Character
from app.engine.commands import KEEPER_ONLY, Command, Made
from app.engine.given_dice import GivenDice, check_names
from app.engine.journal import Line
from app.engine.perception import Illusion, aliases_of, illusions_worn
from app.engine.play import Asking, Change, Play
from app.engine.seats import Seat, Sender
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.things import SHELVES_THAT_SETTLE
from app.engine.undo.commands import track_latest_undo
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.words import _


@dataclass(frozen=True, slots=True)
class Outcome:
    table: Table
    changes: Mapping[str, Change]
    lines: list[Line]
    made: Made
    action: Action | None
    undone: frozenset[str]
    redone: frozenset[str]
    chart: list[Line] = field(default_factory=list)

    @property
    def changes_anything(self) -> bool:
        return bool(self.changes or self.lines)

    @classmethod
    def of(cls, play: Play, made: Made | None = None, action: Action | None = None) -> "Outcome":
        undone = frozenset(each.id for each in play.undone)
        return cls(play.table, play.changes, play.lines, made or Made(), action, undone, play.redone)


def read_command(table: Table, seat: Seat, fields: Mapping[str, object]) -> Command:
    """Parse a command. The right to send it is checked before its fields are."""
    name = fields.get("type")
    kind = table.ruleset.commands.get(name) if isinstance(name, str) else None
    if kind is None:
        raise Refusal(Code.UNKNOWN_COMMAND, _("This campaign has no such command."), field="type")
    check_sender(kind, seat)
    command = kind.model_validate(fields)
    if command.force and not seat.is_keeper:
        raise Forbidden(_("Only the keeper can overrule the rules."))
    return command


def check_sender(kind: type[Command], seat: Seat) -> None:
    if seat.role not in kind.senders:
        keepers = kind.senders == KEEPER_ONLY
        raise Forbidden(_("Only the keeper can do that.") if keepers else _("That cannot be done from this seat."))


def perform(table: Table, sender: Sender, command: Command, chance: Chance, history: Sequence[Action] = ()) -> Outcome:
    check_sender(type(command), sender.seat)
    dice = _given_dice(table, sender.seat, command, chance)
    asking = _asking(sender.seat, command)
    play = Play(table, sender, chance, dice=dice, asking=asking, force=command.force, history=history)
    made = _apply(play, command)
    _settle(play)
    if play.is_rewinding:
        # Nothing could ever take back a line that an undo wrote.
        play.lines.clear()
    action = Action.of(play, command) if command.undoable else None
    action = action if action and (action.edits or play.lines) else None
    track_latest_undo(play, command, action)
    play.chart.catch_up(play.table, play.lines)
    # An undo charts nothing: it takes back what was charted.
    return replace(Outcome.of(play, made, action), chart=[] if play.is_rewinding else play.chart.lines)


def _apply(play: Play, command: Command) -> Made | None:
    table = play.table
    try:
        with illusions_worn(play) if command.wears_illusions else nullcontext(), play.between(command.parties):
            return command.apply(play)
    except Refusal as refusal:
        for reader in play.sender.seat.investigators[:1]:
            refusal.reason = refusal.reason.naming(aliases_of(table, reader))
        raise


def _settle(play: Play) -> None:
    # These come first, since one that ends may take other things with it.
    for illusion in play.table.all(Illusion):
        illusion.settle(play)
    with illusions_worn(play):
        for shelf, things in play.table.shelves.items():
            for thing in things.values() if shelf in SHELVES_THAT_SETTLE and shelf != Waiting.shelf else ():
                thing.settle(play)
        # These come last, since a step may be about something that has just gone.
        for waiting in play.table.all(Waiting):
            waiting.settle(play)


def _given_dice(table: Table, seat: Seat, command: Command, chance: Chance) -> GivenDice:
    """A player's real dice count only for the rolls that are theirs to make."""
    if not command.rolls:
        return GivenDice(chance, {})
    ruleset = table.ruleset
    check_names(command.rolls, ruleset.player_rolls | ruleset.keeper_rolls, [each.id for each in table.all(Character)])
    theirs = {f"{who}.{name}".removeprefix(".") for who in ("", *seat.investigators) for name in ruleset.player_rolls}
    return GivenDice(chance, {key: given for key, given in command.rolls.items() if seat.is_keeper or key in theirs})


def _asking(seat: Seat, command: Command) -> Asking:
    if command.ask is True or not seat.is_keeper:
        return "everyone"
    return "keeper" if command.ask else "nobody"
