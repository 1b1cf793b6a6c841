"""Everyone on the table: the investigators, and the creatures on the scene."""

from app.engine.characters import Character
from app.engine.investigators import Investigator
from app.engine.play import Play
from app.engine.table import Table
from app.features.belongings.belongings import BelongingGained
from app.features.fights.creatures import Creature
from app.features.fights.weapons import Weapon


def characters(table: Table) -> list[Character]:
    return [*table.all(Investigator), *table.all(Creature)]


def dismiss(play: Play, who: Character) -> None:
    """Take someone off the table, with all they own. A weapon that they took goes back."""
    for weapon in play.table.owned(Weapon, who.id):
        if owner := play.table.find(Investigator, weapon.taken_from):
            play.put(weapon.but(owner=owner.id, taken_from=None).let_fall(play.table))
            play.tell_player(owner, BelongingGained(name=weapon.name, note=""))
    for thing in [each for each in play.table if who.id in (each.id, each.owner)]:
        play.remove(thing)
