"""What a feature declares, once, for all shared code to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.commands import Command
from app.engine.rules import Part
from app.engine.things import Thing


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A ruleset's own additions are declared in the same way."""

    # One kind for each table of the database.
    things: Sequence[type[Thing]] = ()
    commands: Sequence[type[Command]] = ()
    # What it supplies to the engine or to other features.
    parts: Sequence[Part] = ()
    # What every ruleset must supply: its side of this feature, and commands that are sent by their type.
    needs_parts: Sequence[type[Part]] = ()
    needs_commands: Sequence[str] = ()
