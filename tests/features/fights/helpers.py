"""Short ways to set up a fight and to read it, in any ruleset."""

import re

from app.engine.perception import as_perceived
from app.engine.perform import read_command
from app.engine.seats import seat_for
from app.features.fights.order import Fighter, current_turn, fighter_of, turns
from app.features.fights.weapons import Weapon
from app.web.languages import say
from tests.support.game import USUAL, USUAL_CLASSIC

# Slower than the usual investigator, with no damage bonus, and hard to put down.
FOES = {
    "seventh": {"hit_points": 60, "dodge": 30, "attacks": ["Claws 50% 1D6+DB"]},
    "classic": {"hit_points": 60, "dodge": 30, "attacks": ["Claws 50% 1D6+DB"]},
    "metal": {"attack": 2, "defence": 2, "threat": 2, "weapon": "Claws"},
}
_ID = re.compile(r"[0-9a-f]{16}|order=[0-9]+")
_BUILDS = {"seventh": USUAL | {"DEX": 40}, "classic": USUAL_CLASSIC | {"DEX": 8}}


def species(game, name="Ghoul", **fields):
    """Characteristics are given as `DEX=70`."""
    ruleset = game.table.ruleset.key
    if build := _BUILDS.get(ruleset):
        fields["characteristics"] = {key: fields.pop(key, value) for key, value in build.items()}
    return game.keeper("add_species", name=name, **FOES[ruleset] | fields).made.id


def foe(game, name="Ghoul", **fields):
    return game.keeper("bring_creatures", species=species(game, name, **fields)).made.id


def arm(game, who, model=None, **fields):
    return game.keeper("add_weapon", investigator=who, model=model, **fields).made.id


def weapon(game, id):
    return game.table.get(Weapon, id)


def ready(game, who, stance, on=True):
    game.keeper("set_stance", fighter=who, stance=stance, on=on)


def attack(game, attacker, target, rolls=None, /, **fields):
    return game.keeper("attack", attacker=attacker, target=target, rolls=rolls or {}, **fields)


def rounds(game, count=1, /, **rolls):
    for _ in range(count):
        game.keeper("next_round", rolls=rolls)


def hurt(game, who, amount, fields=None, /, **rolls):
    """By default they stay on their feet."""
    game.keeper("damage", investigator=who, amount=amount, rolls={"con": 1, **rolls}, **fields or {})
    return game.sheet(who)


def tend(game, healer, patient, skill="first_aid", /, **rolls):
    """By default it succeeds."""
    game.keeper("tend", investigator=healer, patient=patient, skill=skill, rolls={"check": 1, **rolls})
    return game.sheet(patient)


def mark(game, who, condition, present=True, **rolls):
    game.keeper("set_condition", investigator=who, condition=condition, present=present, rolls=rolls)
    return game.sheet(who)


def lost(game, who):
    return game.sheet(who).most_hit_points - game.sheet(who).hit_points


def conditions(game, who):
    return set(game.sheet(who).conditions)


def fighter(game, who):
    return fighter_of(game.table, Fighter, who)


def order(game):
    return [game.sheet(turn.who).name for turn in turns(game.table)]


def acting(game):
    turn = current_turn(game.table)
    return game.sheet(turn.who).name if turn else None


def keeper_answers(game, who, choice=None, **fields):
    """For a creature, as the dashboard does: players are asked about whatever follows."""
    return game.keeper("answer", step=game.waiting(who)[0].id, choice=choice, ask=True, **fields)


def odds(game, attacker, target, as_player=False, **fields):
    """An attack's figures by name, and its reasons."""
    seat = game.seat(attacker) if as_player else seat_for(game.table, "keeper")
    table = as_perceived(game.table, seat)
    command = read_command(table, seat, {"type": "attack", "attacker": attacker, "target": target, **fields})
    (forecast,) = command.foresee(table)
    return {say(name, "en"): value for name, value in forecast.figures}, [say(each, "en") for each in forecast.why]


def delude(game, who, track, by):
    game.keeper("plant_delusion", investigator=who, kind="number", track=track, by=by, force=True)


def shown(game, who):
    """All that reaches a player, without the ids, in which any digits may fall."""
    text = f"{game.screen(who)}\n{game.journal(who)}\n{[line.fact for line in game.lines[who]]}"
    return _ID.sub("", text)


def hitting(game, attacker):
    """Dice with which a bare-handed investigator of the fixtures, or a ghoul, gets a plain success."""
    if game.table.ruleset.key != "metal":
        return {"check": 20}
    sheet = game.sheet(attacker)
    return {"pool": [6] * sheet.score(sheet.xp("brawler"))} if game.seat(attacker) else {"opposing": [6, 6]}
