"""Declaring a 7th-edition attack, and its chance beforehand."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from app.engine.commands import Forecast
from app.engine.models.fields import WHOLE
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Attack, Engagement
from app.features.fights.order import fighter_of, fighting
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.guns import forbid_unusable
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.rolls.rolls import rollable
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.exchanges import HELPLESS
from app.rulesets.seventh.fights.firearms import BANDS, Dive, Mark, Range, Shot, can_dive, volleys
from app.rulesets.seventh.fights.melee import Swing, defenceless, is_easy_prey, is_thrown
from app.rulesets.seventh.fights.order import Fighter, as_a_fighter
from app.rulesets.seventh.rolls.attempts import against, criticals_for
from app.rulesets.seventh.rolls.checks import Check, Difficulty, chance, extra_dice
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra, extras, penalties, reasons, total
from app.rulesets.seventh.rolls.skill_rolls import Bonus
from app.rulesets.seventh.rules import build_of
from app.words import Words, _, ngettext

IMPOSSIBLE_BUILD = 3
LARGE_BUILD, SMALL_BUILD = 4, -2
METRES_IN_A_FOOT = 0.3


class SeventhAttack(Attack):
    """Attack (`check`). The target defends (`defence`); then `damage`, `impale`, `bonus` and `con`."""

    bonus: Bonus = 0
    defence: Literal["dodge", "fight_back", "none"] | None = Field(
        default=None, description="The keeper's answer for the target. Against a gun, `dodge` dives for cover."
    )
    manoeuvre: bool = False

    range: Range = Field(default="base", description="`long` is up to twice the base range, `very_long` four times.")
    shots: Annotated[int, Field(ge=1, le=3), WHOLE] = 1
    bullets: Annotated[int, Field(ge=1, le=200), WHOLE] = Field(default=1, description="Above 1, full auto.")
    half_hidden: bool = False
    running: bool = False
    into_melee: bool = False
    loading: bool = Field(default=False, description="Load one cartridge and fire it in the same round.")

    def apply(self, play: Play) -> None:
        play.act_for(self.attacker)
        if self.defence and not play.by_keeper:
            raise Forbidden(_("Only the keeper can do that."))
        weapon = self.arm(play.table, Weapon)
        self.engage(play, weapon)
        self.use(play, weapon)

    def circumstances(self, table: Table) -> tuple[Extra, ...]:
        """The extra dice that a variant's own fields bring."""
        return ()

    def aim(self, table: Table) -> Step | None:
        """What its manoeuvre is for, if Lucid can play it out."""
        return None

    def mark(self) -> Mark:
        return None

    def use(self, play: Play, weapon: Weapon) -> None:
        """Make the attack with one weapon. The turn has been spent already."""
        rollable(play.get(Body, self.attacker), weapon.skill)
        if self.defence not in (None, "none") and (reason := defenceless(play.table, self.target)):
            play.forbid(Code.DEFENCELESS, reason)
        if weapon.is_firearm:
            self._shoot(play, weapon)
        else:
            self._strike(play, weapon)

    def _strike(self, play: Play, weapon: Weapon) -> None:
        forbid_unusable(play, weapon)
        target, build = play.get(Body, self.target), as_a_fighter(play.table, self.attacker).build_in_a_manoeuvre
        swing = self._swing(play.table, weapon)
        if swing.manoeuvre and build_of(play.table, target) - build(play.table) >= IMPOSSIBLE_BUILD:
            play.forbid(Code.TOO_BIG, _("{name} is far too big for a manoeuvre.", name=target.name))
        if self.defence == "fight_back" and is_thrown(weapon):
            play.forbid(Code.CANNOT_FIGHT_BACK, _("What is thrown can only be dodged."))
        self.launch(play, swing)

    def _swing(self, table: Table, weapon: Weapon) -> Swing:
        return Swing(
            investigator=self.attacker,
            engagement=self._engagement(weapon),
            bonus=self.bonus,
            manoeuvre=self.manoeuvre or self.aim(table) is not None,
            aim=self.aim(table),
            circumstances=self.circumstances(table),
            response=self.defence,
        )

    def _shoot(self, play: Play, weapon: Weapon) -> None:
        if self.manoeuvre or self.aim(play.table):
            raise Refusal(Code.NOT_A_MANOEUVRE, _("A shot is no manoeuvre. Choose another weapon."), field="weapon")
        if self.bullets > 1 and weapon.kind != "automatic":
            play.forbid(Code.NO_BURST, _("{name} does not fire bursts.", name=weapon.name))
        if self.defence == "dodge" and not can_dive(play.table, self.target):
            name = play.get(Body, self.target).name
            play.forbid(Code.HAS_DIVED, _("{name} has already dived for cover this round.", name=name))
        if self.loading and weapon.loaded < weapon.capacity and weapon.spare != 0 and not weapon.loading:
            weapon = play.put(weapon.loaded_with(1))
        shot = self._shot(play.table, weapon)
        if not shot.full_auto and self.shots > weapon.shots:
            most = weapon.shots
            play.forbid(
                Code.TOO_MANY_SHOTS, ngettext("It fires {n} shot a round.", "It fires {n} shots a round.", most)
            )
        if self.defence == "fight_back":
            play.forbid(Code.CANNOT_FIGHT_BACK, _("Nobody fights back against a bullet."))
        forbid_unusable(play, weapon, sum(shot.volleys))
        play.put(fighting(play, Fighter, self.attacker).but(aiming=False))
        if not (self.defence or can_dive(play.table, self.target)):
            self.launch(play, shot)
            return
        typed = play.dice.percentile(self.attacker, "check").total if play.dice.holds(self.attacker, "check") else None
        dive = Dive(
            investigator=self.target,
            shot=shot,
            dice=typed,
            shooter_rolls=play.asking == "everyone" and play.by_keeper,
            overruled=self.force and self.defence is not None,
        )
        if self.defence:
            play.take(dive, Reply(self.defence))
        else:
            play.run(dive)

    def _engagement(self, weapon: Weapon) -> Engagement:
        return Engagement(attacker=self.attacker, weapon=weapon.id, target=self.target, forced=self.force)

    def _shot(self, table: Table, weapon: Weapon) -> Shot:
        full_auto = self.bullets > 1 and (weapon.kind == "automatic" or self.force)
        # By what the shooter believes, or the size of a volley would give a false skill away.
        skill = perceive(table, [self.attacker]).get(Body, self.attacker).skill(weapon.skill)
        return Shot(
            investigator=self.attacker,
            engagement=self._engagement(weapon),
            extras=self._extras(table, weapon),
            band=BANDS[self.range],
            volleys=volleys(skill, self.bullets) if full_auto else (1,) * self.shots,
            full_auto=full_auto,
            mark=self.mark(),
        )

    def _extras(self, table: Table, weapon: Weapon) -> tuple[Extra, ...]:
        attacker, target = table.get(Body, self.attacker), table.get(Body, self.target)
        if not weapon.is_firearm:
            return Edges.of(table).dice(table, attacker, weapon.skill, self._swing(table, weapon).extras(table))
        shooter, mark = (fighter_of(table, Fighter, each.id) for each in (attacker, target))
        circumstances = self.circumstances(table)
        # Two guns and several shots bring one penalty die between them.
        hurried = self.shots > 1 and all(each.cause != "two_weapons" for each in circumstances)
        return circumstances + extras(
            {
                "point_blank": int(self.range == "point_blank"),
                "aimed": int(bool(shooter and shooter.aiming and shooter.wielded == weapon.id)),
                "large": int(build_of(table, target) >= LARGE_BUILD),
                "surprised": int(bool(mark and mark.surprise == "surprised")),
                "small": -(build_of(table, target) <= SMALL_BUILD),
                "hidden": -self.half_hidden,
                "running": -self.running,
                "hurried": -(hurried and weapon.kind in ("handgun", "automatic")),
                "loading": -self.loading,
                "into_melee": -self.into_melee,
                "keeper": self.bonus,
            }
        )

    def foresee(self, table: Table) -> Sequence[Forecast]:
        attacker, weapon = table.get(Body, self.attacker), self.arm(table, Weapon)
        difficulty: Difficulty | None = "regular"
        all_extras, more = self._extras(table, weapon), list[Words]()
        if weapon.is_firearm:
            shot = self._shot(table, weapon)
            all_extras, difficulty = shot.terms(table)
            close = attacker.characteristics["DEX"] / 5 * METRES_IN_A_FOOT
            more.append(_("point blank within {metres} m", metres=close))
            more += [_("volleys of {bullets}", bullets=shot.volleys)] if shot.full_auto else []
        hindered = penalties(table, attacker, weapon.skill, spared=True)
        check = Check(0, attacker.skill(weapon.skill), difficulty or "extreme", criticals_for(table, all_extras))
        bonus = extra_dice(total(all_extras) - len(hindered))
        odds = chance(check, bonus) if difficulty else Fraction(0)
        if self.defence in (None, "none") and is_easy_prey(table, self.target, weapon):
            odds = chance(check, bonus, short_of_a_fumble=True)
            more.append(HELPLESS)
        why = (against(check), *reasons(all_extras, hindered), *more)
        return [Forecast(attacker.name, ((_("Success"), odds),), why)]
