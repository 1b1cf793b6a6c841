"""Pulp in a fight: talents, two weapons, and knocking out."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from app.engine.characters import Character
from app.engine.clock import HOUR
from app.engine.models.fields import Name
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.fights.order import Place, Surprise
from app.features.fights.weapons import find_weapon, no_such_weapon
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.chases.attack import ChaseAttack
from app.rulesets.seventh.fights.combat import SeventhCombat
from app.rulesets.seventh.fights.melee import is_thrown
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.fights.wounds import Wounding
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.brink import renew_staying_awake
from app.rulesets.seventh.pulp.heroics import check_pulp, heroics_of, talent
from app.rulesets.seventh.rolls.checks import LEVELS
from app.rulesets.seventh.rolls.extras import Extra, extras
from app.words import Words, _

FLURRY = "flurry"


class PulpFighter(Fighter, tag="seventh.pulp_fighter"):
    holds_the_line: bool = False

    def is_quick(self, table: Table) -> bool:
        armed = any(each.is_firearm for each in table.owned(Weapon, self.who))
        return super().is_quick(table) or (armed and talent(table, self.who, "fast_draw") is not None)

    def places(self, table: Table) -> Sequence[Place]:
        usual = super().places(table)
        if heroics_of(table, self.who).last_stand:
            return [usual[0]._replace(rank=len(LEVELS))]
        return [*usual, usual[0]] if FLURRY in self.used else usual

    def surprised(self, table: Table, surprise: Surprise) -> Self:
        return super().surprised(table, "none" if talent(table, self.who, "never_surprised") else surprise)

    def dived(self, table: Table) -> Self:
        free = talent(table, self.who, "quick_dive")
        return self.but(aiming=False).using("dive") if free else super().dived(table)

    def is_outnumbered(self, table: Table, undecided: int) -> bool:
        return not self.holds_the_line and super().is_outnumbered(table, undecided)

    def build_in_a_manoeuvre(self, table: Table) -> int:
        return super().build_in_a_manoeuvre(table) + (talent(table, self.who, "grappler") is not None)

    def marks(self) -> Sequence[Words]:
        return [*super().marks(), *([_("cannot be outnumbered")] if self.holds_the_line else [])]


class PulpCombat(SeventhCombat):
    fighter = PulpFighter

    def round_ends(self, play: Play, who: Character) -> None:
        renew_staying_awake(play, who.id, for_another_round=True)
        super().round_ends(play, who)

    def clock_moves(self, play: Play, who: Character) -> None:
        renew_staying_awake(play, who.id, for_another_round=False)
        super().clock_moves(play, play.get(Body, who.id))


class KnockOut(Step, tag="seventh.knock_out"):
    """The effect of a successful knock-out manoeuvre. `investigator` is its target."""

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        wounding = Wounding.of(play.table)
        play.run(*wounding.take(play, play.get(Body, self.investigator), 1, 0))
        who = play.get(Body, self.investigator)
        # A phantom's blow never knocks anyone out.
        if not (who.unable() or play.imagines(who)):
            wounding.pass_out(play, who.with_conditions("unconscious").but(wakes_at=play.clock.minute + HOUR))
        return ()


class PulpAttack(ChaseAttack):
    __doc__ = ChaseAttack.__doc__

    dark: bool = Field(default=False, description="Shooting in darkness takes a penalty die.")
    knock_out: bool = Field(default=False, description="In Pulp: a manoeuvre that does 1 damage, and fells.")
    other_weapon: Name | None = Field(default=None, description="In Pulp: a second one, in the other hand.")

    def apply(self, play: Play) -> None:
        play.act_for(self.attacker)
        weapon = self.arm(play.table, Weapon)
        if self.knock_out:
            check_pulp(play.table)
            if weapon.kind not in ("hands", "blunt") or is_thrown(weapon):
                play.forbid(Code.NOT_BLUNT, _("A knock-out takes a fist, or something blunt."))
        other = self._other(play, weapon) if self.other_weapon else None
        self._check_flurry(play, weapon)
        super().apply(play)
        if other and not play.get(Body, self.target).dead:
            self.but(shots=min(self.shots, other.shots)).use(play, other)

    def _other(self, play: Play, weapon: Weapon) -> Weapon:
        check_pulp(play.table, options(play.table).two_weapons)
        if (other := find_weapon(play.table, Weapon, self.attacker, self.other_weapon)) is None:
            raise no_such_weapon()
        if other == weapon and not other.is_natural:
            raise Refusal(Code.SAME_SIDE, _("Choose another weapon for the other hand."), field="other_weapon")
        if any(is_thrown(each) or (each.is_firearm and each.kind != "handgun") for each in (weapon, other)):
            play.forbid(Code.WEAPON_UNUSABLE, _("Only handguns and weapons for melee are used two at a time."))
        return other

    def _check_flurry(self, play: Play, weapon: Weapon) -> None:
        who = play.get(Body, self.attacker)
        for fighter in play.table.owned(Fighter, who.id):
            if weapon.is_firearm and FLURRY in fighter.used and fighter.spent >= who.attacks_per_round:
                play.forbid(Code.NO_TURN_LEFT, _("The attack that Luck has bought is for melee."))

    def circumstances(self, table: Table) -> tuple[Extra, ...]:
        return super().circumstances(table) + extras({"dark": -self.dark, "two_weapons": -bool(self.other_weapon)})

    def aim(self, table: Table) -> Step | None:
        return KnockOut(investigator=self.target) if self.knock_out else super().aim(table)
