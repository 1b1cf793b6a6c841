"""The forms that open over a page. They are not live, so no update can eat what is typed in them."""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.engine.clock import Clock
from app.engine.commands import ANYONE, KEEPER_ONLY, KEEPER_OR_PLAYER
from app.engine.perception import as_perceived
from app.engine.seats import Role, seat_for
from app.engine.setup import Setup
from app.features.afflictions.afflictions import LISTS, offered
from app.features.books.library import Reading, Spell, Tome
from app.features.books.study import Books
from app.features.delusions.reality import RealityRules
from app.features.presence import whereabouts
from app.features.reminders.reminders import Reminder
from app.refusal import Forbidden, NotFound
from app.views.delusions import suggestions
from app.views.handouts import folder, numbered_titles
from app.views.keeper import player_seats
from app.views.sheet import face, sheet_view
from app.web.addresses import links_for
from app.web.files.images import LARGEST_UPLOAD, TOO_LARGE
from app.web.gate.visitors import settings_of
from app.web.languages import reader_locale
from app.web.pages.dialogs import fights, party, run_sheet
from app.web.pages.dialogs.visit import Context, Visit
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render, template_names
from app.web.screens import page_for
from app.words import _

router = APIRouter(prefix=SEAT, include_in_schema=False)


def _nothing(visit: Visit) -> Context:
    return {}


def _sheet(visit: Visit) -> Context:
    return {"sheet": sheet_view(visit.table, visit.investigator)}


def _whole_sheet(visit: Visit) -> Context:
    """For the keeper's eyes, so the investigator itself."""
    return {"sheet": visit.investigator}


def _party(visit: Visit) -> Context:
    return {"party": [face(visit.table, each) for each in whereabouts.party(visit.table)]}


def _links(visit: Visit) -> Context:
    return {
        "links": links_for(visit.request, visit.campaign),
        "invitation": seat_for(visit.table, "invitation"),
        "seats": player_seats(visit.table),
        "lan": settings_of(visit.request).lan,
        "own_seat": visit.seat.id,
    }


def _setup(visit: Visit) -> Context:
    return {
        "setup": visit.table.the(Setup),
        "clock": visit.table.the(Clock),
        "reminders": visit.table.all(Reminder),
        "lists": LISTS,
    }


def _afflictions(visit: Visit) -> Context:
    return {**_sheet(visit), "lists": {kind: offered(visit.table, kind) for kind in LISTS}}


def _folder(visit: Visit) -> Context:
    return {
        "folder": folder(visit.table),
        "titles": dict(numbered_titles(visit.table)),
        "largest": LARGEST_UPLOAD,
        "too_large": TOO_LARGE,
    }


def _ideas(visit: Visit) -> Context:
    return {**_whole_sheet(visit), "ideas": suggestions(visit.table, visit.investigator.id)}


def _library(visit: Visit) -> Context:
    table = visit.table
    spells = {each.id: each for each in table.all(Spell)}
    return {
        **_party(visit),
        "tomes": {each.id: each for each in table.all(Tome)},
        "spells": spells,
        "held": {(each.owner, each.tome) for each in table.all(Reading) if each.held},
        "rules": Books.of(table),
    }


def _dashboard(visit: Visit) -> Context:
    return visit.table.ruleset.dashboard(visit.table)


def _doubt(visit: Visit) -> Context:
    return {"investigator": visit.investigator.id, "costs": RealityRules.of(visit.table).costs}


@dataclass(frozen=True, slots=True)
class Dialog:
    folder: str
    roles: frozenset[Role]
    context: Callable[[Visit], Context]


DIALOGS = {
    "add_investigator": Dialog("{ruleset}", ANYONE, _nothing),
    "edit_sheet": Dialog("{ruleset}", KEEPER_OR_PLAYER, _sheet),
    "backstory": Dialog("sheet", KEEPER_OR_PLAYER, _sheet),
    "state": Dialog("{ruleset}", KEEPER_ONLY, _whole_sheet),
    "opposed": Dialog("{ruleset}", KEEPER_ONLY, _party),
    "adjust": Dialog("keeper", KEEPER_ONLY, _whole_sheet),
    "affliction": Dialog("keeper", KEEPER_ONLY, _afflictions),
    "corrupt_backstory": Dialog("keeper", KEEPER_ONLY, _sheet),
    "invitation": Dialog("keeper", KEEPER_ONLY, _links),
    "seats": Dialog("keeper", KEEPER_ONLY, _links),
    "settings": Dialog("keeper", KEEPER_ONLY, _setup),
    "lists": Dialog("keeper", KEEPER_ONLY, _setup),
    "handouts": Dialog("keeper", KEEPER_ONLY, _folder),
    "handout": Dialog("keeper", KEEPER_ONLY, _folder),
    "whisper": Dialog("keeper", KEEPER_ONLY, _whole_sheet),
    "spoken": Dialog("keeper", KEEPER_ONLY, _ideas),
    "eyes": Dialog("keeper", KEEPER_ONLY, _whole_sheet),
    "doubt": Dialog("player", KEEPER_OR_PLAYER, _doubt),
    "library": Dialog("books", KEEPER_ONLY, _library),
    "tome": Dialog("{ruleset}", KEEPER_ONLY, _library),
    "spell": Dialog("{ruleset}", KEEPER_ONLY, _library),
    "study": Dialog("books", KEEPER_ONLY, _library),
    "events": Dialog("{ruleset}", KEEPER_ONLY, _dashboard),
    "treatment": Dialog("{ruleset}", KEEPER_ONLY, _sheet),
    "attack": Dialog("{ruleset}", KEEPER_OR_PLAYER, fights.attack),
    "weapon": Dialog("{ruleset}", KEEPER_OR_PLAYER, fights.weapon),
    "tend": Dialog("{ruleset}", KEEPER_OR_PLAYER, fights.tend),
    "hazards": Dialog("{ruleset}", KEEPER_ONLY, fights.everyone),
    "resistance": Dialog("{ruleset}", KEEPER_ONLY, fights.everyone),
    "surprise": Dialog("fights", KEEPER_ONLY, fights.everyone),
    "bestiary": Dialog("fights", KEEPER_ONLY, fights.bestiary),
    "species": Dialog("{ruleset}", KEEPER_ONLY, fights.bestiary),
    "body": Dialog("fights", KEEPER_ONLY, fights.body),
    "menu": Dialog("party", KEEPER_ONLY, party.menu),
    "attendance": Dialog("party", KEEPER_ONLY, party.attendance),
    "burial": Dialog("party", KEEPER_ONLY, party.burial),
    "memorial": Dialog("party", KEEPER_OR_PLAYER, party.graves),
    "give": Dialog("party", KEEPER_OR_PLAYER, party.giving),
    "purse": Dialog("party", KEEPER_OR_PLAYER, party.purse),
    "share": Dialog("party", KEEPER_OR_PLAYER, party.sharing),
    "folder": Dialog("party", KEEPER_ONLY, party.folder),
    "shared_screen": Dialog("party", KEEPER_ONLY, party.shared_screen),
    "run_sheet": Dialog("run_sheet", KEEPER_ONLY, run_sheet.scenes),
    "scene": Dialog("run_sheet", KEEPER_ONLY, run_sheet.scenes),
    "rules": Dialog("{ruleset}", KEEPER_OR_PLAYER, _nothing),
    "time": Dialog("keeper", KEEPER_ONLY, _setup),
}


@router.get("/dialogs/{name}")
async def open_dialog(request: Request, name: str) -> Response:
    campaign, seat = await seated(request)
    table = as_perceived(campaign.table, seat)
    dialog = DIALOGS.get(name)
    template = f"{dialog.folder.format(ruleset=table.ruleset.key)}/dialogs/{name}.html" if dialog else ""
    if dialog is None or template not in template_names():
        raise NotFound(_("There is nothing at this address."))
    if seat.role not in dialog.roles:
        raise Forbidden(_("Only the keeper can do that."))
    page = page_for(table, seat, reader_locale(request), request.query_params.get("investigator"))
    context = dialog.context(Visit(request, campaign.id, seat, table))
    return render(request, template, page=page, asked=request.query_params, **context)
