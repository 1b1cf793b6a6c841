"""Short ways to set up a chase and to read it."""

from app.engine.seats import seat_for
from app.engine.views.screens import Viewer
from app.features.chases.track import Chase, Obstacle, Runner, obstacles_in, runner_of
from app.web.languages import say
from tests.features.fights.helpers import foe

# The characteristics that give an investigator of the fixtures each Move.
MOVES = {7: {}, 8: {"DEX": 70}, 9: {"DEX": 70, "STR": 61}}
# It passes any speed roll of the fixtures, plainly.
PLAIN = 18


def mover(game, move, name="Ada", **fields):
    """An investigator where one can have that Move, and else a creature."""
    if move in MOVES:
        return game.add(name, **MOVES[move] | fields)
    return foe(game, name, move=move, **fields)


def start(game, pursuers, quarries, rolls=None, /, **fields):
    rolls = {"check": PLAIN} | (rolls or {})
    return game.keeper("start_chase", pursuers=pursuers, quarries=quarries, rolls=rolls, **fields)


def on_foot(game, pursuer=9, quarry=7, **hunters):
    hunter, prey = mover(game, pursuer, "Hunter", **hunters), mover(game, quarry, "Prey")
    start(game, [hunter], [prey])
    return hunter, prey


def runner(game, who):
    return runner_of(game.table, Runner, who)


def standing(game, who):
    return runner(game, who).location, runner(game, who).actions, runner(game, who).debt


def chase(game):
    return next(iter(game.table.all(Chase)), None)


def obstacles(game):
    return obstacles_in(game.table, Obstacle, chase(game).id)


def put(game, who, location=None, **fields):
    game.keeper("place_runner", runner=who, location=location, **fields)


def move(game, who, rolls=None, /, **fields):
    return game.keeper("chase_move", runner=who, rolls=rolls or {}, **fields)


def strips(game, who="keeper"):
    screen = game.screen(who)
    return [each.value for each in screen.get("chases", screen.get("turn")) if each.id.startswith("chase-")]


def faces(game, who="keeper"):
    """Names by location."""
    spots = (spot for strip in strips(game, who) for spot in strip.spots if spot.tokens)
    return {spot.number: [face.name for token in spot.tokens for face in token.faces] for spot in spots}


def ground(game, who="keeper"):
    spots = (spot for strip in strips(game, who) for spot in strip.spots if spot.obstacle)
    return {spot.number: say(spot.obstacle.title, "en") for spot in spots}


def offered(game, who, minor=False):
    """The labels on a player's phone, with their chances."""
    options = (each for strip in strips(game, who) for acting in strip.acting for each in acting.options)
    return {say(each.label, "en"): each.chance for each in options if each.minor == minor}


def dialog(game, name, shown=None, **asked):
    viewer = Viewer.of(seat_for(game.table, "keeper"), game.table, shown=shown, asked=asked)
    return game.table.ruleset.dialogs[name].context(viewer)


def next_dice(game, *faces):
    """The next dice that Lucid rolls show these faces. A tens die is given as 0 to 9."""
    waiting, usual = list(faces), game.chance.randint
    game.chance.randint = lambda least, most: waiting.pop(0) if waiting else usual(least, most)
