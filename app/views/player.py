"""A player's screen. It is built from the table as they perceive it, and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.journal import Journal, Line
from app.engine.perception import perceive
from app.engine.seats import Seat
from app.engine.setup import Setup
from app.engine.steps import Waiting
from app.engine.table import Table
from app.features.clues.clues import clues_for
from app.features.delusions.reality import Doubt
from app.features.fights.creatures import Creature
from app.features.notes.notes import Notes
from app.features.presence.fallen import Epitaph
from app.features.presence.whereabouts import party
from app.features.seating.seating import unplayed
from app.features.sheets.display import SheetDisplay
from app.views.fights import player_fight
from app.views.handouts import notices
from app.views.journal import lines_for, passage_regions
from app.views.memo import Memo
from app.views.party import bereavement, clue_regions, clue_views, face_for, purse_screen
from app.views.prompts import player_prompts
from app.views.regions import Region, Screen, single_region
from app.views.sheet import Face, face, sheet_screen


class Candidate(NamedTuple):
    face: Face
    free: bool


def notes_of(table: Table, seat: Seat) -> str:
    return next((notes.text for notes in table.owned(Notes, seat.id)), "")


def player_screen(
    truth: Table, journal: Journal, seat: Seat, shown: str | None, memo: Memo, watched: bool = False
) -> Screen:
    """Watched by the keeper, it lacks only the private notes."""
    table = perceive(truth, seat.investigators)
    if (sheet := table.find(Investigator, shown)) is None:
        return {}
    mine = seat.runs(table)
    ids = [each.id for each in mine]
    lines = lines_for(journal, ids)
    fight = player_fight(truth, table, ids, sheet.id)
    others = [face_for(table, each, ids) for each in party(table) if each.id not in ids]
    bereft = bereavement(table, seat)
    return {
        **memo.of(_own_sheet, table, sheet),
        **single_region("date", "player/date.html", (table.the(Setup).name, table.the(Clock).now)),
        **single_region("mine", "player/mine.html", tuple(face(table, each) for each in mine) if len(mine) > 1 else ()),
        **single_region("notes", "sheet/notes.html", "" if watched else notes_of(table, seat)),
        **single_region("doubt", "player/doubt.html", _doubting(table, sheet)),
        "notices": _notices(table, ids),
        "prompts": [Region(f"prompt-{each.id}", "player/prompt.html", each) for each in player_prompts(table, ids)],
        "turn": [Region("turn-region", "fights/turn.html", fight)] if fight else [],
        "bereavement": [Region("bereavement", "party/bereavement.html", bereft)] if bereft else [],
        "clues": clue_regions(clue_views(table, clues_for(table, ids), ids)),
        **single_region("memorial", "player/memorial.html", len(table.all(Epitaph))),
        "latest": _latest(table, lines, ids),
        "party": [Region(f"face-{each.id}", "player/face.html", each) for each in others],
        "journal": memo.passages.of(table, lines),
    }


def _own_sheet(table: Table, sheet: Investigator) -> Screen:
    return {**sheet_screen(table, sheet, SheetDisplay.of(table).own_signs(sheet)), **purse_screen(table, sheet.id)}


def _doubting(table: Table, sheet: Investigator) -> bool:
    return any(isinstance(each.step, Doubt) for each in table.owned(Waiting, sheet.id))


def _notices(table: Table, mine: list[str]) -> list[Region]:
    """Whispers first: they are short, and cannot wait for a letter to be read."""
    views = sorted(notices(table, mine), key=lambda each: each.fact.notice != "whisper")
    return [Region(f"notice-{each.id}", f"notices/{each.fact.notice}.html", each) for each in views]


def _latest(table: Table, lines: Sequence[Line], mine: list[str]) -> list[Region]:
    """What last happened to the player's own investigators, but for what a notice has told them."""
    own = [line for line in lines if line.about in mine]
    noticed = {line.action for line in own if line.fact.notice}
    action = next((line.action for line in reversed(own) if line.action not in noticed), None)
    whole = [line for line in lines if line.action == action]
    # With what a creature did to them, or suffered at their hands.
    last = [line for line in whole if line.about in mine or table.find(Creature, line.about)]
    # Named like its passage in the journal, by whose place the page tells whether it is new.
    return [each._replace(id=f"latest-{whole[-1].id}") for each in passage_regions(table, last)]


def candidates(table: Table) -> list[Candidate]:
    """Anybody may hold the invitation, so it tells nothing of how they fare."""
    free = unplayed(table)
    return [Candidate(face(table, each)._replace(signs=()), each in free) for each in party(table)]


def invitation_screen(table: Table) -> Screen:
    regions = [Region(f"candidate-{each.face.id}", "join/candidate.html", each) for each in candidates(table)]
    return {"candidates": regions}
