"""Fights, creatures and weapons in the API."""

from pydantic import BaseModel, Field

from app.engine.characters import Character, Investigator
from app.engine.views.api import CampaignFields, Named, Said, SheetFields, Values, keeper_only
from app.engine.views.screens import Viewer
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter, fighter_of, turns
from app.features.fights.views import FighterLine, fighter_lines, known_turns, public_turns, round_of, weapon_views
from app.features.fights.weapons import Weapon


class WeaponOut(Named):
    name: Said
    figures: list[Said]
    actions: list[str] = Field(description="The commands that it calls for, such as `reload`.")


class StanceOut(BaseModel):
    key: str
    label: Said
    on: bool


class FighterOut(Named):
    done: bool = Field(description="It has no turn left this round.")
    visible: list[Said]
    stances: list[StanceOut] = Field(description="For those whom this seat runs.")


class FightOut(BaseModel):
    round: int
    current: str | None = Field(description="The id of the one whose turn it is.")
    fighters: list[FighterOut] = Field(description="In the order of their first turns.")


class TrackOut(BaseModel):
    current: int
    max: int | None


class CreatureOut(Named):
    species: str
    tracks: dict[str, TrackOut]
    figures: list[Said]
    visible: list[Said]
    weapons: list[WeaponOut]
    seen_only_by: str | None = Field(description="For a phantom, the investigator who imagines it.")


class FightsInCampaign(CampaignFields):
    bestiary: list[Named] | None = keeper_only("Its species.")
    creatures: list[CreatureOut] | None = keeper_only("Those on the scene.")
    fight: FightOut | None

    @staticmethod
    def for_anyone(viewer: Viewer) -> Values:
        return {"fight": _fight(viewer)}

    @staticmethod
    def for_the_keeper(viewer: Viewer) -> Values:
        table = viewer.table
        return {"bestiary": table.all(Species), "creatures": [_creature(viewer, each) for each in table.all(Creature)]}


class FightsOnSheet(SheetFields):
    weapons: list[WeaponOut]
    armour: int
    armour_dice: str = Field(description="Rolled for each hit, in place of `armour`.")

    @staticmethod
    def read(viewer: Viewer, sheet: Investigator) -> Values:
        return {"weapons": _weapons(viewer, sheet), "armour": sheet.armour, "armour_dice": sheet.armour_dice}


def _weapons(viewer: Viewer, who: Character) -> list[Values]:
    views = weapon_views(who, viewer.perceived.owned(Weapon, who.id), viewer.seat.is_keeper)
    return [each._asdict() | {"actions": [action.key for action in each.actions]} for each in views]


def _creature(viewer: Viewer, creature: Creature) -> Values:
    return {
        "id": creature.id,
        "name": creature.name,
        "species": creature.species,
        "tracks": {track.key: TrackOut(current=track.current, max=track.most) for track in creature.tracks()},
        "figures": creature.figures(),
        "visible": [sign.text for sign in creature.signs()],
        "weapons": _weapons(viewer, creature),
        "seen_only_by": creature.figment.victim if creature.figment else None,
    }


def _fight(viewer: Viewer) -> Values | None:
    seat, truth = viewer.seat, viewer.truth
    if seat.role == "screen":
        order = public_turns(truth)
    else:
        order = turns(truth) if seat.is_keeper else known_turns(truth, seat.investigators)
    if not order:
        return None
    listed = fighter_lines(viewer.perceived, order, {})
    return {
        "round": round_of(truth, order).number,
        "current": next((rank.id for rank in listed if rank.current), None),
        "fighters": [_fighter(viewer, rank) for rank in listed],
    }


def _fighter(viewer: Viewer, rank: FighterLine) -> Values:
    runs = viewer.seat.is_keeper or rank.id in viewer.seat.investigators
    fighter = fighter_of(viewer.perceived, Fighter, rank.id) if runs else None
    stances = fighter.stances(viewer.perceived) if fighter else ()
    return rank._asdict() | {"visible": [sign.text for sign in rank.signs], "stances": stances}
