"""The occupations, weapons and money of the campaign's era."""

from collections.abc import Mapping
from typing import Any, cast

from app.content import load
from app.engine.characters import Investigator
from app.engine.rules import Rules
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.fights import weapons
from app.features.fights.combat import Combat
from app.features.money.purses import Means, Wealth, in_words
from app.rulesets.percentile.creation.trades import Trade, Trades
from app.rulesets.percentile.fights.armoury import model
from app.rulesets.percentile.fights.weapon_list import PercentileArmoury
from app.rulesets.percentile.sheets.skills import CREDIT_RATING
from app.rulesets.seventh.eras import ERAS, Era
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Term

_FIGURES = load("seventh/weapons", dict[str, dict[str, Any]])
_FIGURES |= {key: figures for era in ERAS.values() for key, figures in era.own_weapons.items()}
MODELS = {key: model(figures) for key, figures in _FIGURES.items()}


def _era(rules: Rules) -> Era:
    return cast("SeventhRules", rules).era


class EraTrades(Trades):
    def shipped(self, rules: Rules) -> Mapping[str, Trade]:
        return _era(rules).occupations or self.trades

    def names(self, rules: Rules) -> tuple[Term, Term]:
        era, (given, family) = _era(rules), super().names(rules)
        return era.given_names or given, era.family_names or family


class EraArmoury(PercentileArmoury):
    def shipped(self, rules: Rules) -> Mapping[str, weapons.Weapon]:
        era, models, known = _era(rules), rules.part(Combat).models, cast("SeventhRules", rules).shipped_skills
        offered = {key: models[key] for key in (*era.weapons, *era.own_weapons)}
        return {key: each.but(skill=known.stand_in(each.skill)) for key, each in offered.items()}


class EraWealth(Wealth):
    def means(self, table: Table, who: Investigator) -> Means:
        assert isinstance(who, Sheet)
        money, language = _era(table.rules).money, table.the(Setup).language
        due = money.due(who.skill(who.rules.skills.stand_in(CREDIT_RATING)))
        assets, spending = (
            each if isinstance(each, str) else in_words(each, money.currency, language) if each else ""
            for each in (due.assets, due.spending)
        )
        return Means(due.cash, money.currency, spending, assets)
