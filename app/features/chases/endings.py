"""Leaving a chase, and its end."""

from app.engine.characters import Character, Investigator
from app.engine.play import Play
from app.engine.table import Table
from app.features.chases.facts import Change, ChaseChanged, Ending, Exit, RunnerLeft, tell_of
from app.features.chases.track import Chase, Obstacle, Runner, aboard, obstacles_in, runners_in, tags_along
from app.features.fights.order import FightChanged, Fighter, enlist_silently, turns
from app.features.presence.whereabouts import present, whereabouts


def leave(play: Play, runner: Runner, why: Exit) -> None:
    """A driver takes their passengers along. Whoever is out of a chase with turns is out of the fight too."""
    for each in [runner] if runner.rides_with else aboard(play.table, runner):
        tell_of(play, each.who, RunnerLeft(why=why))
        play.remove(each)
        if each.fighter or why == "got_away":
            _remove_from_fight(play, each)


def was_fighting(table: Table, runner: Runner) -> bool:
    """They came to the chase from a fight, which they leave with it. A fighter that the chase made is the younger."""
    fighter = table.find(Fighter, runner.fighter)
    return fighter is not None and fighter.rank < runner.rank


def end(play: Play, chase: Chase, why: Ending, fight: bool = False) -> None:
    runners = runners_in(play.table, Runner, chase.id)
    change: Change = "fight" if fight and why == "stopped" else "over" if chase.begun else "none"
    play.announce(ChaseChanged(change=change, why=why), around=[each.who for each in runners] or _last_to_leave(play))
    fought = [each.who for each in runners if not fight and was_fighting(play.table, each)]
    acted = {turn.who for turn in turns(play.table) if turn.done}
    for thing in (*runners, *obstacles_in(play.table, Obstacle, chase.id).values(), chase):
        play.remove(thing)
    for each in runners:
        if fighter := play.table.find(Fighter, each.fighter):
            if not fight:
                play.remove(fighter)
            elif each.who in acted:
                play.put(fighter.but(spent=len(fighter.places(play.table))))
        elif change == "fight":
            enlist_silently(play, each.who)
    _tell_the_fight_ends(play, [who for who in fought if not play.get(Character, who).figment])


def _tell_the_fight_ends(play: Play, fought: list[str]) -> None:
    """It is over, unless someone who stayed out of the chase is still in it."""
    if not fought:
        return
    table, group = play.table, whereabouts(play.table, fought[0]).group
    left = (table.get(Character, each.who) for each in table.all(Fighter))
    goes_on = any(not each.figment and whereabouts(table, each.id).group == group for each in left)
    names = tuple(table.get(Character, who).name for who in fought)
    play.announce(FightChanged(change="left", names=names) if goes_on else FightChanged(change="over"), around=fought)


def prune_chase(play: Play, id: str) -> bool:
    """Remove the runners who are gone, and end the chase if it is over. Returns whether it goes on."""
    chase, here = play.get(Chase, id), {each.id for each in present(play.table)}
    runners = runners_in(play.table, Runner, id)
    gone = [each for each in runners if each.fighter and not play.table.find(Fighter, each.fighter)]
    if chase.minute != play.clock.minute or (gone and gone == [each for each in runners if each.fighter]):
        end(play, chase, "stopped")
        return False
    for each in runners:
        if each in gone or (play.table.find(Investigator, each.who) and each.who not in here):
            tell_of(play, each.who, RunnerLeft(why="left"))
            play.remove(each)
    running = {each.who for each in runners_in(play.table, Runner, id)}
    for each in runners_in(play.table, Runner, id):
        figment = play.get(Character, each.who).figment
        if figment and figment.victim not in running and tags_along(play.table, each):
            leave(play, each, "left")
    if why := _ending(play, chase):
        # Those who are down may be dying, so rounds must still be counted.
        end(play, chase, why, fight=why == "down")
    return why is None


def _ending(play: Play, chase: Chase) -> Ending | None:
    counted = [e for e in runners_in(play.table, Runner, chase.id) if chase.begun or not tags_along(play.table, e)]
    quarries, pursuers = ([each for each in counted if each.side == side] for side in ("quarry", "pursuer"))
    if not quarries:
        return "no_quarry"
    if chase.rounds_left == 0:
        return "time"
    if not pursuers and chase.rounds_left is None:
        return "no_pursuer"
    sides = [quarries] if chase.rounds_left else [quarries, pursuers]
    return "down" if any(all(play.get(Character, each.who).unable() for each in side) for side in sides) else None


def _remove_from_fight(play: Play, runner: Runner) -> None:
    for fighter in play.table.owned(Fighter, runner.who):
        play.remove(fighter)


def _last_to_leave(play: Play) -> list[str]:
    """The runners that this command has removed or changed."""
    return [each.before.who for each in play.changes.values() if isinstance(each.before, Runner)]
