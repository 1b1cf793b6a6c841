"""Running the tracker."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Ids, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.table import Table
from app.features.fights.creatures import Creature
from app.features.fights.order import SURPRISES, FightChanged, Fighter, Surprise, enlist, fighting, take_turn
from app.features.fights.rounds import end_fight
from app.features.fights.unfinished import finish_first
from app.features.fights.weapons import Weapon
from app.features.presence.whereabouts import is_split, present
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, Term, _


class StartFight(Command):
    """Start a fight, or bring more into the one under way."""

    label: ClassVar[Phrase] = _("Starting a fight")

    type: Literal["start_fight"] = "start_fight"
    fighters: Ids | None = Field(default=None, description="Left out: the party, and every creature on the scene.")

    def party(self, table: Table) -> tuple[str, ...]:
        if is_split(table):
            raise Refusal(Code.SPLIT, _("The party is split. Start the fight from one group's heading."))
        return tuple(each.id for each in present(table) if not each.unable())

    def apply(self, play: Play) -> None:
        ids = self.fighters
        if ids is None:
            ids = (*self.party(play.table), *(each.id for each in play.table.all(Creature) if not each.dead))
        if not ids:
            raise Refusal(Code.NOBODY, _("Choose at least one investigator."))
        enlist(play, [play.get(Character, id) for id in ids])


class LeaveFight(Command):
    """Take someone out of the fight."""

    label: ClassVar[Phrase] = _("Leaving a fight")

    type: Literal["leave_fight"] = "leave_fight"
    fighter: Id

    def apply(self, play: Play) -> None:
        play.remove(fighting(play, Fighter, self.fighter))
        play.announce(
            FightChanged(change="left", names=(play.get(Character, self.fighter).name,)), around=[self.fighter]
        )


class EndFight(Command):
    """End the fight, and clear away the dead creatures. Moving the clock does so too."""

    label: ClassVar[Phrase] = _("Ending a fight")

    type: Literal["end_fight"] = "end_fight"

    def apply(self, play: Play) -> None:
        finish_first(play, attacks_only=True)
        end_fight(play)
        play.put(play.clock.but(round=0))


class TurnEnded(Fact, tag="turn_ended"):
    def told(self) -> Telling:
        return Telling(_("Ends the turn"), tone="quiet")


class EndTurn(Command):
    """Spend a turn on anything but an attack."""

    label: ClassVar[Phrase] = _("Ending a turn")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["end_turn"] = "end_turn"
    fighter: Id

    def apply(self, play: Play) -> None:
        who = play.sheet(Character, self.fighter)
        fighting(play, Fighter, who.id)
        take_turn(play, who)
        play.tell(who, TurnEnded())


class StanceChanged(Fact, tag="stance_changed"):
    surprise: Surprise | None = None
    # The gun that is readied, or put away.
    weapon: Term | str | None = None
    on: bool = True

    def told(self) -> Telling:
        if self.weapon:
            said = _("Ready: {weapon}", weapon=self.weapon) if self.on else _("Put away: {weapon}", weapon=self.weapon)
            return Telling(said, tone="quiet")
        if self.surprise:
            return Telling(_("Is {surprise}", surprise=SURPRISES[self.surprise]), tone="quiet")
        return Telling(_("Changes stance"), tone="quiet")


class SetStance(Command):
    """Declare one of a fighter's `stances`, such as a readied gun, or give it up."""

    label: ClassVar[Phrase] = _("Changing a stance")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["set_stance"] = "set_stance"
    fighter: Id
    stance: Name
    on: bool = True

    def apply(self, play: Play) -> None:
        who, fighter = play.sheet(Character, self.fighter), fighting(play, Fighter, self.fighter)
        if self.stance not in [each.key for each in fighter.stances(play.table)]:
            raise Refusal(Code.UNKNOWN_CHOICE, _("That is not one of the choices."), field="stance")
        play.put(fighter.with_stance(play.table, self.stance, self.on))
        weapon = play.table.find(Weapon, self.stance)
        play.tell(who, StanceChanged(weapon=weapon.name if weapon else None, on=self.on))


class SetSurprise(Command):
    """Say who is surprised. It lasts until the round ends."""

    label: ClassVar[Phrase] = _("Surprise")

    type: Literal["set_surprise"] = "set_surprise"
    fighters: Ids
    surprise: Surprise = "surprised"

    def apply(self, play: Play) -> None:
        if not self.fighters:
            raise Refusal(Code.NOBODY, _("Choose at least one investigator."))
        for id in self.fighters:
            fighter = play.put(fighting(play, Fighter, id).surprised(play.table, self.surprise))
            play.tell_all(play.get(Character, id), StanceChanged(surprise=fighter.surprise))
