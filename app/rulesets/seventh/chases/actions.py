"""Spending a runner's actions, and losing them."""

from collections.abc import Collection
from typing import ClassVar

from app.dice.notation import parse
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role
from app.features.chases.facts import tell_of
from app.features.fights.order import Fighter, check_turn
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.facts import Delayed
from app.rulesets.seventh.chases.track import Runner, running
from app.words import Phrase, _, ngettext

DELAY = parse("1D3")


class RunnerCommand(Command):
    label: ClassVar[Phrase] = _("A move in a chase")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    runner: Id

    def parties(self) -> Collection[str]:
        return (self.runner,)


def acting(play: Play, who: str) -> Runner:
    """The runner, once it is checked that the sender may act for them and that they may act now."""
    name, runner = play.sheet(Body, who).name, running(play.table, who)
    if runner.stage != "set" or not runner.fighter:
        raise Refusal(Code.STILL_WAITING, _("{name} has no place yet: the speed rolls are not all in.", name=name))
    if not play.by_keeper:
        play.dice.owner = who
    check_turn(play, play.get(Fighter, runner.fighter))
    return runner


def spend(play: Play, runner: Runner, actions: int = 1) -> Runner:
    """Take actions off a runner. A passenger has none, and instead does one thing a round."""
    if runner.rides_with:
        return play.put(runner.but(done=True, waits=False))
    if actions > runner.actions:
        name = play.get(Body, runner.who).name
        reason = ngettext("{name} has {n} action left.", "{name} has {n} actions left.", runner.actions, name=name)
        play.forbid(Code.NO_ACTION_LEFT, reason)
    return play.put(runner.but(actions=max(0, runner.actions - actions)))


def delay(play: Play, who: str) -> None:
    """Roll for the actions that they lose. A passenger has none to lose."""
    if not (runner := running(play.table, who)).rides_with:
        lost = play.dice.roll(who, "delay", DELAY).total
        play.put(runner.delayed(lost))
        tell_of(play, who, Delayed(actions=lost), Delayed())


def check_keeper_only(play: Play, *given: object) -> None:
    """Refuse a player who has given any of these values."""
    if any(given) and not play.by_keeper:
        raise Forbidden(_("Only the keeper can do that."))


def check_is_real(play: Play, who: str) -> None:
    """Refuse a phantom, which cannot damage or block anything real."""
    if (body := play.get(Body, who)).figment:
        reason = _("{name} is not real, and can break nothing. Drag it past instead.", name=body.name)
        raise Refusal(Code.PHANTOM, reason)
