"""The era and the house rules of a 7th-edition campaign."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.models.fields import WHOLE
from app.engine.options import OR_NONE, Rule
from app.engine.setup import Setup
from app.engine.table import Table
from app.rulesets.seventh.eras import ERAS, EraKey
from app.rulesets.seventh.pulp.options import PulpOptions
from app.rulesets.seventh.rolls.criticals import CRITICAL_RULES, CriticalRule
from app.words import _

_CUSTOM = ("criticals", "custom")
Limit = Annotated[Annotated[int, Field(ge=1, le=99), WHOLE] | None, OR_NONE]


class SeventhOptions(PulpOptions, tag="seventh.options"):
    era: Annotated[EraKey, Rule(_("Era"), {key: each.name for key, each in ERAS.items()}, heading=None)] = "twenties"
    criticals: Annotated[CriticalRule, Rule(_("Criticals and fumbles are"), {**CRITICAL_RULES})] = "book"
    critical_up_to: Annotated[
        int, Field(ge=1, le=10), WHOLE, Rule(_("A critical is a roll up to"), only_with=_CUSTOM)
    ] = 1
    fumble_from: Annotated[int, Field(ge=90, le=100), WHOLE, Rule(_("A fumble is a roll from"), only_with=_CUSTOM)] = (
        100
    )
    spend_luck: Annotated[bool, Rule(_("Luck can be spent to lower a roll"))] = True
    luck_limit: Annotated[Limit, Rule(_("The most Luck that one roll can take"), only_with=("spend_luck", True))] = None
    luck_recovery: Annotated[bool, Rule(_("Luck can improve in a development phase"))] = True
    pushes: Annotated[
        Literal["free", "approved"],
        Rule(_("A failed roll is pushed"), {"free": _("at will"), "approved": _("once the keeper allows it")}),
    ] = "free"
    hidden_difficulty: Annotated[bool, Rule(_("Players roll without being told the difficulty"))] = False
    initiative: Annotated[
        Literal["dex", "rolled"],
        Rule(_("The order of a fight goes by"), {"dex": _("DEX"), "rolled": _("a DEX roll as it begins")}),
    ] = "dex"
    ammunition: Annotated[bool, Rule(_("Ammunition is counted"))] = True
    shotgun_spread: Annotated[bool, Rule(_("A shotgun loses damage with range, but is no harder to hit with"))] = False
    hardening: Annotated[bool, Rule(_("Once Mythos has passed Sanity, losses are halved"))] = False
    involuntary_action: Annotated[
        Literal["failed_roll", "any_loss"],
        Rule(
            _("An involuntary action follows"),
            {"failed_roll": _("a failed Sanity roll"), "any_loss": _("any loss of Sanity")},
        ),
    ] = "failed_roll"
    starting_skill_limit: Annotated[Limit, Rule(_("The highest skill of a new investigator"))] = None


def options(table: Table) -> SeventhOptions:
    chosen = table.the(Setup).options
    assert isinstance(chosen, SeventhOptions)
    return chosen
