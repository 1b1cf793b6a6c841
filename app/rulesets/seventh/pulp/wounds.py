"""A blow on a hero or on a mook, and the Luck that softens it."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import ClassVar

from app.dice.notation import parse
from app.engine.characters import Figment
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.features.fights.order import Fighter
from app.features.presence.whereabouts import whereabouts
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.healing import HEALING_DIE, heal, out_of_danger
from app.rulesets.seventh.fights.wounds import StayConscious, Wounding, dying
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.brink import DeathsDoor, StayAwake
from app.rulesets.seventh.pulp.heroics import Shrug, heroics_of, luck_of, pay_luck, rank_of, talent
from app.rulesets.seventh.pulp.talents import EFFECTS
from app.rulesets.seventh.rolls.luck import offer_anyway
from app.rulesets.seventh.rolls.ordeals import withdraw_vital_rolls
from app.rulesets.seventh.sheets.sheet import Creature, Sheet
from app.words import _, term

SHRUGGED = 5
SECOND_WIND = 20


class HeavyBlow(Fact, tag="seventh.heavy_blow"):
    topic: ClassVar = "pulp"

    deadly: bool

    def told(self) -> Telling:
        if self.deadly:
            return Telling(_("A deadly blow"), (_("their maximum hit points, or more, at once"),), "bad")
        return Telling(_("A heavy blow"), (_("half their maximum hit points, or more, in one blow"),), "bad")


class MookFalls(Fact, tag="seventh.mook_falls"):
    topic: ClassVar = "pulp"

    # The villain whose blow it took.
    instead_of: str | None = None

    def told(self) -> Telling:
        if self.instead_of:
            return Telling(_("Takes the blow meant for {name}", name=self.instead_of), tone="bad")
        return Telling(_("Is out of the fight"), (_("a mook, at half its hit points or less"),), "bad")


class PulpWounding(Wounding):
    def take(self, play: Play, who: Body, amount: int, armour: int) -> Sequence[Step]:
        offer = LuckAgainstBlow(investigator=who.id, amount=amount, armour=armour, figment=play.figment)
        if amount and not _shrug_left(play.table, who.id) and len(offer.question(play.table).choices) > 1:
            offer_anyway(play, offer)
            return ()
        return self.land(play, who, amount, armour)

    def land(self, play: Play, who: Body, amount: int, armour: int) -> Sequence[Step]:
        if ignored := min(amount, _shrug_left(play.table, who.id)):
            heroics = heroics_of(play.table, who.id)
            assert heroics.shrug
            play.put(heroics.but(shrug=heroics.shrug.but(left=heroics.shrug.left - ignored)))
        steps = super().take(play, who, amount - ignored, armour)
        return [*steps, SecondWind(investigator=who.id)] if amount > ignored else steps

    def judge(self, play: Play, who: Body, lost: int) -> Sequence[Step]:
        most = who.most_hit_points
        if rank_of(play.table, who) == "mook" and 2 * who.hit_points <= most and lost <= most:
            play.tell(who, None if who.unable() else MookFalls())
            keep(play, who.with_conditions("unconscious"))
            return ()
        if not (isinstance(who, Sheet) and options(play.table).pulp_wounds):
            return super().judge(play, who, lost)
        if heavy := 2 * lost >= most:
            play.tell_player(who, HeavyBlow(deadly=lost >= most))
        if lost >= most:
            self.die(play, who)
        elif not who.hit_points:
            self.pass_out(play, dying(who) if heavy else who.with_conditions("unconscious"))
        return [StayConscious(investigator=who.id)] if heavy and who.hit_points else ()

    def pass_out(self, play: Play, unconscious: Body) -> None:
        was, heroics = play.get(Body, unconscious.id), heroics_of(play.table, unconscious.id)
        offer = StayAwake(investigator=was.id, price=1, reeling=unconscious.wakes_at is not None)
        standing = unconscious.with_conditions(without=["unconscious"]).but(wakes_at=None)
        if heroics.holding_on or heroics.last_stand:
            keep(play, standing)
        elif was.unable() or not (isinstance(was, Sheet) and offer.can_be_paid(play.table)):
            super().pass_out(play, unconscious)
        else:
            keep(play, standing)
            offer_anyway(play, offer)

    def die(self, play: Play, who: Body) -> None:
        if not isinstance(who, Sheet) or play.asking == "nobody":
            super().die(play, who)
        elif not heroics_of(play.table, who.id).last_stand:
            keep(play, dying(who.but(hit_points=0)))
            offer_anyway(play, DeathsDoor(investigator=who.id))


def _shrug_left(table: Table, who: str) -> int:
    shrug = heroics_of(table, who).shrug
    return shrug.left if shrug and shrug.is_current(table) else 0


class LuckAgainstBlow(Step, tag="seventh.brace"):
    """A blow that waits for a hero to shrug it off, or for a villain to pull a mook in its way."""

    asks: ClassVar = "player"
    decides: ClassVar = True
    urgent: ClassVar = True

    amount: int
    armour: int
    # Set for a false blow, which gets the same offer as a true one.
    figment: Figment | None

    def applies(self, table: Table) -> bool:
        return not table.get(Body, self.investigator).dead

    def question(self, table: Table) -> Question:
        who, choices = table.get(Body, self.investigator), [Choice("accept", _("Take the blow"))]
        cost, luck, shrug = EFFECTS["shrug_off"].cost, luck_of(table, who.id), heroics_of(table, who.id).shrug
        unused = not (shrug and shrug.is_current(table) and table.all(Fighter))
        if talent(table, who.id, "shrug_off") and luck >= cost and unused and not who.unable():
            choices.append(Choice("shrug_off", _("{cost} Luck: {n} less", cost=cost, n=min(SHRUGGED, self.amount))))
        if luck and not who.unable() and (mook := self._mook(table)):
            choices.append(Choice("mook", _("{cost} Luck: {name} takes it", cost=luck, name=mook.name)))
        return Question(_("A blow of {n} is about to land", n=self.amount), tuple(choices), modest=True)

    def _mook(self, table: Table) -> Creature | None:
        if rank_of(table, villain := table.get(Body, self.investigator)) not in ("villain", "lieutenant"):
            return None
        group = whereabouts(table, villain.id).group
        near = (each for each in table.all(Creature) if whereabouts(table, each.id).group == group)
        fit = (each for each in near if not each.unable() and each.figment == villain.figment)
        return next((each for each in fit if rank_of(table, each) == "mook" and table.owned(Fighter, each.id)), None)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, clock = play.get(Body, self.investigator), play.clock
        with play.imagining(self.figment) if self.figment else nullcontext():
            if reply.choice == "mook" and (mook := self._mook(play.table)):
                pay_luck(play, who.id, luck_of(play.table, who.id), term("Hides behind a mook"))
                play.tell_all(mook, MookFalls(instead_of=who.name))
                keep(play, mook.with_conditions("unconscious"))
                return ()
            if reply.choice and (used := talent(play.table, who.id, "shrug_off")):
                pay_luck(play, who.id, EFFECTS["shrug_off"].cost, used.name)
                shrug = Shrug(minute=clock.minute, round=clock.round, left=SHRUGGED)
                play.put(heroics_of(play.table, who.id).but(shrug=shrug))
            play.run(*PulpWounding().land(play, play.get(Body, who.id), self.amount, self.armour))
        return ()


class SecondWind(Step, tag="seventh.second_wind"):
    asks: ClassVar = "player"
    lapses: ClassVar = "with_the_round"
    stays_open: ClassVar = True
    single: ClassVar = True

    def applies(self, table: Table) -> bool:
        who, chosen = table.find(Sheet, self.investigator), options(table)
        if who is None or who.dead or who.luck < SECOND_WIND or not (chosen.pulp and chosen.pulp_luck):
            return False
        doomed = any(isinstance(each.step, DeathsDoor) for each in table.owned(Waiting, who.id))
        return not (doomed or heroics_of(table, who.id).last_stand)

    def question(self, table: Table) -> Question:
        spend = Choice("second_wind", _("{cost} Luck: regain 1D6 HP", cost=SECOND_WIND))
        return Question(_("A second wind?"), (Choice("accept", _("Not now")), spend), dice=(HEALING_DIE,))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            pay_luck(play, self.investigator, SECOND_WIND, term("Second wind"))
            who, points = play.get(Body, self.investigator), play.dice.roll(self.investigator, "healing", parse("1D6"))
            withdraw_vital_rolls(play, who.id)
            heal(play, out_of_danger(who), points.total, term("Second wind"), rouses=not who.hit_points)
        return ()
