"""The tomes and spells that come with Lucid."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.content import load
from app.engine.play import Play
from app.engine.setup import Setup
from app.features.books.library import Spell, Tome, find_spell
from app.features.books.writing import AddTome
from app.features.demo.ready_made import in_language
from app.rulesets.percentile.books.spells import AddPercentileSpell

_STOCK = load("percentile/books", dict[str, dict[str, dict[str, Any]]])
SPELLS, TOMES = _STOCK["spells"], _STOCK["tomes"]


def stock(play: Play, tomes: Sequence[Mapping[str, object]], power: str) -> Sequence[Tome]:
    """Add those that the library lacks, with the edition's own figures for each tome and its costs in POW."""
    language, commands = play.table.the(Setup).language, play.table.ruleset.commands
    for key, spell in SPELLS.items():
        fields = in_language({**spell, "power": power if key == "mislay_a_name" else "0"}, language)
        if not find_spell(play.table, Spell, (command := AddPercentileSpell.model_validate(fields)).name):
            command.apply(play)
    titles, added = {each.title for each in play.table.all(Tome)}, []
    for tome, figures in zip(TOMES.values(), tomes, strict=True):
        spells = [SPELLS[key]["name"] for key in tome.get("spells", ())]
        write = commands["add_tome"].model_validate(in_language({**tome, "spells": spells, **figures}, language))
        if isinstance(write, AddTome) and write.title not in titles and (made := write.apply(play)):
            added.append(play.get(Tome, made.id))
    return added
