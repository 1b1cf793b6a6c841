"""A hit that has landed, and its damage."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from app.dice.notation import Dice, Expression, parse
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.phantoms import Blindsided, stand_in
from app.features.rolls.asking import ROLL
from app.rulesets.percentile.fights.combat import Blow, PercentileCombat
from app.rulesets.percentile.fights.weapons import Share, Weapon
from app.rulesets.percentile.sheets.body import DAMAGE_BONUS, Body
from app.words import Term, Words, _, signed


class Dealt(Fact, tag="percentile.dealt"):
    topic: ClassVar = "fights"

    victim: str
    dice: str
    weapon: int
    most: bool
    impale: int | None
    bonus: int
    bonus_name: Term = DAMAGE_BONUS

    @property
    def total(self) -> int:
        return max(0, self.weapon + (self.impale or 0) + self.bonus)

    def told(self) -> Telling:
        why: list[Words] = [
            _("the most that {dice} can give", dice=self.dice)
            if self.most
            else _("{dice} gave {total}", dice=self.dice, total=self.weapon)
        ]
        why += [] if self.impale is None else [_("impales: {by}", by=signed(self.impale))]
        why += [_("{name} {by}", name=self.bonus_name, by=signed(self.bonus))] if self.bonus else []
        return Telling(_("Damage to {name}", name=self.victim), tuple(why), roll=self.total)


class Hit(Step, tag="percentile.hit"):
    asks: ClassVar = "player"
    roll: ClassVar = "damage"
    decides: ClassVar = True

    victim: str
    dice: str
    bonus: Share = "none"
    # The weapon's dice are rolled once more.
    impale: bool = False
    # The weapon and the damage bonus do their maximum.
    most: bool = False
    # Whose attack it answers, when it is a blow struck back.
    answers: str | None = None

    def turn_of(self) -> str | None:
        return self.answers or self.investigator

    def parties(self) -> Collection[str]:
        return self.investigator, self.victim

    def applies(self, table: Table) -> bool:
        victim = table.find(Body, self.victim)
        return victim is not None and not victim.dead

    def follow(self, play: Play, real_dice: bool) -> None:
        """Roll the damage. A player who rolled real dice to hit is asked for it instead."""
        if real_dice and self._rolls(play.table):
            play.run(self)
        elif self.applies(play.table):
            play.take(self, Reply())

    def question(self, table: Table) -> Question:
        return Question(_("Damage to {name}", name=table.get(Body, self.victim).name), ROLL, (), self._rolls(table))

    def _rolls(self, table: Table) -> tuple[Choice, ...]:
        has_dice, bonus = bool(parse(self.dice).dice), table.get(Body, self.investigator).damage_bonus
        wanted = (
            (has_dice and not self.most, Choice("damage", self.dice)),
            (has_dice and self.impale, Choice("impale", _("Impale"))),
            (self.bonus != "none" and bonus.dice and not self.most, Choice("bonus", str(_unsigned(bonus)))),
        )
        return tuple(choice for asked, choice in wanted if asked)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        attacker, victim, dice = play.get(Body, self.investigator), play.get(Body, self.victim), parse(self.dice)
        fact = Dealt(
            victim=victim.name,
            dice=self.dice,
            weapon=dice.most if self.most else play.dice.roll(attacker.id, "damage", dice).total,
            most=self.most,
            impale=play.dice.roll(attacker.id, "impale", dice).total if self.impale else None,
            bonus=damage_bonus(play, attacker, self.bonus, self.most),
            bonus_name=attacker.rules.bonus_name,
        )
        play.tell_player(attacker, fact)
        held = [each.id for each in play.table.owned(Weapon, attacker.id) if each.state != "stuck"]
        steps = self.land(play, victim, fact.total)
        for blade in play.table.owned(Weapon, attacker.id):
            if blade.state == "stuck" and blade.id in held:
                play.put(blade.but(stuck_in=victim.id))
        if isinstance(other := stand_in(play.table, victim), Body):
            with play.imagining(None, unaware=attacker.id):
                play.tell_all(other, Blindsided(attacker=attacker.name))
                play.run(*PercentileCombat.of(play.table).hurt(play, other, Blow(fact.total)))
        return steps

    def land(self, play: Play, victim: Body, amount: int) -> Sequence[Step]:
        return PercentileCombat.of(play.table).hurt(play, victim, Blow(amount))


def damage_bonus(play: Play, attacker: Body, share: Share, most: bool = False) -> int:
    bonus = attacker.damage_bonus
    if share == "none":
        return 0
    whole = bonus.most
    if bonus.dice and not most:
        whole = bonus.dice[0].sign * play.dice.roll(attacker.id, "bonus", _unsigned(bonus)).total
    return whole if share == "full" else int(whole / 2)


def _unsigned(bonus: Expression) -> Expression:
    """The dice without their sign, since a player types 3 and not −3."""
    return Expression(tuple(Dice(each.count, each.sides) for each in bonus.dice))
