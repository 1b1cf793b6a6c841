"""A Métal sheet as the pages show it, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.engine.characters import Insanity, Sign
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Screen, Viewer, single_region
from app.rulesets.metal.horrors.events import events
from app.rulesets.metal.horrors.tension import STATES
from app.rulesets.metal.rolls.aspects import own_assets
from app.rulesets.metal.sheets.sheet import COUNTERS, Sheet
from app.rulesets.metal.sheets.skills import MYTHOS, MetalSkills
from app.words import Term, _


@dataclass(frozen=True, slots=True)
class CounterRow:
    key: str
    name: Term
    xp: int
    effective_xp: int
    score: int
    boxes: int
    bands: tuple[int, int]
    thresholds: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SkillRow:
    key: str
    name: Term | str
    covers: Term | str
    xp: int
    score: int


def counter_rows(sheet: Sheet) -> tuple[CounterRow, ...]:
    rows = []
    for key, name in COUNTERS.items():
        counter, effective = sheet.counter(key), sheet.effective_xp(key)
        rows.append(
            CounterRow(
                key=key,
                name=name,
                xp=counter.xp,
                effective_xp=effective,
                score=sheet.score(effective),
                boxes=counter.boxes,
                bands=sheet.bands(key),
                thresholds=sheet.rules.thresholds,
            )
        )
    return tuple(rows)


def blocks(sheet: Sheet) -> Mapping[str, object]:
    aspects = tuple(zip(own_assets(sheet), (each.xp for each in sheet.aspects), strict=True))
    return {
        "counters": counter_rows(sheet),
        "aspects": aspects,
        "traits": aspects,
        "skills": tuple(
            SkillRow(key, skill.name, skill.covers, sheet.xp(key), sheet.score(sheet.xp(key)))
            for key, skill in sheet.shown_skills().items()
        ),
    }


def suggestion_slots(viewer: Viewer) -> Screen:
    """What the keeper's forms suggest."""
    return {
        **single_region("events", "horrors/events.html", events(viewer.table)),
        **single_region("own_skills", "rolls/own_skills.html", MetalSkills().entries(viewer.table.rules)),
    }


def events_dialog(viewer: Viewer) -> Context:
    return {"events": events(viewer.table)}


def public_signs(sheet: Sheet) -> Sequence[Sign]:
    return [*sheet.signs(), *([Sign(STATES["permanent"], "mad")] if sheet.insanity == "permanent" else [])]


def own_signs(sheet: Sheet) -> Sequence[Sign]:
    return _signs(sheet, sheet.known_insanity(sheet.rules))


def _signs(sheet: Sheet, insanity: Insanity) -> Sequence[Sign]:
    state = [Sign(STATES[insanity], "mad")] if insanity != "none" else []
    return [*sheet.signs(), *state, Sign(_("Threshold {threshold}", threshold=sheet.threshold), "quiet")]


def keeper_signs(sheet: Sheet, table: Table) -> Sequence[Sign]:
    mythos = [Sign(_("Mythos {points}", points=sheet.xp(MYTHOS)), "quiet")] if sheet.xp(MYTHOS) else []
    spent = sum(sheet.xp(key) for key in sheet.shown_skills()) + sum(each.xp for each in sheet.aspects if not each.flaw)
    return [*_signs(sheet, sheet.insanity), *mythos, Sign(_("{xp} XP in all", xp=spent), "quiet")]
