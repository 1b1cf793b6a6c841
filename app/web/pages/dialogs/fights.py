"""What the dialogs of a fight are given."""

from typing import get_args

from app.engine.characters import Character, Investigator
from app.engine.steps import Choice
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import SURPRISES, Fighter, fighter_of, turns
from app.features.fights.weapons import Weapon, arms
from app.features.presence.whereabouts import in_sight
from app.features.sheets.display import SheetDisplay
from app.rulesets.percentile.fights.combat import Care
from app.rulesets.percentile.sheets.body import Body
from app.views.fights import weapon_views
from app.web.pages.dialogs.visit import Context, Visit


def _in_sight(visit: Visit) -> list[Character]:
    """A player knows of no creature that is not in the fight."""
    table, fighters = visit.table, {each.who for each in visit.table.all(Fighter)}
    known = (
        each
        for each in table.all(Character)
        if visit.seat.is_keeper
        or ((each.id in fighters or isinstance(each, Investigator)) and in_sight(table, each, visit.seat.investigators))
    )
    return [each for each in known if not each.dead]


def _named(people: list[Character]) -> list[Choice]:
    return [Choice(each.id, each.name) for each in people]


def attack(visit: Visit) -> Context:
    table, who = visit.table, visit.character
    fighter, weapons = fighter_of(table, Fighter, who.id), arms(table, Weapon, who.id)
    others = [
        e
        for e in _in_sight(visit)
        if e is not who
        and (visit.seat.is_keeper or (fighter_of(table, Fighter, e.id) and in_sight(table, e, [who.id])))
    ]
    others.sort(key=lambda e: (type(e) is type(who), not fighter_of(table, Fighter, e.id), e.unable() is not None))
    return {
        "who": Choice(who.id, who.name),
        "is_creature": isinstance(who, Creature),
        "weapons": weapon_views(who, weapons, visit.seat.is_keeper),
        "in_hand": (fighter.weapon(table) if fighter else weapons[0]).id,
        "targets": _named(others),
        "fallen": {each.id for each in others if each.unable()},
        "foes": max(1, sum(type(each) is not type(who) for each in others)),
        "blocks": SheetDisplay.of(table).blocks(who) if isinstance(who, Investigator) else {},
    }


def weapon(visit: Visit) -> Context:
    who, wanted = visit.character, visit.request.query_params.get("weapon")
    held = next((each for each in visit.table.owned(Weapon, who.id) if each.id == wanted), None)
    return {"who": Choice(who.id, who.name), "held": held and held.written_out(who)}


def everyone(visit: Visit) -> Context:
    """For the keeper's dialogs, which may act for anyone."""
    people = _in_sight(visit)
    return {
        "people": _named(people),
        "able": _named([each for each in people if not each.unable()]),
        "fighters": _named([each for each in people if fighter_of(visit.table, Fighter, each.id)]),
        "creatures": {each.id for each in people if isinstance(each, Creature)},
        "surprises": SURPRISES,
    }


def tend(visit: Visit) -> Context:
    """It proposes the investigator in the worst way, and the next who has a turn and a chance to help them."""
    keeper, people = visit.seat.is_keeper, _in_sight(visit)
    party = [each for each in people if isinstance(each, Investigator)]

    def urgency(who: Character) -> tuple[bool, int]:
        # A player is not told the others' hit points.
        lost = sum((each.most or 0) - each.current for each in who.tracks() if keeper and each.key == "hit_points")
        return any(sign.needs_care for sign in who.signs(keeper=True)), lost

    worst = max(party, key=urgency, default=None)
    patient = visit.request.query_params.get("patient") or (worst and worst.id)
    healers = [each for each in people if (keeper or each.id in visit.seat.investigators) and not each.unable()]
    chances = {each.id: {key: each.chance(key) for key in get_args(Care)} for each in healers if isinstance(each, Body)}
    fit = [each for each in healers if chances[each.id]["first_aid"]]
    others = [each.id for each in fit if isinstance(each, Investigator) and each.id != patient]
    waiting = [turn.who for turn in turns(visit.table) if not turn.done and turn.who in others]
    return {
        "patients": _named(people),
        "healers": _named(healers),
        "sheets": {each.id: each for each in people if keeper},
        "chances": chances,
        "patient": patient,
        "healer": next(iter(waiting + others), None),
    }


def bestiary(visit: Visit) -> Context:
    table = visit.table
    return {
        "bestiary": {each.id: each for each in table.all(Species)},
        "creatures": table.all(Creature),
        "fighting": {each.who for each in table.all(Fighter)},
    }


def body(visit: Visit) -> Context:
    table, who = visit.table, visit.character
    fighter = fighter_of(table, Fighter, who.id)
    return {
        "who": who,
        "species": table.get(Species, who.species) if isinstance(who, Creature) else None,
        "stances": fighter.stances(table) if fighter else None,
        "weapons": weapon_views(who, table.owned(Weapon, who.id), keeper=True),
        "injuries": Combat.of(table).injuries(who, table),
    }
