"""Vehicles, and the list of them that a keeper can change."""

from collections.abc import Mapping, Sequence
from typing import cast

from app.content import load
from app.engine.cells import number_in
from app.engine.lists import GameList, key_named
from app.engine.models.tagged import Frozen
from app.engine.rules import Rules
from app.engine.table import Table
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.moves import FASTEST
from app.rulesets.percentile.sheets.skill_list import check_skills, skill_in_a_list
from app.rulesets.seventh.rules import SeventhRules
from app.words import Term, Words, _, term

DRIVING = "drive_auto"
FASTER_MOTORS = 1930
MOST_BUILD = 99
_MOVE, _BUILD, _ARMOUR, _SEATS = _("Move"), _("Build"), _("Armour"), _("seats")


class Vehicle(Frozen):
    name: Term | str
    move: int
    # It also serves as its hit points. A bicycle's is 0.5.
    build: int | float
    armour: int = 0
    carries: int = 1
    skill: str = DRIVING
    # The tyres that have not burst.
    tyres: int = 0
    motor: bool = False
    since: int = 0

    lost: int = 0
    # The damage to the tyre that will burst next.
    punctured: int = 0
    # It has crashed, and not moved since.
    stalled: bool = False

    @property
    def build_left(self) -> int | float:
        return max(0, self.build - self.lost)

    @property
    def is_impaired(self) -> bool:
        return 2 * self.build_left <= self.build

    @property
    def ramming_dice(self) -> str:
        return f"{int(self.build_left)}D10" if self.build_left >= 1 else "1D3"


def build_shown(build: float) -> str:
    return "½" if 0 < build < 1 else str(int(build))


SHIPPED = load("seventh/vehicles", dict[str, Vehicle])


class Vehicles(GameList[Vehicle]):
    key, title = "vehicles", term("Vehicles")
    columns = (_MOVE, _BUILD, _ARMOUR, _SEATS, _("skill"))
    example = _("Omnibus; 10; 8; 1; 30\nCamel; 10; 4; 0; 1; Ride")

    def shipped(self, rules: Rules) -> Mapping[str, Vehicle]:
        year = rules.first_evening.year
        return {
            key: each.but(move=each.move * 4 // 5) if each.motor and year < FASTER_MOTORS else each
            for key, each in SHIPPED.items()
            if each.since <= year
        }

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Vehicle | None) -> Vehicle:
        move, build, armour, seats, skill = cells
        if not (old or (move and build)):
            raise Refusal(Code.INVALID, _("A new vehicle needs its Move and its Build."))
        usual = old or Vehicle(name=name, move=0, build=0, tyres=0 if skill else 4)
        return usual.but(
            name=name,
            move=number_in(move, _MOVE, 1, FASTEST, usual.move),
            build=0.5 if build in ("½", "1/2") else number_in(build, _BUILD, 1, MOST_BUILD) if build else usual.build,
            armour=number_in(armour, _ARMOUR, 0, 99, usual.armour),
            carries=number_in(seats, _SEATS, 1, 999, usual.carries),
            skill=skill_in_a_list(cast("SeventhRules", rules).skills, skill) if skill else usual.skill,
        )

    def check(self, rules: Rules, entry: Vehicle, cells: Sequence[str]) -> None:
        check_skills(cast("SeventhRules", rules).skills, [entry.skill] if cells[-1] else [])

    def about(self, rules: Rules, entry: Vehicle) -> Words:
        return _("Move {move} · Build {build}", move=entry.move, build=build_shown(entry.build))


def vehicle_named(table: Table, name: str, field: str) -> Vehicle:
    offered = Vehicles.of(table).entries(table.rules)
    if (key := key_named(offered, name)) is None:
        raise NotFound(_("This campaign has no vehicle called “{name}”.", name=name), field=field)
    return offered[key]
