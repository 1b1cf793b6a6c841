"""The house rules of a 5.5 campaign."""

from typing import Annotated

from app.engine.options import Options, Rule
from app.engine.setup import Setup
from app.engine.table import Table
from app.words import _


class ClassicOptions(Options, tag="classic.options"):
    hit_locations: Annotated[bool, Rule(_("Wounds have hit locations"), heading=None)] = False


def options(table: Table) -> ClassicOptions:
    chosen = table.the(Setup).options
    assert isinstance(chosen, ClassicOptions)
    return chosen
