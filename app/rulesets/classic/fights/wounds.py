"""Wounds: where they land, shock, bleeding, and death at the end of the next round."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import parse
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.fights.order import fighter_of
from app.features.rolls.asking import ROLL
from app.rulesets.classic.fights.order import Fighter
from app.rulesets.classic.options import options
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.classic.sheets.locations import LOCATIONS, NAMES, Key, struck
from app.rulesets.classic.sheets.skills import ONE_ARM
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.false_wounds import braced, wounded
from app.rulesets.percentile.fights.guns import disable
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.fights.wounds import keep, tell_hurt
from app.rulesets.percentile.rolls.rolls import CON_DIE, against, endure
from app.rulesets.percentile.sheets.body import Wound
from app.words import _, term

D20 = parse("1D20")
SHOCK = term("Shock")


class PartLost(Fact, tag="classic.part_lost"):
    topic: ClassVar = "wounds"
    notable: ClassVar = True

    location: Key
    severed: bool

    def told(self) -> Telling:
        location = LOCATIONS[self.location]
        effect = _("severed") if self.severed else location.effect(0, 1)
        return Telling(_("{name}: {value}", name=location.name, value=effect), tone="bad")


def aim(play: Play, who: ClassicBody, blow: Blow) -> Key | None:
    located = options(play.table).hit_locations and not blow.area
    return struck(play.dice.roll(who.id, "location", D20).total) if located else None


def armour_against(who: ClassicBody, blow: Blow, place: Key | None) -> int:
    bare = bool(who.unarmoured) if blow.area else place in who.unarmoured
    return min(who.armour, blow.amount) if blow.armour_counts and not bare else 0


def hurt(play: Play, who: ClassicBody, blow: Blow) -> Sequence[Step]:
    place = aim(play, who, blow)
    armour = armour_against(who, blow, place)
    return wound(play, who, blow.amount - armour, place, armour)


def wound(play: Play, who: ClassicBody, lost: int, place: Key | None, armour: int) -> Sequence[Step]:
    who, lost = braced(play, who, lost, _bearable(who, place))
    after = who.adjusted("hit_points", -lost)
    if lost:
        after = wounded(play, after, Wound(damage=lost, left=lost, minute=play.clock.minute, location=place))
    tell_hurt(play, after, lost, armour, NAMES.get(place))
    if not lost:
        return ()
    keep(play, (_maimed(play, who, after, place) if place else after).with_due_conditions())
    return [Shock(investigator=who.id)] if 2 * lost >= who.hit_points else ()


def _bearable(who: ClassicBody, place: Key | None) -> int:
    """The most that they can lose with no faint, no shock, and the use of that part."""
    part = who.part(place).current if place else who.hit_points
    return min(who.hit_points - who.faints_at - 1, (who.hit_points - 1) // 2, part - 1)


def _maimed(play: Play, before: ClassicBody, after: ClassicBody, place: Key) -> ClassicBody:
    location, part = LOCATIONS[place], after.part(place)
    if part.current > 0:
        return after
    severed = location.is_limb and part.current <= -part.most and not part.severed
    if severed or before.part(place).current > 0:
        play.tell_all(after, PartLost(location=place, severed=severed))
    if location.anatomy == "arm":
        _let_go(play, after, place)
    after = after.but(severed=(*after.severed, place)) if severed else after
    return after.with_conditions("bleeding") if severed or place == "chest" else after


def _let_go(play: Play, who: ClassicBody, arm: Key) -> None:
    if (fighter := fighter_of(play.table, Fighter, who.id)) is None:
        return
    for weapon in play.table.owned(Weapon, who.id):
        held = weapon.id == fighter.in_hand or f"parry:{weapon.id}" in fighter.used
        if not held or weapon.state != "sound" or weapon.is_natural:
            continue
        one_handed = weapon.skill in ONE_ARM or weapon.kind in ("handgun", "blade", "blunt")
        if not one_handed or arm == ("left_arm" if fighter.left_hand else "right_arm"):
            disable(play, weapon, "dropped")
            play.put(fighter.but(aiming=False))


class Shock(Step, tag="classic.shock"):
    asks: ClassVar = "player"
    roll: ClassVar = "con"
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(ClassicBody, self.investigator).unable()

    def question(self, table: Table) -> Question:
        value = 5 * table.get(ClassicBody, self.investigator).characteristics["CON"]
        return Question(SHOCK, ROLL, (_("to stay conscious"), against(value)), CON_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(ClassicBody, self.investigator)
        if not endure(play, who, SHOCK, 5 * who.characteristics["CON"]):
            keep(play, who.but(out_cold=True).with_due_conditions())
        return ()


class Bled(Fact, tag="classic.bled"):
    topic: ClassVar = "wounds"

    points: int

    def told(self) -> Telling:
        return Telling(_("Loses {n} HP", n=self.points), (_("bleeding"),), "bad")


def bleed(play: Play, who: ClassicBody) -> None:
    if "bleeding" in who.conditions:
        who, _lost = braced(play, who, 1, who.hit_points - who.faints_at - 1)
        play.tell_player(who, Bled(points=1))
        keep(play, who.adjusted("hit_points", -1).with_due_conditions())


def count_down(play: Play, who: ClassicBody) -> None:
    if "stunned" in who.conditions:
        who = who.but(stunned_for=max(0, who.stunned_for - 1))
        who = who if who.stunned_for else who.with_conditions(without=["stunned"])
    if "dying" in who.conditions:
        who = who.but(grace=who.grace - 1)
        who = who.with_due_conditions() if who.hit_points > 0 else who if who.grace > 0 else who.with_conditions("dead")
    keep(play, who)
