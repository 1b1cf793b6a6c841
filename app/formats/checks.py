"""Where a character's derived values disagree with their characteristics. A shifted column shows this way."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.engine.table import Table
from app.features.imports.limits import HIGHEST_PERCENTAGE
from app.features.imports.preview import KEYS, CharacterRead
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import bonus_shown
from app.rulesets.registry import RULESETS
from app.rulesets.seventh.rules import SeventhRules
from app.words import Phrase, _

# Sanity is won as well as lost, but seldom this much.
_MOST_SANITY_WON = 15


@dataclass(frozen=True, slots=True)
class Derived:
    """What the edition's own rules give. None where a characteristic is missing, or is dice."""

    hit_points: int | None
    magic_points: int | None
    sanity: int | None
    damage_bonus: str | None
    build: int | None
    dodge: int | None


def derived(who: CharacterRead) -> Derived:
    values = {key: value for key in KEYS if isinstance(value := who.characteristics.get(key), int) and value}
    has_body, has_bulk, has_power = ({*keys} <= values.keys() for keys in (("CON", "SIZ"), ("STR", "SIZ"), ("POW",)))
    rules: PercentileRules = PercentileRules.of(Table.of(RULESETS[who.ruleset]))
    sheet = rules.sheet.model_construct(characteristics=values)
    return Derived(
        hit_points=rules.hit_points(sheet) if has_body else None,
        magic_points=rules.magic_points(sheet) if has_power else None,
        sanity=rules.starting_sanity(sheet) if has_power else None,
        damage_bonus=bonus_shown(rules.damage_bonus(values)) if has_bulk else None,
        build=rules.build(values) if has_bulk and isinstance(rules, SeventhRules) else None,
        dodge=rules.skills.base("dodge", values) if "DEX" in values else None,
    )


def checked(who: CharacterRead) -> CharacterRead:
    return who.model_copy(update={"disagreements": tuple(_disagreements(who))})


def _disagreements(who: CharacterRead) -> Iterator[Phrase]:
    usual = derived(who)
    compared = (
        (_("Hit points"), who.hit_points and who.hit_points.max, usual.hit_points, _("CON and SIZ")),
        (_("Magic points"), who.magic_points and who.magic_points.max, usual.magic_points, _("POW")),
        (_("Damage bonus"), who.damage_bonus, usual.damage_bonus, _("STR and SIZ")),
        (_("Build"), who.build, usual.build, _("STR and SIZ")),
    )
    for what, theirs, ours, source in compared:
        # Books round either way, and a lone number may be what is left after a scratch.
        is_near = isinstance(theirs, int) and isinstance(ours, int) and abs(theirs - ours) <= 1 and what != _("Build")
        if theirs is not None and ours is not None and theirs != ours and not is_near:
            yield _(
                "{what}: {theirs} was read, but {ours} follows from {source}.",
                what=what,
                theirs=theirs,
                ours=ours,
                source=source,
            )
    most = HIGHEST_PERCENTAGE - who.mythos
    if who.sanity and who.sanity.current > most:
        yield _("Sanity {n} is over the {most} that Cthulhu Mythos leaves.", n=who.sanity.current, most=most)
    elif who.sanity and usual.sanity and who.sanity.current > usual.sanity + _MOST_SANITY_WON:
        yield _("Sanity {n} is far above the {start} that POW starts it at.", n=who.sanity.current, start=usual.sanity)
