"""Close combat and throws: the attack, then one parry and one dodge a round, or a try at disarming."""

from collections.abc import Sequence
from typing import ClassVar

from app.engine.journal import Fact, Telling
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement
from app.features.fights.combat import Combat
from app.features.fights.order import fighter_of, fighting
from app.features.fights.weapons import arms
from app.features.rolls.asking import ROLL
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.classic.fights.blows import ClassicHit
from app.rulesets.classic.fights.order import Fighter, Grip
from app.rulesets.classic.rolls.chances import Chance
from app.rulesets.classic.rolls.checks import attempt, explained
from app.rulesets.classic.sheets.body import ClassicBody, arms_for, chance_at
from app.rulesets.classic.sheets.locations import Key
from app.rulesets.percentile.fights.guns import disable
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.words import Phrase, Term, _

GRAPPLE = "grapple"


def chance_with(table: Table, who: ClassicBody, weapon: Weapon, skill: str | None = None) -> Chance:
    """The chance with a weapon, which a wounded arm lowers whatever the skill."""
    fighter = fighter_of(table, Fighter, who.id)
    like = {"hands": weapon.skill, "handgun": "handgun", "blade": "knife", "blunt": "club"}.get(weapon.kind, "rifle")
    used: Sequence[Key] = arms_for(like, bool(fighter and fighter.left_hand))
    return chance_at(who, skill or weapon.skill, used)


class Grappled(Fact, tag="classic.grappled"):
    topic: ClassVar = "fights"

    name: str
    weapon: Term | str | None = None
    taken: bool = False

    def told(self) -> Telling:
        if self.weapon is None:
            return Telling(_("Takes hold of {name}", name=self.name), (_("the keeper's to tell"),), "good")
        if self.taken:
            return Telling(_("Disarms {name}", name=self.name), (self.weapon,), "good")
        return Telling(
            _("Seizes the arm of {name}", name=self.name), (_("a second Grapple next round disarms"),), "good"
        )


class Parried(Fact, tag="classic.parried"):
    topic: ClassVar = "fights"

    def told(self) -> Telling:
        return Telling(_("Parries the blow"), tone="good")


def _holding(table: Table, fighter: Fighter, weapon: Weapon) -> Fighter:
    """The fighter, wielding the weapon that they defended with. A drawn gun stays in hand: their turns depend on it."""
    drawn = table.find(Weapon, fighter.drawn)
    if fighter.gun(table) or (drawn and drawn.is_firearm):
        return fighter
    return fighter.but(wielded=weapon.id, drawn=None, ready=False)


def seize(play: Play, who: ClassicBody, opponent: ClassicBody, weapon: Weapon) -> None:
    fighter = fighting(play, Fighter, who.id)
    taken = fighter.grip == Grip(weapon=weapon.id, ripe=True)
    play.tell_all(who, Grappled(name=opponent.name, weapon=weapon.name, taken=taken))
    play.put(
        _holding(play.table, fighter.but(grip=None), weapon) if taken else fighter.but(grip=Grip(weapon=weapon.id))
    )
    if taken:
        # A creature's skill with it does not come along.
        model = next((m for m in Combat.of(play.table).models.values() if m.name == weapon.name), weapon)
        play.put(weapon.but(owner=who.id, skill=model.skill))


class Strike(Step, tag="classic.strike"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    engagement: Engagement
    skill: str
    chance: Chance
    knock_out: bool
    thrown: bool
    defence: str | None

    def applies(self, table: Table) -> bool:
        if not (self.engagement.can_begin(table) and table.get(ClassicBody, self.investigator).is_skill(self.skill)):
            return False
        return self.engagement.forced or self.engagement.arm(table, Weapon).state == "sound"

    def question(self, table: Table) -> Question:
        chance = self.chance.but(skill=table.get(ClassicBody, self.investigator).skill(self.skill))
        title = _("Attack {name}", name=table.get(ClassicBody, self.engagement.target).name)
        return Question(title, ROLL, (self.engagement.arm(table, Weapon).name, *explained(chance)), CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        result = attempt(play, play.get(ClassicBody, self.investigator), self.skill, self.chance)
        if self.thrown:
            disable(play, self.engagement.arm(play.table, Weapon), "dropped")
        if not result.success:
            return ()
        defend = Defend(
            investigator=self.engagement.target, strike=self, special=result.level == "special", typed=result.roll.typed
        )
        allowed = defend.allowed(play.table)
        # What the keeper chose may have been used up while the roll waited.
        if self.overrules or self.defence in ("none", *(key.partition(":")[0] for key in allowed)):
            return defend.take(play, Reply(self.defence))
        return [defend] if allowed else defend.take(play, Reply("none"))

    @property
    def overrules(self) -> bool:
        """Forcing an attack through gives its target no more defences, unless the keeper named one."""
        return self.engagement.forced and self.defence is not None


class Defend(Step, tag="classic.defend"):
    asks: ClassVar = "player"
    roll: ClassVar = "defence"
    decides: ClassVar = True

    strike: Strike
    special: bool
    typed: bool

    def applies(self, table: Table) -> bool:
        return self.strike.engagement.stands(table)

    def options(self, table: Table) -> dict[str, tuple[str, Chance, Phrase]]:
        """The possible defences, each with its skill, its chance and its label."""
        who = table.get(ClassicBody, self.investigator)
        options = {"dodge": ("dodge", chance_at(who, "dodge"), _("Dodge"))}
        held = [each for each in arms(table, Weapon, who.id) if each.state == "sound" and each.kind != "handgun"]
        for weapon in (each for each in held if each.id == "fist" or table.find(Weapon, each.id)):
            if not who.is_skill(weapon.skill):
                continue
            label = _("Parry: {weapon}", weapon=weapon.name)
            options[f"parry:{weapon.id}"] = (weapon.skill, chance_with(table, who, weapon), label)
        if self.strike.engagement.arm(table, Weapon).kind != "hands":
            options["disarm"] = (GRAPPLE, chance_at(who, GRAPPLE), _("Disarm"))
        return options

    def objection(self, table: Table, option: str) -> Phrase | None:
        who, engagement = table.get(ClassicBody, self.investigator), self.strike.engagement
        attacker, fighter = table.get(ClassicBody, engagement.attacker), fighter_of(table, Fighter, who.id)
        used, shield = fighter.used if fighter else (), table.find(Weapon, option.removeprefix("parry:"))
        if who.unable() or option == "dodge":
            return who.unable() or (
                _("{name} has already dodged this round.", name=who.name) if "dodge" in used else None
            )
        if self.strike.thrown:
            return _("What is thrown can only be dodged.")
        if not self.options(table)[option][1].value:
            return _("{name} has no chance with that.", name=who.name)
        if "parry" in used:
            return _("{name} has already parried this round.", name=who.name)
        if option == "disarm":
            quicker = who.characteristics["DEX"] > attacker.characteristics["DEX"]
            return None if quicker else _("Disarming takes a higher DEX than the attacker's.")
        bare = shield is None or shield.kind == "hands"
        if bare and engagement.arm(table, Weapon).kind != "hands":
            return _("Against a weapon, bare hands can only try to disarm.")
        return None

    def allowed(self, table: Table) -> list[str]:
        """The defences still allowed this round, the likeliest first."""
        options = self.options(table)
        return sorted((key for key in options if not self.objection(table, key)), key=lambda k: -options[k][1].value)

    def question(self, table: Table) -> Question:
        engagement, allowed = self.strike.engagement, self.allowed(table)
        choices = {
            key: Choice(key, _("{name} ({value})", name=label, value=chance.value))
            for key, (_skill, chance, label) in self.options(table).items()
        }
        return Question(
            _("{name} attacks", name=table.get(ClassicBody, engagement.attacker).name),
            (*(choices[key] for key in allowed), Choice("none", _("Take the blow"))),
            (engagement.arm(table, Weapon).name,),
            (Choice("defence", _("D100")),),
            tuple(choice for key, choice in choices.items() if key not in allowed),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, option = play.get(ClassicBody, self.investigator), self._chosen(play, reply.choice)
        if option == "none":
            self._connect(play)
            return ()
        if not self.strike.overrules:
            self.forbid(play, option)
        skill, chance, _label = self.options(play.table)[option]
        fighter = fighting(play, Fighter, who.id).using("dodge" if option == "dodge" else "parry")
        shield = play.table.find(Weapon, option.removeprefix("parry:"))
        play.put(_holding(play.table, fighter.using(option), shield) if shield and not shield.is_natural else fighter)
        if not attempt(play, who, skill, chance, "defence").success:
            self._connect(play)
        elif option == "disarm":
            seize(
                play,
                who,
                play.get(ClassicBody, self.strike.investigator),
                self.strike.engagement.arm(play.table, Weapon),
            )
        elif shield and shield.kind != "hands":
            self._connect(play, shield.id)
        elif option != "dodge":
            play.tell_all(who, Parried())
        return ()

    def forbid(self, play: Play, choice: str) -> None:
        if (option := self._chosen(play, choice)) == "none":
            raise Refusal(Code.CANNOT_DEFEND, _("There is nothing here to disarm, or to parry with."), field="defence")
        if reason := self.objection(play.table, option):
            play.forbid(Code.CANNOT_DEFEND, reason)

    def _chosen(self, play: Play, choice: str | None) -> str:
        """By default the first that its player was offered. A bare `parry` is the best one."""
        keys = [*self.allowed(perceive(play.table, [self.investigator])), *(self.options(play.table) if choice else ())]
        return next((key for key in keys if choice in (None, key, key.partition(":")[0])), "none")

    def _connect(self, play: Play, parried_by: str | None = None) -> None:
        strike, weapon = self.strike, self.strike.engagement.arm(play.table, Weapon)
        attacker, victim = play.get(ClassicBody, strike.investigator), play.get(ClassicBody, self.investigator)
        if weapon.skill == GRAPPLE:
            if not parried_by:
                _grapple(play, attacker, victim)
            return
        impale = self.special and weapon.impales
        hit = ClassicHit(
            investigator=attacker.id,
            victim=victim.id,
            dice=str(weapon.dice()),
            bonus="half" if strike.thrown and weapon.bonus != "none" else weapon.bonus,
            impale=impale,
            knock_out=strike.knock_out,
            parried_by=parried_by,
            sticks=weapon.id if impale and not (strike.thrown or weapon.is_natural) else None,
        )
        hit.follow(play, self.typed)


def _grapple(play: Play, who: ClassicBody, opponent: ClassicBody) -> None:
    grip = fighting(play, Fighter, who.id).grip
    weapon = play.table.find(Weapon, grip.weapon) if grip and grip.ripe else None
    if weapon and weapon.owner == opponent.id:
        seize(play, who, opponent, weapon)
    else:
        play.tell_all(who, Grappled(name=opponent.name))
