"""Before the table: the home page, new campaigns, and opening a link."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.engine.perform import Outcome
from app.engine.play import Play
from app.engine.seats import Role, digest, seats_held
from app.engine.setup import Setup
from app.features.seating.knocks import knock_of
from app.features.seating.seating import hold
from app.formats.lucid.envelope import CAMPAIGN
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from app.store.saving import Campaign
from app.web.chance import CHANCE
from app.web.commanding import NewCampaign, begin_campaign, delete_campaign
from app.web.files.exports import Duplicate, duplicate_campaign, import_campaign
from app.web.gate.creation_key import CREATES, KEY_COOKIE, cookie_for, require_key
from app.web.gate.visitors import BROWSER_COOKIE, browser_cookie, browser_of, by_cookie, by_token, set_cookie, store_of
from app.web.languages import LANGUAGE_COOKIE, reader_language, say
from app.web.pages.forms import form_fields
from app.web.pages.paths import SEAT, go_to, seat_path
from app.web.rendering import THEME_COOKIE, render
from app.words import LANGUAGES, Term, _

router = APIRouter(include_in_schema=False)

LISTED = 50


@dataclass(frozen=True, slots=True)
class HeldSeat:
    campaign: str
    ruleset: Term
    role: Role
    investigators: tuple[str, ...]
    path: str


def _held(campaign: Campaign, browser: str) -> list[HeldSeat]:
    table = campaign.table
    seats = seats_held(table, browser)
    # A keeper reaches every other seat from the dashboard.
    listed = [each for each in seats if each.is_keeper] or [each for each in seats if each.role != "invitation"]
    return [
        HeldSeat(
            table.the(Setup).name,
            table.ruleset.name,
            seat.role,
            tuple(each.name for each in seat.runs(table)),
            seat_path(campaign.id, seat.id),
        )
        for seat in listed or seats
    ]


@router.get("/")
async def home(request: Request) -> Response:
    browser = browser_of(request) or ""
    held = [seat for campaign in await store_of(request).held_by(browser, LISTED) for seat in _held(campaign, browser)]
    rulesets = list(RULESETS.values())
    return render(request, "pages/home.html", held=held, rulesets=rulesets, format=CAMPAIGN, locked=_is_locked(request))


def _is_locked(request: Request) -> bool:
    try:
        require_key(request)
    except Refusal:
        return True
    return False


@router.post("/creation-key")
async def unlock(request: Request) -> Response:
    key = str((await form_fields(request)).get("key", "")).strip()
    require_key(request, key)
    response = go_to(request, "/")
    if key:
        set_cookie(request, response, KEY_COOKIE, cookie_for(key))
    return response


@router.post("/campaigns", dependencies=CREATES)
async def new_campaign(request: Request) -> Response:
    wanted = NewCampaign.model_validate({"language": reader_language(request), **await form_fields(request)})
    return await _begin(request, wanted, demo=False)


@router.post("/demo", dependencies=CREATES)
async def demo(request: Request) -> Response:
    language = reader_language(request)
    named = {"name": say(_("The House on Gull Point"), language), "language": language}
    return await _begin(request, NewCampaign.model_validate(await form_fields(request) | named), demo=True)


async def _begin(request: Request, wanted: NewCampaign, demo: bool) -> Response:
    cookie = browser_cookie(request)
    campaign, made = await begin_campaign(request, wanted, digest(cookie), demo)
    assert made.seat
    return _seated(request, cookie, seat_path(campaign.id, made.seat) + ("?phone" if demo else ""))


@router.post("/campaigns/import", dependencies=CREATES)
async def open_export(request: Request) -> Response:
    cookie = browser_cookie(request)
    id, keeper = await import_campaign(request, digest(cookie))
    return _seated(request, cookie, seat_path(id, keeper.seat))


@router.post(f"{SEAT}/duplicate", dependencies=CREATES)
async def duplicate(request: Request, campaign: str, seat: str) -> Response:
    wanted = Duplicate.model_validate(await form_fields(request))
    id, keeper = await duplicate_campaign(request, campaign, by_cookie(request, seat), wanted)
    return go_to(request, seat_path(id, keeper.seat))


@router.post(f"{SEAT}/delete")
async def delete(request: Request, campaign: str, seat: str) -> Response:
    typed_name = str((await form_fields(request)).get("confirmation", ""))
    await delete_campaign(request, campaign, by_cookie(request, seat), typed_name)
    return go_to(request, "/")


@router.get("/open/{campaign}")
async def link(request: Request) -> Response:
    """The token is in the fragment: a script on this page sends it."""
    return render(request, "pages/open.html")


@router.post("/open/{campaign}")
async def open_link(request: Request, campaign: str) -> Response:
    cookie, token = browser_cookie(request), str((await form_fields(request)).get("token", ""))
    async with store_of(request).change(campaign) as transaction:
        table = transaction.campaign.table
        play = Play(table, by_token(request, token.strip())(table), CHANCE)
        hold(play, play.sender.seat, digest(cookie))
        # It may have been asking the keeper for this very seat.
        if knock := knock_of(play.table, digest(cookie)):
            knock.settle(play)
        await transaction.save(Outcome.of(play))
    return _seated(request, cookie, seat_path(campaign, play.sender.seat.id))


def _seated(request: Request, cookie: str, path: str) -> Response:
    response = go_to(request, path)
    set_cookie(request, response, BROWSER_COOKIE, cookie)
    return response


@router.post("/preferences")
async def preferences(request: Request) -> Response:
    fields, response = await form_fields(request), Response(status_code=204, headers={"HX-Refresh": "true"})
    for name, cookie, allowed in (("language", LANGUAGE_COOKIE, LANGUAGES), ("theme", THEME_COOKIE, ("dark", "light"))):
        if fields.get(name) in allowed:
            set_cookie(request, response, cookie, fields[name])
    return response
