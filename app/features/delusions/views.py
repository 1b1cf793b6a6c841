"""Delusions as the keeper sees them, and ideas for more."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.seats import is_taken, seat_of
from app.engine.setup import Setup
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.afflictions.afflictions import Affliction
from app.features.afflictions.lore import LORE
from app.features.backstory.backstory import HEADINGS, Entry
from app.features.delusions.delusion import Delusion, Kind, State
from app.features.delusions.ideas import IDEAS
from app.features.delusions.reality import Doubt, RealityRules
from app.words import Phrase, Words, _


class DelusionView(NamedTuple):
    id: str
    kind: Kind
    state: State
    claim: Phrase
    truth: str


class Suggestion(NamedTuple):
    kind: Kind
    text: str
    truth: str
    # The phobia, mania or backstory that it plays on.
    because: Words | None


def delusions(table: Table, investigator: str) -> tuple[DelusionView, ...]:
    """Active ones first, then drafts, then those that have faded."""
    return tuple(
        DelusionView(each.id, each.lie.kind, each.state, each.lie.claim(), each.truth)
        for state in ("active", "draft", "faded")
        for each in table.owned(Delusion, investigator)
        if each.state == state
    )


def suggestions(table: Table, investigator: str) -> list[Suggestion]:
    """In the campaign's language: first from their afflictions, then from their backstory, then the rest."""
    setup, entries = table.the(Setup), table.owned(Entry, investigator)
    held = {each.key for each in table.owned(Affliction, investigator)}
    ranked: list[tuple[int, Suggestion]] = []
    for idea in IDEAS:
        text, truth = idea.text.said(setup.language), idea.truth.said(setup.language)
        if key := next((key for key in idea.afflictions if key in held), None):
            ranked.append((0, Suggestion(idea.kind, text, truth, LORE[key].name)))
        elif idea.heading:
            for entry in (each for each in entries if each.heading == idea.heading):
                because = _("{name}: {text}", name=HEADINGS[entry.heading], text=entry.text[:200])
                ranked.append((1, Suggestion(idea.kind, text, truth, because)))
        elif not set(idea.afflictions) & set(setup.struck):
            ranked.append((3 if idea.afflictions else 2, Suggestion(idea.kind, text, truth, None)))
    return [suggestion for _rank, suggestion in sorted(ranked, key=lambda pair: pair[0])]


def delusion_slots(viewer: Viewer) -> Screen:
    views = delusions(viewer.table, viewer.sheet.id)
    return {"delusions": [Region(f"delusion-{each.id}", "delusions/delusion.html", each) for each in views]}


def victims_slot(viewer: Viewer) -> Screen:
    """Those who are insane or have been lied to. Until there is one, the other tabs hide their switch for lying."""
    deluded = {each.owner for each in viewer.table.all(Delusion)}
    victims = tuple(
        (each.id, each.name) for each in viewer.table.all(Investigator) if each.insane or each.id in deluded
    )
    return single_region("victims", "delusions/victims.html", victims)


def doubt_slot(viewer: Viewer) -> Screen:
    doubting = any(isinstance(each.step, Doubt) for each in viewer.perceived.owned(Waiting, viewer.who))
    return single_region("doubt", "delusions/doubt.html", doubting)


def spoken_dialog(viewer: Viewer) -> Context:
    ideas = suggestions(viewer.table, viewer.sheet.id)
    chosen = next((each for place, each in enumerate(ideas) if str(place) == viewer.asked.get("idea")), None)
    return {"sheet": viewer.sheet, "ideas": ideas, "chosen": chosen}


def doubt_dialog(viewer: Viewer) -> Context:
    return {"sheet": viewer.sheet, "costs": RealityRules.of(viewer.table).costs}


def eyes_dialog(viewer: Viewer) -> Context:
    """The keeper may play the phone of an investigator whom no player has taken, and only watch the others."""
    table, sheet = viewer.table, viewer.sheet
    seat = seat_of(table, sheet.id)
    is_free = seat and seat.investigators == (sheet.id,) and not is_taken(table, seat)
    return {"sheet": sheet, "token": seat.token if seat and is_free else None}
