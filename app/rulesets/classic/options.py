"""The house rules of a 5.5 campaign."""

from app.engine.setup import Options, Setup
from app.engine.table import Table


class ClassicOptions(Options, tag="classic.options"):
    hit_locations: bool = False


def options(table: Table) -> ClassicOptions:
    chosen = table.the(Setup).options
    assert isinstance(chosen, ClassicOptions)
    return chosen
