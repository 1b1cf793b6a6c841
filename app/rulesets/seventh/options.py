"""The house rules of a 7th-edition campaign."""

from typing import Literal

from app.engine.setup import Options, Setup
from app.engine.table import Table


class SeventhOptions(Options, tag="seventh.options"):
    spend_luck: bool = True
    involuntary_action: Literal["failed_roll", "any_loss"] = "failed_roll"
    hardening: bool = False
    luck_recovery: bool = True


def options(table: Table) -> SeventhOptions:
    chosen = table.the(Setup).options
    assert isinstance(chosen, SeventhOptions)
    return chosen
