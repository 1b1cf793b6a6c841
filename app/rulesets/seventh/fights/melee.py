"""Close combat: the attack is opposed, by a dodge or by fighting back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from app.engine.journal import Fact, Telling
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import AnyStep, Choice, Question, Reply, Step, Waiting
from app.engine.table import Table
from app.features.fights.attacks import Engagement
from app.features.fights.order import fighter_of, fighting
from app.features.fights.weapons import arms
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.exchanges import HELPLESS, Exchange, Response, is_extreme
from app.rulesets.seventh.fights.order import Fighter, as_a_fighter
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra, extras
from app.rulesets.seventh.rolls.skill_rolls import roll_question
from app.rulesets.seventh.rules import build_of
from app.rulesets.seventh.sheets.sheet import Creature
from app.words import Phrase, _


class Outmanoeuvred(Fact, tag="seventh.outmanoeuvred"):
    topic: ClassVar = "fights"

    name: str

    def told(self) -> Telling:
        return Telling(_("The manoeuvre works on {name}", name=self.name), (_("the keeper's to tell"),), "good")


class Responded(Fact, tag="seventh.responded"):
    topic: ClassVar = "fights"

    response: Response

    def told(self) -> Telling:
        texts = {"dodge": _("Tries to dodge"), "fight_back": _("Fights back"), "none": _("Does not defend")}
        return Telling(texts[self.response], tone="quiet")


def is_thrown(weapon: Weapon) -> bool:
    return weapon.skill == "throw"


def riposte(table: Table, who: Body) -> Weapon | None:
    """What they fight back with: the weapon in hand if it will do, or else what they believe their best."""
    who = perceive(table, [who.id]).get(Body, who.id)
    fit = [w for w in arms(table, Weapon, who.id) if w.state == "sound" and not (w.is_firearm or is_thrown(w))]
    fit = [each for each in fit if who.is_skill(each.skill)]
    fighter = fighter_of(table, Fighter, who.id)
    held = [each for each in fit if fighter and each.id == fighter.in_hand]
    return max(held or fit, key=lambda each: who.skill(each.skill), default=None)


def can_attack(table: Table, engagement: Engagement, bullets: int = 0, overruled: bool = True) -> bool:
    if not engagement.can_begin(table):
        return False
    who, weapon = table.get(Body, engagement.attacker), engagement.arm(table, Weapon)
    sound = weapon.state == "sound" and weapon.loaded >= bullets and not who.unable()
    return who.is_skill(weapon.skill) and (sound or (engagement.forced and overruled))


def defenceless(table: Table, who: str) -> Phrase | None:
    body, fighter = table.get(Body, who), fighter_of(table, Fighter, who)
    if fighter and fighter.surprise == "total":
        return body.unable() or _("{name} is totally surprised, and cannot defend.", name=body.name)
    return body.unable()


def is_easy_prey(table: Table, who: str, weapon: Weapon) -> bool:
    return not (weapon.is_firearm or is_thrown(weapon)) and defenceless(table, who) is not None


class Melee(Exchange, tag="seventh.melee"):
    manoeuvre: bool
    # What the manoeuvre is for, if Lucid can play it out.
    aim: AnyStep | None = None

    def land(self, play: Play, winner: Attempt, loser: str) -> None:
        striker, attacks = play.get(Body, winner.investigator), winner == self.attack
        if attacks and self.aim:
            play.run(self.aim)
        elif attacks and self.manoeuvre:
            play.tell_all(striker, Outmanoeuvred(name=play.get(Body, loser).name))
        elif weapon := self.engagement.arm(play.table, Weapon) if attacks else riposte(play.table, striker):
            most = attacks and is_extreme(play.table, winner)
            hit = Hit(
                investigator=striker.id,
                victim=loser,
                dice=str(weapon.dice()),
                bonus=weapon.bonus,
                most=most,
                answers=None if attacks else loser,
                impale=most and weapon.impales,
            )
            Edges.of(play.table).strike(play, hit, winner.roll.typed)


class Swing(Step, tag="seventh.swing"):
    """The attacker's dice stay hidden until the target has said what they do."""

    asks: ClassVar = "player"
    roll: ClassVar = "check"

    engagement: Engagement
    bonus: int
    manoeuvre: bool
    response: Response | None
    aim: AnyStep | None = None
    # What was declared with it.
    circumstances: tuple[Extra, ...] = ()

    def applies(self, table: Table) -> bool:
        return can_attack(table, self.engagement)

    def extras(self, table: Table) -> tuple[Extra, ...]:
        """Counted when the dice are thrown: others may have attacked since it was declared."""
        target = table.get(Body, self.engagement.target)
        fighter, build = as_a_fighter(table, target.id), as_a_fighter(table, self.investigator).build_in_a_manoeuvre
        undecided = sum(isinstance(each.step, Defend) for each in table.owned(Waiting, target.id))
        return self.circumstances + extras(
            {
                "outnumbered": int(fighter.is_outnumbered(table, undecided)),
                "surprised": int(fighter.surprise == "surprised"),
                "build": min(0, build(table) - build_of(table, target)) if self.manoeuvre else 0,
                "keeper": self.bonus,
            }
        )

    def question(self, table: Table) -> Question:
        who, weapon = table.get(Body, self.investigator), self.engagement.arm(table, Weapon)
        question = roll_question(table, who, weapon.skill, spared=True, extras=self.extras(table))
        title = _("Attack {name}", name=table.get(Body, self.engagement.target).name)
        easy = [HELPLESS] if is_easy_prey(table, self.engagement.target, weapon) else []
        text = (weapon.name, *question.text, *easy)
        return replace(question, title=title, text=text)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, weapon = play.get(Body, self.investigator), self.engagement.arm(play.table, Weapon)
        attack = Attempt.throw(play, who, weapon.skill, spared=True, extras=self.extras(play.table))
        melee = Melee(engagement=self.engagement, attack=attack, manoeuvre=self.manoeuvre, aim=self.aim)
        overruled = self.engagement.forced and self.response is not None
        defend = Defend(investigator=self.engagement.target, melee=melee, overruled=overruled)
        if response := self.response or ("none" if defenceless(play.table, defend.investigator) else None):
            return defend.take(play, Reply(response))
        return [defend]


class Defend(Step, tag="seventh.defend"):
    asks: ClassVar = "player"
    roll: ClassVar = "defence"
    decides: ClassVar = True

    melee: Melee
    # The keeper has forced a defence, and not merely the attack.
    overruled: bool = False

    def applies(self, table: Table) -> bool:
        return self.melee.stands(table)

    def question(self, table: Table) -> Question:
        who, engagement = table.get(Body, self.investigator), self.melee.engagement
        weapon, mine = engagement.arm(table, Weapon), riposte(table, who)
        choices = [Choice("dodge", _("Dodge ({value})", value=who.skill("dodge")))]
        if mine and not is_thrown(weapon):
            fight_back = Choice("fight_back", _("Fight back ({value})", value=who.skill(mine.skill)))
            choices.insert(0 if isinstance(who, Creature) else 1, fight_back)
        return Question(
            _("{name} attacks", name=table.get(Body, engagement.attacker).name),
            tuple(choices),
            (_("a manoeuvre") if self.melee.manoeuvre else weapon.name,),
            (Choice("defence", _("D100")),),
            (Choice("none", _("Do not defend")),),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, melee = play.get(Body, self.investigator), self.melee
        # They may have been knocked out since they were asked.
        helpless = defenceless(play.table, who.id) and not self.overruled
        response = "none" if helpless else reply.choice or self.question(play.table).choices[0].key
        weapon = riposte(play.table, who)
        if response == "fight_back" and weapon is None:
            response = "dodge"
        easy = response == "none" and is_easy_prey(play.table, who.id, melee.engagement.arm(play.table, Weapon))
        melee = melee.but(response=response, helpless=easy)
        melee.attack.report(play)
        play.tell_all(who, Responded(response=melee.response))
        if response != "none":
            play.put(fighting(play, Fighter, who.id).using("defence"))
            skill = weapon.skill if weapon and response == "fight_back" else "dodge"
            melee = melee.but(defence=Attempt.throw(play, who, skill, spared=True, name="defence"))
            assert melee.defence
            melee.defence.report(play)
        melee.play_out(play)
        for attempt in filter(None, (melee.attack, melee.defence if response == "fight_back" else None)):
            roller = play.get(Body, attempt.investigator)
            if attempt.check(play.believed(roller)).level == "fumble":
                Edges.of(play.table).mishap(play, roller, None)
        return ()
