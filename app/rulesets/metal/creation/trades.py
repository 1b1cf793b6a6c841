"""An occupation in Métal's terms, and the list of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.content import load
from app.engine.cells import names_in
from app.engine.rules import Rules
from app.features.creation.occupations import KIT, LINE, Occupation, Occupations, shared_occupations
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.sheets.skills import SKILLS, MetalSkills, check_skills, skill_key
from app.words import Term, _

# The dice of its skills, for a random investigator.
TRADE_SCORES = (4, 3, 3, 2)


@dataclass(frozen=True, slots=True, kw_only=True)
class Trade(Occupation):
    # From the best down.
    skills: tuple[str, ...] = ()
    aspect: Term | str = ""


@dataclass(frozen=True, slots=True)
class _Picks:
    trades: dict[str, dict[str, Any]]
    gifts: tuple[Term, ...]
    flaws: tuple[Term, ...]


PICKS = load("metal/occupations", _Picks)
_TRADES = shared_occupations(Trade, PICKS.trades)


class MetalTrades(Occupations[Trade]):
    columns = (_("skills from the best down, with commas between"), _("aspect"), LINE, KIT)
    example = _("Lighthouse keeper; Sailor, Tinkerer, Athlete; Night watches; Keeps the lamp lit; Oil can")

    def shipped(self, rules: Rules) -> Mapping[str, Trade]:
        return _TRADES

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Trade | None) -> Trade:
        (skills, aspect, line, kit), trade = cells, old or Trade(name=name)
        known = {**SKILLS, **MetalSkills().entries(rules)}
        keys = tuple(dict.fromkeys(skill_key(known, each) or each for each in names_in(skills))) or trade.skills
        if not 1 <= len(keys) <= len(TRADE_SCORES):
            raise Refusal(Code.INVALID, _("Choose from 1 to {most} skills for the occupation.", most=len(TRADE_SCORES)))
        given = {"aspect": aspect, "line": line, "kit": names_in(kit)}
        changed: dict[str, Any] = {field: value for field, value in given.items() if value}
        return replace(trade, name=name, skills=keys, **changed)

    def check(self, rules: Rules, entry: Trade, cells: Sequence[str]) -> None:
        check_skills(rules, entry.skills)
