"""The screen that everyone can see. It holds only what every player knows."""

from app.engine.clock import Clock
from app.engine.journal import EVERYONE, Journal, Line
from app.engine.perception import perceive
from app.engine.setup import Setup
from app.engine.table import Table
from app.features.handouts.handouts import Copy, Handout, HandoutReceived
from app.features.presence.whereabouts import is_split, present
from app.views.fights import fallen_last, public_turns, round_of
from app.views.handouts import HandoutView, handout_view
from app.views.journal import passage_regions
from app.views.party import face_for
from app.views.regions import Region, Screen, single_region

LINES_SHOWN = 24


def current_handout(table: Table, journal: Journal) -> HandoutView | None:
    """The last that all who are present have been shown, and all read alike. A split party has none."""
    held = [] if is_split(table) else [_when_shown(table, journal, each.id) for each in present(table)]
    common = [id for id in held[0] if all(id in theirs for theirs in held)] if held else []
    id = max(common, key=lambda id: min(theirs[id] for theirs in held), default=None)
    return handout_view(table, id, table.get(Handout, id)) if id else None


def _when_shown(table: Table, journal: Journal, who: str) -> dict[str, tuple[int, int]]:
    """By handout. One shown again keeps its copy, so only the journal knows."""
    shown = {
        line.fact.handout_copy: line.order for line in journal.get(who, ()) if isinstance(line.fact, HandoutReceived)
    }
    return {copy.handout: (shown.get(copy.id, -1), copy.rank) for copy in perceive(table, [who]).owned(Copy, who)}


def public_lines(table: Table, journal: Journal) -> list[Line]:
    """Without what happened before someone came, or came back."""
    known = [{line.id for line in journal.get(each.id, ())} for each in present(table)]
    return [line for line in journal.get(EVERYONE, ())[-LINES_SHOWN:] if all(line.id in theirs for theirs in known)]


def shared_screen(truth: Table, journal: Journal) -> Screen:
    table, handout = perceive(truth, []), current_handout(truth, journal)
    order = public_turns(table)
    fight = (round_of(table, order), fallen_last(table, order)) if order else None
    return {
        **single_region("date", "player/date.html", (table.the(Setup).name, table.the(Clock).now)),
        "party": [Region(f"face-{each.id}", "player/face.html", face_for(table, each, ())) for each in present(table)],
        "order": [Region("order-region", "shared_screen/order.html", fight)] if fight else [],
        "handout": [Region(f"handout-{handout.id}", "shared_screen/handout.html", handout)] if handout else [],
        "journal": passage_regions(table, public_lines(table, journal)),
    }
