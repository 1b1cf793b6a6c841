"""The fight tracker. The keeper's has everything; a player's has names, whose turn it is, and what anyone can see."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.engine.characters import Character, Investigator, Sign, Track
from app.engine.clock import Clock
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.board.faces import Faces, face_of, faces_met
from app.features.fights.combat import Combat
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter, Stance, Turn, fighter_of, first_open, turns, turns_near
from app.features.fights.pacing import Pacing
from app.features.fights.weapons import Weapon
from app.features.pictures.likeness import Likeness
from app.features.presence.views import Pick, pick_regions
from app.features.presence.whereabouts import facing, is_split, present
from app.features.sheets.display import SheetDisplay
from app.words import Term, Words


class WeaponView(NamedTuple):
    id: str
    holder: str
    name: Term | str
    figures: tuple[Words, ...]
    actions: tuple[Choice, ...]
    handling: str


class InHand(NamedTuple):
    """A weapon that needs watching in a fight: a gun, or one that is out of order."""

    id: str
    name: Term | str
    readiness: tuple[Words, ...]
    actions: tuple[Choice, ...]
    # None if it cannot be readied.
    ready: bool | None


class Pip(NamedTuple):
    """One of a fighter's turns."""

    sequence: int
    done: bool
    current: bool


class FighterLine(NamedTuple):
    """What anyone may know of a fighter."""

    id: str
    name: str
    likeness: Likeness
    current: bool
    done: bool
    signs: tuple[Sign, ...]


class FighterView(NamedTuple):
    rank: FighterLine
    speed: int
    pips: tuple[Pip, ...]
    marks: tuple[Words, ...]
    able: bool
    # For a creature: its tracks, and its species' id if meeting it is a horror.
    tracks: tuple[Track, ...]
    horror: str | None
    # The investigators who would roll for it.
    onlookers: tuple[str, ...]
    weapon: InHand | None
    # Its attack waits for a roll or a choice.
    under_way: bool
    # For a phantom: who sees it.
    victim: Choice | None
    move: int | None
    # It is in a chase, whose strip offers what it can do.
    runs: bool


class Round(NamedTuple):
    number: int
    # None once every turn is taken.
    current: str | None
    sequence: int | None


class PlayerFight(NamedTuple):
    round: Round
    order: tuple[FighterLine, ...]
    # The investigator of theirs whose turn it is.
    acting: FighterLine | None
    # The stances of the investigator whose sheet is open.
    stances: tuple[Stance, ...]
    # The weapon of whoever is acting, and whether they are in a chase.
    weapon: InHand | None
    runs: bool


def weapon_views(who: Character, weapons: Sequence[Weapon], keeper: bool) -> tuple[WeaponView, ...]:
    return tuple(
        WeaponView(w.id, who.id, w.name, tuple(w.figures(who, keeper)), tuple(w.actions()), w.handling) for w in weapons
    )


def _in_hand(table: Table, who: str) -> InHand | None:
    if (fighter := fighter_of(table, Fighter, who)) is None:
        return None
    weapon = fighter.weapon(table)
    if not (readiness := tuple(weapon.readiness())):
        return None
    ready = next((each.on for each in fighter.stances(table) if each.key == weapon.id), None)
    return InHand(weapon.id, weapon.name, readiness, tuple(weapon.actions()), ready)


def _by_fighter(order: Sequence[Turn]) -> dict[str, list[Turn]]:
    """In the order of each one's first turn."""
    grouped: dict[str, list[Turn]] = {}
    for turn in order:
        grouped.setdefault(turn.who, []).append(turn)
    return grouped


def round_of(table: Table, order: Sequence[Turn]) -> Round:
    current, sequenced = first_open(order), any(turn.place.sequence > 1 for turn in order)
    name = table.get(Character, current.who).name if current else None
    listed = {turn.who for turn in order}
    since = min(each.rounds_before for each in table.all(Fighter) if each.who in listed)
    return Round(
        max(0, table.the(Clock).round - since) + 1, name, current.place.sequence if current and sequenced else None
    )


def fighter_lines(table: Table, order: Sequence[Turn], met: Faces, keeper: bool = False) -> list[FighterLine]:
    current, found = first_open(order), []
    for id, own in _by_fighter(order).items():
        who = table.get(Character, id)
        signs = SheetDisplay.of(table).public_signs(who) if isinstance(who, Investigator) else who.signs(keeper)
        if keeper and isinstance(who, Investigator):
            signs = [*who.signs(keeper), *(s for s in SheetDisplay.of(table).keeper_signs(who, table) if s.ended_by)]
        found.append(
            FighterLine(
                id, who.name, face_of(table, who, met), current in own, all(turn.done for turn in own), tuple(signs)
            )
        )
    return found


def fallen_last(table: Table, order: Sequence[Turn], met: Faces) -> tuple[FighterLine, ...]:
    return tuple(
        sorted(fighter_lines(table, order, met), key=lambda each: table.get(Character, each.id).unable() is not None)
    )


def tracker(viewer: Viewer) -> Screen:
    table = viewer.table
    order = turns(table)
    if not order:
        return {"round": [], "fighters": []}
    grouped, current = _by_fighter(order), first_open(order)
    rows = [
        _fighter(table, rank, grouped[rank.id], current)
        for rank in fighter_lines(table, order, faces_met(table), keeper=True)
    ]
    # The fallen would push those who still act off the screen.
    rows.sort(key=lambda each: not each.able)
    return {
        "round": [Region("round-region", "fights/round.html", round_of(table, order))],
        "fighters": [Region(f"fighter-{each.rank.id}", "fights/fighter.html", each) for each in rows],
    }


def _fighter(table: Table, rank: FighterLine, own: Sequence[Turn], current: Turn | None) -> FighterView:
    fighter, creature = fighter_of(table, Fighter, rank.id), table.find(Creature, rank.id)
    assert fighter
    victim = table.find(Character, creature.figment.victim) if creature and creature.figment else None
    paced = Pacing.of(table).turn(table, fighter)
    return FighterView(
        rank=rank,
        speed=own[0].place.speed,
        pips=tuple(Pip(turn.place.sequence, turn.done, turn is current) for turn in own),
        marks=(*(paced.marks if paced else ()), *fighter.marks()),
        able=table.get(Character, rank.id).unable() is None,
        tracks=tuple(creature.tracks()) if creature else (),
        horror=creature.species if creature and table.get(Species, creature.species).horror() else None,
        onlookers=tuple(each.id for each in facing(table, creature)) if creature else (),
        weapon=_in_hand(table, rank.id),
        under_way=any(turn.under_way for turn in own),
        victim=Choice(victim.id, victim.name) if victim else None,
        move=table.get(Character, rank.id).move,
        runs=paced is not None,
    )


def known_turns(table: Table, mine: Collection[str]) -> list[Turn]:
    """The turns that these investigators can see. There are none unless one of them is fighting."""
    if not any(each.who in mine for each in table.all(Fighter)):
        return []
    return turns_near(table, mine)


def public_turns(table: Table) -> list[Turn]:
    """The turns that the whole party can see."""
    ids = [each.id for each in present(table)]
    order = [] if is_split(table) else turns_near(table, ids)
    return [turn for turn in order if len(ids) == 1 or not table.get(Character, turn.who).figment]


def player_fight(viewer: Viewer) -> PlayerFight | None:
    """The order comes from the true table and not the perceived one, since everyone plays by the same order."""
    if not (order := known_turns(viewer.truth, viewer.mine)):
        return None
    perceived, mine, shown = viewer.perceived, viewer.mine, viewer.who
    listed = fallen_last(perceived, order, faces_met(viewer.table))
    fighter = fighter_of(perceived, Fighter, shown)
    busy = {turn.who for turn in order if turn.under_way}
    acting = next((each for each in listed if each.current and each.id in mine and each.id not in busy), None)
    stances = tuple(fighter.stances(perceived)) if fighter and not perceived.get(Character, shown).unable() else ()
    weapon = _in_hand(perceived, acting.id) if acting else None
    runs = any(
        Pacing.of(perceived).turn(perceived, each) for each in perceived.owned(Fighter, acting.id if acting else "")
    )
    return PlayerFight(round_of(perceived, order), listed, acting, stances, weapon, runs)


def turn_slot(viewer: Viewer) -> Screen:
    fight = player_fight(viewer)
    return {"turn": [Region("turn-region", "fights/turn.html", fight)] if fight else []}


def body_slots(viewer: Viewer) -> Screen:
    table, sheet = viewer.perceived, viewer.sheet
    weapons = weapon_views(sheet, table.owned(Weapon, sheet.id), viewer.seat.is_keeper)
    return {
        "weapons": [Region(f"weapon-{each.id}", "fights/weapon.html", each) for each in weapons],
        **single_region("injuries", "fights/injuries.html", Combat.of(table).injuries(sheet, table)),
    }


def creature_picks(viewer: Viewer) -> Screen:
    return pick_regions(
        "fight", (Pick(each.id, each.name, False, is_creature=True) for each in viewer.table.all(Creature))
    )
