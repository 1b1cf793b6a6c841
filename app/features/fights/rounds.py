"""The end of a round, and of a fight."""

from app.engine.characters import Character, Investigator
from app.engine.play import Play
from app.engine.table import Table
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature
from app.features.fights.order import FightChanged, Fighter
from app.features.fights.pacing import Pacing
from app.features.fights.unfinished import finish_first
from app.words import Phrase


def end_round(play: Play) -> None:
    for who in play.table.all(Character):
        Combat.of(play.table).round_ends(play, play.get(Character, who.id))
    for fighter in play.table.all(Fighter):
        play.put(fighter.next_round(play.table))
    Pacing.of(play.table).round_ends(play)


def end_fight(play: Play) -> None:
    """Remove the fighters and the dead creatures. The living stay on the scene, with their wounds."""
    if fighters := play.table.all(Fighter):
        play.announce(FightChanged(change="over"), around=[each.who for each in fighters])
        for fighter in fighters:
            play.remove(fighter)
    for creature in play.table.all(Creature):
        if creature.dead:
            play.dismiss(creature)


def end_fight_before_time_passes(play: Play) -> None:
    """Play out what is waiting and end the fight, since the clock is about to move."""
    finish_first(play)
    for who in play.table.all(Character):
        Combat.of(play.table).clock_moves(play, who)
    end_fight(play)


def in_peril(table: Table) -> dict[str, Phrase]:
    return {each.id: reason for each in table.all(Investigator) if (reason := Combat.of(table).peril(each))}
