"""What someone fights with."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal, Self, TypeVar, cast

from pydantic import Field

from app.engine.characters import Character, Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.lists import GameList
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.rules import Rules
from app.engine.seats import Role
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.belongings.belongings import BelongingGained, BelongingLost
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, Words, _, fold, term


class Weapon(Thing):
    shelf: ClassVar[str] = "weapons"
    counted_as: ClassVar = _("weapons")
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(owner=("name", "skill"))

    name: Term | str
    skill: str
    # While a creature holds it: the investigator who gets it back when the creature goes.
    taken_from: str | None = None

    def settle(self, play: Play) -> None:
        change = play.changes.get(self.id)
        was, now = (change.before, change.after) if change and not play.is_rewinding else (None, None)
        if was and now and was.owner != now.owner:
            if not play.table.find(Creature, now.owner):
                play.put(now.but(taken_from=None))
            elif play.table.find(Investigator, was.owner):
                play.put(now.but(taken_from=was.owner))

    def dropped(self, table: Table) -> Self:
        """The weapon as it is handed back, once the creature that took it is gone."""
        return self

    @abstractmethod
    def figures(self, holder: Character, keeper: bool) -> Sequence[Words]: ...

    @property
    def handling(self) -> str:
        """The sort of weapon, by which the attack form offers only the modifiers that apply."""
        return ""

    @property
    def is_natural(self) -> bool:
        """On a creature, it stands in for bare hands."""
        return True

    def readiness(self) -> Sequence[Words]:
        """What the tracker says of it, such as the shots left."""
        return ()

    def actions(self) -> Sequence[Choice]:
        """The commands that it calls for, such as reloading."""
        return ()

    def written_out(self, holder: Character) -> dict[str, object]:
        """The values for its edit form, which players see too."""
        return dict(self)

    def owner_leaves(self, play: Play) -> None:
        """One that was taken from an investigator goes back to them."""
        if owner := play.table.find(Investigator, self.taken_from):
            play.put(self.but(owner=owner.id, taken_from=None).dropped(play.table))
            play.tell_player(owner, BelongingGained(name=self.name, note=""))
        else:
            play.remove(self)

    def answers_to(self, name: str) -> bool:
        return self.name.matches(name) if isinstance(self.name, Term) else fold(name) == fold(self.name)


W = TypeVar("W", bound=Weapon)


def arms(table: Table, kind: type[W], who: str) -> list[W]:
    """The weapons that they carry, then their bare hands. A creature with a natural weapon has no bare hands."""
    carried = table.owned(kind, who)
    if any(each.is_natural for each in carried) and table.find(Creature, who):
        return carried
    bare = (each.but(id=key, owner=who) for key, each in Combat.of(table).bare_hands.items())
    return [*carried, *cast(Sequence[W], bare)]


def find_weapon(table: Table, kind: type[W], who: str, name: str | None) -> W | None:
    """By its id or its name."""
    return next((each for each in arms(table, kind, who) if name and (name == each.id or each.answers_to(name))), None)


def no_such_weapon() -> Refusal:
    return NotFound(_("They have no such weapon."))


class WeaponEdited(Fact, tag="weapon_edited"):
    name: Term | str

    def told(self) -> Telling:
        return Telling(_("Sheet edited"), (self.name,), "quiet")


class AddWeapon(Command):
    label: ClassVar[Phrase] = _("A weapon")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["add_weapon"] = "add_weapon"
    investigator: Id = Field(description="Or a creature.")
    model: Name | None = Field(default=None, description="The key or name of one in the campaign's list.")
    weapon: Id | None = Field(default=None, description="One of theirs, to change. What is left out stays.")
    name: Name | None = None

    @abstractmethod
    def written(self, play: Play, holder: Character, old: Weapon | None) -> Weapon:
        """The model or the weapon, with this command's fields."""

    def apply(self, play: Play) -> Made:
        holder, old = play.sheet(Character, self.investigator), self._old(play)
        if old is None and not self.name:
            raise Refusal(Code.INVALID, _("This is required."), field="name")
        weapon = self.written(play, holder, old).but(owner=holder.id)
        if self.name and not weapon.answers_to(self.name):
            weapon = weapon.but(name=self.name)
        if self.weapon:
            play.tell_player(holder, WeaponEdited(name=weapon.name))
            return Made(play.put(weapon).id)
        play.tell_player(holder, BelongingGained(name=weapon.name, note=""))
        return Made(play.add(weapon).id)

    def _old(self, play: Play) -> Weapon | None:
        if self.weapon:
            if (weapon := play.get(Weapon, self.weapon)).owner != self.investigator:
                raise no_such_weapon()
            return weapon
        if not self.model:
            return None
        if (model := model_named(play.table, self.model)) is None:
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="model")
        return model


class Armoury(GameList[Weapon]):
    """The weapons that the campaign offers."""

    key, title = "weapons", term("Weapons")
    hint = _("A weapon that somebody has already keeps its figures.")

    def shipped(self, rules: Rules) -> Mapping[str, Weapon]:
        return rules.part(Combat).models


def model_named(table: Table, name: str) -> Weapon | None:
    """The weapon of that key or name. One that is struck from the list, or of another era, is found too."""
    models = (*Armoury.of(table).entries(table.rules).items(), *Combat.of(table).models.items())
    return next((each for key, each in models if fold(name) == fold(key) or each.answers_to(name)), None)


class RemoveWeapon(Command):
    """Take a weapon away, or leave it behind."""

    label: ClassVar[Phrase] = _("A weapon")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["remove_weapon"] = "remove_weapon"
    weapon: Id

    def apply(self, play: Play) -> None:
        weapon = play.get(Weapon, self.weapon)
        holder = play.sheet(Character, weapon.owner or "")
        play.remove(weapon)
        play.tell_player(holder, BelongingLost(name=weapon.name))
