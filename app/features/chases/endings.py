"""Leaving a chase, and its end."""

from app.engine.characters import Character, Investigator
from app.engine.play import Play
from app.features.chases.facts import Change, ChaseChanged, Ending, Exit, RunnerLeft, tell_of
from app.features.chases.track import Chase, Obstacle, Runner, aboard, obstacles_in, runners_in
from app.features.fights.order import Fighter, enlist_silently, turns
from app.features.presence.whereabouts import present


def leave(play: Play, runner: Runner, why: Exit) -> None:
    """A driver takes their passengers along. Whoever is out of a chase with turns is out of the fight too."""
    for each in [runner] if runner.rides_with else aboard(play.table, runner):
        tell_of(play, each.who, RunnerLeft(why=why))
        play.remove(each)
        if each.fighter or why == "got_away":
            _remove_from_fight(play, each)


def end(play: Play, chase: Chase, why: Ending, fight: bool = False) -> None:
    runners = runners_in(play.table, Runner, chase.id)
    change: Change = "fight" if fight and why == "stopped" else "over" if chase.begun else "none"
    play.announce(ChaseChanged(change=change, why=why), around=[each.who for each in runners] or _last_to_leave(play))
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
    if why := _ending(play, chase):
        # Those who are down may be dying, so rounds must still be counted.
        end(play, chase, why, fight=why == "down")
    return why is None


def _ending(play: Play, chase: Chase) -> Ending | None:
    quarries, pursuers = (runners_in(play.table, Runner, chase.id, side) for side in ("quarry", "pursuer"))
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
