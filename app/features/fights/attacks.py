"""An attack: who may make one, with what, on whom. What comes of it is the ruleset's."""

import builtins
from collections.abc import Collection, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Deed, Reply, Step
from app.engine.table import Table
from app.features.fights.order import Fighter, current_turn, enlist, fighter_of, fighting, take_turn
from app.features.fights.phantoms import check_they_can_meet, names_for_witnesses
from app.features.fights.weapons import W, Weapon, arms, find_weapon, no_such_weapon
from app.features.presence.whereabouts import in_sight
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, _, ngettext


class Attacked(Fact, tag="attacked"):
    targets: tuple[str, ...]
    weapon: Term | str

    def told(self) -> Telling:
        text = _("Attacks {name}", name=self.targets) if self.targets else _("Attacks the empty air")
        return Telling(text, (self.weapon,))


class VolleyLanded(Fact, tag="volley_landed"):
    topic: ClassVar = "firearms"

    hits: int
    bullets: int

    def told(self) -> Telling:
        return Telling(ngettext("{n} bullet of {of} hits", "{n} bullets of {of} hit", self.hits, of=self.bullets))


class Engagement(Deed):
    """An attack under way, as its steps carry it."""

    weapon: str
    target: str
    forced: bool = False

    def parties(self) -> Collection[str]:
        return self.attacker, self.target

    def stands(self, table: Table) -> bool:
        """Whether both are still fighting, and the weapon is still held. Either may change while a question waits."""
        both = all(fighter_of(table, Fighter, id) for id in (self.attacker, self.target))
        return both and find_weapon(table, Weapon, self.attacker, self.weapon) is not None

    def can_begin(self, table: Table) -> bool:
        """Whether the attack can still be rolled. Unless forced, it cannot once the attacker is barred from acting."""
        fighter = fighter_of(table, Fighter, self.attacker)
        return fighter is not None and self.stands(table) and (self.forced or not fighter.barred(table))

    def arm(self, table: Table, kind: type[W]) -> W:
        if (weapon := find_weapon(table, kind, self.attacker, self.weapon)) is None:
            raise no_such_weapon()
        return weapon


class Attack(Command):
    label: ClassVar[Phrase] = _("An attack")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["attack"] = "attack"
    attacker: Id
    target: Id
    weapon: Name | None = Field(default=None, description="Its id or its name. Left out, the one in hand.")

    def parties(self) -> Collection[str]:
        return self.attacker, self.target

    def named(self, table: Table) -> Sequence[str]:
        return [self.attacker]

    def arm(self, table: Table, kind: builtins.type[W]) -> W:
        fighter = fighter_of(table, Fighter, table.get(Character, self.attacker).id)
        usual = fighter.weapon(table) if fighter else arms(table, kind, self.attacker)[0]
        if (weapon := find_weapon(table, kind, self.attacker, self.weapon or usual.id)) is None:
            raise no_such_weapon()
        return weapon

    def engage(self, play: Play, weapon: Weapon, others: Sequence[str] = ()) -> None:
        """The keeper's attack draws everyone concerned into the fight. A player's needs one under way."""
        attacker = play.sheet(Character, self.attacker)
        targets = [play.get(Character, id) for id in dict.fromkeys([self.target, *others])]
        if attacker in targets:
            raise Refusal(Code.SAME_SIDE, _("Choose someone else to attack."), field="target")
        if play.by_keeper:
            check_they_can_meet(play.table, attacker, targets)
            enlist(play, [attacker, *targets])
        else:
            play.dice.owner = attacker.id
        for target in targets:
            if not (play.by_keeper or in_sight(play.table, target, [attacker.id])):
                raise Refusal(Code.NOT_FIGHTING, _("{name} is not in a fight.", name=target.name))
            fighting(play, Fighter, target.id)
            if target.dead:
                play.forbid(Code.DEAD, _("{name} is dead.", name=target.name))
        self._take_up(play, weapon)
        self.spend_turn(play, attacker, weapon)
        fact = Attacked(targets=tuple(each.name for each in targets), weapon=weapon.name)
        seen = fact.but(targets=names_for_witnesses(play.table, targets))
        # Witnesses see an attack on a phantom, but not one by a phantom.
        with play.imagining(attacker.figment):
            play.tell(attacker, fact, fact, seen)

    def spend_turn(self, play: Play, attacker: Character, weapon: Weapon) -> None:
        take_turn(play, attacker)

    def _take_up(self, play: Play, weapon: Weapon) -> None:
        """Wield the weapon. This comes before the turn is spent, since a weapon's extra turns are for it alone."""
        before = current_turn(play.table, self.attacker)
        play.put(fighting(play, Fighter, self.attacker).wielding(weapon))
        after = current_turn(play.table, self.attacker)
        if not play.by_keeper and before and after and before.who == self.attacker != after.who:
            play.forbid(Code.NOT_IN_HAND, _("This turn is for the weapon in hand. Put it down to use another."))

    def launch(self, play: Play, step: Step) -> None:
        """Start the attack's roll. A player who attacks is not asked again whether to roll."""
        if play.by_keeper:
            play.run(step)
        else:
            play.take(step, Reply())
