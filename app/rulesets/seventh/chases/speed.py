"""Speed rolls, who is in the chase after them, and where everyone starts."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar

from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.features.chases.endings import leave, prune_chase
from app.features.chases.facts import announce_runners
from app.features.chases.routes import lay_route
from app.features.chases.track import Side, aboard, go_to, runners_in, tags_along
from app.features.fights.order import enlist_silently
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.facts import SpeedSet, TieSettled, tell
from app.rulesets.seventh.chases.ground import look_ahead
from app.rulesets.seventh.chases.rolls import ChaseRoll, driving_skill, impairment_dice
from app.rulesets.seventh.chases.track import Chase, Runner, runner_of, running
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.ordeals import LuckToPass
from app.rulesets.seventh.sheets.sheet import Creature
from app.words import Phrase, _


class SpeedRoll(ChaseRoll, tag="seventh.speed_roll"):
    urgent: ClassVar = True
    single: ClassVar = True

    def applies(self, table: Table) -> bool:
        return super().applies(table) and running(table, self.investigator).stage == "asked"

    def at_stake(self) -> Phrase:
        return _("for speed")

    def outcome(self, play: Play, runner: Runner, check: Check) -> Sequence[Step]:
        edge = 1 if check.is_extreme_or_better else 0 if check.success else -1
        play.put(runner.but(edge=edge, stage="rolled"))
        return ()


def roll_for_speed(play: Play, who: str, skill: str = "CON") -> None:
    """Ask for a speed roll. A passenger makes none, nor does anyone in a race against time."""
    runner = play.put(running(play.table, who).but(stage="asked", edge=0))
    if not runner.rides_with and play.get(Chase, runner.chase).rounds_left is None:
        skill = driving_skill(play.table, who, runner.vehicle) if runner.vehicle else skill
        play.run(SpeedRoll(investigator=who, skill=skill, extras=impairment_dice(runner.vehicle)))


def move_of(table: Table, runner: Runner) -> int:
    who = table.get(Body, runner.who)
    listed, usual = who.moves if isinstance(who, Creature) else {}, who.move or 0
    if runner.rides_with:
        return 0
    if runner.vehicle:
        usual = runner.vehicle.move
    elif runner.way != "foot":
        usual = usual // 2 if runner.way == "other" else listed.get(runner.way, usual // 2)
    return max(1, usual + runner.edge)


class Outpaces(Step, tag="seventh.outpaces"):
    asks: ClassVar = "player"
    decides: ClassVar = True
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        runner = runner_of(table, self.investigator)
        return runner is not None and not runner.fighter

    def question(self, table: Table) -> Question:
        choices = (Choice("away", _("Get away")), Choice("stay", _("Stay in the chase")))
        return Question(_("Faster than every pursuer"), choices)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            tell(play, self.investigator, "stays")
        else:
            leave(play, running(play.table, self.investigator), "got_away")
        return ()


def _is_asked(table: Table, who: str) -> bool:
    steps = (each.step for each in table.owned(Waiting, who) if each.step.applies(table))
    return any(isinstance(e.ordeal if isinstance(e, LuckToPass) else e, SpeedRoll | Outpaces) for e in steps)


def _movers(table: Table, chase: str, side: Side | None = None) -> list[Runner]:
    """Those whose speed counts for everybody."""
    return [each for each in runners_in(table, Runner, chase, side) if not (each.rides_with or tags_along(table, each))]


def _phantoms(table: Table, chase: str, side: Side) -> list[Runner]:
    return [each for each in runners_in(table, Runner, chase, side) if not each.rides_with and tags_along(table, each)]


def _seen_to_follow(table: Table, quarry: Runner) -> list[Runner]:
    phantoms = ((each, table.get(Body, each.who).figment) for each in _phantoms(table, quarry.chase, "pursuer"))
    own = (each for each, figment in phantoms if figment and figment.victim == quarry.who)
    return [*_movers(table, quarry.chase, "pursuer"), *own]


def _set_speed(play: Play, runner: Runner) -> Runner:
    runner = play.put(runner.but(move=move_of(play.table, runner), stage="set"))
    if runner.move:
        with play.between(lambda: [runner.who]):
            play.tell_player(play.get(Body, runner.who), SpeedSet(move=runner.move, edge=runner.edge))
    return runner


def line_up(play: Play, id: str) -> None:
    """Begin the chase once no speed roll or choice is waiting. A withdrawn roll counts as a plain success."""
    if any(_is_asked(play.table, each.who) for each in runners_in(play.table, Runner, id)):
        return
    for each in runners_in(play.table, Runner, id):
        if each.stage != "set":
            _set_speed(play, each)
    pursuers = _movers(play.table, id, "pursuer")
    for each in _movers(play.table, id, "quarry") if pursuers else ():
        if not each.stays and all(each.move > one.move for one in _seen_to_follow(play.table, each)):
            play.put(each.but(stays=True))
            play.run(Outpaces(investigator=each.who))
    if any(_is_asked(play.table, each.who) for each in runners_in(play.table, Runner, id)):
        return
    quarries = _movers(play.table, id, "quarry")
    for each in [*_phantoms(play.table, id, "pursuer"), *_movers(play.table, id, "pursuer")] if quarries else ():
        if each.move < min(one.move for one in quarries):
            leave(play, each, "too_slow")
    if prune_chase(play, id):
        _place_everyone(play, play.get(Chase, id))


def _place_everyone(play: Play, chase: Chase) -> None:
    pursuers, quarries = (_movers(play.table, chase.id, side) for side in ("pursuer", "quarry"))
    lead = start = 0
    for side in filter(None, (pursuers, quarries)):
        start = lead + chase.head_start if pursuers and side is quarries else 0
        slowest = min(each.move for each in side)
        for each in side:
            go_to(play, each, start + (each.move - slowest if pursuers else 0))
        lead = start + (max(each.move for each in side) - slowest if pursuers else 0)
        for each in _phantoms(play.table, chase.id, side[0].side):
            go_to(play, each, min(lead, start + max(0, each.move - slowest)))
    runners = runners_in(play.table, Runner, chase.id)
    announce_runners(play, "begun", runners)
    lay_route(play, chase, start, chase.route)
    chase = play.put(chase.but(begun=True, route="", slowest=min(each.move for each in (*pursuers, *quarries))))
    for each in runners:
        _give_first_turn(play, chase, running(play.table, each.who))
    _tell_ties(play, chase)


def _give_first_turn(play: Play, chase: Chase, runner: Runner) -> None:
    """Make the runner a fighter, with actions. One who has already acted in this round waits for the next."""
    who, fighter = play.get(Body, runner.who), enlist_silently(play, runner.who)
    check = Check(play.dice.percentile(who.id, "tie").total, who.characteristics["DEX"])
    acted = fighter.is_out_of_turns(play.table)
    actions = 0 if acted else chase.actions_of(runner)
    # The better level of success goes first, and then the lower roll.
    tiebreak = 100 * check.rank[0] + 100 - check.roll
    look_ahead(play, play.put(runner.but(fighter=fighter.id, actions=actions, done=acted, tiebreak=tiebreak)))


def _tell_ties(play: Play, chase: Chase) -> None:
    def dexterity(runner: Runner) -> int:
        return play.get(Body, runner.who).characteristics["DEX"]

    order = sorted(runners_in(play.table, Runner, chase.id), key=lambda each: (-dexterity(each), -each.tiebreak))
    for _dexterity, equals in groupby(order, dexterity):
        if len(names := tuple(play.get(Body, each.who).name for each in equals)) > 1:
            play.note(TieSettled(names=names))


def place_latecomers(play: Play, id: str) -> None:
    """Set the speed of those who have joined late, or changed how they move."""
    for who in [each.who for each in runners_in(play.table, Runner, id) if each.stage != "set"]:
        if (runner := runner_of(play.table, who)) and not _is_asked(play.table, runner.rides_with or who):
            _place_latecomer(play, play.get(Chase, id), _set_speed(play, runner))


def _place_latecomer(play: Play, chase: Chase, runner: Runner) -> None:
    quarries = [each.move for each in _movers(play.table, chase.id, "quarry") if each.fighter]
    is_new = not runner.fighter
    if is_new and runner.side == "pursuer" and 0 < runner.move < min(quarries, default=0) and not runner.stays:
        leave(play, runner, "too_slow")
        return
    # A phantom must not give everyone else more actions.
    real = [e.move for e in _movers(play.table, chase.id) if e.move and not play.get(Body, e.who).figment]
    chase = play.put(chase.but(slowest=min([*real, *([chase.slowest] if is_new or not real else [])])))
    if is_new:
        with play.between(lambda: [runner.who]):
            announce_runners(play, "joined", [runner])
        _give_first_turn(play, chase, runner)
    else:
        play.put(runner.but(actions=min(runner.actions, chase.actions_of(runner))))
        look_ahead(play, aboard(play.table, running(play.table, runner.who))[0])
