"""A hero who is about to pass out or die: staying awake, cheating death, and the last stand."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.dice.notation import parse
from app.engine.clock import HOUR
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.order import Fighter, fighter_of
from app.features.presence.whereabouts import in_sight, present
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.false_wounds import rid_of_false_wounds
from app.rulesets.percentile.fights.wounds import keep, tell_healed
from app.rulesets.seventh.fights.healing import HEALING_DIE, out_of_danger
from app.rulesets.seventh.fights.wounds import Wounding
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import OwedDie, check_pulp, heroics_of, luck_of, pay_luck
from app.rulesets.seventh.rolls.luck import offer_anyway
from app.rulesets.seventh.rolls.ordeals import withdraw_vital_rolls
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _, term

LEAST_TO_CHEAT = 30
_LAST_STAND = term("Last stand")


class StayAwake(Step, tag="seventh.stay_awake"):
    asks: ClassVar = "player"
    urgent: ClassVar = True
    single: ClassVar = True

    price: int
    # They are passing out from a heavy blow, and not from being at 0 hit points.
    reeling: bool

    def applies(self, table: Table) -> bool:
        who = table.get(Sheet, self.investigator)
        return not who.unable() and (self.reeling or not who.hit_points)

    def can_be_paid(self, table: Table) -> bool:
        return options(table).pulp_luck and luck_of(table, self.investigator) >= self.price

    def question(self, table: Table) -> Question:
        spend = [Choice("stay_awake", _("{cost} Luck: stay awake", cost=self.price))] if self.can_be_paid(table) else []
        text = (_("It lasts until the round ends. Each round costs twice the last."),)
        return Question(_("You are passing out"), (Choice("accept", _("Pass out")), *spend), text, modest=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if reply.choice:
            pay_luck(play, self.investigator, self.price, term("Stays awake"))
            play.save(heroics_of(play.table, self.investigator).but(holding_on=self.price, reeling=self.reeling))
        else:
            who = play.get(Sheet, self.investigator).with_conditions("unconscious")
            keep(play, who.but(wakes_at=play.clock.minute + HOUR) if self.reeling and who.hit_points else who)
        return ()


def renew_staying_awake(play: Play, who: str, for_another_round: bool) -> None:
    """The round that they paid for is over: offer another at twice the price, or let them pass out."""
    if not (heroics := heroics_of(play.table, who)).holding_on:
        return
    play.put(heroics.but(holding_on=0, reeling=False))
    again = StayAwake(investigator=who, price=2 * heroics.holding_on, reeling=heroics.reeling)
    if for_another_round and again.can_be_paid(play.table):
        offer_anyway(play, again)
    elif again.applies(play.table):
        play.take(again, Reply())


class Escaped(Fact, tag="seventh.escaped"):
    topic: ClassVar = "pulp"
    notable: ClassVar = True

    how: Literal["cheated", "last_stand"]

    def told(self) -> Telling:
        if self.how == "cheated":
            return Telling(_("Cheats death"), (_("and is back in the next scene"),), "good")
        return Telling(_("Makes a last stand"), (_("one more action, with a bonus die"),), "bad")


class DeathsDoor(Step, tag="seventh.deaths_door"):
    asks: ClassVar = "player"
    urgent: ClassVar = True
    single: ClassVar = True
    dreadful: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Sheet, self.investigator).dead

    def question(self, table: Table) -> Question:
        luck, choices = luck_of(table, self.investigator), [Choice("accept", _("Die"))]
        text = _("With {least} Luck, you could have cheated it.", least=LEAST_TO_CHEAT)
        if can_cheat := options(table).pulp_luck and luck >= LEAST_TO_CHEAT:
            choices.append(Choice("cheat_death", _("All your Luck ({cost}): cheat death", cost=luck)))
            text = _("Say how you get out of this one.")
        choices.append(Choice("last_stand", _("One last action, then die")))
        said = (text,) if options(table).pulp_luck else ()
        dice = (HEALING_DIE,) if can_cheat else ()
        return Question(_("Death has come for you"), tuple(choices), said, dice, modest=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        withdraw_vital_rolls(play, self.investigator)
        if reply.choice == "cheat_death":
            self._cheat(play)
        elif reply.choice:
            self._stand(play)
        else:
            keep(play, play.get(Sheet, self.investigator).with_conditions("dead"))
        return ()

    def _cheat(self, play: Play) -> None:
        pay_luck(play, self.investigator, luck_of(play.table, self.investigator), term("A narrow escape"))
        who = play.get(Sheet, self.investigator)
        play.tell_all(who, Escaped(how="cheated"))
        after = who.adjusted("hit_points", play.dice.roll(who.id, "healing", parse("1D6+1")).total)
        tell_healed(play, after, term("A narrow escape"))
        # They come round as soon as the clock moves.
        keep(play, out_of_danger(after).with_conditions("unconscious").but(wakes_at=play.clock.minute + 1))
        if fighter := fighter_of(play.table, Fighter, who.id):
            play.remove(fighter)

    def _stand(self, play: Play) -> None:
        who, heroics = play.get(Sheet, self.investigator), heroics_of(play.table, self.investigator)
        play.tell_all(who, Escaped(how="last_stand"))
        play.put(who.with_conditions(without=["unconscious"]).but(wakes_at=None))
        play.save(heroics.but(last_stand=True, owed=(*heroics.owed, OwedDie(name=_LAST_STAND))))
        if fighter := fighter_of(play.table, Fighter, who.id):
            play.put(fighter.but(spent=0, surprise="none"))
        play.wait(LastBreath(investigator=who.id))


class LastBreath(Step, tag="seventh.last_breath"):
    """Waits while the hero takes their last action. Answering it kills them."""

    asks: ClassVar = "player"
    urgent: ClassVar = True

    def applies(self, table: Table) -> bool:
        return not table.get(Sheet, self.investigator).dead

    def question(self, table: Table) -> Question:
        unspent = OwedDie(name=_LAST_STAND) in heroics_of(table, self.investigator).owed
        near = (e for e in present(table) if e.id != self.investigator and in_sight(table, e, [self.investigator]))
        gifts = tuple(
            Choice(e.id, _("Give the die to {name}", name=e.name)) for e in near if unspent and not e.unable()
        )
        text = (_("Take one action, with a bonus die, or leave that die to a friend."),) if unspent else ()
        return Question(_LAST_STAND, (Choice("accept", _("It is over")),), text, others=gifts, modest=True)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if friend := play.table.find(Sheet, reply.choice):
            theirs = heroics_of(play.table, friend.id)
            play.save(theirs.but(owed=(*theirs.owed, OwedDie(name=_LAST_STAND))))
        self.withdrawn(play)
        keep(play, play.get(Sheet, self.investigator).with_conditions("dead"))
        return ()

    def withdrawn(self, play: Play) -> None:
        if (heroics := heroics_of(play.table, self.investigator)).id:
            owed = tuple(each for each in heroics.owed if each.name != _LAST_STAND)
            play.put(heroics.but(last_stand=False, owed=owed))


class FaceDeath(Command):
    """In Pulp: kill a hero by other means than damage, and let them cheat it or make a last stand (`healing`)."""

    label: ClassVar[Phrase] = _("Certain death")

    type: Literal["face_death"] = "face_death"
    investigator: Id

    def apply(self, play: Play) -> None:
        check_pulp(play.table)
        if (who := play.get(Sheet, self.investigator)).dead:
            raise Refusal(Code.DEAD, _("{name} is dead.", name=who.name))
        Wounding.of(play.table).die(play, rid_of_false_wounds(play, who))
