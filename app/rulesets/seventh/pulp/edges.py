"""What Pulp adds to a roll: talents, villains' Luck, and Luck spent to undo a mishap or to add damage."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from app.dice.notation import parse
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.rulesets.percentile.fights.guns import note
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import Heroics, OwedDie, heroics_of, luck_of, pay_luck, talent, talents_of
from app.rulesets.seventh.pulp.talents import EFFECTS
from app.rulesets.seventh.rolls.edges import Edges, Occasion
from app.rulesets.seventh.rolls.extras import Extra
from app.rulesets.seventh.rolls.luck import offer_anyway
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import _, term

_BACKLASH = parse("1D10+5")


class PulpEdges(Edges):
    def dice(
        self, table: Table, who: Body, skill: str, extras: tuple[Extra, ...], occasion: Occasion = ""
    ) -> tuple[Extra, ...]:
        given = tuple(each for each in extras if each.cause != "edge")
        return (*given, *_talent_dice(table, who, skill, given, occasion), *map(_as_extra, _owed(table, who, skill)))

    def thrown(self, play: Play, who: Body, extras: tuple[Extra, ...]) -> None:
        heroics = heroics_of(play.table, who.id)
        if (left := tuple(each for each in heroics.owed if _as_extra(each) not in extras)) != heroics.owed:
            play.put(heroics.but(owed=left))

    def luck(self, table: Table, who: Body) -> int:
        return who.luck if isinstance(who, Sheet) else heroics_of(table, who.id).luck

    def spend(self, play: Play, who: str, luck: int) -> None:
        if not play.table.find(Sheet, who):
            play.put(heroics_of(play.table, who).but(luck=luck_of(play.table, who) - luck))
            return
        super().spend(play, who, luck)
        for villain in play.table.all(Heroics) if options(play.table).villains_feed else ():
            if villain.standing == "villain":
                play.put(villain.but(luck=villain.luck + luck))

    def strike(self, play: Play, hit: Hit, real_dice: bool) -> None:
        offer = HitHarder(investigator=hit.investigator, hit=hit, real_dice=real_dice)
        if offer.can_be_paid(play.table):
            offer_anyway(play, offer)
        else:
            super().strike(play, hit, real_dice)

    def mishap(self, play: Play, who: Body, jammed: Weapon | None) -> None:
        play.run(Mishap(investigator=who.id, weapon=jammed.id if jammed else None))

    def backlash(self, play: Play, caster: Body) -> None:
        play.tell(caster, SideEffect(metres=play.dice.roll(caster.id, "extra", _BACKLASH).total))


def _talent_dice(table: Table, who: Body, skill: str, given: Sequence[Extra], occasion: Occasion) -> Iterator[Extra]:
    known = who.rules.skills
    key = known.identity(skill)
    for each in talents_of(table, who.id):
        if (effect := each.does) is None or (each.skill or effect.only) not in ("", key):
            continue
        lifted = -sum(penalty.dice for penalty in given if penalty.cause in effect.excuses)
        if dice := lifted + any(name in effect.dice for name in (key, known.group_of(key), occasion)):
            yield Extra(cause="edge", dice=dice, name=each.name)


def _owed(table: Table, who: Body, skill: str) -> list[OwedDie]:
    """The owed dice that apply to this roll. Luck and CON rolls are not actions, and use none up."""
    keys = {skill, who.rules.skills.group_of(skill)}
    owed = heroics_of(table, who.id).owed
    return [each for each in owed if (keys & {*each.skills} if each.skills else skill not in (LUCK, "CON"))]


def _as_extra(die: OwedDie) -> Extra:
    return Extra(cause="edge", dice=1, name=die.name)


class SideEffect(Fact, tag="seventh.side_effect"):
    metres: int

    def told(self) -> Telling:
        text = _("The spell has a side effect on everyone within {n} m", n=self.metres)
        return Telling(text, (_("the keeper's to tell"),), "mad")


class HitHarder(Step, tag="seventh.hit_harder"):
    asks: ClassVar = "player"

    hit: Hit
    real_dice: bool

    def turn_of(self) -> str | None:
        return self.hit.turn_of()

    def parties(self) -> Collection[str]:
        return self.hit.parties()

    def applies(self, table: Table) -> bool:
        return self.hit.applies(table)

    def can_be_paid(self, table: Table) -> bool:
        has_dice = bool(parse(self.hit.dice).dice) and talent(table, self.investigator, "hard_hitter") is not None
        return has_dice and luck_of(table, self.investigator) >= EFFECTS["hard_hitter"].cost

    def _die(self) -> str:
        return f"1D{parse(self.hit.dice).dice[0].sides}"

    def question(self, table: Table) -> Question:
        harder = Choice("hard_hitter", _("{cost} Luck: +{dice}", cost=EFFECTS["hard_hitter"].cost, dice=self._die()))
        choices = Choice("accept", _("The usual damage")), *([harder] if self.can_be_paid(table) else [])
        return Question(_("Your blow lands"), choices, (self.hit.dice,), modest=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        hit = self.hit
        if reply.choice and (used := talent(play.table, self.investigator, "hard_hitter")):
            pay_luck(play, self.investigator, EFFECTS["hard_hitter"].cost, used.name)
            dice = parse(hit.dice)
            hit = hit.but(dice=str(replace(dice, dice=(*dice.dice, *parse(self._die()).dice))))
        hit.follow(play, self.real_dice)
        return ()


class Mishap(Step, tag="seventh.mishap"):
    asks: ClassVar = "player"
    decides: ClassVar = True
    lapses: ClassVar = "with_the_round"
    stays_open: ClassVar = True
    single: ClassVar = True

    # The gun that has jammed. With none, it is a fumble in melee.
    weapon: str | None

    def applies(self, table: Table) -> bool:
        chosen, gun = options(table), table.find(Weapon, self.weapon)
        stands = self.weapon is None or (gun is not None and gun.state == "jammed")
        alive = not table.get(Body, self.investigator).dead
        return chosen.pulp_luck and stands and alive and luck_of(table, self.investigator) >= chosen.mishap_cost

    def question(self, table: Table) -> Question:
        spend = Choice("no_mishap", _("{cost} Luck: only a miss", cost=options(table).mishap_cost))
        return Question(
            _("Your gun jams") if self.weapon else _("You fumble"), (Choice("accept", _("So be it")), spend)
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            pay_luck(play, self.investigator, options(play.table).mishap_cost, term("It is only a miss"))
            if gun := play.table.find(Weapon, self.weapon):
                note(play, gun.but(state="sound", clearing=0), "sound")
        return ()
