"""The keeper's dashboard: the truth about everyone."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from app.engine.characters import Investigator, Sign, Track
from app.engine.clock import Clock, span
from app.engine.journal import KEEPER, Journal
from app.engine.perception import perceive
from app.engine.seats import Seat, is_taken, seat_of
from app.engine.setup import Setup
from app.engine.table import Table
from app.engine.undo.commands import LatestUndo
from app.features.downtime.downtime import Downtime
from app.features.fights.creatures import Creature
from app.features.horrors.horrors import RecentHorror
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import Whereabouts, groups, party, present, whereabouts
from app.features.seating.knocks import Knock, seat_asked_for
from app.features.sheets.display import SheetDisplay
from app.views.books import StudyView, studies_of, study_decisions
from app.views.delusions import DelusionView, delusions
from app.views.fights import tracker
from app.views.handouts import notices, numbered_titles
from app.views.memo import Memo
from app.views.party import loan_signs, purse_screen
from app.views.prompts import keeper_prompts
from app.views.regions import Region, Screen, single_region
from app.views.run_sheet import scene_screen
from app.views.sheet import AfflictionView, afflictions, portrait_of, sheet_screen

# The forms of the act bar that choose among the party, and whether they start with everyone chosen.
GROUP_ACTS = {
    "horror": True,
    "roll": True,
    "whisper": False,
    "handout": True,
    "spoken": False,
    "downtime": True,
    "fight": False,
    "scene": True,
}


class ClockView(NamedTuple):
    now: datetime
    round: int


class Card(NamedTuple):
    id: str
    name: str
    occupation: str
    portrait: str | None
    tracks: tuple[Track, ...]
    signs: tuple[Sign, ...]
    # The tracks that read otherwise on the player's screen.
    believed: tuple[Track, ...]
    afflictions: tuple[AfflictionView, ...]
    delusions: tuple[DelusionView, ...]
    studies: tuple[StudyView, ...]
    lucid: bool
    insane: bool
    out_of_play: bool
    taken: bool
    fallen: bool
    away: bool
    on_paper: bool
    connected: bool = False


class Heading(NamedTuple):
    # 0 for those who are away.
    number: int
    ids: tuple[str, ...]


class KnockView(NamedTuple):
    id: str
    name: str
    code: str
    # Another browser holds the seat.
    taken: bool


class Pick(NamedTuple):
    id: str
    name: str
    chosen: bool
    is_creature: bool = False


class SeatView(NamedTuple):
    id: str
    token: str | None
    investigators: tuple[Pick, ...]
    taken: bool


def keeper_screen(table: Table, journal: Journal, connected: Collection[str], shown: str | None, memo: Memo) -> Screen:
    clock, prompts = table.the(Clock), keeper_prompts(table)
    here, on_paper = present(table), [each.owner or "" for each in table.all(Whereabouts) if each.on_paper]
    titles = numbered_titles(table)
    slow = sum(each.is_roll for each in prompts)
    screen = {
        **single_region("title", "keeper/title.html", table.the(Setup).name),
        **single_region("clock", "keeper/clock.html", ClockView(clock.now, clock.round)),
        **single_region("slow", "keeper/slow.html", slow),
        **single_region("recent", "keeper/recent.html", tuple(reversed(table.all(RecentHorror)))),
        **single_region("redo", "keeper/redo.html", next((each.label(table) for each in table.all(LatestUndo)), None)),
        **single_region("folder", "keeper/folder.html", titles),
        **single_region("originals", "keeper/originals.html", titles),
        **scene_screen(table),
        "queue": [
            *(Region(f"knock-{each.id}", "party/knock.html", _knock(table, each)) for each in table.all(Knock)),
            *(Region(f"message-{each.id}", "keeper/message.html", each) for each in notices(table, None)),
            *(Region(f"prompt-{each.prompt.id}", "keeper/prompt.html", each) for each in prompts),
            *(Region(f"note-{each.id}", "party/note.html", each) for each in notices(table, on_paper)),
            *(Region(f"decision-{each.study.id}", "books/decision.html", each) for each in study_decisions(table)),
            *(
                Region("downtime", "keeper/downtime.html", span(d.end - clock.minute) if d.end > clock.minute else None)
                for d in table.all(Downtime)
            ),
        ],
        "journal": memo.passages.of(table, journal.get(KEEPER, ())),
    }
    for name, value in table.ruleset.dashboard(table).items():
        screen |= single_region(name, f"{table.ruleset.key}/{name}.html", value)
    chosen = [Pick(each.id, each.name, not each.unable()) for each in here]
    unchosen = [Pick(each.id, each.name, False) for each in here]
    creatures = [Pick(each.id, each.name, False, is_creature=True) for each in table.all(Creature)]
    for act, everyone in GROUP_ACTS.items():
        picks = [*(chosen if everyone else unchosen), *(creatures if act == "fight" else ())]
        screen[f"who-{act}"] = [Region(f"who-{act}-{each.id}", "keeper/pick.html", each) for each in picks]
    if sheet := table.find(Investigator, shown):
        screen["delusions"] = [
            Region(f"delusion-{d.id}", "keeper/delusion.html", d) for d in delusions(table, sheet.id)
        ]
        signs = (*SheetDisplay.of(table).keeper_signs(sheet, table), *loan_signs(table, sheet.id))
        return screen | dict(sheet_screen(table, sheet, signs, keeper=True)) | dict(purse_screen(table, sheet.id))
    return screen | {**tracker(table), "party": _party(table, connected, memo)}


def _knock(table: Table, knock: Knock) -> KnockView:
    name, seat = table.get(Investigator, knock.investigator).name, seat_asked_for(table, knock)
    return KnockView(knock.id, name, knock.code, taken=seat is not None and is_taken(table, seat))


def _party(table: Table, connected: Collection[str], memo: Memo) -> list[Region]:
    """Headings appear only once they have something to set apart."""
    together = groups(table)
    away = [each for each in party(table) if whereabouts(table, each.id).away]
    online = {id for seat in table.all(Seat) if seat.id in connected for id in seat.investigators}
    regions = []
    for number, members in (*enumerate(together, 1), (0, away)):
        if members and (len(together) > 1 or not number):
            heading = Heading(number, tuple(each.id for each in members))
            regions.append(Region(f"group-{number}", "party/group.html", heading))
        for sheet in members:
            card = memo.of(_card, table, sheet)
            card = card._replace(connected=sheet.id in online, signs=card.signs + loan_signs(table, sheet.id))
            regions.append(Region(f"card-{sheet.id}", "keeper/card.html", card))
    return regions


def _card(table: Table, sheet: Investigator) -> Card:
    seat, tracks = seat_of(table, sheet.id), tuple(sheet.tracks())
    believed = perceive(table, [sheet.id]).get(Investigator, sheet.id)
    return Card(
        sheet.id,
        sheet.name,
        sheet.occupation,
        portrait_of(table, sheet),
        tracks,
        tuple(SheetDisplay.of(table).keeper_signs(sheet, table)),
        () if believed is sheet else tuple(each for each in believed.tracks() if each not in tracks),
        afflictions(table, sheet.id),
        delusions(table, sheet.id),
        tuple(each for each in studies_of(table, sheet.id) if each.state == "under_way"),
        sheet.lucid and sheet.insane,
        sheet.insane,
        sheet.unable() is not None,
        seat is not None and is_taken(table, seat),
        has_fallen(sheet),
        whereabouts(table, sheet.id).away,
        whereabouts(table, sheet.id).on_paper,
    )


def player_seats(table: Table) -> list[SeatView]:
    """But for those that nobody holds and that run nobody, left over from an undo."""
    seats = [
        SeatView(seat.id, seat.token, tuple(Pick(e.id, e.name, True) for e in seat.runs(table)), is_taken(table, seat))
        for seat in table.all(Seat)
        if seat.role == "player"
    ]
    return [seat for seat in seats if seat.investigators or seat.taken]
