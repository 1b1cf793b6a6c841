"""An occupation in a percentile edition's terms, and the list of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from app.content import load
from app.engine.cells import names_in, number_in
from app.engine.rules import Rules
from app.features.creation.occupations import KIT, LINE, Occupation, Occupations, shared_occupations
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, characteristic_named
from app.rulesets.percentile.sheets.skill_list import check_skills, skill_in_a_list
from app.words import Term, _

OCCUPATION_SKILLS = 8
_CREDIT = _("usual Credit Rating")


@dataclass(frozen=True, slots=True, kw_only=True)
class Trade(Occupation):
    skills: tuple[str, ...] = ()
    # Their keys differ with the campaign's language.
    specialisations: tuple[Term, ...] = ()
    # Its essential skills, or groups of them. By default, its first two skills.
    mainstays: tuple[str, ...] = ()
    # The characteristic that it leans on.
    forte: Key = "EDU"
    usual_credit: int = 25


def trades_of(edition: str) -> dict[str, Trade]:
    return shared_occupations(Trade, load(f"{edition}/occupations", dict[str, dict[str, Any]]))


def characteristic_in(cell: str) -> Key:
    if (key := characteristic_named(cell)) is None:
        choices = tuple(CHARACTERISTICS.values())
        raise Refusal(Code.INVALID, _("“{name}” is not one of: {choices}.", name=cell, choices=choices))
    return key


@dataclass(frozen=True)
class Trades(Occupations[Trade]):
    trades: Mapping[str, Trade]

    columns = (_("skills, with commas between"), _CREDIT, _("main characteristic"), LINE, KIT)
    example = _(
        "Lighthouse keeper; Mechanical Repair, Navigate, Spot Hidden, Swim; 15; CON; Keeps the lamp lit; Oil can"
    )

    def shipped(self, rules: Rules) -> Mapping[str, Trade]:
        return self.trades

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Trade | None) -> Trade:
        (skills, credit, forte, line, kit), trade = cells, old or Trade(name=name)
        if skills or not old:
            keys = tuple(skill_in_a_list(cast("PercentileRules", rules).skills, each) for each in names_in(skills))
            if not 1 <= len(keys) <= OCCUPATION_SKILLS:
                reason = _("Choose from 1 to {most} skills for the occupation.", most=OCCUPATION_SKILLS)
                raise Refusal(Code.INVALID, reason)
            trade = replace(trade, skills=keys, specialisations=(), mainstays=())
        return replace(
            trade,
            name=name,
            usual_credit=number_in(credit, _CREDIT, 0, 99, trade.usual_credit),
            forte=characteristic_in(forte) if forte else trade.forte,
            line=line or trade.line,
            kit=names_in(kit) or trade.kit,
        )

    def check(self, rules: Rules, entry: Trade, cells: Sequence[str]) -> None:
        check_skills(cast("PercentileRules", rules).skills, entry.skills)
