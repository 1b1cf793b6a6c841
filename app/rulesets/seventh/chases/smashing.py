"""Breaking a barrier, by hand or with a vehicle."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from app.dice.notation import Expression, parse
from app.dice.odds import distribution
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.chases.routes import lay
from app.features.chases.track import Chase, obstacles_in
from app.features.fights.weapons import arms
from app.rulesets.percentile.fights.hits import damage_bonus
from app.rulesets.percentile.fights.weapons import Share, Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.crashes import dent, wreck_on_a_barrier
from app.rulesets.seventh.chases.facts import tell
from app.rulesets.seventh.chases.track import Obstacle, Runner, running
from app.rulesets.seventh.fights.melee import is_thrown
from app.words import _, term

DEBRIS = term("Debris")


def _best_tool(table: Table, who: str) -> Weapon | None:
    """The melee weapon of theirs that can do the most damage."""
    fit = (each for each in arms(table, Weapon, who) if each.state == "sound")
    return max((e for e in fit if not (e.is_firearm or is_thrown(e))), key=lambda e: e.dice().most, default=None)


def smashing_dice(table: Table, runner: Runner) -> Expression:
    if runner.vehicle:
        return parse(runner.vehicle.ramming_dice)
    return tool.dice() if (tool := _best_tool(table, runner.who)) else parse("1D3")


def _share_of_damage_bonus(table: Table, runner: Runner) -> Share:
    tool = None if runner.vehicle else _best_tool(table, runner.who)
    return tool.bonus if tool else "none"


def chance_to_break(table: Table, runner: Runner, barrier: Obstacle) -> Fraction:
    share, needed = _share_of_damage_bonus(table, runner), barrier.hit_points or 0
    bonus = parse("0") if share == "none" else table.get(Body, runner.who).damage_bonus
    return sum(
        (
            one * other
            for extra, other in distribution(bonus)
            for dealt, one in distribution(smashing_dice(table, runner))
            if dealt + (int(extra / 2) if share == "half" else extra) >= needed
        ),
        Fraction(0),
    )


def smash(play: Play, runner: Runner, barrier: Obstacle) -> bool:
    """Damage a barrier. Returns whether a vehicle has broken through, and can drive on."""
    who, had = play.get(Body, runner.who), barrier.hit_points
    dealt = play.dice.roll(who.id, "damage", smashing_dice(play.table, runner)).total
    dealt = max(0, dealt + damage_bonus(play, who, _share_of_damage_bonus(play.table, runner)))
    # A typed `damage` roll that names nobody is the smasher's, so the occupants' injuries must not use it.
    play.dice.owner = play.dice.owner or who.id
    if had is None or dealt < had:
        play.put(barrier.but(hit_points=had and had - dealt))
        tell(play, who.id, "battered", barrier.name, dealt)
        if runner.vehicle:
            wreck_on_a_barrier(play, runner)
        return False
    play.remove(barrier)
    tell(play, who.id, "broken", barrier.name, dealt)
    play.run(LeaveDebris(investigator=who.id, chase=barrier.chase, after=barrier.after))
    if runner.vehicle:
        dent(play, who.id, had // 2)
    return running(play.table, who.id).can_drive


class LeaveDebris(Step, tag="seventh.leave_debris"):
    asks: ClassVar = "keeper"
    decides: ClassVar = True
    single: ClassVar = True
    lapses: ClassVar = "with_the_round"

    chase: str
    after: int

    def applies(self, table: Table) -> bool:
        return bool(table.find(Chase, self.chase)) and self.after not in obstacles_in(table, Obstacle, self.chase)

    def question(self, table: Table) -> Question:
        choices = (Choice("clear", _("No, thanks")), Choice("debris", _("Leave it as a hazard")))
        return Question(_("Is there debris?"), choices)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            lay(play, Obstacle(chase=self.chase, after=self.after, name=DEBRIS))
        return ()
