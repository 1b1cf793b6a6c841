"""What the dialogs of a fight are given."""

from collections.abc import Sequence

from app.engine.characters import Character, Investigator
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import SURPRISES, Fighter, fighter_of
from app.features.fights.pacing import Pacing
from app.features.fights.phantoms import can_meet
from app.features.fights.views import weapon_views
from app.features.fights.weapons import Weapon, arms
from app.features.presence.whereabouts import facing, group_of, groups, in_sight, present
from app.features.sheets.display import SheetDisplay


def people_in_sight(viewer: Viewer) -> list[Character]:
    """The living characters that the viewer knows of. For a player, a creature must be in the fight."""
    table, fighters = viewer.perceived, {each.who for each in viewer.perceived.all(Fighter)}
    known = (
        each
        for each in table.all(Character)
        if viewer.seat.is_keeper
        or (
            (each.id in fighters or isinstance(each, Investigator)) and in_sight(table, each, viewer.seat.investigators)
        )
    )
    return [each for each in known if not each.dead]


def named(people: Sequence[Character]) -> list[Choice]:
    return [Choice(each.id, each.name) for each in people]


def _within_reach(table: Table, one: Character, other: Character) -> bool:
    """A creature that nobody has met can turn up beside any group."""
    return len({group_of(table, one), group_of(table, other)} - {None}) < 2 and can_meet(one, other)


def _entering_with(table: Table, who: Character) -> list[str]:
    """Who goes into the fight when they do. A creature with no fight to join starts one with those it faces."""
    foes = [] if isinstance(who, Investigator) else facing(table, who)
    if any(fighter_of(table, Fighter, each.id) for each in foes):
        return [who.id]
    return [*(each.id for each in foes if not each.unable()), who.id]


def attack_dialog(viewer: Viewer) -> Context:
    table, who = viewer.perceived, viewer.character
    fighter, weapons = fighter_of(table, Fighter, who.id), arms(table, Weapon, who.id)
    others = [
        e
        for e in people_in_sight(viewer)
        if e.id != who.id
        and (
            _within_reach(table, who, e)
            if viewer.seat.is_keeper
            else fighter_of(table, Fighter, e.id) and in_sight(table, e, [who.id])
        )
    ]
    pacing = Pacing.of(table)
    others.sort(key=lambda e: pacing.distance(table, who.id, e.id))
    others.sort(key=lambda e: (type(e) is type(who), not fighter_of(table, Fighter, e.id), e.unable() is not None))
    return {
        "who": Choice(who.id, who.name),
        "is_creature": isinstance(who, Creature),
        "weapons": weapon_views(who, weapons, viewer.seat.is_keeper),
        "in_hand": (fighter.weapon(table) if fighter else weapons[0]).id,
        "targets": named(others),
        "fallen": {each.id for each in others if each.unable()},
        "foes": max(1, sum(type(each) is not type(who) for each in others)),
        "runs": bool(fighter and pacing.turn(table, fighter)),
        "aboard": {each.id for each in (who, *others) if pacing.shelter(table, each.id) is not None},
        "blocks": SheetDisplay.of(table).blocks(who) if isinstance(who, Investigator) else {},
    }


def weapon_dialog(viewer: Viewer) -> Context:
    who, wanted = viewer.character, viewer.asked.get("weapon")
    held = next((each for each in viewer.perceived.owned(Weapon, who.id) if each.id == wanted), None)
    return {"who": Choice(who.id, who.name), "held": held and held.written_out(who)}


def everyone_dialog(viewer: Viewer) -> Context:
    """For the keeper's dialogs, which may act for anyone."""
    people = people_in_sight(viewer)
    return {
        "people": named(people),
        "able": named([each for each in people if not each.unable()]),
        "fighters": named([each for each in people if fighter_of(viewer.table, Fighter, each.id)]),
        "creatures": {each.id for each in people if isinstance(each, Creature)},
        "surprises": SURPRISES,
    }


def bestiary_dialog(viewer: Viewer) -> Context:
    """With `phantom`, an investigator's id, it makes nothing but delusions for them."""
    table, fighting = viewer.table, {each.who for each in viewer.table.all(Fighter)}
    victim = table.get(Investigator, viewer.asked["phantom"]) if "phantom" in viewer.asked else None
    return {
        "victim": victim and Choice(victim.id, victim.name),
        "groups": [named(each) for each in groups(table)],
        "bestiary": {each.id: each for each in table.all(Species)},
        "creatures": table.all(Creature),
        "bystanders": named([each for each in table.all(Creature) if not (each.figment or each.dead)]),
        "party": named([*sorted(present(table), key=lambda each: not each.insane)]),
        "entering": {each.id: _entering_with(table, each) for each in table.all(Creature) if each.id not in fighting},
    }


def body_dialog(viewer: Viewer) -> Context:
    table, who = viewer.table, viewer.character
    fighter = fighter_of(table, Fighter, who.id)
    return {
        "who": who,
        "species": table.get(Species, who.species) if isinstance(who, Creature) else None,
        "entering": _entering_with(table, who),
        "stances": fighter.stances(table) if fighter else None,
        "weapons": weapon_views(who, table.owned(Weapon, who.id), keeper=True),
        "injuries": Combat.of(table).injuries(who, table),
    }
