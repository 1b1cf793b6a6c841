"""A blow that has connected: the parrying object, the knock-out, and the blade that sticks."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import D10
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Step
from app.engine.table import Table
from app.rulesets.classic.fights.wounds import D20, aim, armour_against, hurt, wound
from app.rulesets.classic.options import options
from app.rulesets.classic.rolls.checks import resist
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.guns import disable
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.sheets import body
from app.words import Term, _


class Absorbed(Fact, tag="classic.absorbed"):
    topic: ClassVar = "fights"

    name: Term | str
    points: int | None = None

    def told(self) -> Telling:
        why = () if self.points is None else (_("{left} left", left=self.points),)
        return Telling(_("{weapon} takes the blow", weapon=self.name), why)


class KnockedOut(Fact, tag="classic.knocked_out"):
    topic: ClassVar = "fights"

    minutes: int | None = None

    def told(self) -> Telling:
        why = () if self.minutes is None else (_("for {n} min", n=self.minutes),)
        return Telling(_("Is knocked out"), why, "bad")


class ClassicHit(Hit, tag="classic.hit"):
    knock_out: bool = False
    # The weapon that parried it, and the blade that stays in the wound.
    parried_by: str | None = None
    sticks: str | None = None

    def _rolls(self, table: Table) -> tuple[Choice, ...]:
        wanted = (
            (options(table).hit_locations, Choice("location", _("Location (D20)"))),
            (self.knock_out, Choice("resistance", _("Resistance roll"))),
        )
        return (*super()._rolls(table), *(choice for asked, choice in wanted if asked))

    def _locate(self, play: Play) -> None:
        """Roll the hit location. The die is the attacker's: only the keeper may give it under the victim's name."""
        if options(play.table).hit_locations and (play.dice.holds(self.investigator, "location") or not play.by_keeper):
            play.dice.set_aside(self.victim, "location", play.dice.roll(self.investigator, "location", D20).total)

    def land(self, play: Play, victim: body.Body, amount: int) -> Sequence[Step]:
        assert isinstance(victim, ClassicBody)
        if (shield := play.table.find(Weapon, self.parried_by)) and not (
            amount := _parry(play, victim, shield, amount)
        ):
            return ()
        self._locate(play)
        if self.knock_out and not play.imagines(victim):
            return _knock_out(play, self.investigator, victim, Blow(amount))
        steps = hurt(play, victim, Blow(amount))
        if (blade := play.table.find(Weapon, self.sticks)) and play.get(
            ClassicBody, victim.id
        ).hit_points < victim.hit_points:
            disable(play, blade, "stuck")
        return steps


def _parry(play: Play, defender: ClassicBody, shield: Weapon, amount: int) -> int:
    """The damage that gets past the parrying object."""
    left = max(0, shield.hit_points - amount)
    fact = Absorbed(name=shield.name, points=left)
    play.tell(defender, fact, fact, fact.but(points=None))
    if left:
        play.put(shield.but(hit_points=left))
    else:
        disable(play, shield.but(hit_points=0), "broken")
    return max(0, amount - shield.hit_points)


def _knock_out(play: Play, attacker: str, victim: ClassicBody, blow: Blow) -> Sequence[Step]:
    place = aim(play, victim, blow)
    armour = armour_against(victim, blow, place)
    if not (damage := blow.amount - armour):
        return wound(play, victim, 0, place, armour)
    fact = resist(play, attacker, damage, victim.hit_points, "resistance")
    play.tell(play.get(ClassicBody, attacker), fact, fact.but(figures=None))
    if not fact.success:
        return wound(play, victim, damage, place, armour)
    minutes = play.dice.roll(victim.id, "duration", D10).total
    play.tell(victim, KnockedOut(minutes=minutes), KnockedOut(), KnockedOut())
    victim = keep(play, victim.but(out_cold=True, wakes_at=play.clock.minute + minutes).with_due_conditions())
    return wound(play, victim, damage // 3, place, armour) if damage // 3 else ()
